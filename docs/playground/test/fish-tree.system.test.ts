import type { Page } from "playwright-core";
import { expect, test } from "vitest";
import { eventually, leaveAndReturn, play, press, textOf } from "./browser.js";
import { LOG, openFile } from "./fish-logs.js";

const nodes = (page: Page) => page.locator("#tree summary");
const movesOffered = async (page: Page) => parseInt((await page.textContent("#tree-prompt"))!);

test("a node's children are built when it is first opened, and only then", async () => {
  const page = await play("fish-tree");
  await textOf(page, "#tree-prompt").toMatch(/^\d+ moves for red/);
  const atFirst = 1 + (await movesOffered(page));
  await textOf(page, "#nodes-built").toBe(String(atFirst));

  await nodes(page).nth(3).click();
  await textOf(page, "#tree-prompt").toMatch(/^\d+ moves for white/);
  const afterOne = atFirst + (await movesOffered(page));
  await textOf(page, "#nodes-built").toBe(String(afterOne));
  await nodes(page).nth(3).click();
  await nodes(page).nth(3).click();
  await nodes(page).nth(4).waitFor();
  expect(await nodes(page).count()).toBe(afterOne);

  await press(page, "Sample endgame");
  await textOf(page, "#tree-prompt").toBe("5 moves for red.");
  await nodes(page).nth(2).click();
  await page.locator("#tree details details summary").nth(2).click();
  const shown = () => page.locator("#tree-prompt, #tree [aria-current]").allTextContents();
  const before = await shown();
  await leaveAndReturn(page, () => eventually(shown).toEqual(before));
});

test("the arrow keys walk through a move, a skip and the end of the game", async () => {
  const page = await play("fish-log");
  await openFile(page, { ...LOG, plies: LOG.plies.slice(0, 8) });
  await textOf(page, "#ply-count").toBe("ply 0 of 8");
  await press(page, "Last");
  await press(page, "Open the tree here");
  await eventually(() => nodes(page).allTextContents()).toEqual([
    "root",
    "[0, 0] → [2, 0]+3",
    "[0, 0] → [4, 0]+3",
  ]);

  await page.keyboard.press("ArrowDown");
  await textOf(page, "#tree-prompt").toBe("No move for white, who must skip.");
  for (const [built, prompt] of [
    ["4", "1 move for red."],
    ["5", "Nobody can move. Top score: red."],
  ]) {
    await page.keyboard.press("ArrowRight");
    await textOf(page, "#nodes-built").toBe(built);
    await page.keyboard.press("ArrowDown");
    await textOf(page, "#tree-prompt").toBe(prompt);
  }
  expect(await page.locator("#tree-board .scores b").allTextContents()).toEqual(["5", "0"]);

  await page.keyboard.press("ArrowLeft");
  await textOf(page, "summary:focus").toBe("skip");
  await page.keyboard.press("ArrowLeft");
  await page.keyboard.press("ArrowDown");
  await textOf(page, "summary:focus").toContain("[0, 0] → [4, 0]");
});
