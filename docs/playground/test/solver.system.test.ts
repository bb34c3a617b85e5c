import { formatFumen } from "@x/tetris-engine/fumen";
import { expect, test } from "vitest";
import {
  buttonOf,
  DEVICES,
  eventually,
  leaveAndReturn,
  linkFrom,
  play,
  press,
  textOf,
} from "./browser.js";

const STATUS = "#solve-status";

test.each(DEVICES)("on %s, a drawn field is solved, kept and shared", async (_, device) => {
  const page = await play("tetris-solver", device);
  await textOf(page, STATUS).toContain("514 of 840 queues clear it (61.19%)");
  await press(page, "Clear");
  await page.selectOption("#solve-lines", "1");
  await textOf(page, STATUS).toBe("");

  await buttonOf(page, "Column 1, row 1").hover();
  await page.mouse.down();
  const end = await buttonOf(page, "Column 5, row 1").boundingBox();
  await page.mouse.move(end.x + 5, end.y + 5, { steps: 12 });
  await page.mouse.up();
  await buttonOf(page, "Column 5, row 1").press("ArrowRight");
  await page.keyboard.press("Space");
  expect(await page.inputValue("#drawing")).toBe("XXXXXX....");

  await page.fill("#pattern", "*p2");
  await press(page, "Solve");
  async function expectAnswer(shown = page) {
    await textOf(shown, STATUS).toContain("12 of 42 queues");
    expect(await shown.locator("#solutions .I").count()).toBe(4);
  }
  await expectAnswer();
  await leaveAndReturn(page, expectAnswer);

  const friend = await play(await linkFrom(page), device);
  await eventually(() => friend.inputValue("#drawing")).toBe("XXXXXX....");
  expect(friend.workers()).toHaveLength(0);
  await press(friend, "Solve");
  await expectAnswer(friend);
});

test("a fumen is pasted, a bad field is explained, and a long search is stopped", async () => {
  const page = await play("tetris-solver");
  await page.fill("#drawing", formatFumen([{ board: ["GGGGGG....", "GGGGGG...."] }]));
  expect(await page.locator('#sketch [aria-pressed="true"]').count()).toBe(12);
  await page.selectOption("#solve-lines", "2");
  await page.fill("#pattern", "OO");
  await page.keyboard.press("Enter");
  await textOf(page, STATUS).toBe("This queue clears it:");

  await page.fill("#drawing", "XXXX\n<img>");
  await press(page, "Solve");
  await textOf(page, STATUS).toBe("board line 1: expected 10 cells, got 4");

  await page.fill("#drawing", "");
  await page.selectOption("#solve-lines", "4");
  await page.fill("#pattern", "*p7,*p4");
  await press(page, "Solve");
  await textOf(page, STATUS).toMatch(/^Tried [\d,]+ of 4,233,600 queues/);
  await press(page, "Stop");
  await eventually(() => page.workers()).toHaveLength(0);
  await textOf(page, STATUS).toBe("Stopped.");
});
