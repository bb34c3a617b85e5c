import { Playback, type Replay } from "@x/tetris-engine/replay";
import { openSync } from "node:fs";
import { ReadStream } from "node:tty";
import { demoPlayer } from "./game/demo-player.js";
import { replayPlayer } from "./game/replay-player.js";
import { type GamePlayer, Spectator } from "./game/spectator.js";
import { requireFit } from "./model/field-size.js";
import { Notices } from "./model/notices.js";
import type { TerminalSettings } from "./model/settings.js";
import { dataDirOf, capabilitiesOf, type TerminalOptions, readSettings } from "./options.js";
import { readJson, readJsonFrom } from "./storage/json-file.js";
import { MAX_REPLAY_BYTES } from "./storage/saved-games.js";
import { readTables } from "./storage/score-store.js";
import { run } from "./terminal/run.js";
import { requireTerminal, type TerminalIo } from "./terminal/terminal.js";

async function watch(
  makePlayer: (settings: TerminalSettings) => GamePlayer,
  options: TerminalOptions,
): Promise<void> {
  const { io = process } = options;
  const { settings } = await readSettings(options);
  requireTerminal(io);
  // The top ten is only a backdrop here, and watching changes nothing on disk.
  const tables = await readTables(dataDirOf(options)).catch(() => undefined);
  const scene = new Spectator(makePlayer(settings), settings, tables ?? {});
  await run(scene, { io, capabilities: capabilitiesOf(settings, io.env), notices: new Notices() });
}

function readReplayWith<T>(
  file: string,
  io: TerminalIo,
  use: (playback: Playback) => T,
): Promise<T> {
  const format = { maxBytes: MAX_REPLAY_BYTES, parse: (json: unknown) => use(new Playback(json)) };
  return file === "-" ? readJsonFrom(io.stdin, "standard input", format) : readJson(file, format);
}

/** The keyboard, for when standard input is taken, if there is one. */
function openKeyboard(): ReadStream | undefined {
  try {
    const path = process.platform === "win32" ? "\\\\.\\CONIN$" : "/dev/tty";
    return new ReadStream(openSync(path, "r+"));
  } catch {
    return undefined;
  }
}

/**
 * Reads a replay's file, or standard input for `-`, and verifies it by playing it through.
 *
 * @throws {@link TetrisError} whose message names the file, and then the fault.
 * @example
 * ```ts no-run
 * import { readReplay } from "@x/tetris-terminal";
 *
 * const { result } = await readReplay("best.json");
 * console.log(result.score);
 * ```
 */
export function readReplay(
  file: string,
  { io = process }: Pick<TerminalOptions, "io"> = {},
): Promise<Replay> {
  return readReplayWith(file, io, ({ replay }) => replay);
}

/**
 * Shows a replay, with pause, speed and skipping, until the viewer quits.
 *
 * @throws {@link TetrisError}, as {@link readReplay} and {@link playTetris} do.
 * @example
 * ```ts no-run
 * import { watchReplay } from "@x/tetris-terminal";
 *
 * await watchReplay("best.json", { mute: true });
 * ```
 */
export async function watchReplay(file: string, options: TerminalOptions = {}): Promise<void> {
  const { io = process } = options;
  const player = await readReplayWith(file, io, (playback) => {
    requireFit(playback.game.rules);
    return replayPlayer(playback);
  });
  const { stdin, stdout, stderr, env } = io;
  const keyboard = file === "-" && stdout.isTTY ? openKeyboard() : undefined;
  try {
    await watch(() => player, {
      ...options,
      io: { stdin: keyboard ?? stdin, stdout, stderr, env },
    });
  } finally {
    // Unlike standard input, it would keep the process alive even when paused.
    keyboard?.destroy();
  }
}

/**
 * Shows the bot playing, with pause and speed, until the viewer quits.
 *
 * @throws {@link TetrisError}, as {@link playTetris} does.
 * @example
 * ```ts no-run
 * import { watchDemo } from "@x/tetris-terminal";
 *
 * await watchDemo({ rules: "nes", level: 18 });
 * ```
 */
export async function watchDemo(options: TerminalOptions = {}): Promise<void> {
  const { Bot } = await import("@x/tetris-engine/bot");
  await watch((settings) => demoPlayer(new Bot(), settings, options.seed), options);
}
