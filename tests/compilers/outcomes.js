// The tables of small solutions in crates/machine/tests/outcomes, whose mod.rs explains their format.

import { readFileSync } from "node:fs";

/** Each row as `{ outcome, source }`. The machine's own tests hold it to the outcome. */
export function outcomesOf(language) {
  const lines = readFileSync(`crates/machine/tests/outcomes/${language}.txt`, "utf8").split("\n");
  const rows = [];
  let template = "";
  for (const line of lines.filter((line) => line && !line.startsWith("//"))) {
    if (line.startsWith("> ")) {
      template = line.slice(2);
      continue;
    }
    const [outcome, body, before = ""] = line.split(" ¦ ");
    const source = template.replace("{before}", () => before).replace("{body}", () => body);
    rows.push({ outcome, source: source.replaceAll("⏎", "\n") });
  }
  return rows;
}
