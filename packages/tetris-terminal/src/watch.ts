import { Playback, type Replay } from "@x/tetris-engine/replay";
import { openSync } from "node:fs";
import { ReadStream } from "node:tty";
import { demoShow } from "./game/demo-show.js";
import { replayShow } from "./game/replay-show.js";
import { type Show, Spectator } from "./game/spectator.js";
import { dataDirOf, lookOf, type Options, readSettings } from "./options.js";
import { requireFit } from "./screen/board.js";
import { readJson, readJsonFrom } from "./storage/json-file.js";
import { Notices } from "./storage/notices.js";
import { MAX_REPLAY_BYTES } from "./storage/saved-games.js";
import { readTables } from "./storage/score-store.js";
import type { Settings } from "./storage/settings.js";
import { run } from "./terminal/run.js";
import { requireTerminal, type TerminalIo } from "./terminal/terminal.js";

async function watch(makeShow: (settings: Settings) => Show, options: Options): Promise<void> {
  const { io = process } = options;
  const { settings } = await readSettings(options);
  requireTerminal(io);
  // The top ten is only a backdrop here, and watching changes nothing on disk.
  const tables = await readTables(dataDirOf(options)).catch(() => undefined);
  const scene = new Spectator(makeShow(settings), settings, tables ?? {});
  await run(scene, { io, look: lookOf(settings, io.env), notices: new Notices() });
}

function readReplayWith<T>(
  file: string,
  io: TerminalIo,
  use: (playback: Playback) => T,
): Promise<T> {
  const format = { maxBytes: MAX_REPLAY_BYTES, parse: (json: unknown) => use(new Playback(json)) };
  return file === "-" ? readJsonFrom(io.stdin, "standard input", format) : readJson(file, format);
}

/** The keyboard, when standard input is taken. Without one, it is left to be refused as it is. */
function withKeyboard(io: TerminalIo): TerminalIo {
  if (!io.stdout.isTTY) return io;
  try {
    const keyboard = openSync(process.platform === "win32" ? "\\\\.\\CONIN$" : "/dev/tty", "r+");
    const { stdout, stderr, env } = io;
    return { stdin: new ReadStream(keyboard), stdout, stderr, env };
  } catch {
    return io;
  }
}

/**
 * Reads a replay's file, or standard input for `-`, and verifies it by playing it through.
 *
 * @throws `TetrisError` whose message names the file, and then the fault.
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
  { io = process }: Pick<Options, "io"> = {},
): Promise<Replay> {
  return readReplayWith(file, io, ({ replay }) => replay);
}

/**
 * Shows a replay, with pause, speed and skipping, until the viewer quits.
 *
 * @throws `TetrisError`, as {@link readReplay} and {@link play} do.
 * @example
 * ```ts no-run
 * import { watchReplay } from "@x/tetris-terminal";
 *
 * await watchReplay("best.json", { mute: true });
 * ```
 */
export async function watchReplay(file: string, options: Options = {}): Promise<void> {
  const { io = process } = options;
  const show = await readReplayWith(file, io, (playback) => {
    requireFit(playback.game.rules);
    return replayShow(playback);
  });
  await watch(() => show, { ...options, io: file === "-" ? withKeyboard(io) : io });
}

/**
 * Shows the bot playing, with pause and speed, until the viewer quits.
 *
 * @throws `TetrisError`, as {@link play} does.
 * @example
 * ```ts no-run
 * import { watchDemo } from "@x/tetris-terminal";
 *
 * await watchDemo({ rules: "nes", level: 18 });
 * ```
 */
export async function watchDemo(options: Options = {}): Promise<void> {
  const { Bot } = await import("@x/tetris-engine/bot");
  await watch((settings) => demoShow(new Bot(), settings, options.seed), options);
}
