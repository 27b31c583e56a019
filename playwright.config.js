import { defineConfig } from "@playwright/test";
import { findChromium } from "./scripts/browser.js";

export default defineConfig({
  testDir: "tests/browser",
  forbidOnly: true,
  reporter: "dot",
  workers: 2,
  // A test that passes only when tried again is listed as flaky, and does not hold up a change.
  retries: process.env.CI ? 2 : 0,
  timeout: 90_000,
  expect: { timeout: 10_000 },
  use: {
    launchOptions: { executablePath: findChromium() },
    viewport: { width: 1280, height: 720 },
    locale: "en-US",
  },
});
