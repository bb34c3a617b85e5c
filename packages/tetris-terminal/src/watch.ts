import type { BotSpec, RunningBot } from "@x/tetris-arena";
import { TetrisError } from "@x/tetris-engine";
import { Playback, type Replay } from "@x/tetris-engine/replay";
import { VersusPlayback, type VersusReplay } from "@x/tetris-engine/versus";
import { openSync } from "node:fs";
import { ReadStream } from "node:tty";
import { gameOptions } from "./game/modes.js";
import { requireFit } from "./model/field-size.js";
import { Notices } from "./model/notices.js";
import type { TerminalSettings } from "./model/settings.js";
import { isMatch } from "./model/store.js";
import { capabilitiesOf, dataDirOf, readSettings, type TerminalOptions } from "./options.js";
import { botPlayer, demoPlayer, matchPlayer } from "./scenes/demo-player.js";
import { replayPlayer } from "./scenes/replay-player.js";
import { type GamePlayer, Spectator } from "./scenes/spectator.js";
import { readJson, readJsonFrom } from "./storage/json-file.js";
import { MAX_REPLAY_BYTES } from "./storage/saved-games.js";
import { readTables } from "./storage/score-store.js";
import { run } from "./terminal/run.js";
import { requireTerminal, type TerminalIo } from "./terminal/terminal.js";

const DEMO_THINK_MS = 100;

/** The options of {@link watchDemo}. */
export interface DemoOptions extends TerminalOptions {
  /**
   * One bot to watch alone, or two to watch in a match: `"survive"`, `"attack"`, or `"tbp:"` and the
   * command of an outside bot. In the versus mode, a seat that is left out goes to `"attack"`.
   * The rules are then `"guideline"`, unless you name others.
   */
  readonly bots?: readonly BotSpec[];
  /** The time that each of `bots` has for a move, in milliseconds. The default is 100. */
  readonly thinkMs?: number;
}

/** `stop` ends whatever `makePlayer` has started, before a signal that ends the program is passed on. */
async function watch(
  makePlayer: (settings: TerminalSettings, notices: Notices) => GamePlayer | Promise<GamePlayer>,
  options: TerminalOptions,
  stop?: () => Promise<void>,
): Promise<void> {
  const { io = process } = options;
  const { settings } = await readSettings(options);
  requireTerminal(io);
  // The top ten is only a backdrop here, and watching changes nothing on disk.
  const tables = await readTables(dataDirOf(options)).catch(() => undefined);
  const notices = new Notices();
  const scene = new Spectator(await makePlayer(settings, notices), settings, tables ?? {});
  await run(scene, { io, capabilities: capabilitiesOf(settings, io.env), notices, save: stop });
}

function readReplayWith<T>(file: string, io: TerminalIo, parse: (json: unknown) => T): Promise<T> {
  const format = { maxBytes: MAX_REPLAY_BYTES, parse };
  return file === "-" ? readJsonFrom(io.stdin, "standard input", format) : readJson(file, format);
}

function playbackOf(json: unknown): Playback | VersusPlayback {
  return isMatch(json) ? new VersusPlayback(json) : new Playback(json);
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
  return readReplayWith(file, io, (json) => new Playback(json).replay);
}

/**
 * As {@link readReplay}, for a file that may hold a game or a match. Only a match has a `kind`.
 *
 * @throws {@link TetrisError} whose message names the file, and then the fault.
 * @example
 * ```ts no-run
 * import { readAnyReplay } from "@x/tetris-terminal";
 *
 * const replay = await readAnyReplay("last.json");
 * console.log("kind" in replay ? replay.result.winner : replay.result.score);
 * ```
 */
export function readAnyReplay(
  file: string,
  { io = process }: Pick<TerminalOptions, "io"> = {},
): Promise<Replay | VersusReplay> {
  return readReplayWith(file, io, (json) => playbackOf(json).replay);
}

/**
 * Shows the replay of a game or a match, with pause, speed and skipping, until the viewer quits.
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
  const player = await readReplayWith(file, io, (json) => {
    const made = replayPlayer(playbackOf(json));
    requireFit(made.game.rules);
    return made;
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
 * Shows a bot playing, or two in a match, with pause and speed, until the viewer quits.
 *
 * @throws {@link TetrisError}, as {@link playTetris} does, or if a bot can't start.
 * @example
 * ```ts no-run
 * import { watchDemo } from "@x/tetris-terminal";
 *
 * await watchDemo({ rules: "nes", level: 18 });
 * await watchDemo({ bots: ["attack", "tbp:python3 my_bot.py"] });
 * ```
 */
export async function watchDemo(options: DemoOptions = {}): Promise<void> {
  const { bots = [], seed, thinkMs = DEMO_THINK_MS } = options;
  const { mode = bots.length > 1 ? "versus" : undefined } = options;
  // The attack bot needs rules with an attack, and outside bots expect a hold.
  const { rules = bots.length === 1 ? "guideline" : undefined } = options;
  if (bots.length > (mode === "versus" ? 2 : 1)) {
    throw new TetrisError(
      "invalid-option",
      `bots: a match takes two and any other mode one, got ${bots.length}`,
    );
  }
  const running: RunningBot[] = [];
  const stop = async () => {
    await Promise.all(running.splice(0).map((bot) => bot.close()));
  };
  const makePlayer = async (settings: TerminalSettings, notices: Notices) => {
    const names = settings.mode === "versus" ? [bots[0] ?? "attack", bots[1] ?? "attack"] : bots;
    if (names.length === 0) return demoPlayer(settings, seed);
    const { startBot } = await import("@x/tetris-arena");
    const botOptions = { rules: gameOptions(settings).rules, thinkMs };
    for (const name of names) running.push(await startBot(name, botOptions));
    return names.length > 1
      ? matchPlayer([...running], settings, seed, notices)
      : botPlayer(running[0]!, settings, seed, notices);
  };
  await watch(makePlayer, { ...options, rules, mode }, stop).finally(stop);
}
