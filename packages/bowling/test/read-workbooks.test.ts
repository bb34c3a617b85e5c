import { strFromU8, strToU8, unzipSync, zipSync } from "fflate";
import { readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { readGameFile } from "../src/read/index.js";
import { summarize } from "./summary.js";

/** Written by openpyxl, which saves formulas without their results. */
const SEASON = readFileSync(new URL("fixtures/season.xlsx", import.meta.url));

test("every worksheet with games is read, and each fault names its cell", async () => {
  expect(summarize(await readGameFile(SEASON))).toEqual([
    ...[157, 143, 142].map((total) => `Red, Week 1: ${total} only`),
    ...[180, 171].map((total) => `Blue, Week 1: ${total} only`),
    "Red, 2025-09-09: 167",
    "Red, 2025-09-09: 137",
    "Green, Mistakes: 150 only",
    expect.stringMatching(/^error: sheet "Mistakes", cell B2: this formula has no saved result/),
    expect.stringMatching(/^error: sheet "Mistakes", cell B3: can't read "#DIV\/0!"/),
    'skipped: sheet "Notes": no games found',
  ]);
});

test("one worksheet can be chosen", async () => {
  expect((await readGameFile(SEASON, { sheet: "Week 2" })).games).toHaveLength(2);
  await expect(readGameFile(SEASON, { sheet: "Week 3" })).rejects.toThrow(/"Week 1" or "Week 2"/);
});

test.each([
  ["cut short", SEASON.subarray(0, 2000)],
  ["another kind of archive", zipSync({ "notes.txt": strToU8("none") })],
])("a workbook that is %s is refused", async (_, bytes) => {
  await expect(readGameFile(bytes)).rejects.toMatchObject({ code: "invalid-file" });
});

test("one far-off cell meets a limit, rather than using up memory", async () => {
  const files = unzipSync(SEASON);
  const name = "xl/worksheets/sheet1.xml";
  files[name] = strToU8(strFromU8(files[name]).replace('r="D5"', 'r="XFD1000000"'));
  await expect(readGameFile(zipSync(files))).rejects.toMatchObject({ code: "limit-exceeded" });
});
