import { readFileSync } from "node:fs";
import { replayLog } from "@x/fish-player-api/referee";
import type { Page } from "playwright-core";
import { expect, test } from "vitest";
import {
  buttonOf,
  downloadFrom,
  DEVICES,
  leaveAndReturn,
  linkFrom,
  ORIGINS,
  PHONE,
  play,
  press,
  setHidden,
  tabTo,
  textOf,
  type Visit,
} from "./browser.js";
import { follow, linkTo } from "./shared-links.js";

const cells = (page: Page, kind: string) => page.locator(`#play-board .fish-cell${kind}`);
const FREE = ':not([data-penguin], [data-fish="0"])';

async function quickGame(options?: Visit, rules = "course") {
  const page = await play("fish", { reducedMotion: "reduce", ...options });
  await page.selectOption("#fish-rules", rules);
  return page;
}

/** Waits for the bots, and gives what the page then says. */
async function nextPrompt(page: Page) {
  await textOf(page, "#fish-prompt").not.toContain("…");
  return (await page.textContent("#fish-prompt"))!;
}

async function placeAll(page: Page) {
  while ((await nextPrompt(page)).startsWith("Place")) {
    const isRetail = (await page.inputValue("#fish-rules")) === "retail";
    await cells(page, isRetail ? "[data-marked]" : FREE)
      .first()
      .click();
  }
}

test.each(ORIGINS)("from %s, a whole game is played, stepped through and saved", async (from) => {
  const page = await quickGame({ from }, from === "a file" ? "retail" : "course");
  await page.getByRole("combobox", { name: "Board" }).selectOption("small");
  await placeAll(page);
  expect(page.workers()).toHaveLength(1);
  while (!(await nextPrompt(page)).startsWith("Game over")) {
    await cells(page, ".movable").first().click();
    await cells(page, "[data-marked]").last().click();
  }
  const verdict = await nextPrompt(page);
  const scores = await page.locator("#play-board .scores b").allTextContents();

  expect(await page.locator("#play-board .to-move").count()).toBe(0);

  await press(page, "Open this game's log");
  await textOf(page, "#ply-count").toMatch(/^ply 0 of/);
  await press(page, "Last");
  expect(await page.locator("#log-board .scores b").allTextContents()).toEqual(scores);

  const saved = readFileSync(await downloadFrom(page, "Save this log"), "utf8");
  const result = replayLog(JSON.parse(saved)).result!;
  expect(result.ejections).toEqual([]);
  expect(Object.values(result.scores).map(String)).toEqual(scores);
  const verdicts = {
    red: "you win",
    white: "White bot wins",
    "red,white": "you and White bot draw",
  };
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

test("a stuck player is told, and each bot has a name", async () => {
  // Red's four penguins stand on an island, and White has one move.
  const board = [
    [1, 1, 1, 1, 0, 1, 1, 1, 1],
    [],
    [0, 0, 0, 0, 0, 0, 0, 0, 2],
    [],
    [],
    [],
    [],
    [],
    [1],
  ];
  const plies = [0, 5, 1, 6, 2, 7, 3, 8].map((column, ply) => ({
    type: "place",
    color: ply % 2 ? "white" : "red",
    position: [0, column],
  }));
  const players = [
    { color: "red", name: "You" },
    { color: "white", name: "White bot" },
  ];
  const page = await quickGame();
  await setHidden(page, true);
  await follow(page, linkTo("fish", { board: "small" }, { version: 1, board, players, plies }));
  await textOf(page, "#fish-prompt").toBe(
    "You are stuck, so the rest play on. White bot is thinking…",
  );
  await textOf(page, "#play-board li:has(small) bdi").toBe("You");
  await setHidden(page, false);
  await textOf(page, "#fish-prompt").toBe("Game over: White bot wins.");

  await page.selectOption("#bots", "3");
  const names = await page.locator("#play-board bdi").allTextContents();
  expect(names).toEqual(["You", "White bot", "Brown bot", "Black bot"]);
});

test.each(DEVICES)("on %s, a retail game has hints, and is kept and shared", async (_, device) => {
  const page = await quickGame(device, "retail");
  await page.selectOption("#fish-level", "4");
  expect(await page.locator("#play-board .edge").count()).toBe(15 + 8);
  await cells(page, '[data-fish="2"]').first().click();
  await textOf(page, "#fish-prompt").toMatch(/^Not there/);
  await press(page, "Hint");
  await cells(page, '.hinted[data-fish="1"]').click();
  await placeAll(page);
  const position = (shown: Page) =>
    cells(shown, "").evaluateAll((all) => all.map(({ ariaLabel }) => ariaLabel).sort());
  const placed = await position(page);

  await press(page, "Hint");
  await textOf(page, "#fish-prompt").toMatch(/^Hint: \[\d+, \d\] to \[\d+, \d\], to end /);
  await cells(page, ".hinted").click();
  await nextPrompt(page);
  const moved = await position(page);
  expect(moved).not.toEqual(placed);
  async function expectSameGame(shown = page) {
    await textOf(shown, "#fish-prompt").toContain("Your move");
    expect(await position(shown)).toEqual(moved);
    expect(await shown.inputValue("#fish-level")).toBe("4");
    expect(await shown.inputValue("#bots")).toBe("1");
  }
  await leaveAndReturn(page, expectSameGame);
  await expectSameGame(await play(await linkFrom(page), device));
  await page.selectOption("#bots", "2");
  await press(page, "Keep it");
  await expectSameGame();
  await press(page, "Take back");
  expect(await position(page)).toEqual(placed);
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
  await cells(page, FREE).first().click();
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
