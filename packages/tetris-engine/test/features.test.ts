import fc from "fast-check";
import { expect, test } from "vitest";
import { coreOf } from "../src/game.js";
import { Game } from "../src/index.js";
import { Cursor, FEATURES } from "../src/search/index.js";
import { anyPosition, movesOf, RULE_FAMILIES } from "./positions.js";

const range = (length) => [...Array(length).keys()];

/** The features as their documentation words them, cell by cell. */
function featuresOf(field) {
  const { width, rows } = field;
  const filled = (x, y) => field.isFilled(x, y);
  const cells = range(rows + 1).flatMap((y) => range(width).map((x) => [x, y]));
  const count = (test) => cells.filter(([x, y]) => test(x, y)).length;
  const heights = range(width).map((x) => range(rows).findLastIndex((y) => filled(x, y)) + 1);
  const isHole = (x, y) => !filled(x, y) && y < heights[x];
  const isWell = (x, y) => !filled(x, y) && filled(x - 1, y) && filled(x + 1, y);
  const runDown = (x, y) => (filled(x, y) ? 0 : 1 + runDown(x, y - 1));
  const steps = heights.slice(1).map((height, x) => height - heights[x]);
  const atRightWall = count((x, y) => x === width - 1 && !filled(x, y));
  return {
    // Both kinds of transition are counted from those of an empty field.
    rowTransitions:
      count((x, y) => filled(x, y) !== filled(x - 1, y)) + atRightWall - 2 * (rows + 1),
    columnTransitions: count((x, y) => filled(x, y) !== filled(x, y - 1)) - width,
    holes: count(isHole),
    wells: cells.reduce((sum, [x, y]) => sum + (isWell(x, y) ? runDown(x, y) : 0), 0),
    holeDepth: count((x, y) => filled(x, y) && range(y).some((below) => !filled(x, below))),
    rowsWithHoles: range(rows).filter((y) => range(width).some((x) => isHole(x, y))).length,
    diversity: new Set(steps.filter((step) => Math.abs(step) <= 2)).size,
  };
}

test.each([true, false])(
  "with simd %s, each feature is what a count of the cells gives",
  (simd) => {
    const anyRules = fc.oneof(RULE_FAMILIES.guideline, RULE_FAMILIES["other sizes"]);
    fc.assert(
      fc.property(anyPosition(anyRules), (game) => {
        const written = new Float64Array(FEATURES.length);
        new Cursor(game, { simd }).writeFeatures(written);
        expect(Object.fromEntries(FEATURES.map((name, at) => [name, written[at]]))).toEqual({
          landingHeight: 0,
          erodedCells: 0,
          ...featuresOf(coreOf(game).field),
        });
      }),
    );
  },
);

test("the first two features are of the last move", () => {
  const board = ["GGGGGGGG..", "GGGGGGGGG.", "GGGGGGGGG."];
  const cursor = new Cursor(new Game({ rules: "classic", pieces: "I", board }));
  cursor.play(movesOf(cursor).find((move) => cursor.unpack(move).cells.every(([x]) => x === 9)));
  const written = new Float32Array(3 + FEATURES.length);
  cursor.writeFeatures(written, 3);
  expect([...written.subarray(3, 5)]).toEqual([1.5, 4]);
});
