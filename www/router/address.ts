// Keeps the address in step with the playground. Another tab of the page or another dungeon is a new place
// in the browser's history; a step or an edit is not.

import type { Dungeon } from "../model/dungeon.js";
import { newEntryId } from "../model/host.js";
import type { Progress } from "../model/navigation.js";
import { dungeonFields, linkFields, readableFields, writeLink } from "../site/link.js";
import type { Site } from "../site/site.js";
import type { Library } from "../storage/library.js";
import { writeVisit } from "../storage/records.js";

/** Browsers limit how often the address may change. */
const EVERY_MS = 350;

/** What a place in the history holds besides its link. */
export interface Place extends Progress {
  /** The student's own entry, which is newer than the link if the two differ. */
  entry: string | null;
}

interface Address {
  hash: string;
  place: Place;
}

export class AddressBar {
  /** While a place is being opened, the changes that this makes lead nowhere new. */
  paused = true;
  #last: (Address & { where: string }) | undefined;
  #dungeon: { version: Dungeon; fields: string } | undefined;
  #timer: ReturnType<typeof setTimeout> | undefined;
  #queued = false;

  constructor(
    private readonly site: Site,
    private readonly library: Library,
  ) {
    site.store.subscribe(() => this.update());
    site.onTabChange = () => this.update();
  }

  /** The actions of one click make one place. */
  update(): void {
    if (this.#queued || this.paused) return;
    this.#queued = true;
    queueMicrotask(() => {
      this.#queued = false;
      if (!this.paused) this.#follow();
    });
  }

  /** The browser has gone to another place, so nothing more is written to the one before. */
  pause(): void {
    this.paused = true;
    this.#cancelWrite();
  }

  resume(): void {
    this.paused = false;
    this.#last = this.#current();
  }

  #follow(): void {
    const [last, now] = [this.#last, this.#current()];
    this.#last = now;
    if (last && last.where !== now.where) {
      this.#write("replaceState", last);
      this.#write("pushState", now);
    } else if (last?.place.entry !== now.place.entry || last.place.quiz !== now.place.quiz) {
      // A reload must not lose these, however soon it comes.
      this.#write("replaceState", now);
    } else if (last.hash !== now.hash || last.place.moves !== now.place.moves) {
      this.#timer ??= setTimeout(() => this.#write("replaceState", this.#current()), EVERY_MS);
    }
  }

  #current(): Address & { where: string } {
    const { debugging, store } = this.site;
    const { opened, mode, entry, quiz, moves, reachShown } = store.state;
    return {
      where: `${opened} ${debugging ? "debug" : mode}`,
      hash: writeLink(this.#dungeonFields(), {
        ...linkFields(store.state),
        ...(debugging && { tab: "check" }),
      }),
      place: { entry: entry && !this.library.unsaved.has(entry) ? entry : null, quiz, moves, reachShown },
    };
  }

  /** A long dungeon is named by its id in this browser until it has been compressed, or for good. */
  #dungeonFields(): string {
    const { dungeon, entry } = this.site.store.state;
    if (this.#dungeon?.version === dungeon) return this.#dungeon.fields;
    const [readable, id] = [readableFields(dungeon), entry ?? newEntryId()];
    const known = { version: dungeon, fields: readable ?? `local=${id}` };
    this.#dungeon = known;
    if (readable) return readable;
    if (!entry) writeVisit(id, dungeon.liveGrid()).catch(() => {});
    setTimeout(async () => {
      if (this.site.store.state.dungeon !== dungeon) return;
      known.fields = (await dungeonFields(dungeon)) ?? known.fields;
      this.update();
    }, EVERY_MS);
    return known.fields;
  }

  #write(how: "pushState" | "replaceState", { hash, place }: Address): void {
    this.#cancelWrite();
    try {
      history[how](place, "", hash);
    } catch {
      // Safari throws past its limit. The next change writes again.
    }
  }

  #cancelWrite(): void {
    clearTimeout(this.#timer);
    this.#timer = undefined;
  }
}
