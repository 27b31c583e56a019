// The worker's side of the sandbox. It takes one job at a time.

import { checkModule } from "../../engine/check.js";
import type { Job, Report } from "../protocol.js";
import { Jobs } from "./jobs.js";
import type { CreateRuntime } from "./runtime.js";

export function serve(createRuntime: CreateRuntime): void {
  // The student's code cannot reach this port, as it can `postMessage`.
  addEventListener("message", ({ ports: [port] }) => port && listen(port, createRuntime), { once: true });
  // A timer or promise that the code leaves behind is of no concern to the page.
  for (const type of ["error", "unhandledrejection"])
    addEventListener(type, (event) => event.preventDefault());
}

function listen(port: MessagePort, createRuntime: CreateRuntime): void {
  const report: (report: Report) => void = port.postMessage.bind(port);
  let jobs: Jobs;
  port.onmessage = async ({ data: job }: MessageEvent<Job>) => {
    try {
      if (job.kind !== "prepare") return report({ kind: "done", result: jobs.do(job) });
      const [runtime] = await Promise.all([createRuntime(job.files), checkModule.load()]);
      jobs = new Jobs(runtime, report);
      report({ kind: "done", result: null });
    } catch (error) {
      report({ kind: "broken", message: String(error) });
    }
  };
}
