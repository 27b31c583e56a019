// Makes a thread of Node's look enough like a browser's worker to run one of the runtimes' scripts.

import process from "node:process";
import { runInThisContext } from "node:vm";
import { parentPort } from "node:worker_threads";

parentPort?.once("message", ({ script, port }) => {
  const events = new EventTarget();
  Object.assign(globalThis, {
    self: globalThis,
    location: new URL("about:blank"),
    WorkerGlobalScope: Object,
    addEventListener: events.addEventListener.bind(events),
  });
  // Pyodide and tree-sitter know Node by this, and would look for their files on the disk.
  Reflect.deleteProperty(globalThis, "process");
  runInThisContext(script);
  // As in a browser, a timer or promise of the student's that fails later does not end the worker.
  process.on("uncaughtException", () => {});
  events.dispatchEvent(new MessageEvent("message", { ports: [port] }));
});
