// Runs the built `tetris` in a pseudo-terminal, and reads its screen through a terminal emulator.
import { spawn } from "@lydell/node-pty";
import xterm from "@xterm/headless";
import { mkdirSync, mkdtempSync, readdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { expect, onTestFinished, vi } from "vitest";

export const BIN = fileURLToPath(new URL("../../dist/tetris.js", import.meta.url));

export const KEY = {
  enter: "\r",
  up: "\x1b[A",
  down: "\x1b[B",
  right: "\x1b[C",
  left: "\x1b[D",
  escape: "\x1b[27u",
  backspace: "\x7f",
  ctrlC: "\x03",
  ctrlZ: "\x1a",
};

export function scratchFolder() {
  const folder = mkdtempSync(join(tmpdir(), "tetris-test-"));
  onTestFinished(() => rmSync(folder, { recursive: true, force: true }));
  return folder;
}

/** Retries an assertion until it holds. */
export const eventually = (assertion) => vi.waitFor(assertion, { timeout: 40_000, interval: 10 });

/** The filled places of a stored table. */
export function storedScores(dataDir, table = "classic/marathon") {
  const { tables } = JSON.parse(readFileSync(join(dataDir, "highscores.json"), "utf8"));
  return tables[table].filter(({ name }) => name !== "---");
}

export function savedGames(dataDir) {
  const folder = join(dataDir, "saves");
  return readdirSync(folder).map((name) => JSON.parse(readFileSync(join(folder, name), "utf8")));
}

// node-pty drops the output that is still unread when its process ends. So a shell outlives the
// command, and gives its process id and then its exit status in the window's title.
const SHELL = `
  sh -c 'printf "\\033]0;pid $$\\007"; exec "$@"' sh "$@"
  printf "\\033]0;exit $?\\007"
  exec sleep 600`;
const PRELOAD = new URL("preload.js", import.meta.url);
/** This is long enough for a countdown, and then too short for a piece to fall a row. */
const BRIEFLY_MS = 2700;

/** The game's clock soon stops, and keys can take their time, unless it `keepsRunning`. */
export function openTerminal(command, args, { columns = 80, rows = 24, env, keepsRunning } = {}) {
  const emulator = new xterm.Terminal({ cols: columns, rows, allowProposedApi: true });
  const variables = Object.entries(env ?? {}).map((pair) => pair.join("="));
  const pty = spawn("/bin/sh", ["-c", SHELL, "sh", "env", ...variables, command, ...args], {
    cols: columns,
    rows,
    env: {
      PATH: process.env.PATH,
      TERM: "xterm-256color",
      LANG: "C.UTF-8",
      NODE_OPTIONS: `--import=${PRELOAD}`,
      CLOCK_RUNS_FOR_MS: String(keepsRunning ? Infinity : BRIEFLY_MS),
    },
  });
  let [output, pending] = ["", ""];
  pty.onData((data) => {
    // The screen never shows a part of a frame.
    pending += data;
    if (pending.lastIndexOf("\x02") > pending.lastIndexOf("\x03")) return;
    const frames = pending.replaceAll("\x02", "").replaceAll("\x03", "");
    [output, pending] = [output + frames, ""];
    emulator.write(frames);
  });
  const reported = (name) =>
    new Promise((resolve) => {
      emulator.onTitleChange((title) => {
        if (title.startsWith(name)) resolve(Number(title.slice(name.length)));
      });
    });
  const [pid, exit] = [reported("pid "), reported("exit ")];
  const closed = new Promise((resolve) => pty.onExit(resolve));
  onTestFinished(async () => {
    try {
      process.kill(-pty.pid, "SIGKILL");
    } catch {
      // The test has closed the terminal itself.
    }
    await closed;
  });

  const lines = () =>
    Array.from({ length: emulator.rows }, (_, y) => {
      const buffer = emulator.buffer.active;
      return buffer.getLine(buffer.viewportY + y).translateToString();
    });
  const text = () => lines().join("\n");
  return {
    pty,
    emulator,
    /** The exit status, which after a signal is 128 and its number. */
    exit,
    kill: async (signal) => process.kill(await pid, signal),
    lines,
    text,
    output: () => output,
    /** The twenty rows inside the Tetris window. */
    field() {
      const well = lines().map((line) => line.slice(15, 35));
      const top = well[1].includes("Tetris") ? 2 : 3;
      return well.slice(top, top + 20);
    },
    press: (...keys) => pty.write(keys.join("")),
    sees: (expected) => eventually(() => expect(text()).toMatch(expected)),
    resize(newColumns, newRows) {
      emulator.resize(newColumns, newRows);
      pty.resize(newColumns, newRows);
    },
  };
}

/** Starts a muted game with seed 1, whose first piece is an I. */
export function startTetris(args = [], { dataDir = scratchFolder(), ...options } = {}) {
  const common = ["--data-dir", dataDir, "--seed", "1", "--mute"];
  return { ...openTerminal(process.execPath, [BIN, ...common, ...args], options), dataDir };
}

/** Starts a game, and gets past the welcome screen. */
export async function startPlaying(args, options) {
  const game = startTetris(args, options);
  await game.sees("Welcome");
  await enterPlay(game);
  return game;
}

/** Presses Enter, and waits until the game takes keys. */
export async function enterPlay(game) {
  game.press(KEY.enter);
  await game.sees(/^(?!.*Get ready).*P Pause/s);
}

/** Starts on a data folder whose one saved game is that replay. */
export function startWithSaved(replay, options) {
  const dataDir = scratchFolder();
  mkdirSync(join(dataDir, "saves"));
  writeFileSync(join(dataDir, "saves", "1.json"), JSON.stringify(replay));
  return startTetris([], { dataDir, ...options });
}

/** Holds that the emulator is back on its own screen, with every mode of ours switched off. */
export function expectRestored({ emulator, output }) {
  expect(emulator.buffer.active.type).toBe("normal");
  expect(emulator.modes).toMatchObject({ wraparoundMode: true, sendFocusMode: false });
  expect(output().lastIndexOf("\x1b[?25h")).toBeGreaterThan(output().lastIndexOf("\x1b[?25l"));
}
