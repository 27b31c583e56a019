import { gzipSync } from "node:zlib";
import { expect, test } from "./fixtures.js";

test("a first visit takes at most 150 KB gzipped, and playing fetches nothing more", async ({ page, dp }) => {
  const bodies = [];
  page.on("response", (response) => bodies.push(response.body()));
  await dp.open("#speed=8");
  await page.waitForLoadState("networkidle");
  const fetched = bodies.length;
  await dp.button("Play").click();
  await expect(dp.button("Replay")).toBeVisible();
  expect(bodies).toHaveLength(fetched);
  const sizes = (await Promise.all(bodies)).map((body) => gzipSync(body).length);
  expect(sizes.reduce((sum, size) => sum + size)).toBeLessThanOrEqual(150_000);
});
