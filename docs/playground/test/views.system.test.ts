import type { Page } from "playwright-core";
import { expect, test } from "vitest";
import { eventually, ORIGINS, PHONE, play, rootOf, sidewaysScroll, visit } from "./browser.js";

const VIEWS = ["bowling", "tetris", "fish", "fish-tree", "fish-log"];

const follow = (page: Page, name: string) => page.getByRole("link", { name }).first().click();
const shownView = (page: Page) =>
  eventually(() => page.locator(".view:visible").getAttribute("id"));
const background = (page: Page) =>
  page.evaluate(() => getComputedStyle(document.body).backgroundColor);

test.each(ORIGINS)("from %s, links lead from the site to each view, and back", async (from) => {
  const page = await visit("index.html", { from });
  await follow(page, "Open the playground");
  await shownView(page).toBe("bowling");
  for (const [link, view] of [
    ["Tetris", "tetris"],
    ["Fish", "fish"],
    ["Game tree", "fish-tree"],
    ["Game log", "fish-log"],
  ]) {
    await follow(page, link);
    await shownView(page).toBe(view);
  }
  await page.goBack();
  await shownView(page).toBe("fish-tree");
  await follow(page, "Docs");
  await page.waitForURL(`${rootOf(from)}index.html`);
});

test.each(["bowling", "tetris", "fish"])("%s links to its own guide", async (game) => {
  const page = await play(game);
  await follow(page, "Read the guide");
  await page.waitForURL(/\/documents\//);
  expect(await page.textContent(".col-content")).toContain(`@x/${game}`);
});

test("an unknown fragment shows the first game", async () => {
  await shownView(await play("constructor")).toBe("bowling");
});

test.each(VIEWS)("%s has no sideways scroll, from a small phone to a tablet", async (view) => {
  const page = await play(view, PHONE);
  await shownView(page).toBe(view);
  for (const width of [320, 360, 430, 768, 880]) {
    await page.setViewportSize({ width, height: 700 });
    expect(await sidewaysScroll(page)).toEqual([]);
  }
});

test("the playground has the site's colours, and follows its theme setting", async () => {
  const site = await visit("index.html");
  const playground = await play("bowling");
  const colors = [];
  for (const colorScheme of ["light", "dark"] as const) {
    for (const page of [site, playground]) await page.emulateMedia({ colorScheme });
    colors.push(await background(site));
    expect(await background(playground)).toBe(colors.at(-1));
  }
  expect(colors[0]).not.toBe(colors[1]);

  await site.getByText("Settings", { exact: true }).click();
  await site.getByLabel("Theme").selectOption("light");
  await follow(site, "Open the playground");
  await shownView(site).toBe("bowling");
  expect(await background(site)).toBe(colors[0]);
});
