// Walk: the student picks a start health and steers.

import type { Messages } from "../locales/messages.js";
import { showsReach, startHealthOf, walkOf } from "../model/selectors.js";
import type { State } from "../model/state.js";
import { cellSource, dungeonBoard, tableBoard } from "../screen/boards.js";
import { type GridSize, samePlace } from "../screen/grid.js";
import type { CellSource, Screen } from "../screen/screen.js";
import type { Position, Walk } from "../wasm/internal.js";
import { narrate } from "./narration.js";

const LEGEND = ["winning", "filled", "dead"] as const;

export function walk(state: State, t: Messages): Screen {
  const { dungeon } = state;
  const walk = walkOf(state);
  const { rooms, health } = walk;
  const knight = rooms.at(-1) as Position;
  const dead = walk.fate === "dead";
  const reach = dungeon.reach(startHealthOf(state));
  const shown = showsReach(state);
  // Beside the map, the usual colour of a route would say that he is on one that survives.
  const wrongRoute = dead || (shown && !!walk.lost);
  const marks = {
    route: rooms,
    wrongRoute,
    knight,
    fallen: dead,
    mistake: dead ? walk.lost?.at : undefined,
  };
  const table = shown
    ? tableBoard(t.walk.board, reach, { route: rooms, wrongRoute })
    : tableBoard(t.walk.trail, trail(dungeon, walk), { route: rooms, wrongRoute });
  return {
    boards: [
      dungeonBoard(t, dungeon.rooms(), { ...marks, reach: shown ? reach : undefined }, "choose"),
      { ...table, finished: reach, hidesRange: true },
    ],
    follow: knight,
    strip: { kind: "meter", title: t.walk.health, value: health.at(-1) as number, most: Math.max(...health) },
    legend: shown ? LEGEND.map((look) => ({ look, text: t.walk.legend[look] })) : [],
    narration: narrate(t, walk.statement),
    chart: {
      points: dungeon.rows + dungeon.cols,
      curves: [{ health, drawn: health.length, lowest: dead ? rooms.length : undefined, wrong: wrongRoute }],
    },
  };
}

/** The health with which he has left each room so far. */
function trail(size: GridSize, { rooms, health }: Walk): CellSource {
  return cellSource(size, (at) => {
    const index = at.row + at.col;
    return samePlace(rooms[index], at)
      ? { look: "filled", value: health[index + 1] as number }
      : { look: "blank", value: null };
  });
}
