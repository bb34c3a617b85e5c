import type { Page } from "playwright-core";
import { expect, test } from "vitest";
import { eventually, ORIGINS, PHONE, play, rootOf, sidewaysScroll, visit } from "./browser.js";

const VIEWS = [
  "bowling",
  "bowling-league",
  "tetris",
  "tetris-versus",
  "tetris-solver",
  "fish",
  "fish-tree",
  "fish-log",
];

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
    ["Run a league", "bowling-league"],
    ["Tetris", "tetris"],
    ["Against the bot", "tetris-versus"],
    ["Perfect clears", "tetris-solver"],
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

test("no view has sideways scroll, from a small phone to a tablet", async () => {
  const page = await play("bowling", PHONE);
  for (const view of VIEWS) {
    await page.evaluate((hash) => (location.hash = hash), view);
    await shownView(page).toBe(view);
    for (const [width, height] of [
      [320, 700],
      [430, 700],
      [568, 320],
      [768, 700],
      [880, 700],
    ]) {
      await page.setViewportSize({ width, height });
      expect(await sidewaysScroll(page)).toEqual([]);
    }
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
