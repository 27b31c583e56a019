// Rewrites expressions so that each read and write of a variable, an element or a field passes through `Hooks`.

import type {
  AnyNode,
  AssignmentExpression,
  CallExpression,
  Function as FunctionNode,
  MemberExpression,
  UpdateExpression,
  VariableDeclarator,
} from "acorn";
import { children, descendants, isFunction, lastName, namesIn, type Parsed } from "./syntax.js";

/** The name by which rewritten code knows its `Hooks`. */
export const HOOKS = "$hooks";

/** A one-line callback of these is a comprehension: part of its statement, not a call to show. */
const COMPREHENSIONS = /^(map|flatMap|from|times|filter|find|findIndex|some|every|sort|reduce|reduceRight)$/;

interface Statements {
  roleOf(name: string): number;
  function(node: AnyNode & FunctionNode, name: string): string;
}

export class Expressions {
  /** All that the script declares or assigns, as against `Math` and `Infinity`. */
  readonly #variables: Set<string>;

  constructor(
    private readonly parsed: Parsed,
    private readonly statements: Statements,
  ) {
    const targets = [...descendants(parsed.tree)].flatMap((node): AnyNode[] => {
      if (isFunction(node)) return node.params;
      if (node.type === "VariableDeclaration") return [node];
      return "left" in node && !/Binary|Logical/.test(node.type) ? [node.left] : [];
    });
    this.#variables = new Set(targets.flatMap(namesIn));
  }

  /** Safe to use as one argument. A function takes the `name` of what it is assigned to. */
  value(node: AnyNode, name = ""): string {
    return `(${this.rewrite(node, name)})`;
  }

  rewrite(node: AnyNode, name = ""): string {
    if (isFunction(node)) return this.statements.function(node, name);
    switch (node.type) {
      case "Identifier":
        return this.#variables.has(node.name) ? `${HOOKS}.get("${node.name}", ${node.name})` : node.name;
      case "MemberExpression":
        return this.#isFollowed(node) ? `${HOOKS}.read(${this.#objectAndKey(node)})` : this.#bareMember(node);
      case "ChainExpression":
        return this.#isPlainChain(node.expression)
          ? `${HOOKS}.endChain(${this.value(node.expression)})`
          : this.#text(node);
      case "CallExpression":
        return this.#call(node, name);
      case "AssignmentExpression":
        return this.#assignment(node);
      case "UpdateExpression":
        return this.#update(node);
      case "VariableDeclarator":
        return this.#declarator(node);
      case "Property":
      case "MethodDefinition":
      case "PropertyDefinition":
        if ("shorthand" in node && node.shorthand)
          return `${this.#text(node.key)}: ${this.value(node.value)}`;
        return this.#splice(node, (child) =>
          child === node.key && !node.computed ? this.#text(child) : this.rewrite(child, lastName(node.key)),
        );
      case "UnaryExpression":
        // Neither of these reads its operand as a value.
        return node.operator === "delete" ||
          (node.operator === "typeof" && node.argument.type === "Identifier")
          ? this.#text(node)
          : this.#splice(node);
      case "NewExpression":
        return this.#splice(node, (child) =>
          child === node.callee ? this.#text(child) : this.rewrite(child),
        );
      case "ClassDeclaration":
      case "ClassExpression":
        return this.#splice(node, (child) => (child === node.body ? this.#splice(child) : this.#text(child)));
      case "TaggedTemplateExpression":
      case "StaticBlock":
      case "MetaProperty":
      case "WithStatement":
        return this.#text(node);
      default:
        return this.#splice(node);
    }
  }

  #call(node: CallExpression, name: string): string {
    const { callee } = node;
    const inline = COMPREHENSIONS.test(lastName(callee) ?? "");
    const values = node.arguments.map((argument) => {
      if (argument.type === "SpreadElement") return this.rewrite(argument);
      if (!(inline && isFunction(argument) && argument.expression)) return this.value(argument, name);
      return this.#splice(argument, (child) =>
        child === argument.body ? this.rewrite(child) : this.#text(child),
      );
    });
    if (callee.type !== "MemberExpression")
      return `${/Identifier|Super/.test(callee.type) ? this.#text(callee) : this.value(callee)}(${values})`;
    return this.#isFollowed(callee)
      ? `${HOOKS}.invoke(${this.#objectAndKey(callee)}, [${values}])`
      : `${this.#bareMember(callee)}(${values})`;
  }

  #assignment(node: AssignmentExpression): string {
    const { left, operator } = node;
    const right = this.value(node.right, lastName(left));
    const binary = operator.slice(0, -1);
    const assign = (read: string, write: (value: string) => string) => {
      if (!binary) return write(right);
      return /^(&&|\|\||\?\?)$/.test(binary)
        ? `(${read} ${binary} ${write(right)})`
        : write(`${read} ${binary} ${right}`);
    };
    if (left.type === "Identifier")
      return assign(this.rewrite(left), (value) => this.#set(left.name, `${left.name} = ${value}`));
    if (left.type !== "MemberExpression")
      return `[(${this.#target(left)} = ${right}), ${namesIn(left).map((name) => this.#set(name, name))}][0]`;
    if (!this.#isFollowed(left)) return `${this.#bareMember(left)} ${operator} ${right}`;
    if (!binary) return `${HOOKS}.write(${this.#objectAndKey(left)}, ${right})`;
    const pair = `...${HOOKS}Pair`;
    return `((${pair}) => ${assign(`${HOOKS}.read(${pair})`, (value) => `${HOOKS}.write(${pair}, ${value})`)})(${this.#objectAndKey(left)})`;
  }

  #update(node: UpdateExpression): string {
    const { argument, operator, prefix } = node;
    if (argument.type === "Identifier")
      return `[${this.rewrite(argument)}, ${this.#text(node)}, ${this.#set(argument.name, argument.name)}][1]`;
    return prefix ? `${operator}${this.#target(argument)}` : `${this.#target(argument)}${operator}`;
  }

  #declarator({ id, init }: VariableDeclarator): string {
    if (id.type === "Identifier")
      return init ? `${id.name} = ${this.#set(id.name, this.value(init, id.name))}` : id.name;
    // An empty pattern declares nothing, and so gives a place for an expression.
    return `${this.#text(id)} = ${this.value(init as AnyNode)}, {} = [${namesIn(id).map((name) => this.#set(name, name))}]`;
  }

  /** Something assigned to, in which elements and fields stand behind a setter. */
  #target(node: AnyNode): string {
    if (node.type === "MemberExpression")
      return this.#isFollowed(node)
        ? `${HOOKS}.reference(${this.#objectAndKey(node)}).value`
        : this.#bareMember(node);
    return node.type === "ArrayPattern"
      ? this.#splice(node, (child) => this.#target(child))
      : this.#text(node);
  }

  #set(name: string, value: string): string {
    return `${HOOKS}.set("${name}", ${this.statements.roleOf(name)}, ${value})`;
  }

  #isFollowed({ object, property, optional }: MemberExpression): boolean {
    const builtIn = object.type === "Identifier" && !this.#variables.has(object.name) && !optional;
    return !builtIn && object.type !== "Super" && property.type !== "PrivateIdentifier";
  }

  /** Whether hooks can take the place of every link of `a?.b.c()`. */
  #isPlainChain(node: AnyNode): boolean {
    if (node.type === "CallExpression")
      return !node.optional && node.callee.type === "MemberExpression" && this.#isPlainChain(node.callee);
    return (
      node.type !== "MemberExpression" ||
      (node.property.type !== "PrivateIdentifier" && this.#isPlainChain(node.object))
    );
  }

  /** An object and a key, as two arguments. */
  #objectAndKey({ object, property, computed, optional }: MemberExpression): string {
    const holder = optional ? `${HOOKS}.optional${this.value(object)}` : this.value(object);
    return `${holder}, ${computed ? this.value(property) : `"${this.#text(property)}"`}`;
  }

  #bareMember(node: MemberExpression): string {
    return this.#splice(node, (child) =>
      child === node.property && !node.computed ? this.#text(child) : this.rewrite(child),
    );
  }

  /** The node's own text, with each child's replaced. */
  #splice(node: AnyNode, replace = (child: AnyNode) => this.rewrite(child)): string {
    let [code, done] = ["", node.start];
    for (const child of children(node)) {
      const replacement = replace(child);
      // The space keeps a hook from joining a keyword, as in `typeof[a][0]`.
      code +=
        this.parsed.text.slice(done, child.start) +
        (replacement === this.#text(child) ? "" : " ") +
        replacement;
      done = child.end;
    }
    return code + this.parsed.text.slice(done, node.end);
  }

  #text({ start, end }: AnyNode): string {
    return this.parsed.text.slice(start, end);
  }
}
