// Playwright drives only its own build of Firefox, so Puppeteer drives the system's.
import { existsSync } from "node:fs";
import { delimiter, join } from "node:path";
import { launch } from "puppeteer-core";
import { afterAll, beforeAll, expect, test } from "vitest";

const SITE = new URL("../../../site/", import.meta.url);

let browser;

beforeAll(async () => {
  const onPath = process.env.PATH.split(delimiter).flatMap((folder) =>
    ["firefox-esr", "firefox"].map((name) => join(folder, name)),
  );
  browser = await launch({
    browser: "firefox",
    executablePath: onPath.find((path) => existsSync(path)) ?? "firefox",
    timeout: 120_000,
    // No name resolves, so the browser can't reach past loopback.
    extraPrefsFirefox: { "network.dns.disabled": true },
  });
});

afterAll(() => browser?.close());

async function open(path: string) {
  const page = await browser.newPage();
  const errors = [];
  page.setDefaultTimeout(60_000);
  page.on("pageerror", (error) => errors.push(error.message));
  await page.goto(new URL(path, SITE).href);
  return { page, errors };
}

test("the search works from disk", async () => {
  const { page, errors } = await open("index.html");
  await page.locator("#tsd-search-trigger").click();
  await page.type("#tsd-search-input", "illegal-ball");
  await page.waitForSelector('#tsd-search-results li:first-child a[href$="#illegal-ball"]');
  expect(errors).toEqual([]);
});
