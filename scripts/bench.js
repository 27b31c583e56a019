// npm run bench [-- SUITE…]: build, measure in Chromium, and print the table of docs/performance.md.

import { cpus } from "node:os";
import { measure, SUITES, table } from "../bench/report.js";
import { say } from "./shell.js";

const named = process.argv.slice(2);
const unknown = named.find((name) => !SUITES.includes(name));
if (unknown) {
  console.error(`There is no suite called ${unknown}. Choose from: ${SUITES.join(", ")}.`);
  process.exit(1);
}

await import("./build.js");
// Imported only now: they need the packages that the set-up installs.
const { chromium } = await import("@playwright/test");
const { findChromium } = await import("./browser.js");

const browser = await chromium.launch({ executablePath: findChromium() });
const rows = [];
for (const suite of named.length > 0 ? named : SUITES) {
  say(`Measuring: ${suite}`);
  try {
    rows.push(...(await measure(suite, browser)));
  } catch (error) {
    // The other suites' figures are still worth having.
    console.error(error);
    process.exitCode = 1;
  }
}
console.log(`\nChromium ${browser.version()}, ${cpus()[0]?.model.trim()}, ${cpus().length} cores\n`);
console.log(table(rows));
await browser.close();
