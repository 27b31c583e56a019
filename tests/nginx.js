// Debian's nginx on loopback. Only its port, its root and the places of its own files are changed.

import { spawn } from "node:child_process";
import { once } from "node:events";
import { mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { expect } from "@playwright/test";
import { findFreePort } from "selenium-webdriver/net/portprober.js";

/** `extra` is further lines for its server block. */
export async function startNginx(folder, extra = "") {
  const own = mkdtempSync(join(tmpdir(), "nginx-"));
  const port = await findFreePort("127.0.0.1");
  const site = readFileSync("/etc/nginx/sites-available/default", "utf8")
    .replace(/^\s*listen \[::\].*/m, "")
    .replace(/^\s*listen 80 .*/m, `listen 127.0.0.1:${port}; ${extra}`)
    .replace(/^\s*root .*/m, `root "${folder}";`);
  const temporary = ["client_body", "proxy", "fastcgi", "uwsgi", "scgi"].map(
    (name) => `${name}_temp_path "${own}";`,
  );
  const configuration = readFileSync("/etc/nginx/nginx.conf", "utf8")
    .replace(/^user .*/m, "daemon off; master_process off;")
    .replaceAll(/\/(run|var\/log\/nginx)\//g, `${own}/`)
    .replace(/^\s*include \/etc\/nginx\/conf\.d.*/m, temporary.join(" "))
    .replace(/^\s*include \/etc\/nginx\/sites-enabled.*/m, () => site);
  writeFileSync(join(own, "nginx.conf"), configuration);
  const server = spawn("nginx", ["-e", "stderr", "-c", join(own, "nginx.conf")], { stdio: "inherit" });
  const url = `http://127.0.0.1:${port}/`;
  const close = async () => {
    if (server.kill()) await once(server, "exit");
    rmSync(own, { recursive: true });
  };
  const answers = () =>
    fetch(url).then(
      ({ ok }) => ok,
      () => false,
    );
  await expect
    .poll(answers, { timeout: 30_000 })
    .toBe(true)
    .catch((error) => close().then(() => Promise.reject(error)));
  return { url, close };
}
