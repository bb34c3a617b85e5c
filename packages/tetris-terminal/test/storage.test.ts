import {
  copyFileSync,
  mkdirSync,
  readdirSync,
  readFileSync,
  statSync,
  symlinkSync,
  utimesSync,
  writeFileSync,
} from "node:fs";
import { writeFile } from "node:fs/promises";
import { join } from "node:path";
import { runInNewContext } from "node:vm";
import { describe, expect, it, onTestFinished, vi } from "vitest";
import { readHighScores, readSettings } from "../src/index.js";
import { Notices } from "../src/model/notices.js";
import { DiskStore } from "../src/storage/disk-store.js";
import { fixture, fixturePath, scratchFolder } from "./support.js";

vi.mock("node:fs/promises", { spy: true });

const TABLE = "classic/marathon";
const REPLAY = fixture("replay-v1.json");
const UNFINISHED = fixture("saved-game-v1.json");

async function open(dataDir) {
  const notices = new Notices();
  const store = new DiskStore(dataDir, notices);
  const saved = await store.open();
  // On a slow disk, opening doesn't wait for a new score file to be written.
  await store.close();
  const keep = (name, score) => store.saveScore(TABLE, { name, score }, REPLAY, null);
  return { store, saved, keep, told: () => notices.spellOut().join("") };
}

const names = async (dataDir) =>
  (await readHighScores({ dataDir }))[TABLE]?.map(({ name }) => name);
const CAUSES = { ENOSPC: "no space left on device", EROFS: "read-only file system" };
const failure = (code) => Object.assign(new Error(`${code}: ${CAUSES[code]}, write`), { code });

describe("the score file", () => {
  it("is created with ten placeholders", async () => {
    const dataDir = join(scratchFolder(), "new", "folder");
    await open(dataDir);
    expect(JSON.parse(readFileSync(join(dataDir, "highscores.json"), "utf8"))).toEqual({
      version: 1,
      tables: { [TABLE]: Array(10).fill({ name: "---", score: 0 }) },
    });
  });

  it("keeps every score of games that end together, and only the top ten's replays", async () => {
    const dataDir = scratchFolder();
    const games = await Promise.all(Array.from({ length: 12 }, () => open(dataDir)));
    games.forEach(({ keep }, index) => keep(`P${index}`, 100 - index));
    await Promise.all(games.map(({ store }) => store.close()));
    const scores = (await readHighScores({ dataDir }))[TABLE];
    expect(scores.map(({ score }) => score)).toEqual([100, 99, 98, 97, 96, 95, 94, 93, 92, 91]);
    const replays = readdirSync(join(dataDir, "replays")).map((name) =>
      join(dataDir, "replays", name),
    );
    expect(replays.sort()).toEqual(scores.map(({ replay }) => replay).sort());
  });

  it.skipIf(process.platform === "win32")("keeps its link and its permissions", async () => {
    const dataDir = scratchFolder();
    const shared = join(scratchFolder(), "shared.json");
    writeFileSync(shared, "[]", { mode: 0o600 });
    symlinkSync(shared, join(dataDir, "highscores.json"));
    const { store, keep } = await open(dataDir);
    keep("AAA", 40);
    await store.close();
    expect(readFileSync(shared, "utf8")).toContain("AAA");
    expect(statSync(shared).mode & 0o777).toBe(0o600);
  });

  it("gets past the lock of a game that was killed", async () => {
    const dataDir = scratchFolder();
    const { store, keep } = await open(dataDir);
    mkdirSync(join(dataDir, "highscores.json.lock"));
    utimesSync(join(dataDir, "highscores.json.lock"), 0, 0);
    keep("AAA", 40);
    await store.close();
    expect(await names(dataDir)).toEqual(["AAA"]);
  });

  it("is renamed each time it is damaged, in mid-game too, and the scores in memory survive", async () => {
    const dataDir = scratchFolder();
    writeFileSync(join(dataDir, "highscores.json"), "first");
    const { store, keep } = await open(dataDir);
    keep("AAA", 40);
    await store.close();
    writeFileSync(join(dataDir, "highscores.json"), "second");
    keep("BBB", 80);
    await store.close();
    const damaged = readdirSync(dataDir).filter((name) => name.includes(".damaged-"));
    expect(damaged.map((name) => readFileSync(join(dataDir, name), "utf8")).sort()).toEqual([
      "first",
      "second",
    ]);
    expect(await names(dataDir)).toEqual(["BBB", "AAA"]);
  });

  it.each([
    ['{"version":2}', "2 is newer"],
    ['[{"name":"Zoë","score":1}]', "line 1: not UTF-8"],
  ])("is left untouched if it is %s, and the score is spelled out instead", async (text, cause) => {
    const dataDir = scratchFolder();
    writeFileSync(join(dataDir, "highscores.json"), text, "latin1");
    const { store, keep, told } = await open(dataDir);
    keep("AAA", 40);
    await store.close();
    expect(readFileSync(join(dataDir, "highscores.json"), "latin1")).toBe(text);
    expect(told()).toMatch(new RegExp(`${cause}.*Not saved: AAA, 40 in classic/marathon`, "s"));
  });

  it.each([
    ["ENOSPC", "no space left"],
    ["EROFS", "read-only"],
  ])("is tried again after %s", async (code, words) => {
    const dataDir = scratchFolder();
    const { store, keep, told } = await open(dataDir);
    vi.mocked(writeFile).mockRejectedValueOnce(failure(code)).mockRejectedValueOnce(failure(code));
    keep("AAA", 40);
    await vi.waitFor(() => expect(told()).toContain(`Scores can't be saved: ${words}`), 30_000);
    expect(store.tables()[TABLE]).toHaveLength(1);
    await store.close();
    expect(await names(dataDir)).toEqual(["AAA"]);
  });

  it("can't have a file outside replays/ deleted or shown", async () => {
    const dataDir = scratchFolder();
    const tenth = { name: "BAD", score: 1, replay: "replays/../precious.json" };
    writeFileSync(join(dataDir, "precious.json"), "{}");
    writeFileSync(join(dataDir, "highscores.json"), JSON.stringify(Array(10).fill(tenth)));
    const { store, keep } = await open(dataDir);
    for (let games = 0; games < 9; games++) keep("AAA", 40);
    await store.close();
    expect((await readHighScores({ dataDir }))[TABLE][9]).toEqual({ name: "BAD", score: 1 });
    keep("AAA", 40);
    await store.close();
    expect(readdirSync(dataDir)).toContain("precious.json");
  });
});

describe("where Node's errors come from another realm, as under Jest", () => {
  it("a missing folder is empty, and a missing file is named with its cause", async () => {
    const dataDir = join(scratchFolder(), "missing");
    vi.stubGlobal("Error", runInNewContext("Error"));
    onTestFinished(() => vi.unstubAllGlobals());
    expect(await readHighScores({ dataDir })).toEqual({});
    expect((await readSettings({ dataDir })).settings.rules).toBe("classic");
    const { message } = await readSettings({ settings: dataDir }).catch((error) => error);
    expect(message).toBe(`${dataDir}: no such file or directory`);
  });
});

describe("matches", () => {
  it("keep the newest twenty, and any that the player has renamed", async () => {
    const dataDir = scratchFolder();
    const folder = join(dataDir, "matches");
    mkdirSync(folder);
    const old = Array.from({ length: 20 }, (_, n) => `20000101-000000-${100 + n}-abcd.json`);
    for (const name of ["0-best.json", ...old]) writeFileSync(join(folder, name), "{}");
    const { store, told } = await open(dataDir);
    store.saveMatch(REPLAY, null);
    await store.close();
    const names = readdirSync(folder).sort();
    expect(names.slice(0, -1)).toEqual(["0-best.json", ...old.slice(1)]);
    expect(told()).toContain(join(folder, names.at(-1)));
  });
});

describe("changes from the settings screen", () => {
  it("go to a file of their own, a rule set at a time, and leave the player's file as it was", async () => {
    const dataDir = scratchFolder();
    const own = '// Mine.\r\n{ keys: { hold: "tab", }, handling: { autoShiftDelay: 8 } }';
    writeFileSync(join(dataDir, "settings.json"), own);
    const { store } = await open(dataDir);
    store.saveControls("guideline", { keys: { left: ["j"] }, handling: { autoShiftRepeat: 1 } });
    store.saveControls("nes", { keys: { left: ["k"] } });
    await store.close();
    expect(readFileSync(join(dataDir, "settings.json"), "utf8")).toBe(own);
    expect((await readSettings({ dataDir })).settings).toMatchObject({
      guideline: {
        keys: { left: ["j"], hold: ["tab"] },
        handling: { autoShiftDelay: 8, autoShiftRepeat: 1 },
      },
      nes: { keys: { left: ["k"] } },
      classic: { keys: { left: ["left"] } },
    });
  });

  it("leave a newer file untouched", async () => {
    const dataDir = scratchFolder();
    const { store, told } = await open(dataDir);
    writeFileSync(join(dataDir, "controls.json"), '{"version":2}');
    store.saveControls("nes", { keys: { left: ["k"] } });
    await store.close();
    expect(readFileSync(join(dataDir, "controls.json"), "utf8")).toBe('{"version":2}');
    expect(told()).toContain("Settings can't be saved: version: 2 is newer");
  });
});

describe("saved games", () => {
  it("are all kept when games quit together, and offered in turn", async () => {
    const dataDir = scratchFolder();
    const games = await Promise.all([open(dataDir), open(dataDir)]);
    for (const { store } of games) store.saveGame(UNFINISHED, null);
    await Promise.all(games.map(({ store }) => store.close()));
    for (let left = 2; left > 0; left--) {
      const { store, saved } = await open(dataDir);
      expect(saved.recorder.game.score).toBe(UNFINISHED.result.score);
      store.deleteGame(saved.path);
      await store.close();
    }
    expect((await open(dataDir)).saved).toBeUndefined();
  });

  it("keep the old file when its replacement can't be written", async () => {
    const dataDir = scratchFolder();
    mkdirSync(join(dataDir, "saves"));
    copyFileSync(fixturePath("saved-game-v1.json"), join(dataDir, "saves", "1.json"));
    const { store, saved, told } = await open(dataDir);
    vi.mocked(writeFile).mockRejectedValueOnce(failure("ENOSPC"));
    store.saveGame(UNFINISHED, saved.path);
    await store.close();
    expect(readdirSync(join(dataDir, "saves"))).toEqual(["1.json"]);
    expect(told()).toContain("The game can't be saved: no space left");
  });

  it("are renamed if damaged, left alone if newer, and don't hide a good one", async () => {
    const dataDir = scratchFolder();
    mkdirSync(join(dataDir, "saves"));
    [UNFINISHED, { version: 2 }, { ...UNFINISHED, inputs: "d" }, REPLAY].forEach((json, index) => {
      writeFileSync(join(dataDir, "saves", `${index}.json`), JSON.stringify(json));
    });
    const { saved, told } = await open(dataDir);
    expect(saved.path).toBe(join(dataDir, "saves", "0.json"));
    expect(readdirSync(join(dataDir, "saves")).sort().join()).toMatch(
      /^0.json,1.json,2.json.damaged-.*,3.json.damaged-/,
    );
    expect(told()).toMatch(/the game is over.*but the inputs give.*2 is newer/s);
  });
});
