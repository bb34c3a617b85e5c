import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { Bot, DEFAULT_WEIGHTS } from "../src/bot/index.js";
import { deriveRules, Game } from "../src/index.js";
import { Recorder, verifyReplay } from "../src/replay/index.js";
import { place, placements } from "../src/search/index.js";
import { anyOptions, listen, play, refusal, RULE_NAMES, viaJson } from "./games.js";
import { anyPosition, keyOf, RULE_FAMILIES } from "./positions.js";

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
  [() => new Bot({ breadth: 0 }), "breadth: expected an integer from 1 to 100"],
  [() => new Bot().play(new Game(), { maxPieces: -1 }), "maxPieces: expected an integer"],
  [() => new Bot().choose({}), "game: expected a Game"],
])("bad input %# is refused", (run, message) => {
  expect(refusal(run)).toContain(`invalid-option | ${message}`);
});
