// The custom-elements manifest, from which editors complete and explain the element's names.

import { tableRows } from "../guide.js";

const bare = (/** @type {string} */ code) => code.replaceAll("`", "");

/**
 * One entry for each row of a table in the guide: its name comes first and its description last.
 * @param {string} heading @param {(name: string, ...middle: string[]) => object} [more]
 */
function entries(heading, more = () => ({})) {
  return tableRows(heading).map((cells) => {
    const [name = "", ...middle] = cells.slice(0, -1).map(bare);
    return { name: name.replace("()", ""), description: cells.at(-1), ...more(name, ...middle) };
  });
}

export function manifest() {
  const declaration = { name: "DungeonDpElement", module: "lib/element.js" };
  const element = {
    kind: "class",
    name: declaration.name,
    description: "A live Dungeon Game playground.",
    customElement: true,
    tagName: "dungeon-dp",
    attributes: entries("Attributes", (name) => ({ fieldName: name })),
    members: [
      ...entries("Properties", (_, text) => ({ kind: "field", type: { text } })),
      ...entries("Read-only properties", (_, text) => ({ kind: "field", type: { text }, readonly: true })),
      ...entries("Methods", () => ({ kind: "method" })),
    ],
    events: entries("Events", (_, detail) => ({ type: { text: `CustomEvent<${detail}>` } })),
    cssProperties: entries("CSS variables", (_, syntax) => ({ syntax })),
    cssParts: entries("Parts"),
  };
  const definition = { kind: "custom-element-definition", name: element.tagName, declaration };
  return {
    schemaVersion: "2.1.0",
    modules: [
      { kind: "javascript-module", path: declaration.module, declarations: [element], exports: [definition] },
    ],
  };
}
