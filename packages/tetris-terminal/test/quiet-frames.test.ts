import { Game } from "@x/tetris-engine";
import { Bot } from "@x/tetris-engine/bot";
import fc from "fast-check";
import { describe, expect, it } from "vitest";
import { startLevels } from "../src/model/choices.js";
import { GAMES, press, sessionWith } from "./support.js";

const keyEvent = fc.record({
  type: fc.constantFrom("press", "release"),
  key: fc.constantFrom("left", "right", "up", "down", "z", "c", "space"),
  text: fc.constant(""),
});

/** Ticks, holds each frame that is called quiet to its word, and counts those frames. */
function countQuiet(session, frames) {
  let quiet = 0;
  for (let frame = 0; frame < frames; frame++) {
    const before = JSON.stringify(session.view());
    if (session.tick()) continue;
    expect(JSON.stringify(session.view())).toBe(before);
    quiet++;
  }
  return quiet;
}

describe("a frame that is not drawn", () => {
  it("looks like the one before, whatever keys are held", () => {
    const games = fc.constantFrom(...GAMES.filter(({ mode }) => mode !== "versus"));
    const moves = fc.array(fc.tuple(keyEvent, fc.nat(20)), { minLength: 30, maxLength: 40 });
    fc.assert(
      fc.property(games, fc.integer({ min: 1, max: 15 }), moves, (game, level, moves) => {
        const { session } = sessionWith({
          ...game,
          level: Math.min(level, startLevels(game.rules).max),
        });
        press(session, "enter");
        for (const [event, frames] of moves) {
          session.key(event, true);
          countQuiet(session, frames);
        }
      }),
      { numRuns: 50 },
    );
  });

  it("is the usual kind, and hides no step of a flash or a call-out", () => {
    const { session } = sessionWith();
    press(session, "enter");
    const game = new Game({ rules: "classic", seed: 1 });
    const keys = { rotateCw: "up", rotateCcw: "z", hardDrop: "down" };
    for (const bot = new Bot(); game.lines === 0;) {
      const action = bot.nextAction(game);
      game.act(action);
      press(session, keys[action] ?? action);
    }
    expect(session.view().game.flash).not.toBeNull();
    expect(countQuiet(session, 200)).toBeGreaterThan(170);
    expect(session.view().game).toMatchObject({ flash: null, callouts: [] });
  });
});
