// The main journey in the browsers other than Chromium: load, step, edit, route, embed.
// Screenshots go to test-results/browsers/.

import { copyFileSync, mkdirSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { expect } from "@playwright/test";
import { serve } from "../../scripts/server.js";
import { root } from "../../scripts/shell.js";
import { SITE_POLICY } from "../guide.js";

const RESULTS = join(root, "test-results", "browsers");
const eventually = (read) => expect.poll(read, { timeout: 30_000 });

/** Runs in the page: the text and centre of each match, in the first element or around it. */
function locate(selector) {
  const scopes = [document.querySelector("dungeon-dp")?.shadowRoot, document];
  return scopes
    .flatMap((scope) => [...(scope?.querySelectorAll(selector) ?? [])])
    .map((node) => {
      const { x, y, width, height } = node.getBoundingClientRect();
      const text = node.localName === "textarea" ? node.value : node.textContent.trim();
      return { text, x: Math.round(x + width / 2), y: Math.round(y + height / 2) };
    });
}

/** What a reader does and sees in a browser from drivers.js. */
function reader(browser) {
  const text = async (selector) =>
    (await browser.evaluate(locate, selector)).map(({ text }) => text).join(" ");
  async function click(selector, label) {
    const find = async () =>
      (await browser.evaluate(locate, selector)).find(({ text }) => !label || label.test(text));
    await eventually(find).toBeDefined();
    const { x, y } = await find();
    await browser.click(x, y);
  }
  async function edit(value) {
    await click('[data-board=dungeon] [data-row="1"][data-col="0"]');
    await browser.type(`${value}\n`);
  }
  return { text, click, edit, sees: (selector) => eventually(() => text(selector)) };
}

/** The body of a test, in the browser that `launch` starts. */
export function journey(name, launch) {
  return async (t) => {
    mkdirSync(RESULTS, { recursive: true });
    const site = await serve(join(root, "dist"), { base: "/some/path/", policy: SITE_POLICY });
    t.after(site.close);
    const browser = await launch();
    t.after(browser.close);
    const { text, click, edit, sees } = reader(browser);
    const shoot = async (what) =>
      writeFileSync(join(RESULTS, `${name}-${what}.png`), await browser.screenshot(), "base64");

    await browser.open(site.url);
    await click('[aria-label="Step forward"]');
    await sees("[part=formula]").toBe("dp[2][2] = max(1, 1 − (−5)) = 6");

    await edit(-1);
    await click("[part=controls] button.square:last-of-type");
    await sees("[part=cell]").toBe("4 5 2 2 11 5 1 1 6");
    await sees("[data-board=table] .route").toBe("4 2 1 1 6");
    await sees("[part=explanation]").toContain("Down, down, right, right.");
    await shoot("route");

    await click(".menu > button");
    await click(".menu .entries button", /Embed/);
    await sees("#embed-element").toContain("[-1,-10,1]");
    await sees("#embed-frame").toMatch(/height="5\d\d"/);
    await shoot("embed");
    writeFileSync(join(RESULTS, "page.html"), `<!doctype html>${await text("#embed-element")}`);
    copyFileSync(join(root, "dist", "dungeon-dp.js"), join(RESULTS, "dungeon-dp.js"));
    await browser.open(pathToFileURL(join(RESULTS, "page.html")).href);
    await sees("[part=explanation]").toContain("He needs 4 health.");
    await edit(-5);
    await sees("[part=explanation]").toContain("He needs 7 health.");
  };
}
