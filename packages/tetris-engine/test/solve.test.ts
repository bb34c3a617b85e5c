import fc from "fast-check";
import { expect, test } from "vitest";
import { parseFumen } from "../src/fumen/index.js";
import { PIECE_TYPES } from "../src/index.js";
import { drawClear } from "../src/solve/drawing.js";
import {
  formatSolveReport,
  perfectClearRate,
  perfectClears,
  solveReport,
} from "../src/solve/index.js";
import { parsePuzzle } from "../src/solve/puzzle.js";
import { isAccepted, refusal } from "./games.js";
import { keyOfSolution, plainSolutions, playOut } from "./solutions.js";

const OPENER = ["GGGGG....G", "GGGGGG...G", "GGGGGGG..G", "GGGGGG...G"];
const ONE_LINE = { board: ["GGGGGG...."], lines: 1 };

/** Rows whose gaps lie near one another, with room for two to four pieces. */
const anyBoard = fc
  .array(fc.tuple(fc.integer({ min: 3, max: 5 }), fc.integer({ min: 1, max: 5 })), {
    minLength: 2,
    maxLength: 5,
  })
  .map((gaps) => gaps.map(([x, size]) => ("G".repeat(x) + ".".repeat(size)).padEnd(10, "G")))
  .filter((board) => [8, 12, 16].includes(emptyIn(board)));
const emptyIn = (board) => board.join("").replaceAll("G", "").length;

const anyPuzzle = fc
  .record({
    board: anyBoard,
    letters: fc.stringMatching(/^[IOTJLSZTJL]{7}$/),
    spare: fc.nat(2),
    holding: fc.constantFrom("no hold", "empty", "empty", "held", "used"),
    rules: fc.constantFrom("guideline", "tetrio-2"),
    endAfterPieces: fc.boolean(),
  })
  .map(({ board, letters, spare, holding, ...rest }) => {
    const held = ["held", "used"].includes(holding) ? letters[0] : undefined;
    const queue = letters.slice(held ? 1 : 0, emptyIn(board) / 4 + spare);
    const [hold, holdUsed] = [holding !== "no hold", holding === "used"];
    return { ...rest, board, lines: board.length, queue, hold, held, holdUsed };
  });

test("the solutions are those of a plain search, each once, and each plays out on a game", () => {
  let solved = 0;
  fc.assert(
    fc.property(anyPuzzle, (puzzle) => {
      const solutions = [...perfectClears(puzzle)];
      expect(solutions.map(keyOfSolution).sort()).toEqual(plainSolutions(puzzle).sort());
      for (const solution of solutions) expect(playOut(puzzle, solution)).toBe(puzzle.lines);
      if (solutions.length > 0) solved++;
    }),
    { numRuns: 250 },
  );
  expect(solved).toBeGreaterThan(10);
});

const anySet = fc.shuffledSubarray([...PIECE_TYPES], { minLength: 1, maxLength: 3 });
/** A part of a pattern, with the queues that it makes. */
const anyPart = fc.tuple(anySet, fc.nat(), fc.boolean()).map(([set, pick, isNegated]) => {
  const length = 1 + (pick % set.length);
  let queues = [""];
  for (let at = 0; at < length; at++) {
    queues = queues.flatMap((queue) =>
      set.filter((it) => !queue.includes(it)).map((it) => queue + it),
    );
  }
  const others = PIECE_TYPES.filter((it) => !set.includes(it));
  const letters = isNegated ? `^${others.join("")}` : set.join("");
  return { text: `[${letters}]${length === set.length ? "!" : `p${length}`}`, queues };
});

test("a pattern's rate is that of its queues, solved one by one", () => {
  const anyParts = fc.array(anyPart, { minLength: 4, maxLength: 5 });
  fc.assert(
    fc.property(
      anyBoard,
      anyParts,
      fc.constantFrom("", ",", " , "),
      fc.boolean(),
      (board, parts, comma, hold) => {
        const puzzle = { board, hold, lines: board.length };
        const queues = parts.reduce(
          (heads, part) => heads.flatMap((head) => part.queues.map((it) => head + it)),
          [""],
        );
        const expected = queues.map(
          (queue) => `${queue} ${[...perfectClears({ ...puzzle, queue })].length > 0}`,
        );
        const heard = [];
        const onQueue = (queue, isSolved) => heard.push(`${queue} ${isSolved}`);
        const pattern = parts.map(({ text }) => text).join(comma);
        expect(perfectClearRate({ ...puzzle, pattern, onQueue })).toEqual({
          solved: expected.filter((it) => it.endsWith("true")).length,
          total: queues.length,
        });
        expect(heard.sort()).toEqual(expected.sort());
      },
    ),
    { numRuns: 60 },
  );
});

// The first two counts are published in solution-finder's tests.
test.each([
  [{ board: OPENER, pattern: "*p4" }, 514, 840],
  [{ board: Array(4).fill("GGGGGG...."), pattern: "T,*p4" }, 744, 840],
  [{ ...ONE_LINE, pattern: " * * " }, 13, 49],
  [{ ...ONE_LINE, pattern: "*!", hold: false }, 720, 5040],
  [{ ...ONE_LINE, pattern: "t[^t]P2" }, 5, 30],
])("%j solves %i of %i", (options, solved, total) => {
  expect(perfectClearRate(options)).toEqual({ solved, total });
});

test("it clears an empty field with ten pieces, and can be iterated twice", () => {
  const solutions = perfectClears({ queue: "IOTJLSZIOTJ" });
  const [[first], [again]] = [solutions, solutions];
  expect(playOut({ queue: "IOTJLSZIOTJ" }, first)).toBe(4);
  expect(again).toEqual(first);
});

test("a drawing shows a piece in two parts where a line was cleared between them", () => {
  const board = "XXXXXXXX..\nTTTXXX....\nXXXXXXXX..";
  const { solutions } = solveReport({ board, pattern: "IO", lines: 3, hold: false });
  expect(solutions[0].drawing).toEqual(["GGGGGGGGOO", "GGGGGGIIII", "GGGGGGGGOO"]);
});

test("distinct solutions have every picture once", () => {
  const options = { board: Array(4).fill("GGGGGG...."), queue: "JLOIT" };
  const puzzle = parsePuzzle(options);
  const pictures = (solutions) => [...solutions].map((it) => drawClear(puzzle, it).join());
  const all = pictures(perfectClears(options));
  expect(pictures(perfectClears({ ...options, distinct: true }))).toEqual([...new Set(all)]);
  expect(new Set(all).size).toBeLessThan(all.length);
});

test("a report reads a drawing or a fumen, and its own fumens play out", () => {
  const drawn = "\r\nxxxxx____X \r\n######...#\r\nIIIILLL..g\r\nGGGGGG...G\r\n\r\n";
  const progress = [];
  const onProgress = (done, total) => progress.push(`${done}/${total}`);
  const report = solveReport({ board: drawn, pattern: "*p4", onProgress });
  expect([report.solved, report.failures.length, progress.at(-1)]).toEqual([514, 326, "840/840"]);
  const [{ fumen, placements }] = report.solutions;
  expect(parseFumen(fumen).map(({ piece }) => piece.cells.toSorted())).toEqual(
    placements.map(({ cells }) => cells.toSorted()),
  );
  expect(solveReport({ board: `https://fumen.zui.jp/?${fumen}`, pattern: "*p4" })).toEqual(report);
  expect(formatSolveReport(report)).toContain("The first 100 of the 326 queues that fail:");
});

test.each([
  [{ pattern: "" }, "invalid-option | pattern[0]: expected a part such as T"],
  [
    { pattern: "*p4,X" },
    'pattern[4]: expected a part such as T, [SZ], [^T], *, *p3 or [SZL]!, got "X"',
  ],
  [{ pattern: "*p4," }, "pattern[4]: expected a part"],
  [{ pattern: "T,[SZ" }, "pattern[2]: expected a part"],
  [{ pattern: "T[SZ]p3" }, 'pattern[1]: "[SZ]p3" takes 3 from a set of 2 pieces'],
  [{ pattern: "*p0" }, "takes 0 from a set of 7"],
  [{ pattern: "[^IOTJLSZ]" }, "takes 1 from a set of 0"],
  [{ pattern: "[SSZ]" }, "names a piece twice"],
  [{ pattern: "*p2" }, "pattern: clearing 4 lines takes 3 pieces, and it has 2"],
  [{ pattern: "*!*!" }, "limit-exceeded | pattern: 25401600 queues is over the limit of 5000000"],
  [{ lines: 3 }, "invalid-board | board: it is 4 rows high, so clearing 3 can't empty it; try 4"],
  [{ board: ["GG........"] }, "have 38 empty cells, and each piece fills 4; try 1 for lines"],
  [{ board: ["G........."] }, "no number of lines up to 12 will do"],
  [{ lines: 13 }, "lines: expected an integer from 1 to 12"],
  [{ rules: "classic", hold: true }, "hold: these rules have no hold"],
])("%j is refused", (change, message) => {
  expect(refusal(() => perfectClearRate({ board: OPENER, pattern: "*p4", ...change }))).toContain(
    message,
  );
});

test.each([
  ["XXXX......\nXXXX.....", "board line 2: expected 10 cells, got 9"],
  ["XXXX  ....", 'board line 1: " " is not a cell'],
  ["\nXXXXXXXXXX", "board line 2: the row is full"],
  ["\n", "board: it has no rows"],
])("the drawing %j is refused", (board, message) => {
  expect(refusal(() => solveReport({ board, pattern: "*p7" }))).toContain(message);
});

test("any pattern or drawing is read or refused, and never crashes", () => {
  const anyText = (letters) => fc.string({ unit: fc.constantFrom(...letters), maxLength: 12 });
  const anyRow = fc.oneof(fc.constant("XXXXXX....\n"), anyText("X._ \n\r@ſ"));
  fc.assert(
    fc.property(anyRow, anyText("*[]^!,pIT2 ſ"), (board, pattern) => {
      fc.pre(pattern.split("*").length < 4);
      expect(isAccepted(() => solveReport({ board, pattern, lines: 1 }))).toBeTypeOf("boolean");
    }),
    { numRuns: 500 },
  );
});
