import { describe, expect, test } from "vitest";
import { coreOf } from "../src/game.js";
import { deriveRules, Game, PIECE_TYPES, RULE_SETS } from "../src/index.js";
import { play, slide, sortedCells } from "./games.js";
import { cellsOf, turnTests } from "./slow-game.js";

const rules = deriveRules("guideline", { halfTurns: true });
const TURNS = { rotateCw: 1, rotate180: 2, rotateCcw: 3 };

/** A piece in mid-field in the given state, in the engine and as the reference has it. */
function inMidField(type, rotation) {
  const game = play(new Game({ rules, pieces: type }), `softDrop*9 rotateCw*${rotation}`);
  let piece = { type, rotation: 0, x: 4, y: 10 };
  for (let turn = 0; turn < rotation; turn++) [piece] = turnTests(piece, 1);
  expect(sortedCells(game.active().cells)).toEqual(sortedCells(cellsOf(piece)));
  return { game, piece };
}

/** Fills every cell but those that are `open`. */
function wallIn(game, open) {
  const row = (y) => Array.from({ length: 10 }, (_, x) => (open.has(`${x},${y}`) ? "." : "G"));
  coreOf(game).field.load(Array.from({ length: 20 }, (_, at) => row(19 - at).join("")));
}

describe.each([..."IJLSTZ"])("the kicks of %s", (type) => {
  const cases = [0, 1, 2, 3].flatMap((from) => Object.keys(TURNS).map((action) => [action, from]));

  test.each(cases)("%s from state %i takes the first test that fits", (action, from) => {
    const tests = turnTests(inMidField(type, from).piece, TURNS[action]);
    for (const wanted of tests) {
      const { game, piece } = inMidField(type, from);
      const open = new Set([...cellsOf(piece), ...cellsOf(wanted)].map(String));
      wallIn(game, open);
      // A few kicks can never happen, as an earlier one needs no more room.
      const first = tests.find((test) => cellsOf(test).every((cell) => open.has(String(cell))));
      play(game, action);
      expect(sortedCells(game.active().cells)).toEqual(sortedCells(cellsOf(first)));
    }
  });

  test.each(cases)("%s from state %i lists those tests and no more", (action, from) => {
    const [inPlace, ...kicked] = turnTests({ type, rotation: from, x: 0, y: 0 }, TURNS[action]);
    const turn = `${"0R2L"[from]}>${"0R2L"[inPlace.rotation]}`;
    const offsets = kicked.map(({ x, y }) => String([x - inPlace.x, y - inPlace.y]));
    expect(RULE_SETS.guideline.kicks[type][turn].map(String)).toEqual(offsets);
    expect(RULE_SETS.classic.kicks[type][turn].map(String)).toEqual(offsets);
  });

  test("a turn with no room is refused, and changes nothing", () => {
    const { game, piece } = inMidField(type, 0);
    wallIn(game, new Set(cellsOf(piece).map(String)));
    const before = game.snapshot();
    expect([game.act("rotateCw"), game.act("rotateCcw")]).toEqual([false, false]);
    expect(game.snapshot()).toEqual(before);
  });
});

test("O turns without moving", () => {
  const game = slide(slide(new Game({ rules, pieces: "O" }), "left"), "softDrop");
  for (const action of Object.keys(TURNS)) {
    expect(sortedCells(play(game, action).active().cells)).toEqual(["0,0", "0,1", "1,0", "1,1"]);
  }
});

test("walls and the floor kick", () => {
  const atWall = slide(play(new Game({ rules: "classic", pieces: "I" }), "rotateCw"), "left");
  expect(
    play(atWall, "rotateCcw")
      .active()
      .cells.map(([x]) => x),
  ).toEqual([0, 1, 2, 3]);
  const onFloor = slide(new Game({ pieces: "T" }), "softDrop");
  expect(play(onFloor, "rotateCw").active()).toMatchObject({ x: 3, y: 1, rotation: 1 });
});

test("of the built-in rule sets, only TETR.IO's have half turns", () => {
  const names = Object.keys(RULE_SETS).filter((rules) => new Game({ rules }).act("rotate180"));
  expect(names).toEqual(["tetrio-1", "tetrio-2"]);
});

describe("nes", () => {
  // Each state's box about the pivot, from two rows above it and two columns to its left.
  const STATES = {
    T: ["..../..../.###/..#.", "..../..#./.##./..#.", "..../..#./.###/....", "..../..#./..##/..#."],
    J: ["..../..../.###/...#", "..../..#./..#./.##.", "..../.#../.###/....", "..../..##/..#./..#."],
    L: ["..../..../.###/.#..", "..../.##./..#./..#.", "..../...#/.###/....", "..../..#./..#./..##"],
    Z: ["..../..../.##./..##", "..../...#/..##/..#."],
    S: ["..../..../..##/.##.", "..../..#./..##/...#"],
    I: ["..../..../####/....", "..#./..#./..#./..#."],
    O: ["..../..../.##./.##."],
  };
  const draw = ({ cells }) =>
    [21, 20, 19, 18]
      .map((y) => [3, 4, 5, 6].map((x) => (cells.some((c) => `${c}` === `${x},${y}`) ? "#" : ".")))
      .map((row) => row.join(""))
      .join("/");

  test.each(PIECE_TYPES)("%s goes round its states where it spawns, both ways", (type) => {
    const game = new Game({ rules: "nes", pieces: type });
    const state = (turns) => STATES[type][turns % STATES[type].length];
    for (const turns of [1, 2, 3, 4])
      expect(draw(play(game, "rotateCw").active())).toBe(state(turns));
    for (const turns of [3, 2, 1, 0])
      expect(draw(play(game, "rotateCcw").active())).toBe(state(turns));
  });

  test("nothing kicks", () => {
    const game = slide(play(new Game({ rules: "nes", pieces: "I" }), "rotateCw"), "left");
    expect([game.act("rotateCw"), game.act("rotateCcw")]).toEqual([false, false]);
  });
});
