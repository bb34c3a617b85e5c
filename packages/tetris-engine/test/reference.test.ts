import fc from "fast-check";
import { expect, test } from "vitest";
import { deriveRules, Game } from "../src/index.js";
import { Random } from "../src/play/random.js";
import { sortedCells } from "./games.js";
import { cellsOf, SlowGame } from "./slow-game.js";

const STEERING = ["left", "right", "rotateCw", "rotateCcw", "rotate180", "softDrop", "hold"];

/** Plays both games alike: steer, sink, wriggle and lock, with garbage now and then. */
function playBoth(width, seed, seen) {
  const random = Random.seeded(seed);
  const below = (bound) => (random.next() >>> 0) % bound;
  const pieces = Array.from({ length: 50 }, () => "TTTIOJLSZ"[below(9)]).join("");
  const board = Array.from({ length: below(6) }, () =>
    Array.from({ length: width }, () => "..IOTJLSZG"[below(10)]).with(below(width), "."),
  ).map((row) => row.join(""));
  const rules = deriveRules("guideline", { width, halfTurns: true });
  const game = new Game({ rules, pieces, board });
  const reference = new SlowGame({ width, pieces, board });
  game.on("lock", ({ spin, lines }) => seen.add(spin).add(lines));
  game.on("end", ({ reason }) => seen.add(reason));

  const act = (action) => {
    const accepted = game.act(action);
    if (accepted !== reference.act(action)) expect.fail(`They differ on ${action}`);
    return accepted;
  };
  const steer = (steps) => Array.from({ length: steps }, () => act(STEERING[below(7)]));
  while (game.status() === "playing" && game.placed < 40) {
    const side = STEERING[below(2)];
    for (let steps = below(width); steps > 0; steps--) act(side);
    steer(below(4));
    if (below(4) > 0) while (act("softDrop"));
    if (below(12) === 0) {
      const garbage = [1 + below(below(8) === 0 ? 40 : 3), below(width)];
      game.addGarbage(...garbage);
      reference.addGarbage(...garbage);
    }
    steer(below(5));
    expect(sortedCells(game.active()?.cells ?? []).join(" ")).toBe(
      sortedCells(reference.piece ? cellsOf(reference.piece) : []).join(" "),
    );
    act("hardDrop");
    const summary = (g, held) => [g.score, g.lines, g.level, held, ...g.rows()].join("\n");
    expect(summary(game, game.held())).toBe(summary(reference, reference.held));
  }
}

test("the engine agrees with a grid of letters on every step", () => {
  const seen = new Set();
  const widths = fc.constantFrom(4, 4, 5, 6, 10, 11, 30);
  fc.assert(
    fc.property(widths, fc.noBias(fc.nat()), (width, seed) => playBoth(width, seed, seen)),
    { numRuns: 600 },
  );
  const wanted = [1, 2, "mini", "full", "block-out", "lock-out", "garbage"];
  expect([...seen]).toEqual(expect.arrayContaining(wanted));
});
