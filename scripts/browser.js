// Finds a Chrome or Chromium for the tests and the benchmark, or gets one.

import { existsSync } from "node:fs";
import { join } from "node:path";
import { chromium } from "@playwright/test";
import { attempt, fail, onPath, root, say } from "./shell.js";

function installed() {
  const windows = [process.env.PROGRAMFILES, process.env["PROGRAMFILES(X86)"], process.env.LOCALAPPDATA];
  const candidates = [
    process.env.CHROME_PATH,
    ...["chromium", "chromium-browser", "google-chrome", "google-chrome-stable"].map(onPath),
    "/Applications/Google Chrome.app/Contents/MacOS/Google Chrome",
    "/Applications/Chromium.app/Contents/MacOS/Chromium",
    ...windows.map((folder) => folder && join(folder, "Google", "Chrome", "Application", "chrome.exe")),
    chromium.executablePath(),
  ];
  return candidates.find((path) => path && existsSync(path));
}

function download() {
  say("No Chrome or Chromium found; downloading Chromium");
  attempt(process.execPath, [
    join(root, "node_modules", "playwright-core", "cli.js"),
    "install",
    "--no-shell",
    "chromium",
  ]);
  return installed();
}

export function findChromium() {
  return (
    installed() ??
    download() ??
    fail(
      [
        "Chrome or Chromium is needed. Set CHROME_PATH to one, or install it:",
        "  Debian    sudo apt-get install chromium",
        "  macOS     brew install --cask google-chrome",
        "  Windows   winget install Google.Chrome",
      ].join("\n"),
    )
  );
}
