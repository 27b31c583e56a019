// Running a student's JavaScript or TypeScript as the judge does: as a script, not in strict mode, with lodash.

import lodash from "lodash";
import { EVENT, MOST_NUMBERS } from "../../../wasm/recording.js";
import type { Rows } from "../../protocol.js";
import { type FailedStatement, type Fault, programOf, type Script } from "../interpreted.js";
import type { Outline, Plan } from "../plan.js";
import { type Output, type Runtime, SILENCE } from "../runtime.js";
import { valuesOf } from "../signature.js";
import { consoleFor, describe } from "./console.js";
import { EventLog } from "./event-log.js";
import { Hooks } from "./hooks.js";
import { Instrumenter } from "./instrument.js";
import { HOOKS } from "./instrument-expressions.js";
import { asScript } from "./modules.js";
import { outlineOf } from "./outline.js";
import { type Parsed, parseSource } from "./syntax.js";

type Call = (grid: Rows) => unknown;

class MissingModule extends Error {}

export function createJavaScript(): Runtime {
  const globals = new Set(Object.keys(globalThis));
  /** An assignment to an undeclared name makes a global, which a fresh start must not see. */
  const forgetGlobals = () => {
    for (const name of Object.keys(globalThis))
      if (!globals.has(name)) Reflect.deleteProperty(globalThis, name);
  };
  return {
    compile(source) {
      const parsed = parseSource(source);
      return "kind" in parsed
        ? parsed
        : programOf(new JavaScript(asScript(parsed), forgetGlobals), source.entry);
    },
    // Timers and changed prototypes cannot be found, and a new worker costs little.
    tidy: () => false,
  };
}

class JavaScript implements Script {
  readonly outline: Outline;
  readonly notes = [];
  readonly lacking = /^((Min|Max)?PriorityQueue|(Min|Max)?Heap|Queue|Deque|Stack|process|Buffer)$/;
  readonly #compiled = new Map<string, (...given: unknown[]) => () => Call>();

  constructor(
    private readonly parsed: Parsed,
    private readonly forgetGlobals: () => void,
  ) {
    this.outline = outlineOf(parsed);
  }

  load(plan: Plan, output: Output) {
    const call = this.#runTopLevel(plan, output);
    if (typeof call !== "function") return call;
    return (grid: Rows) => {
      try {
        const answer = call(copyOf(grid));
        return typeof answer === "number"
          ? answer
          : { kind: "not-a-number" as const, text: describe(answer) };
      } catch (error) {
        // Browsers disagree about the lines in a stack, so the line comes from running it again with hooks.
        const { recording, line } = this.#runHooked(plan, copyOf(grid), MOST_NUMBERS);
        return faultOf(error, recording.ending === "crashed" ? line : null);
      }
    };
  }

  record(plan: Plan, grid: Rows, limit: number) {
    return this.#runHooked(plan, copyOf(grid), limit).recording;
  }

  #runHooked(plan: Plan, grid: Rows, limit: number) {
    const log = new EventLog(limit);
    const hooks = new Hooks(log);
    let crashed = true;
    try {
      const call = this.#runTopLevel(plan, SILENCE, hooks);
      if (typeof call === "function") {
        log.add([EVENT.dungeon, log.id(grid)]);
        call(grid);
        crashed = false;
      }
    } catch {
      // The recording's ending tells of it.
    }
    return { recording: log.finish(crashed), line: hooks.line };
  }

  #runTopLevel(plan: Plan, output: Output, hooks?: Hooks): Call | FailedStatement {
    this.forgetGlobals();
    const module = { exports: {} };
    let statement = 0;
    const reach = (index: number) => {
      statement = index;
    };
    const given = {
      module,
      exports: module.exports,
      require: requireModule,
      console: consoleFor(output),
      _: lodash,
    };
    const hidden = {
      $reach: reach,
      $values: (grid: Rows) => valuesOf(plan.arguments, grid),
      [HOOKS]: hooks,
    };
    const scope = { ...given, ...hidden };
    const compiled = this.#compile(plan, Object.keys(scope), hooks !== undefined);
    try {
      return compiled(...Object.values(scope))();
    } catch (error) {
      return { statement, fault: faultOf(error, null) };
    }
  }

  #compile(plan: Plan, names: string[], hooked: boolean) {
    const key = `${hooked} ${plan.dropped}`;
    if (!this.#compiled.has(key)) {
      // The inner function lets the code declare an `_` or a `module` of its own.
      const body = `return function () {${this.#assemble(plan, hooked)}}`;
      this.#compiled.set(key, new Function(...names, body) as () => () => Call);
    }
    return this.#compiled.get(key) as (...given: unknown[]) => () => Call;
  }

  #assemble({ dropped, sizes, access }: Plan, hooked: boolean): string {
    const { text, tree } = this.parsed;
    const instrumenter = hooked ? new Instrumenter(this.parsed) : undefined;
    const statements = tree.body.map((node, index) => {
      if (dropped.includes(index)) return "";
      const code = instrumenter?.statement(node) ?? text.slice(node.start, node.end);
      const holdsSize = this.outline.statements[index]?.binds.some((name) => sizes?.includes(name));
      return "directive" in node
        ? `${code};`
        : `$reach(${index}); ${holdsSize ? code.replace("const", "let") : code};`;
    });
    const resize = sizes ? `[${sizes}] = [$grid.length, $grid[0].length];` : "";
    return `${statements.join("\n")}\nreturn ($grid) => { ${resize} return (${access})(...$values($grid)); };`;
  }
}

/** A solution may use its input as its table. */
function copyOf(grid: Rows): Rows {
  return grid.map((row) => [...row]);
}

function requireModule(name: string): unknown {
  const [, library, member] = /^(lodash)(?:[./](\w+))?$/.exec(name) ?? [];
  if (!library) throw new MissingModule(name);
  return member ? Reflect.get(lodash, member) : lodash;
}

function faultOf(error: unknown, line: number | null): Fault {
  const message = error instanceof Error ? String(error) : describe(error);
  const undefinedName = /^ReferenceError: (?:Can't find variable: (\S+)|(\S+) is not defined)/.exec(message);
  return {
    kind: "thrown",
    message,
    line,
    tooDeep: /call stack size|too much recursion/.test(message),
    missingModule: error instanceof MissingModule ? error.message : undefined,
    undefinedName: undefinedName?.[1] ?? undefinedName?.[2],
  };
}
