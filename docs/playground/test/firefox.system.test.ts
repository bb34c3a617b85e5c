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

test("from disk, the playground keeps a game, and runs each worker and the league", async () => {
  const { page, errors } = await open("playground/index.html#bowling");
  const click = (selector) => page.locator(selector).click();
  const read = (selector, text) =>
    page.waitForFunction(
      (at, part) => document.querySelector(at).textContent.includes(part),
      {},
      selector,
      text,
    );
  const show = (view) => page.evaluate((hash) => void (location.hash = hash), view);

  await click("#bowling-new");
  await page.type("#marks", "X 7/");
  await page.reload();
  await read("#most", "280");

  await show("bowling-league");
  await page.waitForFunction(() =>
    document.querySelector("#report").contentDocument.body?.textContent.includes("Tuesday Trios"),
  );
  await show("tetris-solver");
  await read("#solve-status", "514 of 840");
  await show("fish");
  await click("#choose-for-me");
  await read("#fish-prompt", "Place penguin 2");
  await show("tetris-versus");
  await page.select("#versus-level", "merciless");
  await click("#tetris-versus .play");
  await page.waitForFunction(() => document.querySelectorAll("#rival .well .block").length > 12);
  expect(errors).toEqual([]);
});
