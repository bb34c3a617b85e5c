import { Game } from "@x/tetris-engine";
import { Bot } from "@x/tetris-engine/bot";
import { formatFumen } from "@x/tetris-engine/fumen";
import { Recorder } from "@x/tetris-engine/replay";
import { readdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { describe, expect, it } from "vitest";
import { enterInitials, keysToReach, scoreAndLose } from "./moves.js";
import {
  BIN,
  enterPlay,
  eventually,
  expectRestored,
  KEY,
  openTerminal,
  savedGames,
  scratchFolder,
  startPlaying,
  startTetris,
  startWithSaved,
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
    expect(await game.exit).toBe(0);
    expectRestored(game);

    await startTetris([], { dataDir }).sees(new RegExp(`Welcome.* 1\\. ab7 .* ${score} `, "s"));

    // The replay comes down a pipe, so its keys have to come from the terminal itself.
    const [{ replay }] = storedScores(dataDir);
    const script = 'cat "$2/$3" | "$0" "$1" replay - --mute --data-dir "$2"';
    const args = ["-c", script, process.execPath, BIN, dataDir, replay];
    const viewer = openTerminal("/bin/sh", args, { keepsRunning: true });
    await viewer.sees("replay");
    viewer.press(KEY.up.repeat(4));
    await viewer.sees(new RegExp(`16x.*Game over.*Score ${score}`, "s"));
    viewer.press("q");
    expect(await viewer.exit).toBe(0);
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
    game.press(KEY.right, KEY.down, KEY.right);
    await enterPlay(game);
    game.press(keysToReach("guideline", { lines: 40 }).keys);
    await game.sees(/You win!.*Time 0:.*1st place.*Pieces\/s.*Finesse faults +\d/s);
    await enterInitials(game, "FST");
    await eventually(() =>
      expect(storedScores(dataDir, "guideline/sprint")).toMatchObject([{ name: "FST" }, slow]),
    );
  });

  it("wins a dig race at the last row of garbage, and enters it in its own top ten", async () => {
    const game = await startPlaying(["--mode", "dig"]);
    const board = game
      .field()
      .slice(10)
      .map((row) => row.replaceAll("██", "G").replaceAll(/ ·|░░/g, "."));
    game.press(keysToReach("classic", { garbage: 10 }, board).keys);
    await game.sees(/10 \/ 10.*You win!.*Time 0:.*1st place/s);
    await enterInitials(game, "DIG");
    await eventually(() =>
      expect(storedScores(game.dataDir, "classic/dig")).toMatchObject([{ name: "DIG" }]),
    );
  });

  it("practises a fumen, with a hint, an undo and a retry", async () => {
    const puzzle = new Game({
      board: Array(2).fill("GGGG....GG"),
      pieces: "OO",
      endAfterPieces: true,
    });
    const game = startTetris(["--fumen", formatFumen(puzzle)]);
    await game.sees("guideline · practice");
    game.press("h");
    await game.sees("Clear in 2");
    expect(game.field()[19]).toMatch(/^█{8}(▓{4} 2 2| 2 2▓{4})█{4}$/);
    game.press(" ", " ");
    await game.sees("Out of pieces");
    game.press("r", " ", KEY.left, " ", "u", KEY.right, KEY.right, " ");
    await game.sees("All clear!");
  });

  it("keeps a key that was set on the settings screen, and never writes the player's file", async () => {
    const dataDir = scratchFolder();
    const own = '// Mine.\n{ "keys": { "right": "d" } }';
    writeFileSync(join(dataDir, "settings.json"), own);
    const first = startTetris([], { dataDir });
    await first.sees("Welcome");
    first.press(KEY.up, KEY.enter, KEY.enter, "a", KEY.escape, "q");
    await first.exit;
    await startTetris([], { dataDir }).sees(/A +Go left.*D +Go right/s);
    expect(readFileSync(join(dataDir, "settings.json"), "utf8")).toBe(own);
  });

  it("wins an ultra when its two minutes are up", async () => {
    const recorder = new Recorder(new Game({ seed: 1, goal: { seconds: 120 } }));
    for (let frame = 0; frame < 119.8 * 60; frame++) {
      if (frame % 600 === 0) new Bot().play(recorder.game, { maxPieces: 1 });
      recorder.game.tick();
    }
    const game = startWithSaved(recorder.replay());
    const { dataDir } = game;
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
    const still = await startPlaying(["--rules", "nes"]);
    expect(still.text()).not.toMatch(/░|Hard drop/);
    const game = startTetris(["--rules", "nes", "--level", "29"], { keepsRunning: true });
    await game.sees("Welcome");
    game.press(KEY.enter, KEY.down);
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
    const demo = startTetris(["demo", "--rules", "guideline", "--mode", "sprint"], {
      keepsRunning: true,
    });
    await demo.sees("demo");
    demo.press(KEY.up.repeat(4));
    await demo.sees(/ [1-9]\d? \/ 40/);
    demo.press(KEY.ctrlC);
    await demo.exit;
    expect(readdirSync(demo.dataDir)).toEqual([]);
  });
});
