import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { Bot, DEFAULT_WEIGHTS, TUNED_BOT } from "../src/bot/index.js";
import { deriveRules, Game, RULE_SETS } from "../src/index.js";
import { Recorder, verifyReplay } from "../src/replay/index.js";
import { FEATURES, place, placements } from "../src/search/index.js";
import { anyOptions, listen, play, refusal, RULE_NAMES, viaJson } from "./games.js";
import { anyPosition, keyOf, RULE_FAMILIES } from "./positions.js";

/** What the first release scores below. Programs rely on the default choices, ties included. */
const RELEASED_SCORES = { guideline: 1_081_750, classic: 349_020, nes: 361_260 };
const NO_WEIGHTS = Object.fromEntries(Object.keys(DEFAULT_WEIGHTS).map((name) => [name, 0]));
const small = (changes) =>
  deriveRules("guideline", {
    height: 5,
    randomizer: "uniform",
    previews: 0,
    hold: false,
    ...changes,
  });

function totalLines(bot, rules, games, maxPieces = 1000) {
  let lines = 0;
  for (let seed = 0; seed < games; seed++) {
    const game = new Game({ rules, seed });
    bot.play(game, { maxPieces });
    lines += game.lines;
  }
  return lines;
}

describe.each(RULE_NAMES)("under %s", (rules) => {
  test("it survives a thousand direct placements, in a game that replays", () => {
    const game = new Game({ rules, seed: 3 });
    const recorder = new Recorder(game);
    new Bot().play(game, { maxPieces: 1000 });
    expect([game.status(), game.placed]).toEqual(["playing", 1000]);
    expect(game.lines).toBeGreaterThan(390);
    expect(game.score).toBe(RELEASED_SCORES[rules]);
    expect(verifyReplay(viaJson(recorder.replay())).rows()).toEqual(game.rows());
  });

  test("it wins input by input, against gravity and garbage", () => {
    const game = new Game({ rules, seed: 3, startLevel: 9, goal: { lines: 20 } });
    const bot = new Bot();
    while (game.status() === "playing") {
      const action = bot.nextAction(game);
      if (action) expect(game.act(action)).toBe(true);
      game.tick();
      if (game.frames % 301 === 0) game.addGarbage(1, game.frames % 10);
    }
    expect(game.status()).toBe("won");
  });
});

test.each(Object.keys(RULE_SETS))("under %s, every steered piece locks at any level", (rules) => {
  for (const [seed, level] of [
    [3, 20],
    [4, 20],
    [6, 20],
    [1, 13],
    [2, 16],
    [5, 29],
  ]) {
    const game = new Game({
      rules,
      seed,
      startLevel: Math.min(level, RULE_SETS[rules].levels.lastStart),
    });
    const bot = new Bot({ lookahead: 0 });
    while (game.status() === "playing" && game.placed < 60 && game.frames < 20_000) {
      const action = bot.nextAction(game);
      if (action) game.act(action);
      game.tick();
    }
    expect(game.frames).toBeLessThan(20_000);
  }
});

test("its inputs make the placements that it chooses", () => {
  const [steered, placed] = [new Game({ seed: 5 }), new Game({ seed: 5 })];
  const bot = new Bot();
  while (steered.placed < 60) steered.act(bot.nextAction(steered));
  while (placed.placed < 60) place(placed, bot.choose(placed));
  expect([steered.rows(), steered.held()]).toEqual([placed.rows(), placed.held()]);
});

test("in any position it ranks legal placements, and all of the active piece's cells", () => {
  const bot = new Bot({ lookahead: 2, breadth: 2 });
  const cellsOf = (list) =>
    new Set(list.filter(({ hold }) => !hold).map((it) => keyOf({ ...it, spin: "" })));
  fc.assert(
    fc.property(anyPosition(fc.oneof(...Object.values(RULE_FAMILIES))), (game) => {
      const before = game.snapshot();
      const [legal, ranked] = [placements(game), bot.rank(game)];
      expect(legal.map(keyOf)).toEqual(expect.arrayContaining(ranked.map(keyOf)));
      expect(cellsOf(ranked)).toEqual(cellsOf(legal));
      expect(bot.choose(game)).toEqual(ranked[0]);
      expect(game.snapshot()).toEqual(before);
    }),
  );
});

test("one bot plays games of any options in turn, each to its end or its limit", () => {
  const bot = new Bot();
  fc.assert(
    fc.property(anyOptions, (options) => {
      const game = new Game(options);
      bot.play(game, { maxPieces: 40 });
      expect(game.placed === 40 || game.status() !== "playing").toBe(true);
    }),
    { numRuns: 40 },
  );
});

test("it can't see past the previews", () => {
  const bot = new Bot({ lookahead: 2 });
  for (const previews of [0, 1]) {
    const game = new Game({ rules: small({ previews, hold: true }), seed: 1, endless: true });
    for (let piece = 0; piece < 40; piece++) {
      expect(bot.choose(game.clone({ seed: piece }))).toEqual(bot.choose(game));
      bot.play(game, { maxPieces: 1 });
    }
  }
});

test("looking ahead, a preview and the hold each make it last longer", () => {
  const greedy = totalLines(new Bot({ lookahead: 0 }), small({}), 30);
  expect(totalLines(new Bot(), small({}), 30)).toBeGreaterThan(1.2 * greedy);
  expect(totalLines(new Bot(), small({ previews: 1 }), 30)).toBeGreaterThan(1.5 * greedy);
  expect(totalLines(new Bot({ lookahead: 0 }), small({ hold: true }), 30)).toBeGreaterThan(
    2 * greedy,
  );
});

test("the tuned setting is plain data, and outlasts thousands of pieces on ten rows", () => {
  const game = new Game({ rules: small({ height: 10 }), seed: 1 });
  new Bot(viaJson(TUNED_BOT)).play(game, { maxPieces: 5000 });
  expect([game.status(), game.placed]).toEqual(["playing", 5000]);
});

test("it plans for an unseen piece only within dangerRows of the top", () => {
  const game = new Game({ rules: small({ height: 10 }), board: Array(6).fill("GGG.GGGGGG") });
  const plansAhead = (dangerRows) => {
    const depths = new Set();
    const value = ({ depth }) => (depths.add(depth), 0);
    new Bot({ evaluator: { value }, dangerRows }).choose(game);
    return depths.size > 1;
  };
  expect([3, 4].map(plansAhead)).toEqual([false, true]);
});

test("an evaluator that sums the weighted features chooses as the weights do", () => {
  const features = new Float64Array(FEATURES.length);
  const sum = (from, to) => (cursor) => {
    cursor.writeFeatures(features);
    return FEATURES.slice(from, to).reduce(
      (total, name, at) => total + DEFAULT_WEIGHTS[name] * features[from + at],
      0,
    );
  };
  const own = new Bot({ evaluator: { reward: sum(0, 2), value: sum(2) } });
  const game = new Game({ rules: "classic", seed: 1 });
  for (const bot = new Bot(); game.placed < 100; bot.play(game, { maxPieces: 1 })) {
    expect(own.choose(game)).toEqual(bot.choose(game));
  }
});

test("an evaluator sees spins, and its rewards add up along a line of play", () => {
  const evaluator = { value: () => 0, reward: (cursor) => cursor.outcome().attack };
  const board = ["GG........", "G...GGGGGG", "GG.GGGGGGG"];
  const game = new Game({ rules: deriveRules("guideline", { hold: false }), pieces: "OT", board });
  const events = listen(game, ["clear"]);
  new Bot({ evaluator, breadth: 100 }).play(game, { maxPieces: 2 });
  expect(events[0][1]).toMatchObject({ spin: "full", attack: 4 });
});

test("it plays a puzzle to its last piece", () => {
  const game = new Game({ pieces: "OII", board: ["GG........"], endAfterPieces: true });
  new Bot({ lookahead: 3 }).play(game);
  expect([game.placed, game.lines > 0]).toEqual([3, true]);
});

test("it holds for the piece that clears four lines", () => {
  const game = new Game({ pieces: "SI", board: Array(4).fill("GGGGGGGGG.") });
  expect(new Bot({ lookahead: 0 }).choose(game)).toMatchObject({ type: "I", hold: true });
});

test("it takes the spin that its placement can score", () => {
  const game = new Game({ pieces: "TO", board: ["GG........", "G...GGGGGG", "GG.GGGGGGG"] });
  const events = listen(game, ["clear"]);
  new Bot().play(game, { maxPieces: 1 });
  expect(events[0][1]).toMatchObject({ spin: "full", lines: 2 });
});

test("its weights decide, but never for a move that loses at once", () => {
  const climber = new Bot({ weights: { ...NO_WEIGHTS, landingHeight: 1 }, lookahead: 0 });
  const board = [...Array(10).fill("GG........"), ...Array(9).fill("GGGG......")];
  const rules = deriveRules("guideline", { hold: false });
  expect(climber.choose(new Game({ rules, pieces: "O", board })).y).toBe(19);
  expect(climber.choose(new Game({ rules, pieces: "O", board: ["GG........", ...board] })).y).toBe(
    9,
  );
});

test("it has nothing to choose once the game is over", () => {
  const game = play(
    new Game({ pieces: "I", board: ["GGG....GGG"], goal: { lines: 1 } }),
    "hardDrop",
  );
  const bot = new Bot();
  expect([bot.choose(game), bot.rank(game), bot.nextAction(game)]).toEqual([null, [], null]);
});

test.each([
  [() => new Bot({ weights: { hole: 1 } }), 'weights: unknown key "hole"'],
  [() => new Bot({ weights: { holes: NaN } }), "weights.holes: expected a number"],
  [() => new Bot({ lookahead: 6 }), "lookahead: expected an integer from 0 to 5"],
  [() => new Bot({ evaluator: {} }), "evaluator.value: expected a function"],
  [
    () => new Bot({ evaluator: { value: () => 0 }, weights: {} }),
    "weights: a bot with an evaluator",
  ],
  [
    () => new Bot({ evaluator: { value: () => NaN } }).choose(new Game()),
    "evaluator.value(): expected a number",
  ],
  [() => new Bot({ breadth: 0 }), "breadth: expected an integer from 1 to 100"],
  [() => new Bot().play(new Game(), { maxPieces: -1 }), "maxPieces: expected an integer"],
  [() => new Bot().choose({}), "game: expected a Game"],
])("bad input %# is refused", (run, message) => {
  expect(refusal(run)).toContain(`invalid-option | ${message}`);
});
