import { Game } from "@x/tetris-engine";
import { Bot } from "@x/tetris-engine/bot";
import { verifyReplay } from "@x/tetris-engine/replay";
import fc from "fast-check";
import { describe, expect, it } from "vitest";
import { Finesse } from "../src/game/finesse.js";
import { gameOptions } from "../src/game/modes.js";
import { begin, press, sessionWith, textOf, tick } from "./support.js";

const KEYS = { rotateCw: "up", rotateCcw: "z", softDrop: "down", hardDrop: "space", hold: "c" };

/** Lets the bot type a `guideline` race to its end, with a frame after each piece. */
function race(mode) {
  const made = sessionWith({ rules: "guideline", mode });
  const game = new Game(gameOptions({ rules: "guideline", mode, level: 1 }, 1));
  begin(made.session);
  for (const bot = new Bot(); game.status() === "playing";) {
    const action = bot.nextAction(game);
    game.act(action);
    press(made.session, KEYS[action] ?? action);
    if (action !== "hardDrop") continue;
    game.tick();
    made.session.tick();
  }
  return { ...made, game };
}

describe("a sprint", () => {
  it("counts down from three, and meanwhile neither time nor a key counts", () => {
    const { session, kept } = sessionWith({ mode: "sprint" });
    const counts = new Set();
    press(session, "enter");
    for (let frame = 0; frame < 120; frame++) {
      counts.add(session.view().game.countdown);
      press(session, "down");
      session.tick();
    }
    expect([...counts, session.view().game.countdown]).toEqual([3, 2, 1, undefined]);
    session.close();
    expect(kept.games[0].replay.result).toMatchObject({ frames: 0, placed: 0 });
  });

  it("forgets a tap in the countdown, and heeds a key that is still down at the start", () => {
    const { session, kept } = sessionWith({ mode: "sprint" });
    press(session, "enter");
    for (const [type, key] of [
      ["press", "down"],
      ["release", "down"],
      ["press", "left"],
    ]) {
      session.key({ type, key, text: "" }, true);
    }
    tick(session, 125);
    session.close();
    expect(kept.games[0].replay.inputs).toBe("L5");
  });

  it("ends with pieces a second and finesse faults", () => {
    const { session, game } = race("sprint");
    const pace = ((game.placed * 60) / game.frames).toFixed(2);
    expect(textOf(session)).toMatch(
      new RegExp(`You win!.*Pieces +${game.placed} .*Pieces/s +${pace} .*Finesse faults +\\d`, "s"),
    );
  });
});

describe("finesse", () => {
  const times = (count, action) => Array(count).fill(action);

  it.each([
    ["a straight drop", "T", [], 0],
    ["there and back", "T", ["left", "right"], 1],
    ["three turns for one", "T", times(3, "rotateCw"), 1],
    ["a turn of an O", "O", ["rotateCw"], 1],
    ["a run to the wall, which may be one held key", "O", times(6, "left"), 0],
    ["three taps where the wall and one back would do", "O", times(3, "left"), 1],
    ["the wall and one back", "O", [...times(4, "left"), "right"], 0],
    ["moves before a hold", "TO", ["left", "right", "hold"], 0],
  ])("judges %s", (_, pieces, actions, faults) => {
    const finesse = new Finesse(new Game({ pieces }));
    for (const action of [...actions, "hardDrop"]) finesse.act(action);
    expect(finesse.faults).toBe(faults);
  });

  it("doesn't judge a tuck", () => {
    const finesse = new Finesse(
      new Game({ pieces: "O", board: ["GGGG......", "..........", ".........."] }),
    );
    const actions = ["right", "left", ...times(20, "softDrop"), "left", "hardDrop"];
    for (const action of actions) finesse.act(action);
    expect(finesse.faults).toBe(0);
  });

  it.each(["guideline", "nes"])(
    "tells a held key from taps where releases are reported, under %s",
    (rules) => {
      const faultsOf = (frames) => {
        const game = new Game({ rules, pieces: "O" });
        const finesse = new Finesse(game);
        for (let frame = 0; game.placed === 0; frame++) {
          const keys = frames[frame] ?? { softDrop: true };
          finesse.beforeFrame(keys);
          game.tick(keys);
        }
        return finesse.faults;
      };
      expect(faultsOf(times(40, { left: true }))).toBe(0);
      expect(faultsOf(times(4, [{ left: true }, {}]).flat())).toBe(1);
    },
  );
});

describe("a dig race", () => {
  it("has ten rows with a hole each, none under the one above", () => {
    const boards = new Set();
    fc.assert(
      fc.property(fc.maxSafeNat(), (seed) => {
        const { board } = gameOptions({ rules: "classic", mode: "dig", level: 0 }, seed);
        boards.add(board.join());
        expect(board.map((row) => row.replaceAll("G", "") + row.length)).toEqual(
          Array(10).fill(".10"),
        );
        board.slice(1).forEach((row, index) => expect(row).not.toBe(board[index]));
      }),
    );
    expect(boards.size).toBeGreaterThan(70);
  });

  it("is won at the last row of garbage, and has a top ten of its own, by time", () => {
    const { session, kept } = race("dig");
    expect(textOf(session)).toMatch(/You win!.*Time 0:00.*1st place/s);
    expect(textOf(session)).toContain("10 / 10");
    press(session, "enter", "d", "enter");
    expect(kept.scores[0].table).toBe("guideline/dig");
    expect(verifyReplay(kept.scores[0].replay).garbageCleared).toBe(10);
  });
});
