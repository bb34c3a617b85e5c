import { readFileSync } from "node:fs";
import type { Page } from "playwright-core";
import { expect, test } from "vitest";
import {
  buttonOf,
  downloadFrom,
  ORIGINS,
  PHONE,
  play,
  press,
  tabTo,
  textOf,
  type Visit,
} from "./browser.js";

async function freshGame(options?: Visit) {
  const page = await play("bowling", options);
  await press(page, "New game");
  return page;
}

const marksOf = (page: Page) => page.getByLabel("Marks", { exact: true });
const totals = (page: Page) => page.locator("#total, #most").allTextContents();
const standing = (page: Page) => page.locator(".pin:enabled").allTextContents();

test.each(ORIGINS)("from %s, the sheet follows each typed mark", async (from) => {
  const page = await freshGame({ from });
  expect(await totals(page)).toEqual(["0", "300"]);
  await marksOf(page).pressSequentially("X 7/");
  expect(await totals(page)).toEqual(["30", "280"]);
  await marksOf(page).pressSequentially(" 9- X -8 8/ -6 X X X81");
  expect(await page.locator(".running").allTextContents()).toEqual(
    [20, 39, 48, 66, 74, 84, 90, 120, 148, 167].map(String),
  );
  await textOf(page, "#next-ball").toBe("Game over: 167.");
  expect(await buttonOf(page, "Foul").isDisabled()).toBe(true);
});

test("tapped pins leave a split, and the next ball faces only those", async () => {
  const page = await freshGame(PHONE);
  for (const pin of [1, 2, 3, 4, 5, 6, 7, 8, 9, 7]) await buttonOf(page, `Pin ${pin}`).tap();
  await buttonOf(page, "Bowl 8").tap();
  expect(await marksOf(page).inputValue()).toBe("(8){7,10}");
  expect(await page.locator(".split").allTextContents()).toEqual(["8"]);
  expect(await standing(page)).toEqual(["7", "10"]);
  expect(await totals(page)).toEqual(["8", "290"]);

  await buttonOf(page, "Pin 10").tap();
  await buttonOf(page, "Bowl 1").tap();
  expect(await totals(page)).toEqual(["9", "279"]);
  await buttonOf(page, "Undo").tap();
  expect(await standing(page)).toEqual(["7", "10"]);
});

test("counts offer only what is legal, and a foul scores nothing", async () => {
  const page = await freshGame();
  await press(page, "7");
  const offered = page.locator("#counts").getByRole("button", { disabled: false });
  expect(await offered.allTextContents()).toEqual(["0", "1", "2", "3"]);
  await press(page, "Foul");
  expect(await marksOf(page).inputValue()).toBe("7F");
  expect(await totals(page)).toEqual(["7", "277"]);
});

test("a ball can be bowled with the keyboard alone", async () => {
  const page = await play("bowling");
  await tabTo(page, '[aria-label="Pin 2"]');
  await page.keyboard.press("Space");
  await tabTo(page, "#bowl");
  await page.keyboard.press("Enter");
  expect(await marksOf(page).inputValue()).toMatch(/ X 1\{1,3,4,5,6,7,8,9,10\}$/);
  expect(await page.locator("#bowl:focus").count()).toBe(1);
});

test.each([
  ["X 7/ 85", "X 7/ 8", "line 1, column 7"],
  ["X\n7/\n85\n9-", "X\n7/\n8", "line 3, column 2"],
])("the mistake in %j is pointed at, and the sheet stops there", async (text, before, place) => {
  const page = await freshGame();
  await marksOf(page).fill(text);
  await textOf(page, "#mistake").toContain(`${place}, frame 3: `);
  const highlight = await page
    .locator("#marks-mirror mark")
    .evaluate((mark) => [mark.previousSibling?.textContent, mark.textContent]);
  expect(highlight).toEqual([before, "5"]);
  await textOf(page, ".faulty .number").toBe("3");
  expect(await totals(page)).toEqual(["46", "268"]);
  expect(await standing(page)).toEqual([]);

  await marksOf(page).fill(text.replace("85", "81"));
  await textOf(page, "#mistake").toBe("");
  expect(await page.locator("mark, .faulty").count()).toBe(0);
});

test("text that reads two ways is settled by the notation", async () => {
  const page = await freshGame();
  await marksOf(page).fill("10 10");
  await page.getByLabel("Notation").selectOption("marks");
  await textOf(page, "#total").toBe("2");
  await page.getByLabel("Notation").selectOption("balls");
  await textOf(page, "#total").toBe("30");
});

test("markup and overlong text are only mistakes", async () => {
  const page = await freshGame();
  await marksOf(page).fill('X <img src="missing.png">');
  await textOf(page, "#mistake").toContain("<img");
  expect(await page.locator("#bowling img").count()).toBe(0);
  await marksOf(page).fill("X ".repeat(10_000));
  await textOf(page, "#mistake").toContain("limit");
});

test("every rule set has a legal sample and its own rack", async () => {
  const page = await play("bowling");
  const racks = { world: 10, candlepin: 10, duckpin: 10, "five-pin": 5, "ten-pin": 10 };
  expect(await page.locator("#bowling-rules option").count()).toBe(Object.keys(racks).length);
  for (const [rules, pins] of Object.entries(racks)) {
    await page.selectOption("#bowling-rules", rules);
    await textOf(page, "#mistake").toBe("");
    expect(await standing(page)).toHaveLength(pins);
  }
});

test("other rules score the same marks again", async () => {
  const page = await freshGame();
  await marksOf(page).fill("X 9");
  await page.selectOption("#bowling-rules", "world");
  await textOf(page, "#total").toBe("39");
  await page.getByLabel("No-tap").selectOption("9");
  await textOf(page, "#total").toBe("60");
  await page.selectOption("#bowling-rules", "five-pin");
  await press(page, "New game");
  await press(page, "Pin 3");
  await press(page, "Bowl 5");
  expect(await totals(page)).toEqual(["5", "435"]);
});

test("the sheet is saved as SVG", async () => {
  const page = await freshGame();
  await marksOf(page).fill("X".repeat(12));
  const svg = readFileSync(await downloadFrom(page, "Save the sheet as SVG"), "utf8");
  expect(svg).toMatch(/^<svg .*final score 300/);
});
