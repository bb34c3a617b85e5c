// A placement and its inputs must come to the same, whatever listeners do meanwhile.
import fc from "fast-check";
import { expect, test } from "vitest";
import { deriveRules, Game } from "../src/index.js";
import { Recorder, verifyReplay } from "../src/replay/index.js";
import { inputsFor, place, placements } from "../src/search/index.js";
import { listen, play } from "./games.js";

const withEntryDelay = (frames, changes = {}) =>
  deriveRules("guideline", { delays: { entry: [frames] }, gravity: [], ...changes });

function placeByInputs(game, placement) {
  play(game, inputsFor(game, placement).join(" "));
  while (game.status() === "playing" && !game.active()) game.tick();
}

test.each([[place], [placeByInputs]])(
  "garbage from a lock's listener blocks a late spawn",
  (put) => {
    const board = Array(17).fill("GGGGGGGGG.");
    const game = new Game({ rules: withEntryDelay(1), board, pieces: "OT" });
    game.on("lock", () => game.addGarbage(8, 9));
    put(game, { type: "O", rotation: 0, x: 0, y: 17 });
    expect([game.status(), game.endReason()]).toEqual(["lost", "block-out"]);
  },
);

test("they agree under any delay and listener, and the replay of the placements holds", () => {
  const anyGame = fc.record({
    delay: fc.constantFrom(0, 1, 4),
    seed: fc.nat(),
    endless: fc.boolean(),
    event: fc.constantFrom("lock", "clear", "wipe"),
    rows: fc.integer({ min: 1, max: 6 }),
    choices: fc.array(fc.nat(), { minLength: 10, maxLength: 20 }),
  });
  const property = fc.property(anyGame, ({ delay, seed, endless, event, rows, choices }) => {
    const rules = withEntryDelay(delay, { width: 5, scoring: { softDrop: 0, hardDrop: 0 } });
    const [placed, keyed] = [place, placeByInputs].map((put) => {
      const game = new Game({ rules, seed, endless });
      const recorder = new Recorder(game);
      const events = listen(game, ["clear", "hold", "wipe", "end"]);
      game.on(event, () => game.addGarbage(rows, 0));
      for (const choice of choices) {
        const all = placements(game);
        if (all.length > 0) put(game, all[choice % all.length]);
      }
      expect(verifyReplay(recorder.replay()).snapshot()).toEqual(game.snapshot());
      return [
        game.rows(),
        game.active(),
        game.score,
        game.endReason(),
        events.map(([name]) => name),
      ];
    });
    expect(placed).toEqual(keyed);
  });
  fc.assert(property, { numRuns: 40 });
});

test("a replay parts a placement in two only where a listener played between", () => {
  const recorder = new Recorder(new Game({ rules: withEntryDelay(2), pieces: "OO" }));
  const { game } = recorder;
  game.on("lock", () => game.placed === 2 && game.addGarbage(1, 0));
  for (const x of [0, 2]) place(game, { type: "O", rotation: 0, x, y: 0 });
  expect(recorder.replay().inputs).toBe("p(0,0,0,0)w(0,2,0,0)g(1,0)n");
});

test("the next piece is active even if a listener throws, or resets the game", () => {
  const recorder = new Recorder(new Game({ rules: withEntryDelay(2), pieces: "OT" }));
  const { game } = recorder;
  const stop = game.on("lock", () => {
    throw new Error("From a listener");
  });
  expect(() => place(game, placements(game)[0])).toThrow("From a listener");
  expect(game.active().type).toBe("T");
  stop();
  game.on("lock", () => game.reset(1));
  place(game, placements(game)[0]);
  expect([game.active().type, recorder.replay().inputs]).toEqual(["O", ""]);
});
