import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { checksum } from "../src/stored/checksum.js";
import { coreOf } from "../src/game.js";
import { deriveRules, Game } from "../src/index.js";
import {
  anyInputs,
  anyOptions,
  damaged,
  feed,
  isAccepted,
  play,
  refusal,
  ticks,
  viaJson,
} from "./games.js";

/** Every number and flag in a game's state, so that one left out of a copy shows. */
const counters = (game) =>
  [coreOf(game), coreOf(game).dealer].map((part) =>
    Object.entries(part).filter(
      ([name, value]) => typeof value !== "object" && name !== "revision",
    ),
  );

test.each([
  ["a clone", (game) => game.clone()],
  ["a restored snapshot", (game) => Game.restore(viaJson(game.snapshot()))],
])("%s plays on exactly as the game does, and apart from it", (_, copyOf) => {
  fc.assert(
    fc.property(anyOptions, anyInputs, anyInputs, (options, before, after) => {
      const game = feed(new Game(options), before);
      const snapshot = game.snapshot();
      const copy = copyOf(game);
      if (game.active()) expect(counters(copy)).toEqual(counters(game));
      feed(copy, after);
      expect(game.snapshot()).toStrictEqual(viaJson(snapshot));
      expect(feed(game, after).snapshot()).toEqual(copy.snapshot());
    }),
  );
});

test("reset gives the game that the same options and that seed would", () => {
  fc.assert(
    fc.property(anyOptions, anyInputs, fc.integer(), (options, inputs, seed) => {
      const game = feed(new Game(options), inputs);
      const fresh = new Game({ ...options, seed });
      game.rows();
      game.reset(seed);
      expect([game.snapshot(), game.rows()]).toEqual([fresh.snapshot(), fresh.rows()]);
    }),
    { numRuns: 50 },
  );
});

describe("a reseeded clone", () => {
  const future = (game, count) =>
    Array.from({ length: count }, () => play(game, "hardDrop").next().at(-1)).join("");

  test("shows the same, but hides the generator and the unseen script", () => {
    const [a, b] = ["IIII", "OOOO"].map(
      (unseen, seed) => new Game({ seed, pieces: `TIOJLS${unseen}`, endless: true }),
    );
    const copy = a.clone({ seed: 7 });
    expect([copy.active(), copy.next()]).toEqual([a.active(), a.next()]);
    expect(copy.snapshot()).toEqual(b.clone({ seed: 7 }).snapshot());
    expect(future(copy, 14)).not.toBe(future(a.clone({ seed: 8 }), 14));
    expect(future(a, 4)).toBe("IIII");
  });

  test("keeps what is left of the bag, in a new order", () => {
    const game = new Game({ rules: "classic", seed: 1, endless: true });
    const rests = [1, 2, 3, 4, 5].map((seed) => future(game.clone({ seed }), 5));
    const sorted = (letters) => [...letters].sort().join("");
    expect(new Set(rests.map(sorted))).toEqual(new Set([sorted(future(game, 5))]));
    expect(new Set(rests).size).toBeGreaterThan(3);
  });

  test("hides the NES's register", () => {
    const [a, b] = [1, 2].map((seed) => new Game({ rules: "nes", seed, pieces: "TI" }));
    expect(a.clone({ seed: 7 }).snapshot()).toEqual(b.clone({ seed: 7 }).snapshot());
  });
});

describe("a damaged snapshot", () => {
  const game = new Game({
    rules: deriveRules("guideline", { previews: 3 }),
    seed: 1,
    pieces: "OT",
  });
  ticks(play(game, "hardDrop"), 70, { left: true });
  const snapshot = game.snapshot();
  const withState = (changes) => ({ ...snapshot, state: { ...snapshot.state, ...changes } });
  const withDealer = (changes) => withState({ dealer: { ...snapshot.state.dealer, ...changes } });
  const at = (x, y) => withState({ active: { ...snapshot.state.active, x, y } });

  test.each([
    [JSON.stringify(snapshot), /^invalid-snapshot \| snapshot: expected an object/],
    [{ version: 2, cells: [] }, /^unsupported-version \| snapshot.version: 2 is newer/],
    [{ ...snapshot, options: { rules: "nes" } }, /^invalid-snapshot \| snapshot.options.seed/],
    [withState({ board: ["GGG"] }), /^invalid-snapshot \| snapshot.state.board\[0\]: expected 10/],
    [withState({ lines: -1 }), /snapshot.state.lines: expected an integer/],
    [withState({ active: null }), /snapshot.state.active: expected an object/],
    [at(4, 0), /snapshot.state.active: the piece overlaps the stack/],
    [at(9, 5), /snapshot.state.active.x: expected an integer from 1 to 8/],
    [withDealer({ bag: "TT" }), /dealer.bag: a piece is listed twice/],
    [withDealer({ next: "T" }), /dealer.next: expected 3 pieces/],
    [withDealer({ random: [0, 0, 0, 0] }), /dealer.random: the state is all zeros/],
    [withState({ score: 1e6 }), /snapshot.checksum: it doesn't match/],
  ])("is refused with the cause: case %#", (value, expected) => {
    expect(refusal(() => Game.restore(value))).toMatch(expected);
  });

  test("is always refused", () => {
    fc.assert(
      fc.property(fc.oneof(damaged(snapshot), fc.anything()), (value) => {
        expect(isAccepted(() => Game.restore(value))).toBe(false);
      }),
      { numRuns: 1000 },
    );
  });

  test("with its checksum mended is refused, or is a game that can be played and saved", () => {
    const { version, options, state } = snapshot;
    fc.assert(
      fc.property(damaged({ version, options, state }), anyInputs, (content, inputs) => {
        const value = { ...content, checksum: checksum(content) };
        if (!isAccepted(() => Game.restore(value))) return;
        const played = feed(Game.restore(value), inputs).snapshot();
        expect(Game.restore(viaJson(played)).snapshot()).toEqual(played);
      }),
      { numRuns: 400 },
    );
  });
});
