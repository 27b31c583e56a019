// The playground page around the element: what its header and its features share.

import { render } from "lit/html.js";
import { dialogFrame } from "../element/dialogs/frame.js";
import type { DungeonDpElement } from "../element/element.js";
import { type Language, languageOf, MESSAGES, type Messages } from "../locales/index.js";
import { SITE_WORDS, type SiteWords } from "../locales/site.js";
import { type Store, stores } from "../model/store.js";
import { recall, remember } from "./storage.js";

export interface Preferences {
  language: Language;
  theme: "light" | "dark";
}

/** Its texts are functions so that they follow a change of language. */
export interface SiteNotice {
  say(): string;
  alert?: boolean;
  action?: { label(): string; run(): void };
}

export class Site {
  readonly store: Store;
  language = languageOf(recall<Preferences>("preferences").language ?? navigator.language);
  theme = recall<Preferences>("preferences").theme;
  /** The Check tab is showing in place of the element. */
  checking = false;
  notice: SiteNotice | null = null;

  constructor(
    readonly element: DungeonDpElement,
    private readonly page: (site: Site) => unknown,
  ) {
    this.store = stores.get(element) as Store;
  }

  get t(): Messages {
    return MESSAGES[this.language];
  }

  get words(): SiteWords {
    return SITE_WORDS[this.language];
  }

  get dark(): boolean {
    return this.theme ? this.theme === "dark" : matchMedia("(prefers-color-scheme: dark)").matches;
  }

  prefer(change: Partial<Preferences>): void {
    remember<Preferences>("preferences", change);
    Object.assign(this, change);
    this.draw();
  }

  notify(notice: SiteNotice | null): void {
    this.notice = notice;
    this.draw();
  }

  showCheck(checking: boolean): void {
    this.checking = checking;
    this.store.update({ playing: false });
    this.draw();
  }

  draw(): void {
    document.documentElement.lang = this.language;
    document.documentElement.dataset.theme = this.theme ?? "auto";
    document.title = this.words.title;
    render(this.page(this), document.body);
  }

  /** Opens a modal dialog, and returns the function that draws it again. */
  dialog(title: string, content: () => unknown, onClose?: () => void): () => void {
    // A double click can ask twice while a feature is still loading.
    if (document.querySelector("dialog")) return () => {};
    const holder = document.body.appendChild(document.createElement("div"));
    const close = () => {
      holder.remove();
      onClose?.();
    };
    const draw = () => void render(dialogFrame(this.t, title, content(), close), holder);
    draw();
    return draw;
  }

  /** Fetches a feature that is loaded on demand, and says so if that fails. */
  async load<Module>(loading: Promise<Module>): Promise<Module | undefined> {
    try {
      return await loading;
    } catch {
      this.notify({ say: () => this.words.loadFailed, alert: true });
    }
  }
}
