// Every release must open these files, so they never change.
import { copyFileSync, mkdirSync } from "node:fs";
import { dirname, join } from "node:path";
import { describe, expect, it } from "vitest";
import { readAnyReplay, readReplay, readHighScores, readSettings } from "../src/index.js";
import { choicesOf } from "../src/model/choices.js";
import { Notices } from "../src/model/notices.js";
import { DiskStore } from "../src/storage/disk-store.js";
import { fixturePath, scratchFolder } from "./support.js";

function folderWith(fixture, name) {
  const dataDir = scratchFolder();
  mkdirSync(dirname(join(dataDir, name)), { recursive: true });
  copyFileSync(fixturePath(fixture), join(dataDir, name));
  return dataDir;
}

describe("stored formats", () => {
  it("the older, bare-array score file is the classic marathon table", async () => {
    expect(
      await readHighScores({ dataDir: folderWith("highscores-older.json", "highscores.json") }),
    ).toEqual({
      "classic/marathon": [
        { name: "aaa", score: 1200 },
        { name: "b ?", score: 140 },
        { name: "Zoë", score: 40 },
      ],
    });
  });

  it("version 1 of the score file", async () => {
    const dataDir = folderWith("highscores-v1.json", "highscores.json");
    const tables = await readHighScores({ dataDir });
    expect(Object.keys(tables)).toEqual(["classic/marathon", "guideline/sprint"]);
    expect(tables["guideline/sprint"]).toEqual([
      {
        name: "BBB",
        score: 15200,
        lines: 40,
        level: 5,
        timeMs: 61250,
        date: "2026-01-02T03:04:05.000Z",
        replay: join(dataDir, "replays", "guideline-sprint-20260102-030405-000-0a0a.json"),
      },
      {
        name: "CCC",
        score: 18100,
        lines: 41,
        level: 5,
        timeMs: 90000,
        date: "2026-01-01T00:00:00.000Z",
      },
    ]);
  });

  it("version 1 of the settings", async () => {
    expect(
      (await readSettings({ settings: fixturePath("settings-v1.json") })).settings,
    ).toMatchObject({
      rules: "guideline",
      mode: "sprint",
      level: 3,
      mute: true,
      ascii: true,
      color: "256",
      guideline: {
        keys: { left: ["a", "left"], hold: ["tab"] },
        handling: { autoShiftDelay: 7, autoShiftRepeat: 0, softDropFactor: 40 },
      },
      nes: { keys: { rotateCw: ["k"] }, handling: { autoShiftDelay: 16, autoShiftRepeat: 6 } },
    });
  });

  it("version 1 of a saved game", async () => {
    const saved = await new DiskStore(
      folderWith("saved-game-v1.json", "saves/1.json"),
      new Notices(),
    ).open();
    expect(choicesOf(saved.recorder.replay().options)).toMatchObject({
      rules: "guideline",
      mode: "zen",
      level: 2,
    });
    expect([saved.recorder.game.score, saved.recorder.game.placed]).toEqual([920, 9]);
  });

  it("version 1 of the changes made in the game", async () => {
    const { settings } = await readSettings({
      dataDir: folderWith("controls-v1.json", "controls.json"),
    });
    expect(settings["tetrio-2"]).toMatchObject({
      keys: { left: ["j"], right: ["right"], rotate180: ["d", "tab"] },
      handling: { autoShiftDelay: 10, autoShiftRepeat: 0 },
    });
  });

  it("version 1 of a match", async () => {
    expect(await readAnyReplay(fixturePath("match-v1.json"))).toMatchObject({
      names: ["You", "Beginner bot"],
      result: { winner: 1 },
    });
  });

  it("version 1 of a replay", async () => {
    const { result } = await readReplay(fixturePath("replay-v1.json"));
    expect(result).toMatchObject({ status: "lost", score: 120 });
  });
});
