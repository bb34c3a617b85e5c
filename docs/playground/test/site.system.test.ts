import { describe, expect, test } from "vitest";
import { ORIGINS, PHONE, rootOf, sidewaysScroll, SITE, visit } from "./browser.js";
import { filesIn } from "./links.js";

const PAGES = filesIn(SITE).filter((file) => file.endsWith(".html"));
const BATCH = 40;

describe.each(ORIGINS)("from %s", (from) => {
  test("on a phone, the menu opens and leads to the playground", async () => {
    const page = await visit("index.html", { ...PHONE, from });
    await page
      .getByRole("link", { name: "Menu" })
      .or(page.getByRole("button", { name: "Menu" }))
      .tap();
    await page.locator(".col-sidebar .playground-link").tap();
    await page.getByRole("heading", { name: "Bowling" }).waitFor();
    expect(page.url()).toBe(`${rootOf(from)}playground/index.html`);
  });
});

const batches = Array.from({ length: Math.ceil(PAGES.length / BATCH) }, (_, index) => {
  const pages = PAGES.slice(index * BATCH, (index + 1) * BATCH);
  return [pages[0], pages] as const;
});

test.each(batches)("the pages from %s on load cleanly and fit a phone", async (first, pages) => {
  const page = await visit(first, PHONE);
  const tooWide = [];
  for (const path of pages) {
    await page.goto(rootOf() + path);
    await page.locator("body").waitFor();
    tooWide.push(...(await sidewaysScroll(page)));
  }
  expect(tooWide).toEqual([]);
});

test("no example is cut off at 1280 px", async () => {
  const page = await visit("index.html");
  const cutOff = [];
  for (const path of PAGES.filter((file) => /^(index|documents\/|modules\/)/.test(file))) {
    await page.goto(rootOf() + path);
    await page.locator("body").waitFor();
    const blocks = await page.$$eval("pre", (all) =>
      all.filter((it) => it.scrollWidth > it.clientWidth).map((it) => it.textContent.slice(0, 50)),
    );
    cutOff.push(...blocks.map((start) => `${path}: ${start}`));
  }
  expect(cutOff).toEqual([]);
});

const LIBRARIES = PAGES.filter((file) => /^modules\/[^.]+\.html$/.test(file));

test.each(["index.html", ...LIBRARIES])(
  "%s has one title, and then the install line",
  async (path) => {
    const page = await visit(path);
    expect(await page.locator(".col-content h1").count()).toBe(1);
    expect(await page.locator(".col-content pre").first().textContent()).toMatch(/^npm install /);
    expect(await page.getByRole("link", { name: "index", exact: true }).count()).toBe(0);
  },
);

test("a name in a guide leads to its reference, and the reference leads back", async () => {
  const page = await visit("documents/Bowling_errors.html");
  await page
    .locator("p a", { hasText: /^BowlingError$/ })
    .first()
    .click();
  await page.waitForURL(/classes\/_x_bowling\.BowlingError\.html$/);
  await page.locator(".col-content").getByRole("link", { name: "Bowling errors" }).first().click();
  await page.waitForURL(/documents\/Bowling_errors\.html/);
});

test("an error code's type explains each code, and leads to its cure", async () => {
  const page = await visit("types/_x_bowling.BowlingErrorCode.html");
  await page.getByRole("link", { name: "unfinished-game" }).click();
  await page.waitForURL(/Bowling_errors/);
  expect(await page.textContent("tr:target")).toContain("too few balls");
});
