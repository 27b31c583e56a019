// Finding the function to call among all that a student's JavaScript defines.

/** The value of a name at the top level of the code. Throws if there is none. */
export type Scope = (name: string) => unknown;

interface Candidate {
  name: string;
  definition: Callable;
  call: Callable;
}

type Callable = (grid: number[][]) => unknown;

const JUDGE_NAME = "calculateMinimumHP";

/** The function or method with the judge's name, or else the only one that could take a dungeon. */
export function findEntry(code: string, scope: Scope, exported: unknown): Callable | undefined {
  const words = new Set(code.match(/[\p{ID_Start}_$][\p{ID_Continue}$]*/gu));
  const values = [...words].map((name) => [name, lookUp(scope, name)] as const);
  const all = [...values, ["", exported] as const].flatMap(([name, value]) => candidates(name, value));
  const named = all.find(({ name }) => name === JUDGE_NAME);
  if (named) return named.call;

  const own = all.filter(({ definition }) => code.includes(String(definition)));
  const unary = own.filter(({ definition }) => definition.length === 1);
  const likely = unary.length > 0 ? unary : own;
  return new Set(likely.map(({ definition }) => definition)).size === 1 ? likely[0]?.call : undefined;
}

function lookUp(scope: Scope, name: string): unknown {
  try {
    return scope(name);
  } catch {
    return undefined;
  }
}

function candidates(name: string, value: unknown): Candidate[] {
  if (typeof value !== "function") return methods(value, () => value);
  const members = [
    ...methods(value, () => value),
    // The judge makes a new instance for each dungeon.
    ...methods(value.prototype, () => Reflect.construct(value, [])),
  ];
  const isClass = /^class\b/.test(String(value));
  return isClass ? members : [{ name, definition: value as Callable, call: value as Callable }, ...members];
}

function methods(holder: unknown, receiver: () => unknown): Candidate[] {
  if (Object(holder) !== holder) return [];
  return Object.entries(Object.getOwnPropertyDescriptors(holder))
    .filter(([name, { value }]) => name !== "constructor" && typeof value === "function")
    .map(([name, { value }]) => ({ name, definition: value, call: (grid) => value.call(receiver(), grid) }));
}
