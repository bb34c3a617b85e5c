import { expect, test } from "vitest";
import { deriveRules, Game } from "../src/index.js";
import { placements } from "../src/search/index.js";
import { listen, play, refusal, ticks } from "./games.js";

const puzzle = (pieces, options = {}) => new Game({ pieces, endAfterPieces: true, ...options });

test("the previews shorten, and the game ends after the last piece", () => {
  const game = puzzle("TIO");
  const events = listen(game, ["end"]);
  expect([game.next(), play(game, "hardDrop").next()]).toEqual([["I", "O"], ["O"]]);
  expect([play(game, "hardDrop").next(), game.endReason()]).toEqual([[], null]);
  expect([play(game, "hardDrop").endReason(), game.placed]).toEqual(["out-of-pieces", 3]);
  expect(events).toEqual([["end", { status: "lost", reason: "out-of-pieces" }]]);
});

test.each([[5], [0]])("with %i previews, a hold can't reach past the last piece", (previews) => {
  const game = puzzle("TI", { rules: deriveRules("guideline", { previews }) });
  expect(game.canHold()).toBe(true);
  play(game, "hardDrop");
  expect([game.canHold(), game.act("hold")]).toEqual([false, false]);
  expect(placements(game).filter(({ hold }) => hold)).toEqual([]);
});

test("the last piece can be swapped with a held one, which comes out at the end", () => {
  const game = play(puzzle("T", { held: "O" }), "hold");
  expect([game.active().type, game.held()]).toEqual(["O", "T"]);
  play(game, "hardDrop");
  expect([game.active().type, game.held(), game.canHold()]).toEqual(["T", null, false]);
  expect(play(game, "hardDrop").endReason()).toBe("out-of-pieces");
});

test("a goal that the last piece reaches is a win", () => {
  const board = ["GGG....GGG"];
  for (const goal of [{ lines: 1 }, { garbage: 1 }]) {
    expect(play(puzzle("I", { board, goal }), "hardDrop").status()).toBe("won");
  }
  const noGarbage = puzzle("I", { board: ["LLL....JJJ"], goal: { garbage: 1 } });
  expect(play(noGarbage, "hardDrop").status()).toBe("lost");
});

test("it ends after an entry delay too, and even if it is endless", () => {
  const rules = deriveRules("guideline", { delays: { entry: [4] } });
  const game = play(puzzle("T", { rules, endless: true }), "hardDrop");
  ticks(game, 4);
  expect(game.endReason()).toBe("out-of-pieces");
});

test("a reseeded clone has as many pieces left, but hides the unseen ones", () => {
  const [copy, other] = ["IIII", "OOOO"].map((unseen) =>
    puzzle(`TIOJLS${unseen}`).clone({ seed: 7 }),
  );
  expect(copy.snapshot()).toEqual(other.snapshot());
  const restored = Game.restore(copy.snapshot());
  for (const side of "left right left right left right left right left right".split(" ")) {
    play(restored, `${side}*3 hardDrop`);
  }
  expect(restored.endReason()).toBe("out-of-pieces");
});

test("it needs pieces", () => {
  expect(refusal(() => new Game({ endAfterPieces: true }))).toMatch(/endAfterPieces: no pieces/);
});
