import { describe, expect, test } from "vitest";
import { thrown } from "./arbitraries.js";
import { G137, G167, read } from "./summary.js";

const utf16 = (text) => Buffer.from(text, "utf16le");
const windows1252 = (text) =>
  Buffer.from(text.replaceAll("’", "\x92").replaceAll("–", "\x96"), "latin1");

const SAVED = {
  "UTF-8": (text) => Buffer.from(text),
  "UTF-8 with a mark": (text) => Buffer.from(`\ufeff${text}`),
  "text with a mark": (text) => `\ufeff${text}`,
  "UTF-16": (text) => utf16(`\ufeff${text}`),
  "UTF-16, big end first": (text) => utf16(`\ufeff${text}`).swap16(),
  CRLF: (text) => text.replaceAll("\n", "\r\n"),
  CR: (text) => text.replaceAll("\n", "\r"),
  semicolons: (text) => text.replaceAll(",", ";"),
  "a sep line": (text) => `sep=;\n${text.replaceAll(",", ";")}`,
  tabs: (text) => text.replaceAll(",", "\t"),
  "every cell quoted": (text) => text.replace(/[^,\n]+/g, '"$&"'),
  "stray spaces": (text) => text.replace(/[,\n]/g, " $& "),
  "non-breaking spaces": (text) => text.replace(/,/g, "\u00a0,").replaceAll(" ", "\u00a0"),
  "typographic dashes": (text) => text.replaceAll("-", "−"),
  "small letters": (text) => text.replaceAll("X", "x").replace("name", "NAME"),
  "decomposed accents": (text) => text.normalize("NFD"),
  "empty rows": (text) => text.replaceAll("\n", "\n\n,,\n"),
  "trailing separators": (text) => text.replaceAll("\n", ",,\n"),
  "a title": (text) => `Tuesday league 2025,,\nPrinted:,2 September 2025\n\n${text}`,
  "a code fence": (text) => `\`\`\`csv\n${text}\`\`\`\n`,
  "9.0": (text) => text.replace(/(?<=,)\d+(?=[,\n])/g, "$&.0"),
  exponents: (text) => text.replace(/(?<=,)10(?=,)/g, "1.0E+01").replace(/(?<=,)0(?=,)/g, "0E-01"),
};

describe.each([
  ["marks", `name,marks,score\nZoë O’Red,${G167},167\nBlue,${G137},137\n`],
  [
    "frames",
    `name,1,2,3,4,5,6,7,8,9,10\nZoë O’Red,${G167.replaceAll(" ", ",")}\nBlue,${G137.replaceAll(" ", ",")}\n`,
  ],
  ["lines", `Zoë O’Red,${G167}\nBlue,${G137}\n`],
  ["balls", `Zoë O’Red,10,7,3,9,0,10,0,8,8,2,0,6,10,10,10,8,1\nBlue,${G137}\n`],
])("a file of %s", (_, text) => {
  test.each(Object.entries(SAVED))("reads the same with %s", (_, save) => {
    expect(read(save(text))).toEqual(["Zoë O’Red: 167", "Blue: 137"]);
  });

  test("is read as Windows-1252 if it isn't UTF-8, with a warning", () => {
    expect(read(windows1252(text.replaceAll("-", "–")))).toEqual([
      "Zoë O’Red: 167",
      "Blue: 137",
      expect.stringMatching(/^guessed: .*Windows-1252.*--encoding/),
    ]);
  });

  test("in UTF-16 without a mark needs the encoding option", () => {
    expect(thrown(() => read(utf16(text))).message).toContain("--encoding");
    expect(read(utf16(text), { encoding: "utf-16le" })).toEqual(["Zoë O’Red: 167", "Blue: 137"]);
  });
});

test.each([
  ["extra columns", 'lane,name,notes,score\n7,Red,"late,\n""again""",143'],
  ["a note in a title", "Name,Score (pins)\nRed,143"],
  ["a repeated header", "name,score\nname,score\nRed,143"],
  ["a decimal comma", "name;score\nRed;143,0"],
  ["Markdown", "| name | score |\n|------|------:|\n| Red | 143 |"],
  ["lined-up columns", "Name   Score\nRed    143"],
  ["an exponent", "name,score\nRed,1.43E+02"],
  ["a row of units", "name,score\n-,(pins)\nRed,143"],
  ["an empty corner", ",Game 1,Game 2\nRed,143,"],
  ["a fence around JSON", '```json\n[{"name":"Red","score":143}]\n```'],
  ["a total row", "name,score\nRed,143\nAverage,143.0"],
])("a table with %s", (_, text) => {
  expect(read(text)).toEqual(["Red: 143 only"]);
});

test("another old encoding gets a warning, and an option", () => {
  const cyrillic = Buffer.from("name,score\n\xc8\xe3\xf0\xee\xea,143", "latin1");
  expect(read(cyrillic)[1]).toMatch(/^guessed: .*--encoding/);
  expect(read(cyrillic, { encoding: "windows-1251" })).toEqual(["Игрок: 143 only"]);
  expect(thrown(() => read(cyrillic, { encoding: "runes" })).code).toBe("invalid-option");
});

test.each([
  ["nothing", "", "no-games"],
  ["a header alone", "name,score\n", "no-games"],
  ["a PDF", "%PDF-1.7\n1 0 obj", "invalid-file"],
  ["a web page", "<!doctype html><table>", "invalid-file"],
  ["an old workbook", Uint8Array.of(0xd0, 0xcf, 0x11, 0xe0), "invalid-file"],
  ["binary data", Uint8Array.from({ length: 500 }, (_, i) => i * 7), "invalid-file"],
  ["a number", 300, "invalid-file"],
])("%s is refused as a whole", (_, input, code) => {
  expect(thrown(() => read(input)).code).toBe(code);
});

test.each([
  ["bytes", () => new Uint8Array(50_000_001)],
  ["lines", () => "\n".repeat(2_500_001)],
  ["columns", () => `name,score\n${"1,".repeat(1001)}`],
])("too many %s are refused", (things, make) => {
  expect(thrown(() => read(make()))).toMatchObject({
    code: "limit-exceeded",
    message: expect.stringContaining(things),
  });
});
