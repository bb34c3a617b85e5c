import { Game } from "@x/tetris-engine";
import { Recorder } from "@x/tetris-engine/replay";
import { readdirSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { describe, expect, it } from "vitest";
import { main } from "../../src/tetris/tetris.js";
import { runMain } from "../run-main.js";
import { scratchFolder } from "./pty.js";

async function tetris(args, files = {}, stdin = "") {
  const dataDir = scratchFolder();
  for (const [name, json] of Object.entries(files))
    writeFileSync(join(dataDir, name), JSON.stringify(json));
  return { ...(await runMain(main, ["--data-dir", dataDir, ...args], { stdin })), dataDir };
}

const SCORES = {
  "highscores.json": [
    { name: "a\x1bc", score: "140" },
    { name: "---", score: "000" },
  ],
};

describe("tetris without a terminal", () => {
  it.each([[[]], [["demo"]]])("refuses to run %j, and writes nothing", async (args) => {
    const { code, stdout, stderr, dataDir } = await tetris(args);
    expect([code, stdout, readdirSync(dataDir)]).toEqual([1, "", []]);
    expect(stderr).toBe("tetris: standard input: not a terminal, and the game needs one\n");
  });

  it.each([["--rules", "tgm"], ["--level", "x"], ["--key", "hold"], ["socres"], ["replay"]])(
    "takes %s %s for wrong usage",
    async (...args) => {
      expect((await tetris(args)).code).toBe(2);
    },
  );

  it.each([
    [["--fumen", "nonsense"], "fumen"],
    [["--fumen", "v115@vhAAgH", "--mode", "sprint"], "fumen: it is for the practice mode"],
    [["--mode", "versus", "--rules", "classic"], "rules: versus is played under guideline"],
    [["demo", "attack", "attack", "--mode", "dig"], "bots: a match takes two"],
  ])("names the mistake in %j", async (args, message) => {
    const { code, stderr } = await tetris(args);
    expect([code, stderr]).toEqual([1, expect.stringContaining(message)]);
  });

  it("prints the tables as text and as JSON", async () => {
    expect((await tetris(["scores"], SCORES)).stdout).toBe(
      "classic marathon\n     Name  Score\n 1.  a?c     140\n",
    );
    expect(JSON.parse((await tetris(["scores", "--json"], SCORES)).stdout)).toEqual({
      tables: { "classic/marathon": [{ name: "a\x1bc", score: 140 }] },
    });
    expect((await tetris(["scores", "--mode", "zen"], SCORES)).stdout).toBe("No scores yet.\n");
  });

  it("names a damaged score file, and leaves it where it is", async () => {
    const { code, stderr, dataDir } = await tetris(["scores"], {
      "highscores.json": [{ name: "a" }],
    });
    expect([code, readdirSync(dataDir)]).toEqual([1, ["highscores.json"]]);
    expect(stderr).toContain(`${join(dataDir, "highscores.json")}: [0].score: missing`);
  });

  it("names a mistake in the settings, with the file's path", async () => {
    const { code, stderr, dataDir } = await tetris([], { "settings.json": { mute: "yes" } });
    expect(code).toBe(1);
    expect(stderr).toBe(
      `tetris: ${join(dataDir, "settings.json")}: mute: expected boolean, got "yes"\n`,
    );
  });

  it("prints the settings in force, with flags above the file", async () => {
    const file = { "settings.json": { ascii: true, mute: true, handling: { autoShiftDelay: 5 } } };
    const flags = [
      "--no-ascii",
      "--das",
      "7",
      "--arr",
      "0",
      "--sdf",
      "40",
      "--key",
      "hold=c,tab",
      "--key",
      "left=,",
    ];
    expect(JSON.parse((await tetris(["settings", ...flags], file)).stdout)).toMatchObject({
      ascii: false,
      mute: true,
      guideline: {
        keys: { hold: ["c", "tab"], left: [","] },
        handling: { autoShiftDelay: 7, autoShiftRepeat: 0, softDropFactor: 40 },
      },
    });
  });

  it("verifies a replay, and refuses one whose score was raised", async () => {
    const recorder = new Recorder(new Game({ seed: 1 }));
    recorder.game.act("hardDrop");
    const replay = recorder.replay();
    const check = (json) => tetris(["replay", "--json", "-"], {}, JSON.stringify(json));
    expect(JSON.parse((await check(replay)).stdout)).toMatchObject({ score: 38, placed: 1 });
    const { code, stderr } = await check({ ...replay, result: { ...replay.result, score: 999 } });
    expect(code).toBe(1);
    expect(stderr).toContain("standard input: replay.result.score: it says 999");
  });
});
