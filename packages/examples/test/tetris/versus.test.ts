import { Versus, VersusRecorder } from "@x/tetris-engine/versus";
import { readdirSync } from "node:fs";
import { join } from "node:path";
import { describe, expect, it } from "vitest";
import { main } from "../../src/tetris/tetris.js";
import { runMain } from "../run-main.js";
import {
  BIN,
  expectRestored,
  KEY,
  savedGames,
  startPlaying,
  startTetris,
  startWithSaved,
} from "./pty.js";

/** Quits, and gives the path of the match's replay and the result that `tetris replay` finds in it. */
async function quit(game) {
  game.press("q");
  expect(await game.exit).toBe(0);
  expectRestored(game);
  const [name] = readdirSync(join(game.dataDir, "matches"));
  const path = join(game.dataDir, "matches", name);
  expect(game.output()).toContain(path);
  return { path, ...JSON.parse((await runMain(main, ["replay", "--json", path])).stdout) };
}

describe("versus in a pseudo-terminal", () => {
  it("is lost by reaching the top, and its replay shows that", async () => {
    const game = await startPlaying(["--mode", "versus", "--level", "2"]);
    expect(game.lines()[23]).toMatch(/ You .* Casual bot /);
    game.press(" ".repeat(40));
    await game.sees(/You lose.*Winner!.*Pieces.*a minute.*Attack.*a minute/s);
    const { path, winner } = await quit(game);
    expect(winner).toBe(1);

    const viewer = startTetris(["replay", path], { keepsRunning: true });
    await viewer.sees("replay");
    viewer.press(KEY.up.repeat(4));
    await viewer.sees(/Topped out.*Winner!/);
  });

  it("is won by an attack that buries the bot", async () => {
    const tall = Array.from({ length: 17 }, (_, y) => (y % 2 ? ".GGGG.GGGG" : "GGGG.GGGG."));
    const seats = [{ board: ["GGG....GGG"], pieces: "I" }, { board: tall }];
    const recorder = new VersusRecorder(new Versus({ seed: 1, seats }));
    // On the floor, the piece locks by itself before the bot's first.
    while (recorder.versus.games[0].act("softDrop"));
    const game = startWithSaved(recorder.replay(), { keepsRunning: true });
    await game.sees("Saved game");
    game.press(KEY.enter);
    await game.sees(/You win!.*Topped out.*Attack +10 /s);
    const { winner, players } = await quit(game);
    expect([winner, players[0].attack, savedGames(game.dataDir)]).toEqual([0, 10, []]);
  });

  it("is drawn when both reach the top in one frame", async () => {
    const recorder = new VersusRecorder(
      new Versus({ seed: 1, board: Array(20).fill("GGGGGGGGG.") }),
    );
    const ahead = recorder.versus.clone();
    for (ahead.tick(); ahead.winner() === null; ahead.tick()) recorder.versus.tick();
    const game = startWithSaved(recorder.replay());
    await game.sees("Saved game");
    game.press(KEY.enter);
    await game.sees(/A draw.*A draw/);
    expect((await quit(game)).winner).toBe("draw");
  });

  it("is shown between our bot and an outside one", async () => {
    const outside = `tbp:"${process.execPath}" "${BIN}" tbp`;
    const demo = startTetris(["demo", "attack", outside, "--think", "5"], { keepsRunning: true });
    await demo.sees(/PPS +(?!0\.0)\d.*PPS +(?!0\.0)\d/);
    demo.press("q");
    expect(await demo.exit).toBe(0);
    expect(readdirSync(demo.dataDir)).toEqual([]);
  });

  it("says so when an outside bot can't start", async () => {
    const demo = startTetris(["demo", "attack", "tbp:no-such-bot"]);
    expect(await demo.exit).toBe(1);
    expect(demo.text()).toMatch(/^tetris: .*no-such-bot/);
  });
});
