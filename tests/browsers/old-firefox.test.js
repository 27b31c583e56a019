// The main journey in the oldest Firefox that we support. It is too old for Puppeteer, so Selenium drives it.

import { join } from "node:path";
import { test } from "node:test";
import { Builder } from "selenium-webdriver";
import firefox from "selenium-webdriver/firefox.js";
import { drivenBy } from "./drivers.js";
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
  return drivenBy(driver);
}

test(
  "the main journey in Firefox 115",
  { skip: !folder && "OLD_FIREFOX is not set" },
  journey("Firefox 115", launch),
);
