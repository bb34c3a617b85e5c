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

const SPREADSHEET = 'xmlns="http://schemas.openxmlformats.org/spreadsheetml/2006/main"';
const RELATIONSHIP = "http://schemas.openxmlformats.org/officeDocument/2006/relationships";

/** Rows of XML. A cell that starts with `<` is XML already. */
const rowsOf = (...rows) =>
  rows
    .map((cells, row) => {
      const written = cells.map((cell, column) => {
        const body = /^[<\d]/.test(cell) ? `><v>${cell}</v>` : ` t="str"><v>${cell}</v>`;
        return /^</.test(cell) ? cell : `<c r="${"ABCD"[column]}${row + 1}"${body}</c>`;
      });
      return `<row r="${row + 1}">${written.join("")}</row>`;
    })
    .join("");
const SCORES = rowsOf(["Bowler", "Score"], ["Red", 150]);

/** A workbook of these tabs. One without `rows` is a chart. */
function workbook(tabs, { properties = "", edit = (xml) => xml } = {}) {
  const link = (id, type, to) =>
    `<Relationship Id="${id}" Type="${RELATIONSHIP}/${type}" Target="${to}"/>`;
  const kindOf = ({ rows }) => (rows ? "worksheet" : "chartsheet");
  const list = tabs.map(
    ({ name, state = "visible" }, i) =>
      `<sheet name="${name}" sheetId="${i + 1}" state="${state}" r:id="t${i}"/>`,
  );
  const links = tabs.map((tab, i) => link(`t${i}`, kindOf(tab), `${kindOf(tab)}s/${i}.xml`));
  const files = {
    "[Content_Types].xml": "<Types/>",
    "_rels/.rels": `<Relationships>${link("w", "officeDocument", "xl/workbook.xml")}</Relationships>`,
    "xl/workbook.xml": `<workbook ${SPREADSHEET} xmlns:r="${RELATIONSHIP}"><workbookPr ${properties}/><sheets>${list.join("")}</sheets></workbook>`,
    "xl/_rels/workbook.xml.rels": `<Relationships>${links.join("")}${link("s", "styles", "styles.xml")}</Relationships>`,
    "xl/styles.xml": `<styleSheet ${SPREADSHEET}><cellXfs><xf numFmtId="0"/><xf numFmtId="14"/></cellXfs></styleSheet>`,
  };
  for (const [i, tab] of tabs.entries()) {
    const kind = kindOf(tab);
    const body = tab.rows ? `<sheetData>${tab.rows}</sheetData>` : "";
    files[`xl/${kind}s/${i}.xml`] = edit(`<${kind} ${SPREADSHEET}>${body}</${kind}>`);
  }
  return zipSync(Object.fromEntries(Object.entries(files).map(([at, xml]) => [at, strToU8(xml)])));
}

const readSheet = async (rows, options?) =>
  summarize(await readGameFile(workbook([{ name: "Scores", rows }], options)));

test("a chart's tab and a hidden sheet are left out, and the second can be asked for", async () => {
  const bytes = workbook([
    { name: "Chart" },
    { name: "Scores", rows: SCORES },
    { name: "Backup", state: "hidden", rows: SCORES },
  ]);
  expect(await readGameFile(bytes)).toMatchObject({
    games: [{ bowler: "Red", date: null }],
    skipped: [{ sheet: "Chart" }, { sheet: "Backup" }],
    warnings: [{ message: expect.stringMatching(/"Backup": it is hidden/) }],
  });
  expect((await readGameFile(bytes, { sheet: "Backup" })).games).toHaveLength(1);
});

test.each(['<row r="1048576" ht="12"/>', '<row r="1048576"><c r="XFD1048576" s="1"/></row>'])(
  "formatting far below the games costs nothing: %s",
  async (row) => {
    const tabs = Array.from({ length: 30 }, (_, i) => ({
      name: `Wk ${i + 1}`,
      rows: SCORES + row,
    }));
    const { games } = await readGameFile(workbook(tabs));
    expect(games.map(({ week }) => week)).toEqual(tabs.map((_, i) => i + 1));
  },
);

test.each(["1", "true"])("dates count from 1904 where date1904 is %s", async (flag) => {
  const rows = rowsOf(
    ["Bowler", "Score", "Date"],
    ["Red", 150, '<c r="C2" s="1"><v>44440</v></c>'],
  );
  expect(await readSheet(rows, { properties: `date1904="${flag}"` })).toEqual([
    "Red, 2025-09-02: 150 only",
  ]);
});

test("cells need no addresses", async () => {
  const edit = (xml) => xml.replace(/ r="\w+"/g, "");
  expect(await readSheet(SCORES, { edit })).toEqual(["Red: 150 only"]);
});

test("an error in a score shows, even in XML with prefixes", async () => {
  const rows = rowsOf(["Bowler", "Score"], ["Red", '<c r="B2" t="e"><v>#REF!</v></c>']);
  const edit = (xml) => xml.replace(/<\/?/g, "$&x:").replace("xmlns", "xmlns:x");
  expect(await readSheet(rows, { edit })).toEqual([expect.stringMatching(/cell B2: .*"#REF!"/)]);
});

test("a sheet without titles is read as lines, and its faults name their cells", async () => {
  expect(await readSheet(rowsOf(["Red", "X".repeat(12)], ["Blue", "X 7/", "X 85"]))).toEqual([
    "Red: 300",
    expect.stringMatching(/^error: sheet "Scores", cell C2, frame 4/),
  ]);
});
