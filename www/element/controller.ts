// Everything behind <dungeon-dp>: it applies attributes, fires events and follows the element's life.

import { attempt, core, type Grid, type Problem, type ReadWarning, readText } from "../engine/internal.js";
import { MESSAGES } from "../locales/index.js";
import { setDungeon } from "../model/editing.js";
import { galleryDungeon } from "../model/gallery.js";
import { Clock } from "../model/playback.js";
import {
  readSetting,
  SETTING_NAMES,
  type SettingName,
  settingExamples,
  writeSetting,
} from "../model/settings.js";
import { DEFAULTS } from "../model/state.js";
import { type Happening, Store, stores } from "../model/store.js";
import { type Notice, Painter } from "./painter.js";
import { watchSurroundings } from "./surroundings.js";

export class Controller {
  readonly store = new Store();
  readonly ready: Promise<void>;
  /** The dungeon that the author gave, until the wasm is there to read it. */
  #waiting: Grid | string | null = null;
  #reportedStep = 0;
  #unwatch: (() => void) | undefined;
  readonly #host: HTMLElement;
  readonly #painter: Painter;
  readonly #clock = new Clock(this.store);
  readonly #whenLoaded: (() => void)[] = [];

  constructor(host: HTMLElement) {
    this.#host = host;
    this.#painter = new Painter(host, this.store);
    stores.set(host, this.store);
    this.ready = core.load().then(
      () => this.#start(),
      (error: unknown) => {
        this.#complain("wasm", "no-wasm", { say: (t) => t.problems.noWasm, fatal: true });
        throw error;
      },
    );
    // The message and the event have told of a failure; only those who await it need the rejection.
    this.ready.catch(() => {});
  }

  get loaded(): boolean {
    return this.#painter.loaded;
  }

  /** The store, once it holds the dungeon that was asked for. */
  get shown(): Store | undefined {
    return this.loaded && this.store.state.revision > 0 ? this.store : undefined;
  }

  /** A setting as its property shows it. */
  setting(name: SettingName): unknown {
    // Only the names of the methods have to wait for the wasm.
    const text = this.#host.getAttribute(name);
    const given = () => (name === "method" ? text : readSetting(name, text)) ?? DEFAULTS[name];
    const value = !this.loaded
      ? given()
      : name === "method"
        ? this.store.profile.method
        : this.store.state[name];
    return Array.isArray(value) ? writeSetting(name, value) : value;
  }

  whenLoaded(action: () => void): void {
    if (this.loaded) action();
    else this.#whenLoaded.push(action);
  }

  connect(): void {
    const painter = this.#painter;
    const onVisible = (visible: boolean) => {
      this.#clock.visible = visible;
      if (visible) painter.adapt();
    };
    this.#unwatch = watchSurroundings(this.#host, () => painter.adapt(), onVisible);
    painter.adapt();
    painter.request();
  }

  disconnect(): void {
    this.#unwatch?.();
    this.#clock.visible = false;
    this.#painter.rest();
    this.#painter.jot({ dialog: null });
    // An element that is only being moved is back by then, and keeps its quiz.
    queueMicrotask(() => this.#host.isConnected || this.store.park());
  }

  attributeChanged(name: string, text: string | null): void {
    if (name === "dungeon") this.setDungeon(text);
    else if (name !== "lang" && this.loaded) this.#apply(name as SettingName);
    if (name === "lang" || name === "theme") this.#painter.adapt();
  }

  setDungeon(source: Grid | string | null): void {
    if (!this.loaded) {
      this.#waiting = source;
      return;
    }
    const { revision } = this.store.state;
    const reading = attempt((): { grids: [Grid, ...Grid[]]; warnings: ReadWarning[] } =>
      typeof source === "string"
        ? readText(source)
        : { grids: [source ?? galleryDungeon("classic")], warnings: [] },
    );
    const problem: Problem | undefined = reading.problem ?? setDungeon(this.store, reading.value.grids[0]);
    const warnings = reading.value?.warnings ?? [];
    this.#painter.notices.delete("dungeon");
    this.#painter.request();
    if (this.store.state.revision !== revision && this.store.state.mode === "predict") this.#apply("step");
    if (problem) {
      const fatal = revision === 0;
      this.#complain("dungeon", problem.cause.code, {
        say: (t) => t.problems.badDungeon(t.problems.problem(problem)),
        fatal,
      });
    } else if (warnings.length > 0) {
      this.#painter.notices.set("dungeon", { say: (t) => warnings.map(t.problems.warning).join(" ") });
    }
  }

  #start(): void {
    const painter = this.#painter;
    painter.loaded = true;
    this.setDungeon(this.#waiting);
    this.#waiting = null;
    for (const name of SETTING_NAMES) if (this.#host.hasAttribute(name)) this.#apply(name);
    this.#reportedStep = this.store.step;
    this.store.subscribe((happening) => this.#report(happening));
    for (const action of this.#whenLoaded.splice(0)) action();
    painter.adapt();
    painter.draw();
    if (!this.#host.isConnected) this.store.park();
  }

  #apply(name: SettingName): void {
    const { store } = this;
    const text = this.#host.getAttribute(name);
    const value = readSetting(name, text);
    this.#painter.notices.delete(name);
    if (value === undefined) {
      const shown = String(text).slice(0, 40);
      this.#complain(name, "bad-attribute", {
        say: (t) => t.problems.badSetting(name, shown, settingExamples(name)),
      });
    }
    // Setting the step begins a quiz anew, as any seek does.
    const attempt = store.state.attempt + Number(name === "step" || name === "mode");
    store.update({ [name]: value === undefined ? DEFAULTS[name] : value, attempt });
    const { autoplay, mode } = store.state;
    if (name === "autoplay" || name === "mode") store.update({ playing: autoplay && mode === "watch" });
  }

  #report(happening: Happening | undefined): void {
    if (happening?.kind === "edit") {
      this.#painter.notices.delete("dungeon");
      this.#fire("dungeon-change", null);
    } else if (happening) {
      const { row, col, given, correct } = happening;
      this.#fire("dungeon-answer", { row, col, given, correct });
    }
    // A bad attribute counts as its default, so any other value means that the reader has moved on.
    for (const name of SETTING_NAMES)
      if (this.store.state[name] !== DEFAULTS[name]) this.#painter.notices.delete(name);
    const { step } = this.store;
    if (step === this.#reportedStep) return;
    this.#reportedStep = step;
    this.#fire("dungeon-step", { step });
  }

  #complain(subject: string, code: string, notice: Notice): void {
    this.#painter.notices.set(subject, notice);
    this.#painter.request();
    this.#fire("dungeon-error", { code, message: notice.say(MESSAGES.en) });
  }

  #fire(type: string, detail: unknown): void {
    this.#host.dispatchEvent(new CustomEvent(type, { detail, bubbles: true, composed: true }));
  }
}
