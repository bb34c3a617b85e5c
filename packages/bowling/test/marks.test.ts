import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { BowlingError, formatMarks, NOTATIONS, parseMarks, scorecard } from "../src/index.js";
import { readPlainMarks } from "../src/marks/plain-marks.js";
import { tryNotations } from "../src/marks/choose-notation.js";
import { resolveRules } from "../src/rules.js";
import { games, RULE_OPTIONS, tenPinGames, thrown } from "./arbitraries.js";
import { WRITERS } from "./writers.js";

const NINE = "X 7/ 9- X -8 8/ -6 X X";

describe.each([
  ["8 1\n10\n6 4\n8 1\n9 1\n10\n10\n10\n9 1\n10\n10\n8", 203],
  ["8 1\n10\n6 4\n8 1\n9 1\n10\n10\n10\n9 1\n10\n10 8", 203],
  ["8 1\n10\n6 4\n8 1\n9 1\n10\n10\n10\n9 1\n10 10 8", 203],
  ["8 0, 7 2, 6 0, 6 2, 0 8, 6 1, 9 0, 8 0, 8 1, 5 2", 79],
  ["[nil, [8,1],[10],[6,4],[8,1],[9,1],[10],[10],[10],[9,1],[10],[10],[8]]", 203],
  ["[[6,3],[9,0],[0,3],[8,2],[7,3],[10,0],[9,1],[8,0],[10,0],[6,4,5]]", 139],
  ["0,10,1,5,0,0,0,0,X,X,X,5,1,8,1,0,4", 107],
  ["X -/ X 5- 8/ 9- X 81 1- 4/X", 137],
  ["X X X X X X X X X X X X", 300],
  ["Red: X|7/|9-|X|-8|8/|-6|X|X|X||81", 167],
  ["X7/9-X-88/-6XXX81", 167],
  ["45-54-36-27-09-63-81-18-90-72", 90],
  ["8-2 5-5 10 9-0 7-2 8-2 10 8-2 8-1 7-3-9", 158],
  ["X X X 72 (8)/ F9 X 7/ 9- XX8", 180],
  ["X X X 72 ⑧/ F9 X 7/ 9- XX8", 180],
  ["X X X 72 S8/ F9 X 7/ 9- XX8", 180],
  ["X 8/ 36 X 9/ 8/ X 9/ 9G XXX", 178],
])("%j", (text, total) => {
  test(`scores ${total}, however it was typed`, () => {
    const respelled = text.toLowerCase().replaceAll("-", "–").replaceAll(" ", "\u00a0");
    for (const version of [text, respelled, ` ${text.replaceAll("\n", " \r\n")}\r\n`]) {
      expect(scorecard(parseMarks(version))).toMatchObject({ total, complete: true });
    }
  });
});

test.each([
  ["⑤⑥", 1, 2, "frame 1: a ball of 6 with only 5 standing"],
  [`${NINE} 123`, 1, 26, "frame 10: the game is over"],
  [`${NINE} X56`, 1, 26, "frame 10: a ball of 6 with only 5 standing"],
  [`${NINE} 5XX`, 1, 25, "frame 10: a strike (X) takes the first ball"],
  [`${NINE} XX/`, 1, 26, "frame 10: a spare (/) takes the second ball"],
  [`${NINE} 81 72`, 1, 27, "the game is over"],
  ["8 1\r\n7 5\r\n3 3", 2, 3, "frame 2: a ball of 5 with only 3 standing"],
  ["8 1\n11\n3 3", 2, 1, "frame 2: a ball of 11"],
  ["8 1\n-1 3\n3 3", 2, 2, 'frame 2: can\'t read "-1"'],
  ["8 1\n2.5 3\n3 3", 2, 2, 'frame 2: can\'t read "2.5"'],
  ["8 1\n7\n3 3", 2, 1, "frame 2: the frame needs another ball"],
  ["X 7/ oops", 1, 6, 'can\'t read "oops"'],
  ["[[8,1],[10]", 1, 1, "never closed"],
])("%j is refused at line %i, column %i", (text, line, column, cause) => {
  const error = thrown(() => parseMarks(text));
  expect(error).toMatchObject({ line, column });
  expect(error.message).toContain(cause);
});

test("a tenth of X5 is unfinished", () => {
  expect(scorecard(parseMarks(`${NINE} X5`)).complete).toBe(false);
});

test("10 is ten, unless a frame's balls are written together", () => {
  expect(parseMarks("10 8 1").balls).toEqual([10, 8, 1]);
  expect(parseMarks("X 90 10 7/").balls).toEqual([10, 9, 0, 1, 0, 7, 3]);
  expect(parseMarks("9- 10 7/").balls).toEqual([9, 0, 10, 7, 3]);
});

test("two legal readings are both shown, and format chooses", () => {
  const error = thrown(() => parseMarks("81 10 72"));
  expect(error.code).toBe("ambiguous");
  expect(error.message).toMatch(
    /"marks" gives 81 1- 72 \(19\).*"marks-ten" gives 81 X 72 \(37\).*--format/,
  );
  expect(parseMarks("81 10 72", { format: "marks-ten" }).balls).toEqual([8, 1, 10, 7, 2]);
});

test("text that is too long, or not text, is refused", () => {
  expect(thrown(() => parseMarks("X ".repeat(5001))).code).toBe("limit-exceeded");
  expect(thrown(() => parseMarks([10])).code).toBe("invalid-marks");
  expect(thrown(() => parseMarks("X", { format: "runes" })).code).toBe("invalid-option");
});

test("any game comes back from its marks", () => {
  fc.assert(
    fc.property(fc.oneof(games(), games({ detailed: true })), (game) => {
      expect(parseMarks(formatMarks(game), game)).toStrictEqual(game);
    }),
    { numRuns: 2000 },
  );
});

test.each(Object.entries(WRITERS))(
  "a game in %s is read right or doubted, never misread",
  (_, { write, format }) => {
    fc.assert(
      fc.property(tenPinGames, (game) => {
        const text = write(game);
        expect(parseMarks(text, { format })).toEqual(game);
        let read;
        try {
          read = parseMarks(text);
        } catch (error) {
          return error.code === "ambiguous";
        }
        expect(read).toEqual(game);
      }),
    );
  },
);

test("the one-pass reader agrees with trying every notation", () => {
  const edit = fc.tuple(fc.nat(30), fc.nat(1), fc.constantFrom("", "", ..."0159-/Xx |"));
  const tenPins = fc.constantFrom(...RULE_OPTIONS.filter(({ rules }) => rules !== "five-pin"));
  let taken = 0;
  fc.assert(
    fc.property(
      games({ rules: tenPins, finished: true }),
      fc.constantFrom(" ", "", "|"),
      edit,
      (game, gap, [at, cut, added]) => {
        const text = [...formatMarks(game).replaceAll(" ", gap)].toSpliced(at, cut, added).join("");
        const quick = readPlainMarks(text, resolveRules(game));
        if (quick) expect(tryNotations(text, resolveRules(game)), text).toEqual(quick);
        if (quick) taken++;
      },
    ),
    { numRuns: 1500 },
  );
  expect(taken).toBeGreaterThan(200);
});

test("any text gives a legal game, or a BowlingError that points into it", () => {
  const unit = fc.constantFrom(..."0123456789XxFGSH/-|,;[](){}!.: \n", "10", "⑧", "nil", "😀");
  const text = fc.oneof(fc.string({ unit, maxLength: 40 }), fc.string({ unit: "binary" }));
  const format = fc.option(fc.constantFrom(...NOTATIONS), { nil: undefined, freq: 2 });
  fc.assert(
    fc.property(text, fc.constantFrom(...RULE_OPTIONS), format, (text, options, format) => {
      let game;
      try {
        game = parseMarks(text, { ...options, format });
      } catch (error) {
        if (!(error instanceof BowlingError)) throw error;
        return error.column <= text.split(/\r\n?|\n/)[error.line - 1].length;
      }
      return scorecard(game).frames.length === 10;
    }),
    { numRuns: 3000 },
  );
});
