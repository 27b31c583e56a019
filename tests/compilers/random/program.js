// Seeded random programs. A program is a set of cases, and the dungeon's first room picks one, so
// that a case that crashes hides no other. The other rooms give its variables their values.

import { seeded } from "../../oracle.js";
import { arithmeticCase } from "./arithmetic.js";
import { C, CPP } from "./c-family.js";
import { GO } from "./go.js";
import { JAVA } from "./java.js";

const DIALECTS = { java: JAVA, cpp: CPP, c: C, go: GO };

const CASES = 24;
const MOVES = 14;

/** Copies and references: the dialect's moves in any order, with all its state printed after each. */
function sharingCase({ sharing }, random) {
  const fill = (move) => move.replace(/@[iv]/g, (hole) => (hole === "@i" ? random(0, 2) : random(10, 99)));
  const moves = Array.from({ length: MOVES }, () => sharing.moves[random(0, sharing.moves.length - 1)]);
  return [...sharing.state, ...moves.flatMap((move) => [move, sharing.print])].map(fill);
}

export function randomProgram(language, seed) {
  const dialect = DIALECTS[language];
  const random = seeded(seed);
  const cases = Array.from({ length: CASES }, (_, index) =>
    (index % 3 === 2 ? sharingCase : arithmeticCase)(dialect, random).join("\n"),
  );
  return dialect.program(cases);
}

const room = seeded(174);

/** Each case with small rooms, and with rooms as large as 32 bits allow. */
export const CASE_DUNGEONS = [100, 2 ** 31 - 1].flatMap((most) =>
  Array.from({ length: CASES }, (_, index) => [
    [index, ...Array.from({ length: 4 }, () => room(-most, most))],
  ]),
);
