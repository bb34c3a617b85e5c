import { Game } from "@x/tetris-engine";
import { Recorder, verifyReplay } from "@x/tetris-engine/replay";
import fc from "fast-check";
import { describe, expect, it } from "vitest";
import { Round } from "../src/game/round.js";
import { choicesOf, MODES, RULE_SET_NAMES } from "../src/model/choices.js";
import { fixture, press, sessionWith, textOf, tick } from "./support.js";

const column = (session) => Math.min(...session.view().game.active.cells.map(([x]) => x));
const kitty = (session, type, key) => session.key({ type, key, text: "" }, true);
const savedRound = () => new Round(Recorder.resume(fixture("saved-game-v1.json")), "old.json");

/** A `guideline` game that has been lost, with some drop points. */
function lost(more) {
  const made = sessionWith({ rules: "guideline" }, more);
  press(made.session, "enter", ...Array(40).fill("space"));
  return made;
}

describe("the welcome screen", () => {
  it("chooses rules, mode and level with the arrows, and shows their keys and top ten", () => {
    const tables = { "guideline/zen": [{ name: "ZEN", score: 5 }] };
    const { session, kept } = sessionWith({}, { tables });
    press(session, "right", "down", "left", "down", "right", "right");
    expect(textOf(session)).toMatch(/Space Hard drop.*ZEN/s);
    press(session, "enter");
    session.close();
    expect(choicesOf(kept.games[0].replay.options)).toEqual({
      rules: "guideline",
      mode: "zen",
      level: 3,
    });
  });

  it("keeps the level in each rule set's range", () => {
    const { session } = sessionWith({ rules: "nes", level: 29 });
    press(session, "up", "right");
    expect(session.view().dialog.choices.level).toBe(29);
    press(session, "down", "left");
    expect(session.view().dialog.choices).toMatchObject({ rules: "guideline", level: 20 });
  });

  it("stands still, and saves nothing", () => {
    const { session, kept } = sessionWith();
    expect(session.frameRate()).toBeNull();
    session.close();
    expect(kept.games).toEqual([]);
  });
});

describe("play", () => {
  it("turns with Up, turns back with Z, and ignores keys that aren't listed", () => {
    const { session, kept } = sessionWith();
    press(
      session,
      "enter",
      "left",
      "up",
      "Z",
      "right",
      ..."xc1a",
      "space",
      "escape",
      "enter",
      "down",
    );
    session.close();
    expect(kept.games[0].replay.inputs).toBe("lcard");
  });

  it("keeps shifting a held key while a turn is tapped, by the player's handling", () => {
    const { session } = sessionWith({ handling: { autoShiftDelay: 6, autoShiftRepeat: 3 } });
    press(session, "enter");
    kitty(session, "press", "left");
    tick(session, 2);
    kitty(session, "press", "up");
    kitty(session, "release", "up");
    tick(session, 4);
    const before = column(session);
    tick(session, 4);
    expect(column(session)).toBe(before - 2);
    kitty(session, "release", "left");
    kitty(session, "repeat", "right");
    tick(session, 20);
    expect(column(session)).toBe(before - 2);
  });

  it("lets go of held keys at a pause, since their release may never come", () => {
    const { session } = sessionWith();
    press(session, "enter");
    kitty(session, "press", "left");
    tick(session, 1);
    press(session, "p", "p");
    tick(session, 30);
    expect(column(session)).toBe(2);
  });

  it("stops time and music in a pause, and music at M", () => {
    const { session } = sessionWith();
    press(session, "enter", "p");
    expect([session.frameRate(), session.wantsMusic()]).toEqual([null, false]);
    press(session, "enter");
    expect([session.frameRate(), session.wantsMusic()]).toEqual([60, true]);
    press(session, "m");
    expect(session.wantsMusic()).toBe(false);
  });

  it("restarts at R", () => {
    const { session } = sessionWith();
    press(session, "enter");
    const fresh = textOf(session);
    press(session, "down", "down", "r");
    expect(textOf(session)).toBe(fresh);
  });

  it("doesn't rank a sprint that wasn't finished", () => {
    const { session } = sessionWith({ rules: "guideline", mode: "sprint" });
    press(session, "enter", ...Array(40).fill("space"));
    expect(textOf(session)).toMatch(/Game over.*Lines 0/s);
    press(session, "enter");
    expect(textOf(session)).toContain("Welcome");
  });

  it("gives a replay that verifies, whatever is pressed", () => {
    const key = fc.constantFrom("left", "right", "up", "down", "space", "enter", ..."zcprm1");
    const input = fc.tuple(key, fc.constantFrom("press", "repeat", "release"), fc.nat(40));
    const choices = fc.record({
      rules: fc.constantFrom(...RULE_SET_NAMES),
      mode: fc.constantFrom(...MODES),
    });
    fc.assert(
      fc.property(
        choices,
        fc.boolean(),
        fc.array(input, { minLength: 40, size: "medium" }),
        (choices, releasable, inputs) => {
          const { session, kept } = sessionWith(choices);
          for (const [key, type, frames] of inputs) {
            session.key({ type, key, text: key.length === 1 ? key : "" }, releasable);
            tick(session, frames);
          }
          session.close();
          for (const { replay } of kept.games)
            expect(verifyReplay(replay).status()).toBe("playing");
          for (const { replay, score } of kept.scores)
            expect(verifyReplay(replay).score).toBe(score.score);
          expect(textOf(session)).toContain(" Highscores ");
        },
      ),
    );
  });
});

describe("the end of a game", () => {
  it("waits for Enter, and no other key can lose a top-ten score", () => {
    const { session } = lost();
    press(session, "down", "space", "r", "q", "p", "a");
    kitty(session, "repeat", "enter");
    expect(textOf(session)).toMatch(/Game over.*1st place/s);
    expect(session.hasQuit()).toBe(false);
  });

  it("takes up to three letters or digits, with Backspace", () => {
    const { session, kept } = lost();
    press(session, "enter", "backspace", ..."q!é字", "space", "down", "x", "backspace", "7", "m");
    expect(textOf(session)).toContain("1. qé7");
    press(session, "enter");
    expect(kept.scores).toMatchObject([{ table: "guideline/marathon", score: { name: "qé7" } }]);
    expect(session.view().scores.highlight).toBe(1);
  });

  it.each([
    [[], "???"],
    [["enter", "A"], "A"],
  ])("keeps the score when quit after %j", (keys, name) => {
    const { session, kept } = lost();
    press(session, ...keys);
    session.close();
    expect(kept).toMatchObject({ scores: [{ score: { name } }], games: [] });
  });

  it("asks for no initials outside the top ten", () => {
    const tables = { "guideline/marathon": Array(10).fill({ name: "TOP", score: 1e6 }) };
    const { session, kept } = lost({ tables });
    press(session, "enter");
    expect(textOf(session)).toContain("Welcome");
    expect(kept.scores).toEqual([]);
  });

  it("calls an ultra's last second a win", () => {
    const recorder = new Recorder(new Game({ rules: "classic", goal: { seconds: 1 } }));
    const { session } = sessionWith({}, { saved: new Round(recorder, null) });
    press(session, "enter");
    tick(session, 59);
    expect(textOf(session)).toContain("0:01");
    tick(session, 1);
    expect(textOf(session)).toContain("You win!");
    expect(textOf(session)).toContain("0:00");
  });
});

describe("a saved game", () => {
  it("goes on from where it stood, and its next save replaces it", () => {
    const { session, kept } = sessionWith({}, { saved: savedRound() });
    press(session, "enter", "space");
    session.close();
    expect(kept.games).toMatchObject([
      { replaces: "old.json", replay: { inputs: `${fixture("saved-game-v1.json").inputs}d` } },
    ]);
  });

  it.each([
    ["New game", ["down", "enter"], ["old.json"]],
    ["Not now", ["up", "enter"], []],
    ["quitting at the offer", ["q"], []],
    ["a restart", ["enter", "r"], ["old.json"]],
  ])("after %s", (_, keys, dropped) => {
    const { session, kept } = sessionWith({}, { saved: savedRound() });
    press(session, ...keys);
    expect(kept.dropped).toEqual(dropped);
  });
});
