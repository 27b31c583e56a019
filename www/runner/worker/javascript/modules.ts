// The judge runs a script, so imports and exports are rewritten as a script may hold them. No line moves.

import type { AnyNode, ImportDeclaration } from "acorn";
import { isFunction, type Parsed, parseText } from "./syntax.js";

export function asScript({ text, tree }: Parsed): Parsed {
  let script = text;
  for (const node of tree.body.toReversed()) {
    const change = rewrite(node);
    if (!change) continue;
    const [end, replacement] = change;
    const breaks = text.slice(node.start, end).replace(/[^\n]/g, "");
    script = script.slice(0, node.start) + replacement + breaks + script.slice(end);
  }
  return script === text ? { text, tree } : parseText(script);
}

/** What replaces the statement's text, and up to where. */
function rewrite(node: AnyNode): [end: number, replacement: string] | undefined {
  switch (node.type) {
    case "ImportDeclaration":
      return [node.end, asRequire(node)];
    case "ExportNamedDeclaration":
      return [node.declaration?.start ?? node.end, ""];
    case "ExportAllDeclaration":
      return [node.end, ""];
    case "ExportDefaultDeclaration": {
      const { declaration } = node;
      const named = "id" in declaration && declaration.id;
      return [
        named ? declaration.start : node.start + "export default".length,
        named ? "" : "module.exports =",
      ];
    }
    case "ExpressionStatement":
      return isFunction(node.expression) ? [node.start, "module.exports = "] : undefined;
    default:
      return undefined;
  }
}

function asRequire({ source, specifiers }: ImportDeclaration): string {
  const module = `require(${source.raw})`;
  const bindings = specifiers.map((specifier) => {
    const { imported } = specifier.type === "ImportSpecifier" ? specifier : { imported: undefined };
    const member = imported?.type === "Identifier" ? `.${imported.name}` : "";
    return `${specifier.local.name} = ${module}${member}`;
  });
  return bindings.length > 0 ? `var ${bindings.join(", ")};` : `${module};`;
}
