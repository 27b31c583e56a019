// Running the functions of wasm/ in the browser.

import { build } from "esbuild";
import { root } from "../scripts/shell.js";

/** @typedef {typeof import("./wasm/index.js")} Probes */

/**
 * Runs each probe in a page of its own, since wasm memory never shrinks.
 * @param {import("@playwright/test").Browser} browser
 */
export async function prober(browser) {
  const { outputFiles } = await build({
    absWorkingDir: root,
    entryPoints: ["bench/wasm/index.ts"],
    bundle: true,
    globalName: "probes",
    write: false,
  });
  /**
   * @template {keyof Probes} Name
   * @param {Name} name @param {Parameters<Probes[Name]>} args @returns {Promise<ReturnType<Probes[Name]>>}
   */
  return async (name, ...args) => {
    const page = await browser.newPage();
    await page.addScriptTag({ content: outputFiles.map(({ text }) => text).join("") });
    const result = await page.evaluate(
      `probes.init().then(() => probes.${name}(...${JSON.stringify(args)}))`,
    );
    await page.close();
    return /** @type {ReturnType<Probes[Name]>} */ (result);
  };
}
