import { TetrisError } from "@x/tetris-engine";
import fc from "fast-check";
import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { describe, expect, it } from "vitest";
import { readSettings } from "../src/index.js";
import { BINDINGS } from "../src/model/bindings.js";
import { RULE_SET_NAMES } from "../src/model/choices.js";
import { parseSettings, resolveSettings } from "../src/storage/settings.js";
import { scratchFolder, sessionWith, textOf } from "./support.js";

async function read(file, options = {}) {
  const dataDir = scratchFolder();
  writeFileSync(
    join(dataDir, "settings.json"),
    typeof file === "string" ? file : JSON.stringify(file),
  );
  return (await readSettings({ dataDir, ...options })).settings;
}

describe("settings", () => {
  it("lays flags over a rule set's section over the file over the defaults", async () => {
    const file = {
      rules: "nes",
      mute: true,
      handling: { autoShiftDelay: 8, autoShiftRepeat: 1 },
      keys: { left: "A", hold: ["tab", "Esc"] },
      nes: { handling: { autoShiftDelay: 16 }, keys: { left: "j" } },
    };
    const settings = await read(file, {
      mute: false,
      handling: { autoShiftRepeat: 0 },
      keys: { right: ["tab"] },
    });
    expect(settings).toMatchObject({
      rules: "nes",
      mute: false,
      guideline: {
        handling: { autoShiftDelay: 8, autoShiftRepeat: 0, softDropFactor: 20 },
        keys: { left: ["a"], right: ["tab"], hold: ["escape"], hardDrop: ["space"] },
      },
      nes: { handling: { autoShiftDelay: 16 }, keys: { left: ["j"] } },
    });
    expect(settings.nes.keys).not.toHaveProperty("hold");
  });

  it("moves the other drop to Space when Down is wanted for one of them", async () => {
    const { guideline } = await read({ keys: { hardDrop: "down" } });
    expect(guideline.keys).toMatchObject({ softDrop: ["space"], hardDrop: ["down"] });
    const { classic } = await read({ keys: { softDrop: "down" } });
    expect(classic.keys).toMatchObject({ softDrop: ["down"], hardDrop: ["space"] });
  });

  it("leaves the half turn, undo and hint unbound when their keys have other uses", async () => {
    const settings = await read({ keys: { left: "a", right: "h", hold: "u" } });
    expect(Object.keys(settings["tetrio-2"].keys)).toEqual(
      expect.not.arrayContaining(["rotate180", "undo", "hint"]),
    );
    const bound = await read({ keys: { rotate180: "d" } });
    expect([bound["tetrio-1"].keys.rotate180, bound.guideline.keys.rotate180]).toEqual([
      ["d"],
      undefined,
    ]);
  });

  it("gives versus rules with an attack, and takes its level for the bot's", async () => {
    expect(await read({ rules: "nes", level: 18 }, { mode: "versus" })).toMatchObject({
      rules: "guideline",
      botLevel: 1,
    });
    expect(await read({}, { mode: "versus", level: 4 })).toMatchObject({ level: 1, botLevel: 4 });
    expect(await read({ mode: "versus" }, { rules: "nes" })).toMatchObject({
      rules: "nes",
      mode: "marathon",
    });
    await expect(read({}, { mode: "versus", level: 6 })).rejects.toThrow(
      "level: the bot plays at 1 to 5, got 6",
    );
    await expect(read({}, { mode: "versus", rules: "nes" })).rejects.toThrow(
      "rules: versus is played under guideline, tetrio-1, tetrio-2, got nes",
    );
  });

  it("takes comments, a trailing comma, and a blank file", async () => {
    expect((await read('// mine\n{ mode: "zen", }')).mode).toBe("zen");
    expect((await read("\n")).mode).toBe("marathon");
  });

  it.each([
    ['{\n  "mode": zen\n}', "line 2, column 11: not JSON: invalid character 'z'"],
    [[], "expected an object, got an array"],
    [{ colour: "16" }, "colour: not one of version, keys, handling,"],
    [
      { rules: "tgm" },
      'rules: expected one of "classic", "guideline", "nes", "tetrio-1", "tetrio-2", got "tgm"',
    ],
    [{ keys: { jump: "j" } }, "keys.jump: not one of left, right,"],
    [{ keys: { hold: "enter" } }, "keys.hold[0]: expected one character or one of left,"],
    [{ keys: { hold: [] } }, "keys.hold: expected one key or two"],
    [{ keys: { left: "a", right: "a" } }, 'keys.right: "a" is also the key for left'],
    [{ keys: { left: "q" } }, 'keys.quit: needs a key in classic, since "q" went to left'],
    [
      { nes: { handling: { autoShiftDelay: 133 } } },
      "nes.handling.autoShiftDelay: expected a whole number from 0 to 60, got 133",
    ],
    [{ version: 2, novelty: true }, "version: 2 is newer"],
    [" ".repeat(70_000), "over the limit of 65536 bytes"],
  ])("names the file and mistake %#", async (file, message) => {
    await expect(read(file)).rejects.toThrow(`settings.json: ${message}`);
  });

  it("refuses a named file that is missing, and a level that the rules lack", async () => {
    const settings = join(scratchFolder(), "none.json");
    await expect(readSettings({ settings })).rejects.toThrow(`${settings}: no such file`);
    await expect(read({}, { rules: "guideline", level: 0 })).rejects.toThrow(
      "level: guideline starts at 1 to 20, got 0",
    );
  });

  it("either refuses a file, or makes of it settings that play and that read back the same", () => {
    const key = fc.constantFrom(..."aqzx,", "down", "Space", "ctrl", "\x1b");
    const keys = fc.dictionary(
      fc.constantFrom(...BINDINGS),
      fc.oneof(key, fc.array(key, { maxLength: 2 })),
      { maxKeys: 2 },
    );
    const handling = fc.dictionary(
      fc.constantFrom("autoShiftDelay", "softDropFactor"),
      fc.integer({ min: -1, max: 70 }),
    );
    const section = fc.record({ keys, handling }, { requiredKeys: [] });
    const plausible = fc.record(
      {
        keys,
        handling,
        nes: section,
        rules: fc.constantFrom(...RULE_SET_NAMES),
        level: fc.nat(31),
      },
      { requiredKeys: [] },
    );
    const wild = fc.dictionary(
      fc.constantFrom("keys", "handling", "nes", "version", "__proto__"),
      fc.jsonValue(),
    );
    let accepted = 0;
    fc.assert(
      fc.property(fc.oneof(plausible, wild, fc.jsonValue()), (json) => {
        let file;
        try {
          file = parseSettings(JSON.parse(JSON.stringify(json)));
        } catch (error) {
          return void expect(error).toBeInstanceOf(TetrisError);
        }
        accepted++;
        const settings = resolveSettings(file, {});
        expect(resolveSettings(parseSettings(settings), {})).toEqual(settings);
        const { session } = sessionWith({}, { file });
        expect(textOf(session)).toContain("Welcome");
      }),
      { numRuns: 400 },
    );
    expect(accepted).toBeGreaterThan(20);
  });
});

it("takes a letter and its accent, saved apart, for one key", () => {
  expect(parseSettings({ keys: { hold: "E\u0301" } }).keys.hold).toEqual(["\u00e9"]);
});
