// Present: the playground's method on the whole screen, stepped with a clicker.

import each from "each-locale:present";
import { render } from "lit/html.js";
import { storeOf } from "../../element/stores.js";
import { Translations } from "../../locales/translations.js";
import { chooseCodeLanguage } from "../../model/navigation.js";
import { seek, stepBy } from "../../model/playback.js";
import { methodOf, stepOf } from "../../model/selectors.js";
import { END } from "../../model/state.js";
import { adoptStyles } from "../../site/adopt-styles.js";
import type { Site } from "../../site/site.js";
import { type Presentation, slide } from "./slide.js";
import styles from "./styles.css";

const PRESENT_WORDS = new Translations<Presentation["words"]>(each);

const forward = ({ store }: Presentation) => stepBy(store, 1);
const back = ({ store }: Presentation) => stepBy(store, -1);

/** Clickers send either the page keys or arrows. */
const KEYS: Record<string, (presentation: Presentation) => void> = {
  pagedown: forward,
  arrowright: forward,
  arrowdown: forward,
  " ": forward,
  pageup: back,
  arrowleft: back,
  arrowup: back,
  home: ({ store }) => seek(store, 0),
  end: ({ store }) => seek(store, END),
  c: ({ toggleCode }) => toggleCode(),
};

/** It is kept from one presentation to the next. */
let withCode = false;

adoptStyles(styles);

export async function present(site: Site): Promise<void> {
  const [words, boards] = await Promise.all([PRESENT_WORDS.load(site.locale), boardsOf(site)]);
  if (site.hasDialog) return;
  const dialog = Object.assign(document.createElement("dialog"), { className: "present" });
  dialog.setAttribute("aria-label", words.title);
  const { classList } = document.documentElement;
  const store = storeOf(boards);
  const draw = () => {
    render(slide(presentation, withCode), dialog);
    // The first lit line wins where they do not all fit.
    const lit = [...dialog.querySelectorAll(".lit")];
    for (const line of [lit.at(-1), lit[0]]) line?.scrollIntoView({ block: "nearest" });
  };
  const presentation: Presentation = {
    t: site.t,
    words,
    boards,
    store,
    toggleCode() {
      withCode = !withCode;
      draw();
    },
    leave: () => dialog.close(),
  };
  store.subscribe(() => {
    draw();
    // At each step, so that the address has it.
    if (dialog.open && site.store.state.mode === "watch") seek(site.store, store.state.step);
  });
  // On the document, since the focus falls there when the code is hidden; and before the boards, which keep keys.
  const hearKey = (event: KeyboardEvent) => onKey(presentation, event);
  document.addEventListener("keydown", hearKey, { capture: true });
  // In full screen the browser takes Esc for itself.
  dialog.addEventListener("fullscreenchange", () => document.fullscreenElement || dialog.close());
  dialog.addEventListener("close", () => {
    document.removeEventListener("keydown", hearKey, { capture: true });
    dialog.remove();
    classList.remove("presenting");
  });
  draw();
  classList.add("presenting");
  document.body.appendChild(dialog).showModal();
  // Only now is there a listing to scroll.
  draw();
  const stage = dialog.firstElementChild as HTMLElement;
  stage.focus();
  // Where there is no full screen, as on an iPhone, the dialog still fills the window.
  await stage.requestFullscreen?.().catch(() => {});
}

/** An element of its own, so that the playground's settings stay as they are. */
async function boardsOf({ store: { state } }: Site) {
  const boards = Object.assign(document.createElement("dungeon-dp"), {
    dungeon: state.dungeon.liveGrid(),
    // Predict and Walk cannot do without their controls.
    mode: state.mode === "compare" ? "compare" : "watch",
    method: methodOf(state).method,
    step: stepOf(state),
    panels: "dungeon table",
    readonly: true,
  });
  await boards.ready;
  await chooseCodeLanguage(storeOf(boards), state.listings.language);
  return boards;
}

function onKey(presentation: Presentation, event: KeyboardEvent): void {
  const action = KEYS[event.key.toLowerCase()];
  const [target] = event.composedPath() as Element[];
  const ownKey =
    !event.key.startsWith("Page") && target?.matches(event.key === " " ? "button, input" : "input");
  if (!action || ownKey || event.ctrlKey || event.metaKey || event.altKey) return;
  event.preventDefault();
  event.stopPropagation();
  action(presentation);
}
