// A static file server on loopback.

import { once } from "node:events";
import { createServer } from "node:http";
import sirv from "sirv";

/**
 * Serves `folder` under `base`, on `port` or, if that is taken, on any free one.
 * @param {string} folder
 * @param {{ port?: number, base?: string, policy?: string }} [options] `policy` is a content security policy.
 */
export async function serve(folder, { port = 0, base = "/", policy } = {}) {
  const files = sirv(folder, { dev: true });
  const server = createServer((request, response) => {
    if (!request.url?.startsWith(base)) return void response.writeHead(404).end();
    request.url = request.url.slice(base.length - 1);
    if (policy) response.setHeader("Content-Security-Policy", policy);
    files(request, response);
  });
  const listen = (/** @type {number} */ port) => once(server.listen(port, "127.0.0.1"), "listening");
  await listen(port).catch(() => listen(0));
  const address = /** @type {import("node:net").AddressInfo} */ (server.address());
  const close = () => server.close().closeAllConnections();
  return { url: `http://127.0.0.1:${address.port}${base}`, close };
}
