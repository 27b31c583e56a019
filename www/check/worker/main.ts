// The worker's entry point. It takes one job at a time.

import { init } from "../../engine/index.js";
import type { Conclusion, Job, Report } from "../reports.js";
import { javascript } from "./javascript.js";
import type { Runtime } from "./loader.js";
import { loadPython } from "./python.js";
import { trial } from "./trial.js";

let python: Promise<Runtime> | undefined;

async function prepare({ language }: Job, report: (report: Report) => void): Promise<Runtime> {
  await init();
  if (language === "javascript") return javascript;
  python ??= loadPython((fraction) => report({ kind: "downloading", fraction }));
  return python;
}

addEventListener("message", async ({ data: job, ports: [port] }: MessageEvent<Job>) => {
  if (!port) return;
  const report: (report: Report) => void = port.postMessage.bind(port);
  const conclusion = await prepare(job, report)
    .then(
      (runtime) => trial(runtime, job.code, report),
      (): Conclusion => ({ kind: "unavailable" }),
    )
    .catch((error): Conclusion => ({ kind: "crashed", message: String(error) }));
  report({ kind: "concluded", conclusion });
});

// A timer or promise that the student's code leaves behind is of no concern to the page.
for (const type of ["error", "unhandledrejection"]) addEventListener(type, (event) => event.preventDefault());
