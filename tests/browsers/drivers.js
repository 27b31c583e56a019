// Firefox and WebKitGTK behind one small interface. Playwright drives only its own builds of them.

import { spawn } from "node:child_process";
import { once } from "node:events";
import puppeteer from "puppeteer-core";
import { Builder, Key } from "selenium-webdriver";
import { waitForServer } from "selenium-webdriver/http/util.js";
import { findFreePort } from "selenium-webdriver/net/portprober.js";
import { onPath } from "../../scripts/shell.js";

const WINDOW = { width: 1280, height: 800 };
const FIREFOX = onPath("firefox-esr") ? "firefox-esr" : "firefox";

async function launchFirefox() {
  const browser = await puppeteer.launch({
    browser: "firefox",
    executablePath: onPath(FIREFOX),
    defaultViewport: WINDOW,
    extraPrefsFirefox: { "intl.accept_languages": "en-US" },
  });
  const page = await browser.newPage();
  return {
    open: (url) => page.goto(url),
    evaluate: (script, ...args) => page.evaluate(script, ...args),
    click: (x, y) => page.mouse.click(x, y),
    type: (text) => page.keyboard.type(text),
    screenshot: () => page.screenshot({ encoding: "base64" }),
    close: () => browser.close(),
  };
}

/** That interface on a Selenium driver. */
export function drivenBy(driver) {
  return {
    open: (url) => driver.get(url),
    evaluate: (script, ...args) => driver.executeScript(script, ...args),
    click: (x, y) => driver.actions().move({ x, y, duration: 0 }).click().perform(),
    type: (text) => driver.actions().sendKeys(text.replaceAll("\n", Key.RETURN)).perform(),
    screenshot: () => driver.takeScreenshot(),
    close: () => driver.quit(),
  };
}

async function launchWebKit() {
  const port = await findFreePort("127.0.0.1");
  // WebKitGTK has no headless mode. Detached, so that the display and the driver can be ended as one group.
  const server = spawn("xvfb-run", ["--auto-servernum", "WebKitWebDriver", `--port=${port}`], {
    detached: true,
    stdio: "ignore",
    env: { ...process.env, LANGUAGE: "en_US", LIBGL_ALWAYS_SOFTWARE: "1" },
  });
  const stop = () => process.kill(-server.pid) && once(server, "exit");
  try {
    const url = `http://127.0.0.1:${port}`;
    await waitForServer(url, 60_000);
    const driver = await new Builder()
      .usingServer(url)
      .withCapabilities({ browserName: "MiniBrowser" })
      .build();
    await driver.manage().window().setRect(WINDOW);
    return { ...drivenBy(driver), close: () => driver.quit().finally(stop) };
  } catch (error) {
    await stop();
    throw error;
  }
}

export const BROWSERS = {
  Firefox: { needs: [FIREFOX], launch: launchFirefox },
  WebKit: { needs: ["WebKitWebDriver", "xvfb-run"], launch: launchWebKit },
};
