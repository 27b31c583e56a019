// The whole site on a real server, under the manual's policy, and in a browser that is too old.

import { resolve } from "node:path";
import { SITE_POLICY } from "../guide.js";
import { startNginx } from "../nginx.js";
import { lacking } from "../tools.js";
import { listing, openDebug } from "./debug-page.js";
import { expect, paste } from "./fixtures.js";
import { test } from "./host-page.js";

test("every feature works on stock nginx, under the manual's content security policy", async ({
  page,
  dp,
}) => {
  test.skip(!!lacking("nginx"), "nginx is not installed");
  test.slow();
  const nginx = await startNginx(resolve("dist"), `add_header Content-Security-Policy "${SITE_POLICY}";`);
  try {
    const response = await page.goto(`${nginx.url}#step=end`);
    expect(response.headers()).toMatchObject({ server: /nginx/, "content-security-policy": /script-src/ });
    await expect(dp.explanation).toContainText("He needs 7");
    await paste(page, "[[1,-3],[0,-2]]");
    await expect(dp.explanation).toContainText("He needs 2");

    await dp.share("Figure");
    await expect
      .poll(() =>
        page
          .getByRole("dialog")
          .locator("img")
          .evaluate((image) => image.naturalWidth),
      )
      .toBeGreaterThan(0);
    await page.keyboard.press("Escape");
    await dp.share("Embed");
    await expect(page.getByRole("dialog").locator("dungeon-dp .cards").first()).toBeVisible();
    await page.keyboard.press("Escape");

    const check = await openDebug(page, nginx.url);
    for (const language of ["py", "js", "java"]) await check.run(listing("greedy", language), "wrong");

    await page.goto(`${nginx.url}lesson.html`);
    await expect(dp.room(0, 0)).toHaveText("−2");
  } finally {
    await nginx.close();
  }
});

test("a browser that is too old is told so in its language, on the site and in the element", async ({
  page,
  host,
  events,
}) => {
  await page.addInitScript(() => delete Array.prototype.toSorted);
  await page.goto("./#lang=zh");
  await expect(page.getByRole("alert")).toContainText("这个浏览器太旧了");
  await host('<dungeon-dp></dungeon-dp><div lang="zh"><dungeon-dp></dungeon-dp></div>');
  await expect(page.getByRole("alert")).toHaveText([/too old/, /太旧/]);
  expect((await events()).map(({ code }) => code)).toEqual(["no-wasm", "no-wasm"]);
});
