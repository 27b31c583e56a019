import { gzipSync } from "node:zlib";
import { expect, test } from "./fixtures.js";

test("a first visit takes at most 175 KB gzipped, and playing fetches nothing more", async ({ page, dp }) => {
  const bodies = new Map();
  page.on(
    "response",
    (response) => bodies.has(response.url()) || bodies.set(response.url(), response.body()),
  );
  await dp.open("#speed=8");
  await page.waitForLoadState("networkidle");
  const fetched = bodies.size;
  await dp.button("Play").click();
  await expect(dp.button("Replay")).toBeVisible();
  expect(bodies.size).toBe(fetched);
  const sizes = (await Promise.all(bodies.values())).map((body) => gzipSync(body).length);
  expect(sizes.reduce((sum, size) => sum + size)).toBeLessThanOrEqual(175_000);
});
