import { describe, expect, test } from "vitest";
import { ACTIONS, deriveRules, Game } from "../src/index.js";
import { listen, play, refusal, RULE_NAMES, slide, stack, ticks, ticksUntil } from "./games.js";

const tower = (rows, row = "....G.....") => Array(rows).fill(row);
const lost = (reason) => [["end", { status: "lost", reason }]];

function endOf(game, run) {
  const events = listen(game, ["end"]);
  run(game);
  return events;
}

describe("topping out", () => {
  test("a new piece that overlaps is a block out", () => {
    const game = new Game({ pieces: "OO", board: tower(19) });
    expect(endOf(game, () => play(game, "hardDrop"))).toEqual(lost("block-out"));
    expect(new Game({ rules: "classic", pieces: "T", board: tower(19) }).status()).toBe("lost");
  });

  test("so is a piece from the hold that overlaps", () => {
    const game = new Game({ pieces: "IT", board: ["....G.....", ...tower(21, "G.........")] });
    expect(endOf(game, () => play(game, "hold"))).toEqual(lost("block-out"));
  });

  test("a piece that locks wholly above the field is a lock out", () => {
    const lockAtWall = (game) => play(slide(game, "left"), "hardDrop");
    const out = new Game({ pieces: "O", board: tower(20, "GGGGGG....") });
    expect(endOf(out, lockAtWall)).toEqual(lost("lock-out"));
    const board = tower(19, "GGGGGG....");
    expect(endOf(new Game({ pieces: "O", board }), lockAtWall)).toEqual([]);
    const rules = deriveRules("guideline", { lockOut: "any" });
    expect(endOf(new Game({ rules, pieces: "O", board }), lockAtWall)).toEqual(lost("lock-out"));
  });

  test.each(RULE_NAMES)("a %s game left alone is lost, and then nothing changes it", (rules) => {
    const game = new Game({ rules, seed: 1, startLevel: 9 });
    ticksUntil(game, () => game.status() === "lost");
    const before = game.snapshot();
    expect(ACTIONS.filter((action) => game.act(action))).toEqual([]);
    game.tick({ left: true });
    game.addGarbage(1, 0);
    expect(game.snapshot()).toEqual(before);
    expect([game.active(), game.ghost(), game.canHold()]).toEqual([null, null, false]);
  });
});

describe("goals", () => {
  test("lines win when they are reached or passed", () => {
    const game = new Game({ pieces: "II", board: tower(8, "GGGGGGGGG."), goal: { lines: 5 } });
    expect(play(game, "rotateCw right*4 hardDrop").status()).toBe("playing");
    expect(play(game, "rotateCw right*4 hardDrop").status()).toBe("won");
    expect(game.lines).toBe(8);
  });

  test("time wins on its last frame", () => {
    const game = new Game({ goal: { seconds: 2, lines: 40 } });
    expect(ticksUntil(game, () => game.status() === "won")).toBe(120);
  });

  test("a game that tops out first stays lost", () => {
    const game = new Game({ pieces: "OO", board: tower(19), goal: { seconds: 1 } });
    ticks(game, 100);
    expect(game.status()).toBe("lost");
  });
});

describe("an endless game", () => {
  test.each(RULE_NAMES)("of %s empties its field and plays on", (rules) => {
    const game = new Game({ rules, seed: 1, startLevel: 19, endless: true });
    const events = listen(game, ["wipe", "end"]);
    ticksUntil(game, () => events.length === 3);
    expect(events.map(([name]) => name)).toEqual(["wipe", "wipe", "wipe"]);
    expect([game.status(), stack(game)]).toEqual(["playing", []]);
  });

  test("survives garbage, and keeps its score", () => {
    const game = play(new Game({ pieces: "OT", endless: true }), "hardDrop");
    const events = listen(game, ["wipe"]);
    game.addGarbage(40, 0);
    expect(events).toEqual([["wipe", { reason: "garbage" }]]);
    expect([game.active().type, game.score, stack(game)]).toEqual(["T", 38, []]);
  });
});

describe("garbage", () => {
  test("comes in from below, and can be cleared", () => {
    const game = new Game({ pieces: "I", board: ["T........."] });
    game.addGarbage(2, 9);
    game.addGarbage(1, 3);
    expect(stack(game)).toEqual(["T.........", "GGGGGGGGG.", "GGGGGGGGG.", "GGG.GGGGGG"]);
    expect(play(game, "rotateCw right*4 hardDrop").lines).toBe(2);
  });

  test("lifts the piece only as far as it must", () => {
    const game = play(new Game({ pieces: "O" }), "softDrop*17");
    game.addGarbage(2, 0);
    expect(game.active().y).toBe(2);
    game.addGarbage(3, 0);
    expect(game.active().y).toBe(5);
  });

  test("ends the game when it pushes cells past row 40", () => {
    const game = new Game({ board: tower(30, "G.........") });
    expect(endOf(game, () => game.addGarbage(10, 1))).toEqual([]);
    expect(endOf(game, () => game.addGarbage(1, 1))).toEqual(lost("garbage"));
  });

  test("is checked", () => {
    expect(refusal(() => new Game().addGarbage(1, 10))).toMatch(/hole: .* from 0 to 9, got 10/);
    expect(refusal(() => new Game().addGarbage(-1, 0))).toMatch(/^invalid-option \| rows/);
  });
});
