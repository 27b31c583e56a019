// A worker inside a sandboxed frame. The frame's origin is opaque, which keeps the site's storage from it,
// and the worker inherits the frame's policy, which keeps it from the network.

import { LoadError, loadErrorOf, type SandboxedWorker } from "./platform.js";

/** Hosts name its hash in their own policy, so it must not change. docs/hosting.md has the hash too. */
const BOOTSTRAP =
  "onmessage=({data,ports:[jobs,status]})=>{onmessage=null;status.postMessage(null);" +
  'const worker=new Worker(URL.createObjectURL(new Blob([data],{type:"text/javascript"})));' +
  'worker.onerror=(event)=>status.postMessage(event.message??"");worker.postMessage(null,[jobs])}';
const BOOTSTRAP_HASH = "sha256-7ZKFVDyxqmmG1leNaW5Q42Yf4KJLwjKBv6l/9KJmsTs=";
const POLICY = `default-src 'none'; script-src '${BOOTSTRAP_HASH}' 'unsafe-eval' 'wasm-unsafe-eval'; worker-src blob:`;
/** A frame that has loaded answers at once, unless its script was forbidden. */
const ANSWER_MS = 10_000;

export function openFrame(signal: AbortSignal): SandboxedWorker {
  const frame = Object.assign(document.createElement("iframe"), { hidden: true });
  const [jobs, status] = [new MessageChannel(), new MessageChannel()];
  let timer: ReturnType<typeof setTimeout> | undefined;
  let forbidden: () => void;
  const loaded = new Promise((resolve) => {
    frame.onload = resolve;
  });
  const failure = new Promise<never>((_, reject) => {
    forbidden = () => reject(new LoadError({ cause: "policy" }));
    status.port1.onmessage = ({ data: message }: MessageEvent<string | null>) => {
      clearTimeout(timer);
      // A worker that was never allowed to load has no message.
      if (message === "") forbidden();
      else if (message) reject(loadErrorOf(message));
    };
  });
  frame.setAttribute("sandbox", "allow-scripts");
  frame.srcdoc = `<!doctype html><meta http-equiv="Content-Security-Policy" content="${POLICY}"><script>${BOOTSTRAP}</script>`;
  document.body.append(frame);
  signal.addEventListener("abort", () => {
    clearTimeout(timer);
    jobs.port1.close();
    status.port1.close();
    frame.remove();
  });
  return {
    port: jobs.port1,
    failure,
    async start(script) {
      await loaded;
      frame.contentWindow?.postMessage(script, "*", [jobs.port2, status.port2]);
      timer = setTimeout(forbidden, ANSWER_MS);
    },
  };
}
