import { Game } from "@x/tetris-engine";
import { Recorder, verifyReplay } from "@x/tetris-engine/replay";
import fc from "fast-check";
import { describe, expect, it } from "vitest";
import { choicesOf } from "../src/model/choices.js";
import { begin, fixture, GAMES, press, sessionWith, textOf, tick } from "./support.js";

const column = (session) => Math.min(...session.view().game.active.cells.map(([x]) => x));
const kitty = (session, type, key) => session.key({ type, key, text: "" }, true);
const savedGame = () => Recorder.resume(fixture("saved-game-v1.json"));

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
    press(session, "right", "down", "right", "right", "right", "down", "right", "right");
    expect(textOf(session)).toMatch(/Space Hard drop.*ZEN/s);
    press(session, "enter");
    session.close();
    expect(choicesOf(kept.games[0].replay.options)).toMatchObject({
      rules: "guideline",
      mode: "zen",
      level: 3,
    });
  });

  it("keeps the level in each rule set's range", () => {
    const { session } = sessionWith({ rules: "nes", level: 29 });
    press(session, "down", "down", "right");
    expect(session.view().dialog.choices.level).toBe(29);
    press(session, "up", "up", "left");
    expect(session.view().dialog.choices).toMatchObject({ rules: "guideline", level: 20 });
  });

  it("lends versus and practice rules that suit them, and gives the player's back afterwards", () => {
    const { session } = sessionWith();
    const titles = [];
    press(session, "down");
    for (let step = 0; step < 4; step++) {
      press(session, "left");
      titles.push(session.view().title.join(" "));
    }
    expect(titles).toEqual([
      "guideline practice",
      "guideline versus",
      "classic dig",
      "classic zen",
    ]);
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

  it.each([
    ["R", ["r"]],
    ["R, held down", ["r", "r", "r"]],
    ["Restart in the pause menu", ["p", "down", "enter"]],
  ])("asks before %s drops a game, and stands still meanwhile", (_, keys) => {
    const { session } = sessionWith();
    press(session, "enter");
    const fresh = textOf(session);
    press(session, "down", "down", ...keys);
    expect([textOf(session).includes("Restart?"), session.frameRate()]).toEqual([true, null]);
    press(session, "down", "enter");
    expect(textOf(session)).toBe(fresh);
  });

  it.each(["enter", "escape"])(
    "goes on with the game when a stray R is answered with %s",
    (key) => {
      const { session } = sessionWith();
      press(session, "enter", "down");
      const before = textOf(session);
      press(session, "r", key);
      expect(textOf(session)).toBe(before);
    },
  );

  it("saves a game that is quit at the question", () => {
    const { session, kept } = sessionWith();
    press(session, "enter", "down", "r", "q");
    session.close();
    expect(kept.games).toMatchObject([{ replay: { result: { placed: 1 } } }]);
  });

  it("restarts at once while no piece has been placed", () => {
    const { session } = sessionWith();
    press(session, "enter", "left", "r");
    expect([session.view().dialog, column(session)]).toEqual([null, 3]);
  });

  it("asks before End game gives up a race", () => {
    const { session } = sessionWith({ mode: "sprint" });
    begin(session);
    press(session, "down", "p", "down", "down", "enter");
    expect(textOf(session)).toContain("End game?");
  });

  it("makes a half turn only under rules that have one", () => {
    const rotationAfterA = (rules) => {
      const { session } = sessionWith({ rules });
      press(session, "enter", "space", "a");
      return session.view().game.active.rotation;
    };
    expect(["guideline", "tetrio-1", "tetrio-2"].map(rotationAfterA)).toEqual([0, 2, 2]);
  });

  it("takes a key of another script by its place, unless it is bound itself", () => {
    const { session } = sessionWith({ keys: { left: ["й"] } });
    press(session, "enter");
    session.key({ type: "press", key: "й", text: "й", latinKey: "q" }, false);
    session.key({ type: "press", key: "з", text: "з", latinKey: "p" }, false);
    expect([session.hasQuit(), column(session), session.view().dialog.title]).toEqual([
      false,
      2,
      "Paused",
    ]);
  });

  it("doesn't rank a sprint that wasn't finished", () => {
    const { session } = sessionWith({ rules: "guideline", mode: "sprint" });
    begin(session);
    press(session, ...Array(40).fill("space"));
    expect(textOf(session)).toMatch(/Game over.*Lines 0/s);
    press(session, "enter");
    expect(textOf(session)).toContain("Welcome");
  });

  it("gives a replay that verifies, whatever is pressed", () => {
    const key = fc.constantFrom("left", "right", "up", "down", "space", "enter", ..."zcprmau1");
    const input = fc.tuple(key, fc.constantFrom("press", "repeat", "release"), fc.nat(40));
    const choices = fc.constantFrom(...GAMES.filter(({ mode }) => mode !== "versus"));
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
            // A match has tests of its own.
            if (session.view().opponent) return;
          }
          session.close();
          for (const { replay } of kept.games)
            expect(verifyReplay(replay).status()).toBe("playing");
          for (const { replay, score } of kept.scores)
            expect(verifyReplay(replay).score).toBe(score.score);
          expect(textOf(session)).toContain(" Next ");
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
    expect(session.view().panel.highlight).toBe(1);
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
    const { session } = sessionWith({}, { saved: recorder });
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
    const { session, kept } = sessionWith({}, { saved: savedGame() });
    press(session, "enter", "space");
    session.close();
    expect(kept.games).toMatchObject([
      { replaces: "old.json", replay: { inputs: `${fixture("saved-game-v1.json").inputs}d` } },
    ]);
  });

  it.each([
    ["New game", ["down", "enter", "down", "enter"], ["old.json"]],
    ["New game, thought better of", ["down", "enter", "enter"], []],
    ["Not now", ["up", "enter"], []],
    ["quitting at the offer", ["q"], []],
    ["a restart", ["enter", "r", "down", "enter"], ["old.json"]],
    ["a stray R", ["enter", "r"], []],
  ])("after %s", (_, keys, dropped) => {
    const { session, kept } = sessionWith({}, { saved: savedGame() });
    press(session, ...keys);
    expect(kept.dropped).toEqual(dropped);
  });
});
