// Bringing in a dungeon from pasted or dropped text, or a file. Anything doubtful goes to the paste dialog.

import { finishTyping, pasteDungeon } from "../model/editing.js";
import type { TextReading } from "../model/host.js";
import { awaiting } from "../model/work.js";
import { attempt, type FlatGrid, type Place, readRoom } from "../wasm/internal.js";
import { closeDialog } from "./dialogs/frame.js";
import { decodeText } from "./files.js";
import type { UiState, View } from "./view.js";

/** The reader's limit on text, as UTF-16. Reading a larger file would only waste memory. */
const LARGEST_FILE = 2 * 256 * 2 ** 20;

export function importText(view: View, ...parts: string[]): void {
  const { host } = view.store.state;
  // Unlike `join`, this copies nothing until the text is looked into.
  const text = parts.reduce((whole, part) => whole + part);
  if (host.openLink?.(text)) {
    finishImport(view);
    return;
  }
  const pasted = { text };
  finishTyping(view.store);
  view.setUi({ pasted, refusal: null });
  view.store.jobs.run("dungeon", host.readText(parts), (reading) => {
    // The text may have been typed over while it was being read.
    if (view.ui.pasted === pasted) onRead(view, text, reading);
  });
}

function onRead(view: View, text: string, reading: TextReading): void {
  if (reading.value && reading.value.warnings.length === 0) {
    useReading(view, reading.value.grids[0]);
  } else {
    const { problem } = reading;
    view.setUi({ dialog: "paste", pasted: { text, reading }, refusal: problem ?? null });
    if (problem?.place) putCaret(view, problem.place);
  }
}

export function useReading(view: View, grid: FlatGrid): void {
  const { text } = view.ui.pasted;
  pasteDungeon(view.store, grid, (problem) => {
    if (problem) return view.setUi({ dialog: "paste", refusal: problem });
    finishImport(view);
    view.store.state.host.onPasted?.(text);
  });
}

/** A place counts code points, and a selection UTF-16 units. */
async function putCaret(view: View, { line, column }: Place): Promise<void> {
  view.focus("dialog textarea");
  // The dialog opens in a microtask.
  await null;
  const field = view.root.querySelector<HTMLTextAreaElement>("dialog textarea");
  if (!field) return;
  const lines = field.value.split("\n", line);
  const before = [...lines.slice(0, -1), [...(lines.at(-1) ?? "")].slice(0, column - 1).join("")].join("\n");
  // Only a field that takes the focus afterwards scrolls to its caret.
  field.blur();
  field.setSelectionRange(before.length, before.length);
  field.focus();
}

export function openPasteDialog(view: View): void {
  const { pasted } = view.ui;
  const kept = pasted.text ? undefined : view.store.state.host.pasteText?.recall();
  view.setUi({ dialog: "paste", refusal: null, pasted: kept ? { text: kept } : pasted });
}

function finishImport(view: View): void {
  view.setUi({ pasted: { text: "" } });
  view.store.state.host.pasteText?.keep("");
  closeDialog(view.root);
}

export function importFile(view: View, file: File): void {
  const refuse = (refusal: UiState["refusal"]) => view.setUi({ dialog: "paste", refusal });
  function* read() {
    const bytes = yield* awaiting(file.arrayBuffer().catch(() => null));
    return bytes && (yield* decodeText(new Uint8Array(bytes)));
  }
  if (file.size > LARGEST_FILE) refuse("fileTooLarge");
  else
    view.store.jobs.run("dungeon", read(), (parts) =>
      parts ? importText(view, ...parts) : refuse("unreadableFile"),
    );
}

/** Text fields keep their own pastes, except that a room takes only a single number. */
export function onPaste(view: View, event: ClipboardEvent): void {
  const target = event.target as Element;
  const text = event.clipboardData?.getData("text/plain") ?? "";
  const inRoom = target.matches(".cell input");
  if (view.store.state.readonly || !text || (!inRoom && target.matches("input, textarea"))) return;
  if (inRoom && text.length < 40 && !attempt(() => readRoom(text)).problem) return;
  event.preventDefault();
  importText(view, text);
}

export function onDragOver(view: View, event: DragEvent): void {
  if (!view.store.state.readonly) event.preventDefault();
}

export function onDrop(view: View, event: DragEvent): void {
  const [file] = event.dataTransfer?.files ?? [];
  const text = event.dataTransfer?.getData("text/plain");
  if (view.store.state.readonly || !(file || text)) return;
  event.preventDefault();
  if (file) importFile(view, file);
  else if (text) importText(view, text);
}
