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

export function openTerminal(command, args, { columns = 80, rows = 24, env = {} } = {}) {
  const emulator = new xterm.Terminal({ cols: columns, rows, allowProposedApi: true });
  const pty = spawn(command, args, {
    cols: columns,
    rows,
    env: { PATH: process.env.PATH, TERM: "xterm-256color", LANG: "C.UTF-8", ...env },
  });
  let output = "";
  let ended = false;
  pty.onData((data) => {
    output += data;
    emulator.write(data);
  });
  const exit = new Promise((resolve) => pty.onExit(resolve)).then(async (status) => {
    ended = true;
    await new Promise((resolve) => emulator.write("", resolve));
    return status;
  });
  onTestFinished(async () => {
    if (!ended) pty.kill("SIGKILL");
    await exit;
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
    exit,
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
export function startWithSaved(replay) {
  const dataDir = scratchFolder();
  mkdirSync(join(dataDir, "saves"));
  writeFileSync(join(dataDir, "saves", "1.json"), JSON.stringify(replay));
  return startTetris([], { dataDir });
}

/** Holds that the emulator is back on its own screen, with every mode of ours switched off. */
export function expectRestored({ emulator, output }) {
  expect(emulator.buffer.active.type).toBe("normal");
  expect(emulator.modes).toMatchObject({ wraparoundMode: true, sendFocusMode: false });
  expect(output().lastIndexOf("\x1b[?25h")).toBeGreaterThan(output().lastIndexOf("\x1b[?25l"));
}
