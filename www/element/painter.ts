// Draws an element's shadow tree, at most once a frame, and is the `View` that its templates see.

import { html, nothing, render } from "lit/html.js";
import { type Language, MESSAGES, type Messages } from "../locales/index.js";
import type { Store } from "../model/store.js";
import { shell } from "./shell.js";
import styles from "./styles/index.css";
import { hostIsDark, nearestLanguage } from "./surroundings.js";
import { CLEAN_SCRATCH, type Scratch, type View } from "./view.js";

/** A message in place. A fatal one stands alone, since what would be drawn under it is not what was asked for. */
export interface Notice {
  say(t: Messages): string;
  fatal?: boolean;
}

let sheet: CSSStyleSheet | undefined;

/** Hosts such as mdBook and reveal.js act on any key that reaches them, even one typed into a field. */
function keepKey(event: Event): void {
  if ((event as KeyboardEvent).key !== "Tab") event.stopPropagation();
}

export class Painter implements View {
  readonly root: ShadowRoot;
  readonly notices = new Map<string, Notice>();
  dark = false;
  /** Until it can be measured: an element in a closed `<details>` still has its content. */
  space = { width: 640, height: 340 };
  scratch = CLEAN_SCRATCH;
  /** The wasm has loaded, so the store can be read. */
  loaded = false;

  #language: Language = "en";
  #frame: number | undefined;
  #drawing = false;
  #effects: (() => void)[] = [];
  #gauge: Element | null = null;
  readonly #wrapper = document.createElement("div");
  readonly #resizes = new ResizeObserver(() => this.#measure() && this.request());

  constructor(
    readonly host: HTMLElement,
    readonly store: Store,
  ) {
    if (!sheet) {
      sheet = new CSSStyleSheet();
      sheet.replaceSync(styles);
    }
    this.root = host.attachShadow({ mode: "open" });
    this.root.adoptedStyleSheets = [sheet];
    // The slot shows the rest of a page that a self-closed tag has swallowed.
    this.root.append(this.#wrapper, document.createElement("slot"));
    Object.assign(this.#wrapper, { className: "root", role: "group" });
    for (const type of ["keydown", "keypress", "keyup"]) this.#wrapper.addEventListener(type, keepKey);
    // Handlers act on what was last drawn, so input that outruns the frames catches the drawing up.
    const catchUp = () => this.#frame !== undefined && this.draw();
    for (const type of ["keydown", "click"]) this.#wrapper.addEventListener(type, catchUp, { capture: true });
    store.subscribe(() => this.request());
  }

  get t(): Messages {
    return MESSAGES[this.#language];
  }

  jot(change: Partial<Scratch>): void {
    this.scratch = { ...this.scratch, ...change };
    this.request();
  }

  afterDraw(effect: () => void): void {
    this.#effects.push(effect);
  }

  focus(selector: string): void {
    this.draw();
    this.root.querySelector<HTMLElement>(selector)?.focus();
  }

  /** Takes the language and theme from the host page again. */
  adapt(): void {
    const { theme } = this.store.state;
    const language = nearestLanguage(this.host);
    const dark = theme === "auto" ? hostIsDark(this.host) : theme === "dark";
    if (language === this.#language && dark === this.dark) return;
    this.#language = language;
    this.dark = dark;
    this.request();
  }

  request(): void {
    if (this.host.isConnected) this.#frame ??= requestAnimationFrame(() => this.draw());
  }

  /** Stops everything that would keep a removed element alive. */
  rest(): void {
    cancelAnimationFrame(this.#frame ?? 0);
    this.#frame = undefined;
    this.#resizes.disconnect();
    this.#gauge = null;
  }

  draw(): void {
    // Removing a focused cell fires `blur` in the middle of a draw.
    if (this.#drawing || !this.host.isConnected) return;
    cancelAnimationFrame(this.#frame ?? 0);
    this.#frame = undefined;
    this.#drawing = true;
    try {
      this.#render();
      const gauge = this.root.querySelector(".gauge");
      if (gauge !== this.#gauge) this.#watchGauge(gauge);
    } finally {
      this.#drawing = false;
    }
  }

  #render(): void {
    const { t } = this;
    const notices = [...this.notices.values()];
    const usable = this.loaded && !notices.some(({ fatal }) => fatal);
    Object.assign(this.#wrapper, { lang: this.#language, ariaLabel: t.ui.name });
    this.#wrapper.dataset.theme = this.dark ? "dark" : "light";
    const messages = notices.map(
      (notice) => html`<p class="notice" part="notice" role="alert">${notice.say(t)}</p>`,
    );
    render(html`${messages}${usable ? shell(this) : nothing}`, this.#wrapper);
    for (const effect of this.#effects.splice(0)) effect();
  }

  #watchGauge(gauge: Element | null): void {
    this.#gauge = gauge;
    this.#resizes.disconnect();
    if (gauge) this.#resizes.observe(gauge);
    // WebKit can lose an adopted sheet when several elements appear together. Adopting it again restores it.
    this.root.adoptedStyleSheets = [...this.root.adoptedStyleSheets];
    if (!this.#measure()) return;
    this.#render();
    // The first draw only guessed the size, so the knight must not be seen to slide from there.
    for (const motion of this.root.getAnimations()) if (motion instanceof CSSTransition) motion.finish();
  }

  /** Whether the space for the boards has changed. */
  #measure(): boolean {
    const { clientWidth: width = 0, clientHeight: height = 0 } = this.#gauge ?? {};
    if (width === 0 || (width === this.space.width && height === this.space.height)) return false;
    this.space = { width, height };
    return true;
  }
}
