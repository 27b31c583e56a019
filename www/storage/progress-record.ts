import type { ProgressMemory } from "../model/progress.js";
import { tabStorage } from "./web-storage.js";

const KEY = "dungeon-dp:progress";
const VERSION = 1;
/** In characters. A tab's storage is small. */
const LONGEST_DUNGEON = 20_000;

/** Carries the quizzes and walks of the last few dungeons through a reload. */
export function keepProgress({ byDungeon }: ProgressMemory): void {
  const { v, dungeons } = tabStorage.read(KEY);
  if (v === VERSION && Array.isArray(dungeons))
    for (const [text, progress] of dungeons) byDungeon.set(text, progress);
  addEventListener("pagehide", () => {
    const dungeons = [...byDungeon].filter(([text]) => text.length <= LONGEST_DUNGEON);
    tabStorage.write(KEY, { v: VERSION, dungeons });
  });
}
