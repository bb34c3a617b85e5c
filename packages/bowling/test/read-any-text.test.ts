import fc from "fast-check";
import Papa from "papaparse";
import { expect, test } from "vitest";
import { BowlingError, parseGame } from "../src/index.js";
import { csvRows } from "../src/read/rows/csv.js";
import { cleanText } from "../src/read/input/text.js";
import { readGames } from "../src/read/index.js";
import { gamesReport } from "../src/sheet/index.js";
import { games, RULE_OPTIONS } from "./arbitraries.js";
import { G137, G167 } from "./summary.js";

const FILES = [
  `name,date,marks,score\nRed,2025-09-02,${G167},167\nBlue,,,143\n`,
  `name,1,2,3,4,5,6,7,8,9,10\nRed,${G137.replaceAll(" ", ",")}\n,20,40,55,60,79,88,107,116,117,137\n`,
  "name,f1b1,f1b2,f2b1,f2b2,f1_score\nRed,10,,7,3,20\n",
  "frame,ball 1,ball 2,leave,split,score\n1,8,1,7-Oct,1,9\n2,10,,,,\n3,7,3,2/4/2007,0,\n",
  "Name,Game 1,Game 2,Total\nRed,157,143,300\n",
  "name,pins\nRed,10\nRed,7\nBlue,3\nBlue,F\nRed,3\n",
  `Red: ${G167} = 167\nBlue: ${G137}\n`,
  "Red\n8 1\n10\n6 4\n8 1\n9 1\n10\n10\n10\n9 1\n10\n10\n8\n\n7 2\n",
  "Red\t10\nBlue\t3\nBlue\t7\nRed\t7\n",
  "[[[8,1],[10]],\n[nil,[7,3],[9,0]]]",
  '{"version":1,"games":[{"bowler":"Red","recordedTotal":7,"game":{"version":1,"rules":"world","balls":[7]}}]}',
  '[{"name":"Red","frames":[[8,1],[10]],"score":19}]',
];

const unit = fc.constantFrom(
  ...'0123456789XF/-|,;[]{}()":#=. \n\r\t',
  "10",
  "Red",
  "null",
  "2-Aug",
  "score",
);
const edits = fc.array(fc.tuple(fc.nat(150), fc.nat(6), fc.string({ unit, maxLength: 4 })), {
  maxLength: 4,
});
const damaged = fc
  .tuple(fc.constantFrom(...FILES), edits)
  .map(([file, list]) =>
    list.reduce(
      (text, [at, cut, added]) =>
        text.slice(0, at % file.length) + added + text.slice((at % file.length) + cut),
      file,
    ),
  );

test.each([
  ["damaged files", damaged, 3000],
  ["a soup of marks", fc.string({ unit, maxLength: 80, size: "max" }), 1000],
  ["any text or bytes", fc.oneof(fc.string({ unit: "binary" }), fc.uint8Array(), fc.json()), 500],
])("%s give games or a BowlingError", (_, inputs, numRuns) => {
  fc.assert(
    fc.property(inputs, fc.constantFrom({}, {}, ...RULE_OPTIONS), (input, options) => {
      let result;
      try {
        result = readGames(input, options);
      } catch (error) {
        if (error instanceof BowlingError) return;
        throw error;
      }
      expect(result.records.length + result.errors.length).toBeGreaterThan(0);
      for (const { game } of result.games) if (game) expect(parseGame(game)).toEqual(game);
      for (const error of result.errors) expect(error).toBeInstanceOf(BowlingError);
      expect([...gamesReport(result.games, "csv")].length).toBeGreaterThan(result.games.length);
    }),
    { numRuns },
  );
});

test.each(["json", "csv"])("games written as %s come back", (format) => {
  const name = fc.constantFrom(
    null,
    "Red",
    "=1+1",
    "'=1",
    "-",
    'A "B", C;',
    "X",
    "Zoë",
    "名前",
    "#1",
    "Total",
    "N/A",
  );
  const record = fc.oneof(
    fc.record({
      bowler: name,
      game: games({ detailed: true }).filter(({ balls }) => balls.length > 0),
    }),
    fc.record({
      bowler: name,
      game: fc.constant(null),
      recordedTotal: fc.integer({ min: 20, max: 300 }),
    }),
  );
  fc.assert(
    fc.property(fc.array(record, { minLength: 1, maxLength: 5 }), (records) => {
      const text = [...gamesReport(records, format)].join("");
      expect(readGames(text), text).toMatchObject({
        games: records.map((one) => ({ ...one })),
        errors: [],
        warnings: [],
      });
    }),
    { numRuns: 200 },
  );
});

test("record by record, cells are cut as in a whole file, and each knows where it starts", () => {
  const cell = fc.string({ unit: fc.constantFrom(...'ab",;\t\n '), maxLength: 6 });
  const rows = fc.array(fc.array(cell, { minLength: 2, maxLength: 4 }), {
    minLength: 1,
    maxLength: 4,
  });
  fc.assert(
    fc.property(
      rows,
      fc.constantFrom(",", ";", "\t"),
      fc.constantFrom("\n", "\r\n", "\r"),
      (data, delimiter, newline) => {
        const text = Papa.unparse(data, { delimiter, newline });
        const ours = [...csvRows(`${cleanText(text)}\n`, delimiter)];
        const theirs = Papa.parse(text, { delimiter, newline, transform: (value) => value.trim() });
        expect(ours.map((row) => row.map((piece) => piece.text))).toEqual(
          theirs.data.filter((row) => row.some(Boolean)),
        );
        for (const piece of ours.flat())
          expect(text.startsWith(piece.text.charAt(0), piece.at)).toBe(true);
      },
    ),
    { numRuns: 500 },
  );
});
