import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import type { Page } from "playwright-core";
import { describe, expect, test } from "vitest";
import { eventually, ORIGINS, PHONE, rootOf, sidewaysScroll, SITE, visit } from "./browser.js";
import { filesIn } from "./links.js";

const DOCS = join(SITE, "../docs");
const GUIDES = readdirSync(DOCS)
  .filter((file) => file.endsWith(".md"))
  .map((file) => /^title: "?(.*?)"?$/m.exec(readFileSync(join(DOCS, file), "utf8"))![1]);
const EXPORTS = ["parseMarks", "FixedStep", "createTree", "runGame", "searchPlayer", "loadPlayer"];
const PAGES = filesIn(SITE).filter((file) => file.endsWith(".html"));
const BATCH = 40;

async function openSearch(page: Page) {
  await page.locator("#tsd-search-trigger").click();
  await page.locator("#tsd-search-input").waitFor();
}

async function search(page: Page, query: string) {
  await page.locator("#tsd-search-input").fill(query);
  return page.locator("#tsd-search-results a");
}

describe.each(ORIGINS)("from %s", (from) => {
  test("the search finds every guide by its title", async () => {
    const page = await visit("index.html", { from });
    await openSearch(page);
    expect(GUIDES).not.toEqual([]);
    for (const title of GUIDES) {
      const guides = (await search(page, title)).and(page.locator('[href*="documents/"]'));
      await eventually(() => guides.allTextContents()).toContain(title);
    }
  });

  test("the search finds exports of every game, and Enter opens one", async () => {
    const page = await visit("index.html", { from });
    for (const name of EXPORTS) {
      await openSearch(page);
      const first = (await search(page, name)).first();
      await eventually(() => first.getAttribute("href")).toMatch(new RegExp(`\\.${name}\\.html$`));
      await page.keyboard.press("ArrowDown");
      await page.keyboard.press("Enter");
      await page.waitForURL(new RegExp(`\\.${name}\\.html$`));
      expect(await page.textContent("h1")).toContain(name);
    }
  });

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
