import fc from "fast-check";
import { expect, test } from "vitest";
import { coreOf } from "../src/game.js";
import { deriveRules, Game } from "../src/index.js";
import { anyInputs, anyOptions, feed, listen, play, refusal, stack } from "./games.js";

test("one lock sends lock, clear, level and end, in that order", () => {
  const rules = deriveRules("guideline", { levels: { firstRise: [2] } });
  const board = ["GGGGGGGGG.", "GGGGGGGG..", "GGGGGGGGG."];
  const game = new Game({ rules, board, pieces: "TI", goal: { lines: 2 } });
  const events = listen(game);
  const piece = play(game, "hold rotateCw right*4").ghost();
  play(game, "hardDrop");
  const lock = { piece, spin: "none", lines: 2, points: 300 };
  const empty = Array(16).fill("..........");
  const before = [...empty, ".........I", "GGGGGGGGGI", "GGGGGGGG.I", "GGGGGGGGGI"];
  const chains = { combo: 0, backToBack: false, perfectClear: false };
  expect(events).toEqual([
    ["hold", { held: "T" }],
    ["lock", lock],
    ["clear", { ...lock, ...chains, rows: [0, 2], before, garbageRows: 2, attack: 1 }],
    ["level", { level: 2 }],
    ["end", { status: "won", reason: "goal" }],
  ]);
  expect(stack(game)).toEqual([".........I", "GGGGGGGG.I"]);
});

test("a listener sees the step complete", () => {
  const game = new Game({ pieces: "IT", board: ["GGG....GGG"] });
  const seen = [];
  game.on("lock", () => seen.push(game.lines, game.active().type));
  play(game, "hardDrop");
  expect(seen).toEqual([1, "T"]);
});

test("a listener may play on, and the events stay in order", () => {
  const game = new Game({ pieces: "IOT", board: ["GGG....GGG"] });
  game.on("lock", ({ piece }) => piece.type === "I" && game.act("hardDrop"));
  const events = listen(game);
  play(game, "hardDrop");
  expect(events.map(([name, { piece }]) => name + piece.type)).toEqual([
    "lockI",
    "clearI",
    "lockO",
  ]);
});

test("a listener that throws leaves the game whole", () => {
  const game = new Game({ pieces: "IT" });
  const remove = game.on("lock", () => expect.fail("from the listener"));
  expect(() => game.act("hardDrop")).toThrow("from the listener");
  remove();
  const events = listen(game);
  play(game, "hardDrop");
  expect([game.placed, events.length]).toEqual([2, 1]);
});

test("a listener that throws keeps no event from the others, or for the next game", () => {
  const game = new Game({ pieces: "I", board: ["GGG....GGG"], goal: { lines: 1 } });
  game.on("lock", () => expect.fail("the first error"));
  game.on("clear", () => expect.fail("the second error"));
  const events = listen(game);
  expect(() => game.act("hardDrop")).toThrow("the first error");
  expect(events.map(([name]) => name)).toEqual(["lock", "clear", "end"]);
  game.reset(1);
  expect(events).toHaveLength(3);
});

test("removing a listener leaves the others, and with none left no event is built", () => {
  const game = new Game();
  let calls = 0;
  const count = () => calls++;
  const [first, second] = [game.on("lock", count), game.on("lock", count)];
  first();
  first();
  play(game, "hardDrop");
  second();
  play(game, "hardDrop");
  expect([calls, coreOf(game).emitter]).toEqual([1, null]);
});

test("listeners stay through a reset, and don't pass to a clone", () => {
  const game = new Game();
  const events = listen(game);
  play(game.clone(), "hardDrop");
  game.reset(1);
  play(game, "hardDrop");
  expect(events).toHaveLength(1);
});

test("listening changes nothing, and accounts for every piece and line", () => {
  fc.assert(
    fc.property(anyOptions, anyInputs, (options, inputs) => {
      const game = new Game(options);
      const locks = listen(game, ["lock"]);
      expect(feed(game, inputs).snapshot()).toEqual(feed(new Game(options), inputs).snapshot());
      expect(locks).toHaveLength(game.placed);
      expect(locks.reduce((sum, [, { lines }]) => sum + lines, 0)).toBe(game.lines);
    }),
  );
});

test("names and listeners are checked", () => {
  expect(refusal(() => new Game().on("line", () => 0))).toMatch(/name: expected one of "lock"/);
  expect(refusal(() => new Game().on("lock"))).toMatch(/listener: expected a function/);
});
