import { readFileSync } from "node:fs";
import { expect, test } from "vitest";
import {
  buttonOf,
  downloadFrom,
  leaveAndReturn,
  ORIGINS,
  PHONE,
  play,
  press,
  sidewaysScroll,
  textOf,
} from "./browser.js";
import { LOG, openFile } from "./fish-logs.js";

const TEXT = JSON.stringify(LOG, null, 2);

test.each(ORIGINS)("from %s, a saved log is stepped through both ways", async (from) => {
  const page = await play("fish-log", { from });
  const scores = () => page.locator("#log-board .scores li").allTextContents();
  await openFile(page, LOG);
  await textOf(page, "#ply-count").toBe("ply 0 of 11");
  expect(await buttonOf(page, "Back").isDisabled()).toBe(true);
  await press(page, "Next");
  await textOf(page, "#log-prompt").toBe("red places on [0, 0]");
  await press(page, "Last");
  expect(await scores()).toEqual(["Sample bot5", "white0"]);
  await press(page, "Back");
  await textOf(page, "#log-prompt").toBe("white is stuck");
  await page.getByLabel("Ply").press("ArrowLeft");
  await textOf(page, "#log-prompt").toBe("red moves from [0, 0] to [2, 0]");
  expect(await scores()).toEqual(["Sample bot3", "white0stuck"]);
  await leaveAndReturn(page, () => textOf(page, "#ply-count").toBe("ply 9 of 11"));
  await press(page, "First");
  expect(await page.locator("#log-board [data-penguin]").count()).toBe(0);
});

test("the sample game is saved, and opens again", async () => {
  const page = await play("fish-log");
  await textOf(page, "#log-name").toBe("Sample game");
  const result = await page.textContent("#log-result");
  await openFile(page, readFileSync(await downloadFrom(page, "Save this log")));
  await textOf(page, "#log-name").toBe("game.json");
  await textOf(page, "#log-result").toBe(result);
});

test("a log opens however it was saved", async () => {
  const page = await play("fish-log");
  const files = {
    "bom.json": `\ufeff${TEXT}`,
    "crlf.json": `${TEXT}\n`.replaceAll("\n", "\r\n"),
    "utf-16le.json": Buffer.from(`\ufeff${TEXT}`, "utf16le"),
    "utf-16be.json": Buffer.from(`\ufeff${TEXT}`, "utf16le").swap16(),
    "at-the-limit.json": TEXT.padEnd(1_000_000),
  };
  for (const [name, content] of Object.entries(files)) {
    await openFile(page, content, name);
    await textOf(page, "#log-name").toBe(name);
    await textOf(page, "#ply-count").toBe("ply 0 of 11");
  }
});

test("a bad file is refused with its cause, and the open log stays", async () => {
  const page = await play("fish-log");
  await openFile(page, LOG);
  const hugeBoard = Array.from({ length: 51 }, () => Array<number>(50).fill(1));
  const refusals: [string | object, RegExp][] = [
    ["", /the file is empty/],
    ['{\n  "version": ]', /line 2, column 14/],
    [TEXT + TEXT, /more than one value/],
    ["[".repeat(100_000), /line 1, column 65/],
    [TEXT.padEnd(1_000_001), /over the limit of 1 MB/],
    [{ ...LOG, version: 3 }, /version/],
    [{ ...LOG, plies: LOG.plies.slice(1) }, /plies\[0\]: it is red's turn/],
    [{ ...LOG, board: hugeBoard, plies: [] }, /2550 cells, over the limit/],
  ];
  for (const [content, cause] of refusals) {
    await openFile(page, content, "bad.json");
    await textOf(page, "#log-error").toMatch(new RegExp(`^bad.json: .*${cause.source}`));
    await textOf(page, "#log-name").toBe("game.json");
  }
  await openFile(page, { ...LOG, plies: [] });
  await textOf(page, "#log-error").toBe("");
  await textOf(page, "#log-result").toContain("stops before the end");
});

test("names and messages from a file stay text, and fit on a phone", async () => {
  const page = await play("fish-log", PHONE);
  const markup = `<img src="missing.png">${"w".repeat(60)}`;
  const failure = { call: "setup", reason: "threw", message: markup, elapsedMs: 1 };
  const players = LOG.players.map(({ color }) => ({ color, name: markup }));
  const plies = players.map(({ color }) => ({ type: "eject", color, ...failure }));
  await openFile(page, { ...LOG, players, plies }, markup);
  await textOf(page, "#log-name").toBe(markup);
  await press(page, "Last");
  for (const place of ["#log-prompt", "#log-result", "#log-board .scores"]) {
    await textOf(page, place).toContain(markup);
  }
  expect(await page.locator("main img").count()).toBe(0);
  expect(await sidewaysScroll(page)).toEqual([]);
});
