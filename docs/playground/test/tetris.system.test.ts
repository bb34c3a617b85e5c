import { RULE_SETS } from "@x/tetris-engine";
import type { Page } from "playwright-core";
import { expect, test } from "vitest";
import {
  buttonOf,
  ORIGINS,
  PHONE,
  leaveAndReturn,
  DEVICES,
  linkFrom,
  SIDEWAYS,
  press,
  setHidden,
  tabTo,
  textOf,
  type Visit,
} from "./browser.js";
import { outOfReach, playStill, tap } from "./tetris.js";

const RULE_NAMES = Object.keys(RULE_SETS) as (keyof typeof RULE_SETS)[];

const openTetris = (options?: Visit) => playStill("tetris", options);

async function startGame(rules = "guideline", options?: Visit) {
  const page = await openTetris(options);
  await page.selectOption("#tetris-rules", rules);
  await press(page, "Play");
  return page;
}

/** The column and the row from the top of each matching cell. */
const cellsOf = (page: Page, selector: string) =>
  page.locator(`#tetris .well ${selector}`).evaluateAll((cells) =>
    cells.map((cell) => {
      const index = [...cell.parentElement!.children].indexOf(cell);
      return [index % 10, Math.floor(index / 10)];
    }),
  );
const leftEdge = async (page: Page) =>
  Math.min(...(await cellsOf(page, ".active")).map(([x]) => x));
const lockedCount = (page: Page) => page.locator("#tetris .well .block:not(.active)").count();
const figure = async (page: Page, id: string) => Number(await page.textContent(`#tetris .${id}`));

test.each(ORIGINS)("from %s, keys move, hold and drop a piece", async (from) => {
  const page = await startGame("guideline", { from });
  const start = await leftEdge(page);
  await tap(page, "ArrowLeft", "ArrowLeft", "ArrowLeft", "ArrowRight");
  expect(await leftEdge(page)).toBe(start - 2);

  const upcoming = await page.locator("#tetris .next .preview").first().getAttribute("aria-label");
  await tap(page, "c");
  expect(await page.locator("#tetris .held .block").count()).toBe(4);
  expect(await page.locator("#tetris .well .active").first().getAttribute("class")).toContain(
    upcoming,
  );

  const ghost = await cellsOf(page, ".ghost");
  await tap(page, "Space");
  expect(await cellsOf(page, ".block:not(.active)")).toEqual(ghost);
  expect(await figure(page, "score")).toBe(38);
  expect(await page.evaluate(() => scrollY)).toBe(0);
});

test("a piece turns both ways", async () => {
  const page = await startGame();
  if (await page.locator("#tetris .well .active.O").count()) await tap(page, "c");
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
  const { previews, hold, ghost, hardDrop, halfTurns } = RULE_SETS[rules];
  expect(await page.locator("#tetris .next .preview").count()).toBe(previews);
  expect(await page.locator("#tetris .hold-box").isVisible()).toBe(hold);
  expect(await cellsOf(page, ".active")).toHaveLength(4);
  expect(await cellsOf(page, ".ghost")).toHaveLength(ghost ? 4 : 0);
  const hints = await page.textContent("#tetris .keys");
  const listed = ["Hold", "Hard drop", "Half turn"].map((name) => hints.includes(name));
  expect(listed).toEqual([hold, hardDrop, halfTurns]);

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
  await page.selectOption("#start-level", String(Math.min(19, RULE_SETS[rules].levels.lastStart)));
  await press(page, "Watch the bot");
  await page.getByLabel("Bot speed").fill("3");
  await page.clock.runFor(2600);
  // The speed holds even where gravity sets the bot's pace.
  await textOf(page, "#tetris .time").toBe("0:20");
  expect(await figure(page, "lines")).toBeGreaterThanOrEqual(4);
});

test("the bot finishes a sprint", async () => {
  const page = await openTetris();
  await page.locator("#goal").selectOption("40 lines");
  await press(page, "Watch the bot");
  await page.getByLabel("Bot speed").press("End");
  await page.clock.runFor(5000);
  await textOf(page, "#tetris .curtain-title").toBe("Finished");
  expect(await figure(page, "lines")).toBeGreaterThanOrEqual(40);
});

test("with the keyboard alone, a game is started, lost and started again", async () => {
  const page = await openTetris();
  await tabTo(page, "#tetris .play");
  await page.keyboard.press("Enter");
  await tap(page, ...Array<string>(25).fill("Space"));
  await textOf(page, "#tetris .curtain-title").toBe("Game over");
  await tap(page, "Enter");
  expect(await page.locator("#tetris .curtain").isVisible()).toBe(false);
  expect(await lockedCount(page)).toBe(0);
});

test.each([
  ["upright", PHONE],
  ["sideways", SIDEWAYS],
])(
  "on a phone held %s, the well and the pad fit on the screen, and taps play",
  async (_, phone) => {
    const page = await startGame("tetrio-2", phone);
    expect(await outOfReach(page)).toEqual([]);
    const start = await leftEdge(page);
    for (const name of ["Move right", "Move right", "Move left"]) await buttonOf(page, name).tap();
    await page.clock.runFor(200);
    expect(await leftEdge(page)).toBe(start + 1);
    await buttonOf(page, "Hard drop").tap();
    await page.clock.runFor(100);
    expect(await lockedCount(page)).toBe(4);
  },
);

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
  ["Play", "a menu takes the focus", (page) => page.locator("#goal").focus()],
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
  await textOf(page, "#tetris .curtain-title").toBe("Paused");
  await page.clock.runFor(5000);
  await textOf(page, "#tetris .time").toBe("0:01");
  await press(page, "Resume");
  await page.clock.runFor(1000);
  await textOf(page, "#tetris .time").toBe("0:02");
});

test("the keys work wherever the focus is", async () => {
  const page = await startGame();
  await page.getByRole("heading", { name: "Tetris" }).click();
  await tap(page, "Space");
  await page.locator("#tetris .pause").focus();
  await tap(page, "Space");
  expect(await lockedCount(page)).toBe(8);
  await page.locator("#tetris .snippet").click();
  await tap(page, "p", "Space", "p", "Space");
  expect(await lockedCount(page)).toBe(12);
});

test.each(DEVICES)(
  "on %s, a game is kept, shared, and wiped only by consent",
  async (_, device) => {
    const page = await openTetris(device);
    await page.selectOption("#tetris-rules", "tetrio-1");
    await page.selectOption("#goal", "sprint");
    await press(page, "Play");
    await tap(page, "Space", "ArrowLeft", "Space");
    await tap(page, "p");
    expect(await lockedCount(page)).toBe(8);
    const stack = await cellsOf(page, ".block");
    async function expectSameGame(shown = page) {
      await textOf(shown, "#tetris .curtain-title").toBe("Paused");
      expect(await cellsOf(shown, ".block")).toEqual(stack);
      const menus = shown
        .locator("#tetris select")
        .evaluateAll((all) => all.map((one) => one.value));
      expect(await menus).toEqual(["tetrio-1", "1", "sprint"]);
    }
    await leaveAndReturn(page, expectSameGame);
    await expectSameGame(await playStill(await linkFrom(page), device));

    await page.selectOption("#tetris-rules", "nes");
    await press(page, "Keep it");
    await press(page, "Watch the bot");
    await page.keyboard.press("Escape");
    await expectSameGame();
    await page.selectOption("#tetris-rules", "nes");
    await press(page, "Discard it");
    await textOf(page, "#tetris .curtain-title").toBe("");
    expect(await page.inputValue("#tetris-rules")).toBe("nes");
  },
);
