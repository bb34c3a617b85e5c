import fc from "fast-check";
import { describe, expect, it } from "vitest";
import { RULE_SET_NAMES } from "../src/model/choices.js";
import { SettingsEditor } from "../src/scenes/settings-editor.js";
import { parseControls, parseSettings, resolveSettings } from "../src/storage/settings.js";
import { press, sessionWith, textOf } from "./support.js";

function opened(options, more) {
  const made = sessionWith(options, more);
  press(made.session, "up", "enter");
  return made;
}

describe("the settings screen", () => {
  it("sets a key and a second one, which play at once", () => {
    const { session, kept } = opened();
    press(session, "enter", "j", "right", "enter", "tab");
    expect(textOf(session)).toMatch(/Go left +J +Tab/);
    press(session, "escape", "enter", "left", "j", "tab");
    session.close();
    expect(kept.controls.classic).toEqual({ keys: { left: ["j", "tab"] }, handling: {} });
    expect(kept.games[0].replay.inputs).toBe("ll");
  });

  it("swaps two keys, and never leaves an action without one", () => {
    const { session } = opened();
    press(session, "enter", "q");
    expect(textOf(session)).toMatch(/Go left +Q .*Quit +Left .*Quit is now on Left/s);
    press(session, "backspace");
    expect(textOf(session)).toContain("Go left needs a key");
    press(session, "right", "enter", "p");
    expect(textOf(session)).toContain("P is the only key for Pause");
    expect(session.hasQuit()).toBe(false);
  });

  it("changes the handling of the next game, and keeps it when the program ends there", () => {
    const { session, kept } = opened({ rules: "guideline" });
    press(session, "up", "up", "up", "right", "up", "left", "left", "left", "up", "left");
    session.close();
    const handling = { autoShiftDelay: 9, autoShiftRepeat: 0, softDropFactor: 30 };
    expect(kept.controls.guideline).toEqual({ keys: {}, handling });
    press(session, "enter");
    session.close();
    expect(kept.games[0].replay.options.handling).toEqual(handling);
  });

  it("opens from a pause, and the game is still saved", () => {
    const { session, kept } = sessionWith();
    press(session, "enter", "down", "p", "up", "up", "enter");
    expect(textOf(session)).toContain("classic · settings");
    session.close();
    expect(kept).toMatchObject({ games: [{ replay: { result: { placed: 1 } } }], controls: {} });
  });

  it("resets to the settings file, but only at a yes", () => {
    const { session, kept } = opened({}, { file: parseSettings({ keys: { left: "a" } }) });
    press(session, "enter", "j", "up", "up", "enter", "enter");
    expect(textOf(session)).toMatch(/Go left +J /);
    press(session, "enter", "y");
    expect(textOf(session)).toMatch(/Go left +A /);
    press(session, "escape");
    expect(kept.controls.classic).toEqual({ keys: {}, handling: {} });
  });

  it("stores what gives the same keys and handling at the next start, whatever is pressed", () => {
    const files = fc.constantFrom(
      {},
      { keys: { hardDrop: "down" } },
      { keys: { left: ["a", "x"] } },
    );
    const bind = fc.tuple(
      fc.nat(8),
      fc.constantFrom("left", "right"),
      fc.constantFrom(..."axqzjy字", "down", "space", "ctrl-a"),
    );
    fc.assert(
      fc.property(
        fc.constantFrom(...RULE_SET_NAMES),
        files,
        fc.array(fc.tuple(bind, fc.boolean())),
        (rules, json, steps) => {
          const file = parseSettings(json);
          const base = resolveSettings(file, {})[rules];
          const editor = new SettingsEditor(rules, base, base, true);
          for (const [[downs, side, key], removes] of steps) {
            press(
              editor,
              ...Array(downs).fill("down"),
              side,
              ...(removes ? ["backspace"] : ["enter", key]),
            );
          }
          const controls = parseControls(
            JSON.parse(JSON.stringify({ [rules]: editor.changes() ?? {} })),
            file,
          );
          expect(resolveSettings(file, {}, controls)[rules]).toMatchObject(editor.settings);
        },
      ),
      { numRuns: 300 },
    );
  });
});
