// Everything behind <dungeon-dp>: it applies attributes, fires events and follows the element's life.

import { problems as english } from "../locales/en/problems.js";
import { Clock } from "../model/clock.js";
import { setDungeon } from "../model/editing.js";
import { galleryDungeon } from "../model/gallery.js";
import { applySetting } from "../model/navigation.js";
import { methodOf, stepOf } from "../model/selectors.js";
import {
  readSetting,
  SETTING_NAMES,
  type SettingName,
  settingExamples,
  writeSetting,
} from "../model/settings.js";
import { DEFAULTS, type State } from "../model/state.js";
import { Store, type StudentEvent } from "../model/store.js";
import { attempt, core, type Grid, type Problem, type ReadWarning, readText } from "../wasm/internal.js";
import { watchHostPage } from "./host-page.js";
import { type Notice, Renderer } from "./renderer.js";
import { registerStore } from "./stores.js";

export class Controller {
  readonly store = new Store();
  readonly ready: Promise<void>;
  /** The dungeon that the author gave, until the wasm is there to read it. */
  #waiting: Grid | string | null = null;
  #reportedStep = 0;
  #unwatch: (() => void) | undefined;
  readonly #host: HTMLElement;
  readonly #renderer: Renderer;
  readonly #clock = new Clock(this.store);
  readonly #whenLoaded: (() => void)[] = [];

  constructor(host: HTMLElement) {
    this.#host = host;
    this.#renderer = new Renderer(host, this.store);
    registerStore(host, this.store);
    this.ready = core.load().then(
      () => this.#start(),
      (error: unknown) => {
        this.#refuse("wasm", "no-wasm", { say: (words) => words.noWasm, fatal: true });
        throw error;
      },
    );
    // The message and the event have told of a failure; only those who await it need the rejection.
    this.ready.catch(() => {});
  }

  get loaded(): boolean {
    return this.#renderer.loaded;
  }

  /** `undefined` until the store holds the dungeon that was asked for. */
  read<T>(select: (state: State) => T): T | undefined {
    const { state } = this.store;
    return this.loaded && state.revision > 0 ? select(state) : undefined;
  }

  /** A setting as its property shows it. */
  setting(name: SettingName): unknown {
    // Only the names of the methods have to wait for the wasm.
    const text = this.#host.getAttribute(name);
    const given = () => (name === "method" ? text : readSetting(name, text)) ?? DEFAULTS[name];
    const value = !this.loaded
      ? given()
      : name === "method"
        ? methodOf(this.store.state).method
        : this.store.state[name];
    return Array.isArray(value) ? writeSetting(name, value) : value;
  }

  whenLoaded(action: () => void): void {
    if (this.loaded) action();
    else this.#whenLoaded.push(action);
  }

  connect(): void {
    const renderer = this.#renderer;
    const onVisible = (visible: boolean) => {
      this.#clock.visible = visible;
      if (visible) renderer.followHostPage();
    };
    this.#unwatch = watchHostPage(this.#host, () => renderer.followHostPage(), onVisible);
    renderer.followHostPage();
    renderer.drawSoon();
  }

  disconnect(): void {
    this.#unwatch?.();
    this.#clock.visible = false;
    this.#renderer.release();
    this.#renderer.setUi({ dialog: null });
    // An element that is only being moved is back by then.
    queueMicrotask(() => this.#host.isConnected || this.store.editor.unload());
  }

  attributeChanged(name: string, text: string | null): void {
    if (name === "dungeon") this.setDungeon(text);
    else if (name !== "lang" && this.loaded) this.#apply(name as SettingName);
    if (name === "lang" || name === "theme") this.#renderer.followHostPage();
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
    this.#renderer.notices.delete("dungeon");
    this.#renderer.drawSoon();
    if (this.store.state.revision !== revision && this.store.state.mode === "predict") this.#apply("step");
    if (problem) {
      const fatal = revision === 0;
      this.#refuse("dungeon", problem.cause.code, {
        say: (words) => words.badDungeon(words.problem(problem)),
        fatal,
      });
    } else if (warnings.length > 0) {
      this.#renderer.notices.set("dungeon", { say: (words) => warnings.map(words.warning).join(" ") });
    }
  }

  #start(): void {
    const renderer = this.#renderer;
    renderer.loaded = true;
    this.setDungeon(this.#waiting);
    this.#waiting = null;
    for (const name of SETTING_NAMES) if (this.#host.hasAttribute(name)) this.#apply(name);
    this.#reportedStep = stepOf(this.store.state);
    this.#reportMemory();
    this.store.subscribe((event) => this.#report(event));
    for (const action of this.#whenLoaded.splice(0)) action();
    renderer.followHostPage();
    renderer.draw();
    if (!this.#host.isConnected) this.store.editor.unload();
  }

  #apply(name: SettingName): void {
    const text = this.#host.getAttribute(name);
    const value = readSetting(name, text);
    this.#renderer.notices.delete(name);
    if (value === undefined) {
      const shown = String(text).slice(0, 40);
      this.#refuse(name, "bad-attribute", {
        say: (words) => words.badSetting(name, shown, settingExamples(name)),
      });
    }
    applySetting(this.store, name, value === undefined ? DEFAULTS[name] : value);
  }

  #report(event: StudentEvent | undefined): void {
    if (event?.kind === "edit") {
      this.#renderer.notices.delete("dungeon");
      this.#fire("dungeon-change", null);
    } else if (event) {
      const { row, col, given, correct } = event;
      this.#fire("dungeon-answer", { row, col, given, correct });
    }
    this.#reportMemory();
    // A bad attribute counts as its default, so any other value means that the reader has moved on.
    for (const name of SETTING_NAMES)
      if (this.store.state[name] !== DEFAULTS[name]) this.#renderer.notices.delete(name);
    const step = stepOf(this.store.state);
    if (step === this.#reportedStep) return;
    this.#reportedStep = step;
    this.#fire("dungeon-step", { step });
  }

  #reportMemory(): void {
    const { notices } = this.#renderer;
    if (!this.store.state.lacksMemory) notices.delete("memory");
    else if (!notices.has("memory"))
      this.#refuse("memory", "out-of-memory", { say: (words) => words.noMemory });
  }

  #refuse(subject: string, code: string, notice: Notice): void {
    this.#renderer.notices.set(subject, notice);
    this.#renderer.drawSoon();
    this.#fire("dungeon-error", { code, message: notice.say(english) });
  }

  #fire(type: string, detail: unknown): void {
    this.#host.dispatchEvent(new CustomEvent(type, { detail, bubbles: true, composed: true }));
  }
}
