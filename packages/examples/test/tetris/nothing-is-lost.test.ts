import { chmodSync, existsSync, linkSync, readdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { describe, expect, it, onTestFinished } from "vitest";
import { enterInitials, scoreAndLose } from "./moves.js";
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

const OLDER_FILE = JSON.stringify([{ name: "old", score: "9000" }]);

function folderWithScores(text) {
  const dataDir = scratchFolder();
  writeFileSync(join(dataDir, "highscores.json"), text);
  return dataDir;
}

/** Plays to a top-ten score that can't be saved, and holds that the player is told. */
async function playWithoutSaving(game, cause) {
  await game.sees("Welcome");
  game.press(KEY.enter);
  const score = await scoreAndLose(game);
  await enterInitials(game, "NEW");
  await game.sees(new RegExp(`\\. NEW .*can't be saved: (${cause})`, "s"));
  game.press("q");
  expect(await game.exit).toBe(0);
  expect(game.text()).toContain(`Not saved: NEW, ${score} in classic/marathon`);
}

describe("scores", () => {
  it("of two games that end together are both kept, each by an atomic save", async () => {
    const dataDir = folderWithScores(OLDER_FILE);
    // A second name for the first file shows that a save replaces it, and never writes into it.
    const first = join(scratchFolder(), "first.json");
    linkSync(join(dataDir, "highscores.json"), first);
    const games = await Promise.all([1, 2].map(() => startPlaying([], { dataDir })));
    await Promise.all(games.map((game, index) => scoreAndLose(game, index + 1)));
    games[0].press(KEY.enter, "ONE", KEY.enter, "q");
    games[1].press(KEY.enter, "TWO", KEY.enter, "q");
    await Promise.all(games.map(({ exit }) => exit));
    expect(storedScores(dataDir).map(({ name }) => name)).toEqual(["old", "TWO", "ONE"]);
    expect(readFileSync(first, "utf8")).toBe(OLDER_FILE);
    expect(readdirSync(dataDir).sort()).toEqual(["highscores.json", "replays"]);
  });

  it("in a damaged file are renamed, and the player is told but not held up", async () => {
    const dataDir = folderWithScores(OLDER_FILE.slice(0, 20));
    const game = await startPlaying([], { dataDir });
    await game.sees("Damaged file renamed: highscores.json.damaged-");
    const [kept] = /highscores\.json\.damaged-\S+/.exec(game.text());
    expect(readFileSync(join(dataDir, kept), "utf8")).toBe(OLDER_FILE.slice(0, 20));
    await eventually(() => expect(storedScores(dataDir)).toEqual([]));
  });

  it("survive a full disk, on which play goes on", async () => {
    const dataDir = folderWithScores(OLDER_FILE);
    const script = 'ulimit -f 0; exec "$0" "$1" --seed 1 --data-dir "$2"';
    const game = openTerminal("/bin/sh", ["-c", script, process.execPath, BIN, dataDir]);
    await playWithoutSaving(game, "file too large");
    expect(readFileSync(join(dataDir, "highscores.json"), "utf8")).toBe(OLDER_FILE);
    expect(readdirSync(dataDir, { recursive: true }).sort()).toEqual([
      "highscores.json",
      "replays",
    ]);
  });

  it("survive a disk with room for only a part of them", async () => {
    const text = JSON.stringify([{ name: "old", score: 9000, date: "2".repeat(2000) }]);
    const dataDir = folderWithScores(text);
    const script = 'ulimit -f 1; exec "$0" "$1" --seed 1 --data-dir "$2"';
    const game = openTerminal("/bin/sh", ["-c", script, process.execPath, BIN, dataDir]);
    await playWithoutSaving(game, "file too large");
    expect(readFileSync(join(dataDir, "highscores.json"), "utf8")).toBe(text);
  });

  it("stay on the screen when the folder can't be written", async () => {
    const folder = folderWithScores(OLDER_FILE);
    chmodSync(folder, 0o555);
    onTestFinished(() => chmodSync(folder, 0o755));
    // Permissions don't stop root, but nobody can make a folder inside a file.
    const dataDir = process.getuid() === 0 ? join(folder, "highscores.json", "data") : folder;
    await playWithoutSaving(startTetris([], { dataDir }), "permission denied|not a directory");
  });

  it("never send a stored name's control characters to the terminal", async () => {
    const names = ["\x1bc!", "\x07\r\n", "\x9b2J", "\u202eab"];
    const dataDir = folderWithScores(JSON.stringify(names.map((name) => ({ name, score: "40" }))));
    const game = startTetris([], { dataDir });
    await game.sees(/1\. \?c!.*2\. \?\?\?.*3\. \?2J.*4\. \?ab/s);
    for (const name of names) expect(game.output()).not.toContain(name.slice(0, 2));
  });
});

function isRunning(pid) {
  try {
    process.kill(pid, 0);
    // In a container, an orphan that has died may never be collected.
    return !existsSync("/proc/self") || !/\) Z /.test(readFileSync(`/proc/${pid}/stat`, "utf8"));
  } catch {
    return false;
  }
}

/** Starts a game whose music goes to a stand-in player, which notes its process and its file. */
async function startWithMusic() {
  const folder = scratchFolder();
  const log = join(folder, "log");
  for (const name of ["paplay", "afplay"]) {
    writeFileSync(join(folder, name), `#!/bin/sh\necho "$$ $1" >> "${log}"\nexec sleep 100\n`, {
      mode: 0o755,
    });
  }
  const game = await startPlaying(["--no-mute"], {
    env: { PATH: `${folder}:${process.env.PATH}` },
  });
  const player = (nth) =>
    eventually(() => {
      const [pid, file] = readFileSync(log, "utf8").split("\n")[nth].split(" ");
      expect(readFileSync(file, "latin1")).toMatch(/^RIFF/);
      expect(isRunning(Number(pid))).toBe(true);
      return {
        stops: () =>
          eventually(() =>
            expect([isRunning(Number(pid)), existsSync(file)]).toEqual([false, false]),
          ),
      };
    });
  return { game, player };
}

describe("the end of the program", () => {
  it.each([
    ["SIGTERM", 15],
    ["SIGHUP", 1],
  ])("by %s restores the terminal, stops the music and saves the game", async (name, signal) => {
    const { game, player } = await startWithMusic();
    const music = await player(0);
    await game.kill(name);
    expect(await game.exit).toBe(128 + signal);
    expectRestored(game);
    await music.stops();
    expect(savedGames(game.dataDir)).toHaveLength(1);
  });

  it("by closing the terminal saves the game", async () => {
    const game = await startPlaying(["--mode", "sprint"]);
    game.pty.destroy();
    await eventually(() => expect(savedGames(game.dataDir)).toHaveLength(1));
  });

  it("even by SIGKILL stops the music, as M does", async () => {
    const { game, player } = await startWithMusic();
    const first = await player(0);
    game.press("m");
    await first.stops();
    game.press("m");
    const second = await player(1);
    await game.kill("SIGKILL");
    await second.stops();
  });

  it("is ordinary on a machine with no music player", async () => {
    const game = await startPlaying(["--no-mute"], { env: { PATH: scratchFolder() } });
    await scoreAndLose(game);
    game.press(KEY.ctrlC);
    expect(await game.exit).toBe(0);
    expect(game.text().trim()).toBe("");
    expect(storedScores(game.dataDir)).toMatchObject([{ name: "???" }]);
  });
});
