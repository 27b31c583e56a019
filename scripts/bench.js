// npm run bench: build, measure in Chromium, and print the table of docs/performance.md.

import { cpus } from "node:os";
import { say } from "./shell.js";

await import("./build.js");
// Imported only now: they need the packages that the set-up installs.
const { chromium } = await import("@playwright/test");
const { findChromium } = await import("./browser.js");
const { suites, table } = await import("../bench/report.js");

const browser = await chromium.launch({ executablePath: findChromium() });
try {
  const rows = [];
  for (const [name, measure] of Object.entries(suites)) {
    say(`Measuring the ${name}`);
    rows.push(...(await measure(browser)));
  }
  console.log(`\nChromium ${browser.version()}, ${cpus()[0]?.model.trim()}, ${cpus().length} cores\n`);
  console.log(table(rows));
} finally {
  await browser.close();
}
