// Ways to set up and drive a match, shared by the versus tests.
import fc from "fast-check";
import { ACTIONS, deriveRules } from "../src/index.js";
import { place, placements } from "../src/search/index.js";
import { anyKeys, play, ticks } from "./games.js";

/** Rows that are open only at the right wall. */
export const wells = (count) => Array(count).fill("GGGGGGGGG.");

/** Drops an I down the right wall. */
export const fourLines = (game) => play(game, "rotateCw right*4 hardDrop");

/** On a narrow field, even random play clears lines. Here each clear also sends rows. */
export const narrow = (base, changes = {}) =>
  deriveRules(base, { width: 4, attack: { lines: [0, 2, 3, 4, 5], cap: 3 }, ...changes });

const anySeat = fc.constantFrom(0, 1);

export const anyMatch = fc.record({
  options: fc.record({
    rules: fc.constantFrom(
      narrow("guideline"),
      narrow("tetrio-1"),
      narrow("tetrio-2"),
      narrow("guideline", { delays: { entry: [3], clear: [5] } }),
      "nes",
    ),
    seed: fc.maxSafeInteger(),
  }),
  inputs: fc.array(
    fc.oneof(
      { weight: 8, arbitrary: fc.record({ seat: anySeat, lowest: fc.nat(1) }) },
      { weight: 3, arbitrary: fc.record({ seat: anySeat, action: fc.constantFrom(...ACTIONS) }) },
      { weight: 4, arbitrary: fc.record({ keys: fc.tuple(anyKeys, anyKeys), count: fc.nat(25) }) },
      { weight: 1, arbitrary: fc.record({ seat: anySeat, hole: fc.nat(3) }) },
    ),
    { maxLength: 90, size: "max" },
  ),
});

const height = ({ cells }) => cells.reduce((sum, [, y]) => sum + y, 0);

/** Plays `anyMatch`'s inputs, with the seats changed over if `swap` is set. */
export function feedMatch(versus, inputs, swap = false) {
  for (const { seat, lowest, action, keys, count, hole } of inputs) {
    const game = versus.games[swap ? 1 - seat : seat];
    if (keys) ticks(versus, count, swap ? keys.toReversed() : keys);
    else if (action) game.act(action);
    else if (hole !== undefined) game.addGarbage(1, hole);
    else {
      const placement = placements(game).sort((a, b) => height(a) - height(b))[lowest];
      if (placement) place(game, placement);
    }
  }
  return versus;
}
