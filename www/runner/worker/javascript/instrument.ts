// Rewrites a script's statements so that they tell `Hooks` what they do. docs/debugger.md has the events.

import type { AnyNode, Function as FunctionNode } from "acorn";
import { ROLE } from "../../../wasm/recording.js";
import { Expressions, HOOKS } from "./instrument-expressions.js";
import { descendants, firstLine, isFunction, lastLine, namesIn, type Parsed } from "./syntax.js";

export class Instrumenter {
  readonly #expressions: Expressions;
  /** The variables of the function being rewritten, and how many `if`s and loops are open in it. */
  #locals = new Set<string>();
  #depth = 0;
  #inLoopHeader = false;

  constructor(private readonly parsed: Parsed) {
    this.#expressions = new Expressions(parsed, {
      roleOf: (name) => (this.#inLoopHeader ? ROLE.loop : this.#locals.has(name) ? ROLE.local : ROLE.outer),
      function: (node, name) => this.#function(node, name),
    });
  }

  statement(node: AnyNode): string {
    const code = this.#unannounced(node);
    const silent = /^(Block|Empty|Try|While|DoWhile)Statement|(Function|Class)Declaration$/.test(node.type);
    const inner = node.type === "LabeledStatement" ? node.body : node;
    return silent || "directive" in node ? code : `${HOOKS}.statement(${this.#span(inner)}); ${code}`;
  }

  /** The operands of a `statement` event. Those of an `if` or a loop cover only its header. */
  #span(node: AnyNode): string {
    const parts = ["init", "test", "update", "right", "discriminant"].map((key) => Reflect.get(node, key));
    const isCompound = /^(If|For.*|While|Switch)Statement$/.test(node.type);
    const last = isCompound
      ? Math.max(firstLine(node), ...parts.filter(Boolean).map(lastLine))
      : lastLine(node);
    const definesFunction = [...descendants(node)].some((inner) => isFunction(inner) && !inner.expression);
    return `${firstLine(node)}, ${!isCompound && definesFunction ? firstLine(node) : last}, ${this.#depth}`;
  }

  #unannounced(node: AnyNode): string {
    const value = (inner: AnyNode) => this.#expressions.value(inner);
    const test = (inner?: AnyNode | null) => `${HOOKS}.test(${inner ? value(inner) : true})`;
    const again = (header: AnyNode) => `${HOOKS}.statement(${this.#span(header)})`;
    switch (node.type) {
      case "BlockStatement":
        return `{${this.#all(node.body)}}`;
      case "LabeledStatement":
        return `${node.label.name}: ${this.#unannounced(node.body)}`;
      case "IfStatement":
        return `if (${test(node.test)}) ${this.#nested(node.consequent)}${node.alternate ? ` else ${this.#nested(node.alternate)}` : ""}`;
      case "WhileStatement":
        return `while (${again(node)}, ${test(node.test)}) ${this.#nested(node.body)}`;
      case "DoWhileStatement":
        return `do ${this.#nested(node.body)} while (${again(node.test)}, ${test(node.test)});`;
      case "ForStatement": {
        const [init, update] = [node.init, node.update].map((part) => (part ? this.#header(part) : ""));
        return `for (${init}; ${test(node.test)}; ${again(node)}${update && `, ${update}`}) ${this.#nested(node.body)}`;
      }
      case "ForInStatement":
      case "ForOfStatement": {
        const items = `${HOOKS}.${node.type === "ForOfStatement" ? "items" : "keys"}(${value(node.right)}, ${this.#span(node)})`;
        const sets = namesIn(node.left).map((name) => `${HOOKS}.set("${name}", ${ROLE.loop}, ${name});`);
        return `for (${this.#text(node.left)} of ${items}) {${sets.join("")} ${this.#nested(node.body)}}`;
      }
      case "SwitchStatement": {
        const cases = node.cases.map(
          ({ test, consequent }) =>
            `${test ? `case ${value(test)}` : "default"}: ${this.#deeper(() => this.#all(consequent))}`,
        );
        return `switch (${value(node.discriminant)}) {${cases.join("\n")}}`;
      }
      case "TryStatement": {
        const { block, handler, finalizer } = node;
        const caught = handler
          ? ` catch ${handler.param ? `(${this.#text(handler.param)})` : ""} ${this.statement(handler.body)}`
          : "";
        return `try ${this.statement(block)}${caught}${finalizer ? ` finally ${this.statement(finalizer)}` : ""}`;
      }
      case "ReturnStatement":
        return `return ${HOOKS}.leave(${node.argument ? value(node.argument) : ""});`;
      case "BreakStatement":
      case "ContinueStatement":
        return `${this.#text(node)};`;
      default:
        return `${this.#expressions.rewrite(node)};`;
    }
  }

  #all(statements: AnyNode[]): string {
    return statements.map((node) => this.statement(node)).join("\n");
  }

  #nested(body: AnyNode): string {
    return this.#deeper(() => `{${this.statement(body)}}`);
  }

  #deeper(rewrite: () => string): string {
    this.#depth++;
    const code = rewrite();
    this.#depth--;
    return code;
  }

  #header(part: AnyNode): string {
    this.#inLoopHeader = true;
    const code = this.#expressions.rewrite(part);
    this.#inLoopHeader = false;
    return code;
  }

  #function(node: AnyNode & FunctionNode, name: string): string {
    // These are left and re-entered in ways that a recording has no events for.
    if (node.async || node.generator) return this.#text(node);
    const outer = [this.#locals, this.#depth, this.#inLoopHeader] as const;
    const parameters = node.params.flatMap(namesIn);
    const declarations = [...descendants(node.body, (inner) => !isFunction(inner))].filter(
      ({ type }) => type === "VariableDeclaration",
    );
    [this.#locals, this.#depth, this.#inLoopHeader] = [
      new Set([...parameters, ...declarations.flatMap(namesIn)]),
      0,
      false,
    ];

    const { body } = node;
    const statements = body.type === "BlockStatement" ? body.body : [];
    const strict = statements.some((first) => "directive" in first && first.directive === "use strict");
    const work =
      body.type === "BlockStatement"
        ? `${this.#all(statements)}\n${HOOKS}.leave();`
        : `${HOOKS}.statement(${this.#span(body)}); return ${HOOKS}.leave(${this.#expressions.value(body)});`;
    [this.#locals, this.#depth, this.#inLoopHeader] = outer;

    const head =
      node.type === "ArrowFunctionExpression"
        ? `(${node.params.map((parameter) => this.#text(parameter)).join(", ")}) =>`
        : this.parsed.text.slice(node.start, body.start);
    const enter = `${HOOKS}.enter(${JSON.stringify(node.id?.name ?? name)}, ${firstLine(node)}, ${JSON.stringify(parameters)}, [${parameters}]);`;
    return `${head} {${strict ? '"use strict";' : ""} ${enter} try {${work}} catch (${HOOKS}Error) { ${HOOKS}.unwind(); throw ${HOOKS}Error; }}`;
  }

  #text({ start, end }: AnyNode): string {
    return this.parsed.text.slice(start, end);
  }
}
