// The main journey in the oldest Firefox that we support. It is too old for Puppeteer, so Selenium drives it.

import { join } from "node:path";
import { test } from "node:test";
import { Builder, Key } from "selenium-webdriver";
import firefox from "selenium-webdriver/firefox.js";
import { journey } from "./journey.js";

const folder = process.env.OLD_FIREFOX;
if (!folder && process.env.CI) throw new Error("OLD_FIREFOX is not set");

async function launch() {
  const options = new firefox.Options()
    .setBinary(join(folder, "FirefoxApp", "firefox"))
    .setPreference("intl.accept_languages", "en-US")
    .addArguments("-headless", "--width=1280", "--height=886");
  const driver = await new Builder()
    .forBrowser("firefox")
    .setFirefoxOptions(options)
    .setFirefoxService(new firefox.ServiceBuilder(join(folder, "geckodriver")))
    .build();
  return {
    open: (url) => driver.get(url),
    evaluate: (script, ...args) => driver.executeScript(script, ...args),
    click: (x, y) => driver.actions().move({ x, y, duration: 0 }).click().perform(),
    type: (text) => driver.actions().sendKeys(text.replaceAll("\n", Key.RETURN)).perform(),
    screenshot: () => driver.takeScreenshot(),
    close: () => driver.quit(),
  };
}

test(
  "the main journey in Firefox 115",
  { skip: !folder && "OLD_FIREFOX is not set" },
  journey("Firefox 115", launch),
);
