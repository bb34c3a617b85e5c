import { describe, expect, test } from "vitest";
import { deriveRules, Game } from "../src/index.js";
import { listen, play, slide, stack, ticksToLock } from "./games.js";

/** Plays steps, in which "sink" is a soft drop to the ground, and locks. Returns what that paid. */
function lock(game, steps) {
  for (const step of steps.split(" ")) {
    if (step === "sink") slide(game, "softDrop");
    else play(game, step);
  }
  slide(game, "softDrop");
  const before = game.score;
  const events = listen(game, ["lock", "clear"]);
  play(game, "hardDrop");
  const [, event] = events.at(-1);
  expect(game.score - before).toBe(event.points);
  return event;
}

const well = (rows) => Array(rows).fill("GGGGGGGGG.");
const SPARE = ".GGGGGGGGG";
const I_IN_WELL = "rotateCw right*4";
const MINI = "left*3 sink rotateCw";

const TSD = { board: ["GGGG......", "GGG...GGGG", "GGGG.GGGGG"], steps: "rotateCw sink rotateCw" };
const MINI_DOUBLE = {
  board: [".G........", "..........", "G.........", "G..GGGGGGG", "G.GGGGGGGG"],
  steps: "rotateCw*2 left sink left*2 rotateCcw",
};
/** The T slides under the roof, and the fifth test takes it two rows down. */
const twist = (...rows) => ({
  board: ["GG........", "G.........", ...rows],
  steps: "sink left*2 rotateCw",
});

// prettier-ignore
const TABLE = [
  ["no lines", "I", { board: [], steps: "left" }, "none", 0, 0],
  ["a single", "I", { board: well(1), steps: I_IN_WELL }, "none", 1, 100],
  ["a double", "I", { board: well(2), steps: I_IN_WELL }, "none", 2, 300],
  ["a triple", "I", { board: well(3), steps: I_IN_WELL }, "none", 3, 500],
  ["four lines", "I", { board: well(5), steps: I_IN_WELL }, "none", 4, 800],
  ["a mini", "T", { board: [".GGGGGGGG."], steps: MINI }, "mini", 0, 100],
  ["a mini single", "T", { board: [SPARE], steps: MINI }, "mini", 1, 200],
  ["a mini double", "T", MINI_DOUBLE, "mini", 2, 400],
  ["a T-spin", "T", { ...TSD, board: ["GGGG......", "GGG...GGG.", "GGGG.GGGG."] }, "full", 0, 400],
  ["a T-spin single", "T", { ...TSD, board: TSD.board.with(1, "GGG...GGG.") }, "full", 1, 800],
  ["a T-spin double", "T", TSD, "full", 2, 1200],
  ["a T-spin triple", "T", twist("G.GGGGGGGG", "G..GGGGGGG", "G.GGGGGGGG"), "full", 3, 1600],
  ["a perfect single", "I", { board: ["GG....GGGG"], steps: "left" }, "none", 1, 100 + 800],
  ["a perfect double", "O", { board: ["GGG..GGGGG", "GGG..GGGGG"], steps: "left" }, "none", 2, 300 + 1200],
  ["a perfect triple", "J", { board: ["GGGG..GGGG", "GGGG.GGGGG", "GGGG.GGGGG"], steps: "rotateCw" }, "none", 3, 500 + 1800],
  ["a perfect four", "I", { board: well(4), steps: I_IN_WELL }, "none", 4, 800 + 2000],
];

describe("guideline", () => {
  test.each(TABLE)("%s, times the level", (_, pieces, { board, steps }, spin, lines, points) => {
    for (const startLevel of [1, 7]) {
      const event = lock(new Game({ pieces, board, startLevel }), steps);
      expect(event).toMatchObject({ spin, lines, points: points * startLevel });
    }
  });

  test("four lines and four more that empty the field pay 800 + (1200 + 50 + 3200)", () => {
    const game = new Game({ pieces: "II", board: well(8) });
    expect(lock(game, I_IN_WELL)).toMatchObject({ points: 800, backToBack: false, combo: 0 });
    expect(lock(game, I_IN_WELL)).toMatchObject({
      points: 4450,
      backToBack: true,
      combo: 1,
      perfectClear: true,
    });
  });

  test("a lock that clears nothing ends a combo, but not a back-to-back chain", () => {
    const game = new Game({ pieces: "IOI", board: well(9) });
    const paid = [I_IN_WELL, "left*4", I_IN_WELL].map((steps) => lock(game, steps).points);
    expect(paid).toEqual([800, 0, 1200]);
  });

  test("a plain clear breaks the chain, and the combo counts on", () => {
    const game = new Game({ pieces: "III", board: [...well(4), "....GGGGGG", ...well(5)] });
    const paid = [I_IN_WELL, "left*3", I_IN_WELL].map((steps) => lock(game, steps).points);
    expect(paid).toEqual([800, 100 + 50, 800 + 100]);
  });

  test("a spin that clears is difficult", () => {
    const game = new Game({ pieces: "IT", board: [...well(4), SPARE] });
    const paid = [I_IN_WELL, MINI].map((steps) => lock(game, steps).points);
    expect(paid).toEqual([800, 300 + 50]);
  });

  test.each([
    ["keeps", "ITI", [I_IN_WELL, MINI, I_IN_WELL], [800, 100, 1200]],
    ["doesn't start", "TI", [MINI, I_IN_WELL], [100, 800]],
  ])("a spin that clears nothing %s a chain", (_, pieces, locks, paid) => {
    const game = new Game({ pieces, board: [".GGGGGGGG.", ...well(9)] });
    expect(locks.map((steps) => lock(game, steps).points)).toEqual(paid);
  });

  test("the level before the clear multiplies it", () => {
    const game = new Game({ pieces: "III", board: well(13) });
    const paid = [1, 2, 3].map(() => lock(game, I_IN_WELL).points);
    expect([paid, game.level]).toEqual([[800, 1250, 1300], 2]);
  });

  test("drops pay 1 and 2 a row, at any level", () => {
    const game = play(new Game({ pieces: "O", startLevel: 9 }), "softDrop*4");
    expect(game.score).toBe(4);
    expect(play(game, "hardDrop").score).toBe(4 + 2 * 15);
  });
});

describe("a T-spin", () => {
  test("is full, not a mini, when the fifth test leaves a front corner open", () => {
    const { board, steps } = twist("G.GGGGGGGG", "G..GGGGGGG", "G..GGGGGGG");
    expect(lock(new Game({ pieces: "T", board }), steps)).toMatchObject({ spin: "full", lines: 2 });
  });

  test("is full when it points up between two filled corners", () => {
    const board = ["GGGG.GGGGG", "GGG...GGGG", "GGGG.GGGG."];
    const rules = deriveRules("guideline", { spawn: { dy: -19, fall: false } });
    const game = new Game({ rules, pieces: "T", board });
    expect(lock(game, "rotateCw rotateCcw")).toMatchObject({ spin: "full", lines: 2 });
  });

  test("survives refused steps and the lock delay", () => {
    const game = slide(play(new Game({ pieces: "T", board: TSD.board }), "rotateCw"), "softDrop");
    play(game, "rotateCw");
    expect([game.act("left"), game.act("softDrop")]).toEqual([false, false]);
    const events = listen(game, ["lock"]);
    ticksToLock(game);
    expect(events[0][1]).toMatchObject({ spin: "full", lines: 2 });
  });

  test("needs the turn to be the last move", () => {
    const game = play(new Game({ pieces: "T", board: TSD.board }), "rotateCw");
    const events = listen(game, ["lock"]);
    play(game, "hardDrop");
    expect(events[0][1]).toMatchObject({ spin: "none", lines: 1 });
  });

  test("needs three corners, and rules that know it", () => {
    const open = new Game({ pieces: "T", board: TSD.board.slice(1) });
    expect(lock(open, TSD.steps)).toMatchObject({ spin: "none", lines: 2 });
    const classic = new Game({ rules: "classic", pieces: "T", board: TSD.board });
    expect(lock(classic, TSD.steps)).toMatchObject({ spin: "none", points: 100 });
  });
});

describe.each(["classic", "nes"])("%s", (name) => {
  const rules = deriveRules(name, { hardDrop: true, scoring: { softDrop: 0 } });

  test.each([
    [1, 40],
    [2, 100],
    [3, 300],
    [4, 1200],
  ])("%i lines pay %i times one more than the level", (lines, points) => {
    for (const startLevel of [0, 5]) {
      const game = new Game({ rules, pieces: "I", board: well(lines), startLevel });
      expect(lock(game, I_IN_WELL).points).toBe(points * (startLevel + 1));
    }
  });

  test("the level after the clear multiplies it, and there are no bonuses", () => {
    const prompt = deriveRules(rules, { delays: { entry: [0], clear: [0] } });
    const game = new Game({ rules: prompt, pieces: "III", board: well(12) });
    expect([1, 2, 3].map(() => lock(game, I_IN_WELL).points)).toEqual([1200, 1200, 2400]);
    expect(stack(game)).toEqual([]);
  });
});

test("classic pays nothing for drops", () => {
  expect(play(new Game({ rules: "classic" }), "softDrop*3 hardDrop").score).toBe(0);
});
