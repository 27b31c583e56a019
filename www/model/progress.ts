// How far the student had got on the last few dungeons, so that Undo or the menu brings that back with them.

import type { Dungeon } from "./dungeon.js";
import type { State } from "./state.js";

/** How far the student has got in Predict and Walk. */
export type Progress = Pick<State, "quizzes" | "moves" | "reachShown">;

const MOST_DUNGEONS = 30;
/** A dungeon is known by its text, and a larger one takes long to write. */
const MOST_ROOMS = 40_000;

const texts = new WeakMap<Dungeon, string>();

function textOf(dungeon: Dungeon): string | undefined {
  if (!texts.has(dungeon) && dungeon.rows * dungeon.cols <= MOST_ROOMS)
    texts.set(dungeon, dungeon.write("link"));
  return texts.get(dungeon);
}

export class ProgressMemory {
  /** By the dungeon's text, the oldest first. */
  readonly byDungeon = new Map<string, Progress & Pick<State, "health">>();

  remember({ dungeon, quizzes, moves, reachShown, health }: State): void {
    const text = textOf(dungeon);
    if (text === undefined) return;
    this.byDungeon.delete(text);
    this.byDungeon.set(text, { quizzes, moves, reachShown, health });
    for (const oldest of [...this.byDungeon.keys()].slice(0, -MOST_DUNGEONS)) this.byDungeon.delete(oldest);
  }

  /** A walk is only taken up within Walk, which otherwise opens at the entrance. */
  recall(dungeon: Dungeon, { mode }: State): Partial<State> {
    const progress = this.byDungeon.size > 0 ? this.byDungeon.get(textOf(dungeon) ?? "") : undefined;
    return (progress && (mode === "walk" ? progress : { quizzes: progress.quizzes })) ?? {};
  }
}
