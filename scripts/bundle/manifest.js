// The custom-elements manifest, from which editors complete and explain the element's names.

import { importSource } from "./esbuild.js";

/**
 * @param {Record<string, any>} declared
 * @param {(entry: any, name: string) => object} [more]
 */
function entries(declared, more = () => ({})) {
  return Object.entries(declared).map(([name, entry]) => ({
    name,
    description: entry.description ?? entry,
    ...more(entry, name),
  }));
}

export async function manifest() {
  const surface = await importSource("www/element/surface.ts");
  const field = (/** @type {{ type: string }} */ { type }) => ({ kind: "field", type: { text: type } });
  const declaration = { name: "DungeonDpElement", module: "lib/element.js" };
  const element = {
    kind: "class",
    name: declaration.name,
    description: "A live Dungeon Game playground.",
    customElement: true,
    tagName: "dungeon-dp",
    attributes: entries(surface.ATTRIBUTES, (attribute, name) => ({
      fieldName: name,
      type: { text: attribute.type },
      default: attribute.default,
    })),
    members: [
      ...entries(surface.PROPERTIES, field),
      ...entries(surface.READ_ONLY_PROPERTIES, (property) => ({ ...field(property), readonly: true })),
      ...entries(surface.METHODS, () => ({ kind: "method" })),
    ],
    events: entries(surface.EVENTS, ({ type }) => ({ type: { text: `CustomEvent<${type}>` } })),
    cssProperties: entries(surface.CSS_VARIABLES, ({ type }) => ({ syntax: type })),
    cssParts: entries(surface.PARTS),
  };
  const definition = { kind: "custom-element-definition", name: element.tagName, declaration };
  return {
    schemaVersion: "2.1.0",
    modules: [
      { kind: "javascript-module", path: declaration.module, declarations: [element], exports: [definition] },
    ],
  };
}
