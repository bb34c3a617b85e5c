import { readFileSync } from "node:fs";
import { replayLog } from "@x/fish-player-api/referee";
import type { Page } from "playwright-core";
import { expect, test } from "vitest";
import {
  buttonOf,
  downloadFrom,
  eventually,
  ORIGINS,
  PHONE,
  play,
  press,
  setHidden,
  tabTo,
  textOf,
  type Visit,
} from "./browser.js";

const cells = (page: Page, kind: string) => page.locator(`#play-board .fish-cell${kind}`);
const FREE = ':not([data-penguin], [data-fish="0"])';

async function quickGame(options?: Visit) {
  const page = await play("fish", options);
  await page.getByLabel("Thinking time").selectOption("an instant");
  return page;
}

/** Waits for the bots, and gives what the page then says. */
async function nextPrompt(page: Page) {
  await textOf(page, "#fish-prompt").not.toContain("thinking");
  return (await page.textContent("#fish-prompt"))!;
}

async function placeAll(page: Page) {
  while ((await nextPrompt(page)).startsWith("Place")) await cells(page, FREE).first().click();
}

test.each(ORIGINS)("from %s, a whole game is played, stepped through and saved", async (from) => {
  const page = await quickGame({ from, reducedMotion: "reduce" });
  await page.getByRole("combobox", { name: "Board" }).selectOption("small");
  await placeAll(page);
  expect(page.workers()).toHaveLength(1);
  while (!(await nextPrompt(page)).startsWith("Game over")) {
    await cells(page, ".movable").first().click();
    await cells(page, "[data-marked]").last().click();
  }
  const verdict = await nextPrompt(page);
  const scores = await page.locator("#play-board .scores b").allTextContents();

  await press(page, "Open this game's log");
  await textOf(page, "#ply-count").toMatch(/^ply 0 of/);
  await press(page, "Last");
  expect(await page.locator("#log-board .scores b").allTextContents()).toEqual(scores);

  const saved = readFileSync(await downloadFrom(page, "Save this log"), "utf8");
  const result = replayLog(JSON.parse(saved)).result!;
  expect(result.ejections).toEqual([]);
  expect(Object.values(result.scores).map(String)).toEqual(scores);
  const verdicts = { red: "you win", white: "the bot wins", "red,white": "a draw" };
  expect(verdict).toContain(verdicts[result.winners.join() as keyof typeof verdicts]);
});

test("an illegal pick is explained, and costs nothing", async () => {
  const page = await quickGame(PHONE);
  await cells(page, FREE).first().tap();
  await textOf(page, "#fish-prompt").toContain("Place penguin 2");
  await cells(page, '[data-penguin="red"]').tap();
  await textOf(page, "#fish-prompt").toMatch(/^Not there: \[0, 0\] .*penguin/);
  for (let placed = 1; placed < 4; placed++) await press(page, "Choose for me");

  await textOf(page, "#fish-prompt").toContain("Your move");
  await cells(page, '[data-penguin="white"]').first().tap();
  await textOf(page, "#fish-prompt").toContain("one of your penguins");
  await cells(page, ".movable").first().tap();
  await cells(page, `${FREE}:not([data-marked])`).first().tap();
  await textOf(page, "#fish-prompt").toMatch(/^Not \[\d+, \d\] to /);

  const fish = await cells(page, ".chosen").getAttribute("data-fish");
  await cells(page, "[data-marked]").first().tap();
  await textOf(page, "#play-board .scores li:first-child b").toBe(fish);
});

test("the keyboard walks the board, and keeps its place through the bot's turn", async () => {
  const page = await quickGame();
  await tabTo(page, "#play-board .fish-cell");
  for (const key of ["ArrowUp", "ArrowRight", "ArrowRight", "ArrowDown", "ArrowLeft", "Enter"]) {
    await page.keyboard.press(key);
  }
  await textOf(page, "#fish-prompt").toContain("Place penguin 2");
  const label = await page.locator(":focus").getAttribute("aria-label");
  expect(label).toMatch(/^\[3, 0\], \d fish, red penguin$/);
});

test("three bots each get a worker, and a new game ends them", async () => {
  const page = await quickGame();
  await page.getByLabel("Bots").selectOption("3");
  await placeAll(page);
  expect(await cells(page, "[data-penguin]").count()).toBeGreaterThanOrEqual(8);
  expect(page.workers()).toHaveLength(3);
  await press(page, "New game");
  await eventually(() => page.workers()).toHaveLength(0);
  expect(await cells(page, "[data-penguin]").count()).toBe(0);
});

test("the bot isn't asked while the tab is hidden", async () => {
  const page = await quickGame();
  const calls = await page.evaluateHandle(() => {
    const sent: unknown[] = [];
    const { postMessage } = Worker.prototype;
    Worker.prototype.postMessage = function (message) {
      sent.push(document.hidden ? "hidden" : "shown");
      postMessage.call(this, message);
    };
    return sent;
  });
  await setHidden(page, true);
  await press(page, "Choose for me");
  await textOf(page, "#fish-prompt").toContain("thinking");
  await setHidden(page, false);
  await textOf(page, "#fish-prompt").toContain("Place penguin 2");
  expect(await calls.jsonValue()).toEqual(["shown"]);
});

test("the tree opens at the game's position, once the penguins are placed", async () => {
  const page = await quickGame();
  expect(await buttonOf(page, "Open the tree here").isDisabled()).toBe(true);
  for (let placed = 0; placed < 4; placed++) await press(page, "Choose for me");
  await textOf(page, "#fish-prompt").toContain("Your move");
  await press(page, "Open the tree here");
  const position = (board: string) =>
    page
      .locator(`${board} .fish-cell`)
      .evaluateAll((all) => all.map((cell) => ({ ...cell.dataset })));
  expect(await page.locator("#tree-board").isVisible()).toBe(true);
  expect(await position("#tree-board")).toEqual(await position("#play-board"));
});
