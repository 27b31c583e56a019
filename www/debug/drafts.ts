// Keeping the student's code. A tab adds only to an entry that it began, so no tab can overwrite another's work.

import { type EditorLanguage, STARTERS } from "../runner/languages/index.js";
import {
  deleteEntry,
  type Entry,
  newest,
  newKey,
  type Place,
  readEntries,
  readEntry,
  readLanguage,
  readPlace,
  type StorageTrouble,
  type Version,
  writeEntry,
  writeLanguage,
  writePlace,
} from "./draft-records.js";

export const MOST_VERSIONS = 30;
/** Typing after a pause this long begins a version. */
const PAUSE_MS = 120_000;

export interface Draft {
  language: EditorLanguage;
  code: string;
}

export class Drafts {
  /** Why the last change was not kept. */
  trouble: StorageTrouble | undefined;
  #place = readPlace();
  /** The next change leaves the version shown as it is. */
  #sealed = true;
  #entries: Entry[] | undefined;

  get entries(): Entry[] {
    this.#entries ??= readEntries();
    return this.#entries;
  }

  get place(): Place | undefined {
    return this.#place;
  }

  /** What this tab showed before a reload, or else the latest code in the language used last. */
  resume(): Draft {
    const place = this.#place;
    return (
      (place && readEntry(place.key)?.versions.find(({ at }) => at === place.at)) ??
      this.latestIn(readLanguage())
    );
  }

  latestIn(language: EditorLanguage): Draft {
    const entry = this.entries.find((other) => newest(other).language === language);
    if (entry) return this.reopen(entry.key, newest(entry));
    this.leave();
    writeLanguage(language);
    return { language, code: STARTERS[language] };
  }

  reopen(key: string, version: Version): Draft {
    this.#moveTo({ key, at: version.at, own: this.#place?.key === key && this.#place.own });
    this.#sealed = true;
    writeLanguage(version.language);
    return version;
  }

  /** The next change begins a version. */
  seal(): void {
    this.#sealed = true;
  }

  /** The next change begins an entry. */
  leave(): void {
    this.#moveTo(undefined);
  }

  save({ language, code }: Draft): void {
    const place = this.#place;
    const isSame = (version: Version) => version.code === code && version.language === language;
    const entry = place && readEntry(place.key);
    if (entry?.versions.some((version) => version.at === place?.at && isSame(version))) return;
    writeLanguage(language);
    // An entry that has moved on was taken up by a copy of this tab, or this tab has gone back in it.
    const own = entry && place.own && newest(entry).at === place.at ? entry : undefined;
    if (!own) {
      if (!code.trim() || code === STARTERS[language]) return;
      const twin = this.entries.find((other) => isSame(newest(other)));
      if (twin) return void this.reopen(twin.key, newest(twin));
    }
    const at = Math.max(Date.now(), (place?.at ?? 0) + 1);
    const kept =
      own?.versions.slice(0, this.#sealed || at - newest(own).at > PAUSE_MS ? undefined : -1) ?? [];
    const key = own?.key ?? newKey();
    this.trouble = writeEntry({ key, versions: [...kept, { language, code, at }].slice(-MOST_VERSIONS) });
    this.refresh();
    if (this.trouble) return;
    this.#sealed = false;
    this.#moveTo({ key, at, own: true });
  }

  /** Deletes the entry shown, with all its versions. */
  delete(): void {
    if (this.#place) deleteEntry(this.#place.key);
    this.leave();
    this.refresh();
  }

  /** After storage has changed. */
  refresh(): void {
    this.#entries = undefined;
  }

  #moveTo(place: Place | undefined): void {
    this.#place = place;
    writePlace(place);
  }
}
