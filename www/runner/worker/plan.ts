// Deciding what to call in a Python or JavaScript file, and which of its top-level statements to run.

import type { About, Note, Refusal } from "../protocol.js";
import { type Argument, argumentsFor } from "./signature.js";

export interface Statement {
  line: number;
  /** The names that it assigns or imports. */
  binds: string[];
  /** The names of the functions and methods that are called anywhere within it. */
  calls: string[];
  /** It defines a function or a class. */
  defines: boolean;
  /** It only gives whole numbers to its names. */
  constant: boolean;
}

export interface Candidate {
  /** Its class or object, if it has one. */
  owner: string | null;
  name: string;
  line: number;
  /** The index of the top-level statement that holds it. */
  statement: number;
  /** Those that have no default, without `self`. */
  parameters: string[];
  calls: string[];
  returnsValue: boolean;
  /** An expression in its language that gives the function, bound to a new instance if it is a method. */
  access: string;
}

export interface Outline {
  statements: Statement[];
  candidates: Candidate[];
  /** The code asks some list for its length. */
  measures: boolean;
}

export interface Plan {
  access: string;
  arguments: Argument[];
  /** Indices of top-level statements that are not run. */
  dropped: number[];
  /** Globals that hold the numbers of rows and columns, to be set before each call. */
  sizes: [rows: string, cols: string] | null;
}

const JUDGE_NAME = "calculateMinimumHP";
const KNOWN_NAME = /^(calculate_?minimum_?hp|min_?(initial_?)?points)/i;
const SCAFFOLDING = /^(main$|test|print|show|display|__)/i;
const SIZE_NAMES = ["R C", "ROW COL", "ROWS COLS", "M N", "m n"].map(
  (pair) => pair.split(" ") as [string, string],
);

type Entry = Candidate & { arguments: Argument[]; label: string };

export function plan(outline: Outline, wanted: string | undefined): { plan: Plan; about: About } | Refusal {
  const entries = entriesOf(outline);
  const entry = entries.find(({ label }) => label === wanted) ?? entries[0];
  if (!entry) return noEntry(outline);

  const { statements } = outline;
  const tests = testsOf(statements, [entry, ...entries.filter(({ name }) => KNOWN_NAME.test(name))]);
  const sizes = entry.arguments.length === 1 ? fixedSizes(outline) : null;
  const notes: Note[] = [];
  const lines = tests.map((index) => statements[index]?.line ?? 0);
  if (lines.length > 0) notes.push({ kind: "skipped-tests", lines });
  if (sizes) notes.push({ kind: "other", line: null, message: { kind: "fixed-sizes", names: sizes } });
  const dropped = [...tests, ...rivalsOf(entry, statements)];
  return {
    plan: { access: entry.access, arguments: entry.arguments, dropped, sizes },
    about: { entry: entry.label, entries: entries.map(({ label }) => label), notes },
  };
}

/** What could be called, with the judge's choice first. */
function entriesOf({ candidates }: Outline): Entry[] {
  const solvers = candidates.filter(({ name }) => !SCAFFOLDING.test(name));
  const callable = solvers.flatMap((candidate) => {
    const roles = rolesOf(candidate);
    return roles ? [{ ...candidate, arguments: roles, label: labelOf(candidate, roles, candidates) }] : [];
  });
  const isHelper = ({ name }: Candidate) =>
    callable.some((other) => other.name !== name && other.calls.includes(name));
  const named = callable.filter(({ name }) => KNOWN_NAME.test(name));
  const roots = callable.filter((entry) => !named.includes(entry) && !isHelper(entry));
  const returning = roots.filter(({ returnsValue }) => returnsValue);
  const others = named.length + returning.length > 0 ? returning : roots;
  const isReplaced = (entry: Entry) =>
    callable.some((other) => isNamesake(entry, other) && other.line > entry.line);
  const rank = (entry: Entry) =>
    [
      entry.name !== JUDGE_NAME,
      !named.includes(entry),
      ![null, "Solution"].includes(entry.owner),
      isReplaced(entry),
      entry.owner === null && named.some(({ owner }) => owner === "Solution"),
      entry.arguments.includes("zero"),
    ]
      .map(Number)
      .join("");
  return [...named, ...others].sort((a, b) => rank(a).localeCompare(rank(b)));
}

function rolesOf({ name, parameters, calls }: Candidate): Argument[] | undefined {
  const roles = argumentsFor(parameters, calls.includes(name));
  // The judge passes the dungeon alone, whatever the function hopes for.
  return name === JUDGE_NAME && !roles?.includes("rows") ? ["dungeon"] : roles;
}

function isNamesake(one: Candidate, other: Candidate): boolean {
  return one !== other && one.owner === other.owner && one.name === other.name;
}

function labelOf(candidate: Candidate, roles: Argument[], all: Candidate[]): string {
  const { owner, name, line } = candidate;
  const passed = roles.length > 1 ? `(${roles.join(", ").replaceAll("zero", "0")})` : "";
  const place = all.some((other) => isNamesake(candidate, other)) ? `:${line}` : "";
  return `${owner ? `${owner}.` : ""}${name}${passed}${place}`;
}

function noEntry({ candidates, statements }: Outline): Refusal {
  const puzzle = candidates.find(({ parameters, name }) => parameters.length > 1 && !SCAFFOLDING.test(name));
  if (puzzle)
    return { kind: "unsupported", line: puzzle.line, message: { kind: "signature", name: puzzle.name } };
  const reader = statements.find(({ calls }) =>
    calls.some((name) => /^((raw_)?input|read[Ll]ine|readFileSync|read)$/.test(name)),
  );
  return reader
    ? { kind: "unsupported", line: reader.line, message: { kind: "input" } }
    : { kind: "no-function" };
}

/** Statements that call a solution, at once or through a `main`. They could fill its cache, or never end. */
function testsOf(statements: Statement[], entries: Entry[]): number[] {
  const leading = new Set(entries.map(({ name }) => name));
  for (const name of leading) {
    const callers = statements.filter(({ defines, calls }) => defines && calls.includes(name));
    const holdsEntry = (caller: Statement) =>
      entries.some(({ statement }) => statements[statement] === caller);
    for (const caller of callers)
      if (!holdsEntry(caller)) for (const bound of caller.binds) leading.add(bound);
  }
  return statements.flatMap(({ defines, calls }, index) =>
    !defines && calls.some((name) => leading.has(name)) ? [index] : [],
  );
}

/** Where a file defines one name several times, the definitions that belong to its other solutions. */
function rivalsOf(entry: Entry, statements: Statement[]): number[] {
  const definitions = (name: string) =>
    statements.flatMap(({ defines, binds }, index) => (defines && binds.includes(name) ? [index] : []));
  const own = definitions(entry.owner ?? entry.name);
  const turn = own.indexOf(entry.statement);
  if (turn < 0 || turn === own.length - 1) return [];
  const names = new Set(statements.flatMap(({ binds }) => binds));
  return [...names]
    .map(definitions)
    .filter(({ length }) => length === own.length)
    .flatMap((indices) => indices.filter((_, index) => index !== turn));
}

/** Tutorials often fix the size in two constants, and never measure the dungeon. */
function fixedSizes({ statements, measures }: Outline): Plan["sizes"] {
  const constants = statements.flatMap(({ constant, binds }) => (constant ? binds : []));
  return (!measures && SIZE_NAMES.find((pair) => pair.every((name) => constants.includes(name)))) || null;
}
