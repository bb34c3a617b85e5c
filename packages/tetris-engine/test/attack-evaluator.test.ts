import fc from "fast-check";
import { expect, test } from "vitest";
import { Candidates } from "../src/bot/attack/candidates.js";
import { Evaluator } from "../src/bot/attack/evaluator.js";
import { Slot } from "../src/bot/attack/slots.js";
import { unpackWeights } from "../src/bot/attack/tables.js";
import { TUNED_WEIGHTS } from "../src/bot/attack/tuned-weights.js";
import { deriveRules, Game } from "../src/index.js";
import { tablesOf } from "../src/rules/derive-rules.js";
import { place, placements } from "../src/search/index.js";
import { slowFeatures } from "./attack-features.js";

const WEIGHTS = unpackWeights(TUNED_WEIGHTS);
const DOUBLE = ["GGG.......", "GG...GGGGG", "GGG.GGGGGG"];
const TRIPLE = ["GGG.......", "GG........", "GG.GGGGGGG", "GG..GGGGGG", "GG.GGGGGGG"];
const mirrored = (board) => board.map((row) => [...row].reverse().join(""));
const sorted = (numbers) => numbers.toSorted((a, b) => a - b);

function masksOf(rows) {
  const masks = new Int32Array(44);
  rows.forEach((row, y) => [...row].forEach((cell, x) => (masks[y] |= cell === "." ? 0 : 1 << x)));
  return masks;
}

/** Rows from the bottom, none of them full or empty. */
const raggedRows = (width) =>
  fc.array(
    fc
      .array(fc.constantFrom("G", "G", "."), { minLength: width, maxLength: width })
      .map((cells) => cells.join(""))
      .filter((row) => row.includes(".") && row.includes("G")),
    { maxLength: 14, size: "max" },
  );

/** Chance seldom makes a slot, so these stand on the ragged rows, some with a cell knocked out. */
const rowsWithSlots = fc
  .tuple(
    raggedRows(10),
    fc.constantFrom(
      DOUBLE,
      TRIPLE,
      [...DOUBLE, ...DOUBLE.slice(1)],
      [DOUBLE[0], ...DOUBLE.slice(1), ...TRIPLE.slice(2)],
    ),
    fc.boolean(),
    fc.nat(60),
  )
  .map(([below, slot, isMirrored, cell]) => {
    const cells = [...slot.join("")].map((it, at) => (at === cell ? "." : it));
    const board = cells.join("").match(/.{10}/g);
    return [...below, ...(isMirrored ? mirrored(board) : board).reverse()];
  });

const situations = fc.record({
  held: fc.nat(7),
  piecesBeforeT: fc.nat(9),
  tDelay: fc.nat(3),
  iDelay: fc.nat(3),
  combo: fc.nat(9),
  backToBack: fc.boolean(),
  garbage: fc.nat(14),
});

test.each([
  [10, rowsWithSlots],
  [10, raggedRows(10)],
  [5, raggedRows(5)],
  [13, raggedRows(13)],
])("%# the features of a field %i wide are those that a slow search finds", (width, boards) => {
  const rules = deriveRules("guideline", { width });
  const evaluator = new Evaluator(tablesOf(rules), WEIGHTS);
  fc.assert(
    fc.property(boards, situations, (rows, situation) => {
      evaluator.trace = [];
      const rating = evaluator.rate(masksOf(rows), rows.length, situation);
      const expected = slowFeatures(rows, rules, situation);
      expect(sorted(evaluator.trace)).toEqual(sorted(expected));
      const worth = (it) => WEIGHTS.calm[it] + evaluator.danger * WEIGHTS.tense[it];
      expect(rating).toBeCloseTo(
        expected.reduce((sum, it) => sum + worth(it), 0),
        1,
      );
    }),
    { numRuns: 300 },
  );
});

test.each([DOUBLE, TRIPLE].flatMap((board) => [[board], [mirrored(board)]]))(
  "a T really can spin into slot %#, and clears its rows",
  (board) => {
    const slot = new Slot();
    expect(slot.find(masksOf(board.toReversed()), board.length, 1023)).toBe(true);
    const lines = placements(new Game({ board, pieces: "TT" })).map((placement) => {
      const game = new Game({ board, pieces: "TT" });
      place(game, placement);
      return placement.spin === "full" ? game.lines : 0;
    });
    expect([slot.lines, slot.missing]).toEqual([Math.max(...lines), 0]);
  },
);

test("candidates come out best first, each with its own move", () => {
  fc.assert(
    fc.property(
      fc.array(fc.integer({ min: -99, max: 99 }), { maxLength: 3000, size: "max" }),
      (scores) => {
        const candidates = new Candidates();
        scores.forEach((score, at) => candidates.add(at, 2 * at, score));
        candidates.arrange();
        const taken = [];
        for (; candidates.size > 0; candidates.dropBest())
          taken.push(scores[candidates.moves[0] - candidates.parents[0]]);
        expect(taken).toEqual(sorted(scores).reverse());
      },
    ),
    { numRuns: 20 },
  );
});
