import { RULE_SETS } from "@x/tetris-engine";
import type { Page } from "playwright-core";
import { expect, test } from "vitest";
import {
  buttonOf,
  ORIGINS,
  PHONE,
  play,
  press,
  setHidden,
  tabTo,
  textOf,
  type Visit,
} from "./browser.js";

const RULE_NAMES = Object.keys(RULE_SETS) as (keyof typeof RULE_SETS)[];

/** The page's clock stands still unless a test runs it, so a loaded machine changes nothing. */
async function openTetris(options?: Visit) {
  const page = await play("tetris", {
    ...options,
    prepare: ({ clock }) => clock.install({ time: 0 }),
  });
  await page.clock.pauseAt(3_600_000);
  return page;
}

async function startGame(rules = "guideline", options?: Visit) {
  const page = await openTetris(options);
  await page.selectOption("#tetris-rules", rules);
  await press(page, "Play");
  return page;
}

async function tap(page: Page, ...keys: string[]) {
  for (const key of keys) await page.keyboard.press(key);
  await page.clock.runFor(50 * keys.length);
}

/** The column and the row from the top of each matching cell. */
const cellsOf = (page: Page, selector: string) =>
  page.locator(`#well ${selector}`).evaluateAll((cells) =>
    cells.map((cell) => {
      const index = [...cell.parentElement!.children].indexOf(cell);
      return [index % 10, Math.floor(index / 10)];
    }),
  );
/** A new piece may be partly above the well, so its ghost counts too. */
const leftEdge = async (page: Page) =>
  Math.min(...(await cellsOf(page, ":is(.active, .ghost)")).map(([x]) => x));
const lockedCount = (page: Page) => page.locator("#well .block:not(.active)").count();
const figure = async (page: Page, id: string) => Number(await page.textContent(`#${id}`));

test.each(ORIGINS)("from %s, keys move, hold and drop a piece", async (from) => {
  const page = await startGame("guideline", { from });
  const start = await leftEdge(page);
  await tap(page, "ArrowLeft", "ArrowLeft", "ArrowLeft", "ArrowRight");
  expect(await leftEdge(page)).toBe(start - 2);

  const upcoming = await page.locator("#next .preview").first().getAttribute("aria-label");
  await tap(page, "c");
  expect(await page.locator("#held .block").count()).toBe(4);
  expect(await page.locator("#well .active").first().getAttribute("class")).toContain(upcoming);

  const ghost = await cellsOf(page, ".ghost");
  await tap(page, "Space");
  expect(await cellsOf(page, ".block:not(.active)")).toEqual(ghost);
  expect(await figure(page, "score")).toBe(38);
  expect(await page.evaluate(() => scrollY)).toBe(0);
});

test("a piece turns both ways", async () => {
  const page = await startGame();
  if (await page.locator("#well .active.O").count()) await tap(page, "c");
  const flat = await cellsOf(page, ".ghost");
  for (const key of ["x", "ArrowUp"]) {
    await tap(page, key);
    expect(await cellsOf(page, ".ghost")).not.toEqual(flat);
    await tap(page, "z");
    expect(await cellsOf(page, ".ghost")).toEqual(flat);
  }
});

test.each(RULE_NAMES)("under %s rules, held keys slide a piece and lock it", async (rules) => {
  const page = await startGame(rules);
  const { previews, hold, ghost } = RULE_SETS[rules];
  expect(await page.locator("#next .preview").count()).toBe(previews);
  expect(await page.locator("#hold-box").isVisible()).toBe(hold);
  expect(await cellsOf(page, ".ghost")).toHaveLength(ghost ? 4 : 0);

  await page.keyboard.down("ArrowLeft");
  await page.clock.runFor(1000);
  await page.keyboard.up("ArrowLeft");
  expect(await leftEdge(page)).toBe(0);
  await page.keyboard.down("ArrowDown");
  await page.clock.runFor(2000);
  expect(await lockedCount(page)).toBeGreaterThanOrEqual(4);
});

test.each(RULE_NAMES)("under %s rules, the bot clears lines", async (rules) => {
  const page = await openTetris();
  await page.selectOption("#tetris-rules", rules);
  await page.getByLabel("Start level").selectOption("19");
  await press(page, "Watch the bot");
  await page.clock.runFor(20_000);
  expect(await figure(page, "lines")).toBeGreaterThanOrEqual(4);
});

test("the bot finishes a sprint", async () => {
  const page = await openTetris();
  await page.getByLabel("Goal").selectOption("40 lines");
  await press(page, "Watch the bot");
  await page.getByLabel("Bot speed").press("End");
  await page.clock.runFor(10_000);
  await textOf(page, "#curtain-title").toBe("Finished");
  expect(await figure(page, "lines")).toBeGreaterThanOrEqual(40);
});

test("with the keyboard alone, a game is started, lost and started again", async () => {
  const page = await openTetris();
  await tabTo(page, "#play");
  await page.keyboard.press("Enter");
  await tap(page, ...Array<string>(25).fill("Space"));
  await textOf(page, "#curtain-title").toBe("Game over");
  await tap(page, "Enter");
  expect(await page.locator("#curtain").isVisible()).toBe(false);
  expect(await lockedCount(page)).toBe(0);
});

test("on a phone, the well and the pad fit on the screen, and taps play", async () => {
  const page = await startGame("guideline", PHONE);
  for (const id of ["#well", "#pad"]) {
    const { y, height } = (await page.locator(id).boundingBox())!;
    expect(y).toBeGreaterThanOrEqual(0);
    expect(y + height).toBeLessThanOrEqual(PHONE.viewport.height);
  }
  const start = await leftEdge(page);
  for (const name of ["Move right", "Move right", "Move left"]) await buttonOf(page, name).tap();
  await page.clock.runFor(200);
  expect(await leftEdge(page)).toBe(start + 1);
  await buttonOf(page, "Hard drop").tap();
  await page.clock.runFor(100);
  expect(await lockedCount(page)).toBe(4);
});

test("a pad button repeats until it is let go, wherever that happens", async () => {
  const page = await startGame();
  await buttonOf(page, "Move left").hover();
  await page.mouse.down();
  await page.clock.runFor(500);
  expect(await leftEdge(page)).toBe(0);
  await page.mouse.move(0, 0);
  await page.mouse.up();
  await tap(page, "ArrowRight");
  await page.clock.runFor(500);
  expect(await leftEdge(page)).toBe(1);
});

const INTERRUPTIONS: [string, string, (page: Page) => Promise<unknown>][] = [
  ["Play", "P is pressed", (page) => page.keyboard.press("p")],
  ["Play", "Pause is pressed", (page) => press(page, "Pause")],
  ["Play", "the focus leaves", (page) => page.keyboard.press("Tab")],
  ["Watch the bot", "the tab is hidden", (page) => setHidden(page, true)],
  [
    "Watch the bot",
    "another game is opened",
    async (page) => {
      await page.getByRole("link", { name: "Bowling" }).click();
      await page.locator("#bowling").waitFor();
      await page.goBack();
    },
  ],
];

test.each(INTERRUPTIONS)("%s: time stops when %s", async (start, _, interrupt) => {
  const page = await openTetris();
  await press(page, start);
  await page.clock.runFor(1500);
  await interrupt(page);
  await textOf(page, "#curtain-title").toBe("Paused");
  await page.clock.runFor(5000);
  await textOf(page, "#time").toBe("0:01");
  await press(page, "Resume");
  await page.clock.runFor(1000);
  await textOf(page, "#time").toBe("0:02");
});
