// Keeps a section's prose true of its dungeon, through the element's public surface alone.
//
//   data-value="minHealth"       shows one of the `values` below
//   data-when="edited fooled"    is shown while all of these `conditions` hold
//   data-reset                   brings back the dungeon that the section began with
//   <details data-tried-at="6">  opens once the reader has come to that step, or has made an edit
//
// The section's first <dungeon-dp> is the one described. Any others follow its edits.

import type { DungeonDpElement } from "../../element/element.js";

interface Tally {
  right: number;
  wrong: number;
}

export async function followEdits(section: HTMLElement): Promise<void> {
  const figures = [...section.querySelectorAll("dungeon-dp")];
  const [lead, ...followers] = figures;
  if (!lead) return;
  try {
    await lead.ready;
  } catch {
    // The element says what is missing, and the prose as written describes the starting dungeon.
    return;
  }

  const original = JSON.stringify(lead.dungeon);
  const firstStep = lead.step;
  let tally: Tally = { right: 0, wrong: 0 };
  const refresh = () => rewrite(section, factsOf(lead, original, tally));
  const answer = section.querySelector<HTMLDetailsElement>(".outcome details");
  const showAnswer = () => answer?.toggleAttribute("open", true);

  lead.addEventListener("dungeon-step", () => {
    if (lead.step >= Number(answer?.dataset.triedAt)) showAnswer();
  });
  lead.addEventListener("dungeon-change", () => {
    showAnswer();
    for (const follower of followers) follower.dungeon = lead.dungeon;
    refresh();
  });
  lead.addEventListener("dungeon-answer", ({ detail }) => {
    tally[detail.correct ? "right" : "wrong"] += 1;
    refresh();
  });
  section.querySelector("[data-reset]")?.addEventListener("click", () => {
    for (const figure of figures) figure.dungeon = original;
    lead.pause();
    lead.step = firstStep;
    tally = { right: 0, wrong: 0 };
    refresh();
  });
  refresh();
}

interface Facts {
  values: Record<string, number | undefined>;
  conditions: Record<string, boolean>;
}

function factsOf({ dungeon, minHealth, answer }: DungeonDpElement, original: string, tally: Tally): Facts {
  const edited = JSON.stringify(dungeon) !== original;
  return {
    values: { minHealth, answer, rooms: dungeon.flat().length, cols: dungeon[0]?.length, ...tally },
    conditions: { edited, original: !edited, fooled: answer !== minHealth, lucky: answer === minHealth },
  };
}

function rewrite(section: HTMLElement, { values, conditions }: Facts): void {
  for (const slot of section.querySelectorAll<HTMLElement>("[data-value]")) {
    const text = String(values[slot.dataset.value as string]);
    // A screen reader would read out even a text that is replaced by itself.
    if (slot.textContent !== text) slot.textContent = text;
  }
  for (const passage of section.querySelectorAll<HTMLElement>("[data-when]")) {
    passage.hidden = !passage.dataset.when?.split(" ").every((name) => conditions[name]);
  }
}
