import { Game } from "@x/tetris-engine";
import { Bot } from "@x/tetris-engine/bot";
import { Recorder } from "@x/tetris-engine/replay";
import { mkdirSync, readdirSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { describe, expect, it } from "vitest";
import { enterInitials, keysToClear, scoreAndLose } from "./moves.js";
import {
  BIN,
  eventually,
  expectRestored,
  KEY,
  openTerminal,
  savedGames,
  scratchFolder,
  startPlaying,
  startTetris,
  storedScores,
} from "./pty.js";

describe("tetris in a pseudo-terminal", () => {
  it("goes from the welcome screen to saved initials, a new game, a restart and the replay", async () => {
    const game = await startPlaying();
    const { dataDir } = game;
    const score = await scoreAndLose(game);
    game.press(KEY.down, KEY.enter, KEY.down, "a-x", KEY.backspace, "b7z");
    await game.sees(/New high score!.*1st place.* ab7 /s);
    game.press(KEY.enter);
    await game.sees(new RegExp(`Welcome.* 1\\. ab7 .* ${score} `, "s"));
    game.press(KEY.enter);
    await eventually(() => expect(game.field()[19]).toBe(" · · ·░░░░░░░░ · · ·"));
    game.press("p", KEY.down, KEY.down, KEY.enter, KEY.enter, KEY.ctrlC);
    expect(await game.exit).toMatchObject({ exitCode: 0, signal: 0 });
    expectRestored(game);

    await startTetris([], { dataDir }).sees(new RegExp(`Welcome.* 1\\. ab7 .* ${score} `, "s"));

    // The replay comes down a pipe, so its keys have to come from the terminal itself.
    const [{ replay }] = storedScores(dataDir);
    const script = 'cat "$2/$3" | "$0" "$1" replay - --mute --data-dir "$2"';
    const viewer = openTerminal("/bin/sh", ["-c", script, process.execPath, BIN, dataDir, replay]);
    await viewer.sees("replay");
    viewer.press(KEY.up.repeat(4));
    await viewer.sees(new RegExp(`16x.*Game over.*Score ${score}`, "s"));
    viewer.press("q");
    expect((await viewer.exit).exitCode).toBe(0);
  });

  it("wins a sprint at 40 lines, and ranks it by time", async () => {
    const dataDir = scratchFolder();
    const slow = { name: "SLO", score: 999_999, timeMs: 3_000_000 };
    writeFileSync(
      join(dataDir, "highscores.json"),
      JSON.stringify({ version: 1, tables: { "guideline/sprint": [slow] } }),
    );
    const game = startTetris([], { dataDir });
    await game.sees("Welcome");
    game.press(KEY.right, KEY.down, KEY.right, KEY.enter, keysToClear("guideline", 40).keys);
    await game.sees(/You win!.*Time 0:.*1st place/s);
    await enterInitials(game, "FST");
    await eventually(() =>
      expect(storedScores(dataDir, "guideline/sprint")).toMatchObject([{ name: "FST" }, slow]),
    );
  });

  it("wins an ultra when its two minutes are up", async () => {
    const recorder = new Recorder(new Game({ seed: 1, goal: { seconds: 120 } }));
    for (let frame = 0; frame < 119.8 * 60; frame++) {
      if (frame % 600 === 0) new Bot().play(recorder.game, { maxPieces: 1 });
      recorder.game.tick();
    }
    const dataDir = scratchFolder();
    mkdirSync(join(dataDir, "saves"));
    writeFileSync(join(dataDir, "saves", "1.json"), JSON.stringify(recorder.replay()));
    const game = startTetris([], { dataDir });
    await game.sees(/guideline · ultra.*Saved game.*0:01/s);
    game.press(KEY.enter);
    await game.sees("You win!");
    await enterInitials(game, "ULT");
    await eventually(() => expect(savedGames(dataDir)).toEqual([]));
    expect(storedScores(dataDir, "guideline/ultra")).toMatchObject([
      { name: "ULT", timeMs: 120_000 },
    ]);
  });

  it("never ends a zen game, until the player does", async () => {
    const game = await startPlaying(["--rules", "guideline", "--mode", "zen"]);
    game.press(" ".repeat(60), "p");
    await game.sees(/Paused.*Fresh start/s);
    game.press(KEY.down, KEY.down, KEY.enter);
    await game.sees("Well played");
    await enterInitials(game, "ZEN");
    await eventually(() => expect(storedScores(game.dataDir, "guideline/zen")).toHaveLength(1));
  });

  it("loses a nes marathon to gravity alone, with no ghost or hard drop", async () => {
    const game = await startPlaying(["--rules", "nes", "--level", "29"]);
    expect(game.text()).not.toMatch(/░|Hard drop/);
    game.press(KEY.down);
    await game.sees("Game over");
  });

  it("saves a game that is quit, and goes on with it at the next start", async () => {
    const first = await startPlaying();
    first.press(KEY.left, KEY.left, KEY.left, KEY.down, "q");
    await first.exit;
    expect(first.text()).toContain("Game saved");
    const second = startTetris([], { dataDir: first.dataDir });
    await second.sees("Saved game");
    second.press(KEY.enter);
    await eventually(() => expect(second.field()[19]).toMatch(/^█{8}[^█]/));
    second.press(KEY.down, KEY.ctrlC);
    await second.exit;
    expect(savedGames(first.dataDir)).toMatchObject([{ result: { placed: 2 } }]);
  });

  it("plays by the settings file's keys, with flags above them", async () => {
    const dataDir = scratchFolder();
    writeFileSync(join(dataDir, "settings.json"), '{ "keys": { "left": "a", "hardDrop": "s" } }');
    const game = await startPlaying(["--key", "hardDrop=k"], { dataDir });
    expect(game.text()).toMatch(/A +Go left.*K +Hard drop/s);
    game.press(KEY.left, "a", "s", "k", "q");
    await game.exit;
    expect(savedGames(dataDir)[0].inputs.replace(/\d/g, "")).toBe("ld");
  });

  it("shows the bot playing, and leaves no file behind", async () => {
    const demo = startTetris(["demo", "--rules", "guideline", "--mode", "sprint"]);
    await demo.sees("demo");
    demo.press(KEY.up.repeat(4));
    await demo.sees(/ [1-9]\d? \/ 40/);
    demo.press(KEY.ctrlC);
    await demo.exit;
    expect(readdirSync(demo.dataDir)).toEqual([]);
  });
});
