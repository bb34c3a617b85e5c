import { readFileSync } from "node:fs";
import type { Page } from "playwright-core";
import { expect, test } from "vitest";
import {
  buttonOf,
  DEVICES,
  downloadFrom,
  leaveAndReturn,
  linkFrom,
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

test("text that reads two ways points at no mark, and offers each reading", async () => {
  const page = await freshGame();
  await marksOf(page).fill("81 X 10");
  await textOf(page, "#mistake").toBe("This reads more than one way. Which is it?");
  expect(await page.locator("mark").count()).toBe(0);
  await press(page, "81 X X, for 39");
  await textOf(page, "#total").toBe("39");
  await page.getByLabel("Notation").selectOption("marks");
  await textOf(page, "#total").toBe("21");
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
  await page.locator("#no-tap").selectOption("9");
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

test("a five-pin foul keeps its pins, tapped or counted, and shows its penalty", async () => {
  const page = await freshGame();
  await page.selectOption("#no-tap", "9");
  await page.selectOption("#bowling-rules", "five-pin");
  expect(await page.inputValue("#no-tap")).toBe("");
  for (const name of ["Pin 2", "Pin 3", "Pin 4", "Foul"]) await press(page, name);
  expect(await page.locator(".box.foul").allTextContents()).toEqual(["11"]);
  expect(await standing(page)).toEqual(["2", "2"]);
  await textOf(page, "#penalty").toBe("−15");

  for (const name of ["New game", "5", "Foul", "3"]) await press(page, name);
  expect(await page.locator(".box.foul").allTextContents()).toEqual(["3"]);
});

test("a double click bowls one ball, and Undo stands tapped pins up first", async () => {
  const page = await freshGame();
  await press(page, "Pin 1");
  for (const key of ["#bowl", "#foul", "#counts :text-is('4')"]) await page.dblclick(key);
  const three = await marksOf(page).inputValue();
  expect(three).toMatch(/^\(1\)\{.*\}F 4$/);
  for (const name of ["3", "Pin 1", "Pin 2", "Undo"]) await press(page, name);
  expect(await marksOf(page).inputValue()).toBe(`${three}3`);
  await textOf(page, "#bowl").toBe("Bowl 0");
  await press(page, "Undo");
  expect(await marksOf(page).inputValue()).toBe(three);
});

test("on a phone, the pins stay where they are as the marks grow", async () => {
  const page = await freshGame(PHONE);
  const top = () =>
    page.locator("#deck").evaluate((deck) => deck.getBoundingClientRect().y + scrollY);
  const atFirst = await top();
  for (const frames of [3, 10]) {
    await marksOf(page).fill("1{1,3,4,5,6,7,8,9,10}1{1,3,4,5,6,7,8,9} ".repeat(frames));
    expect(await top()).toBe(atFirst);
  }
});

test.each(DEVICES)("on %s, a game is kept and shared, down to a tapped pin", async (_, device) => {
  const page = await freshGame(device);
  await page.selectOption("#bowling-rules", "candlepin");
  await marksOf(page).fill("X 621");
  await press(page, "Pin 1");
  async function expectSameGame(shown = page) {
    await textOf(shown, "#bowl").toBe("Bowl 1");
    await textOf(shown, "#total").toBe("27");
    expect(await shown.inputValue("#bowling-rules")).toBe("candlepin");
  }
  await leaveAndReturn(page, expectSameGame);
  await expectSameGame(await play(await linkFrom(page), device));
});
