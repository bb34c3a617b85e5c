import type { Game, GameOptions } from "@x/tetris-engine";
import { resumeRound, type RoundSetup } from "./game/start-round.js";
import { Session } from "./scenes/session.js";
import { Notices } from "./model/notices.js";
import { dataDirOf, capabilitiesOf, type TerminalOptions, loadSettings } from "./options.js";
import { DiskStore } from "./storage/disk-store.js";
import { run } from "./terminal/run.js";
import { requireTerminal } from "./terminal/terminal.js";

const startBot: RoundSetup["startBot"] = async (options) =>
  (await import("@x/tetris-arena")).startBot("attack", options);

/** A quiz ends with its pieces. After any other fumen's, random ones follow. */
async function positionOf(fumen: string): Promise<(options: GameOptions) => Game> {
  const { gameFromFumen, parseFumen } = await import("@x/tetris-engine/fumen");
  const endAfterPieces = /^#Q=\[\w?\]\(\w\)/.test(parseFumen(fumen)[0]!.comment);
  return (options) => gameFromFumen(fumen, { ...options, endAfterPieces });
}

/**
 * Runs the game until the player quits. However it ends, the terminal is restored first, and then a
 * game in progress is saved. A signal that ended it, such as SIGTERM, is sent again after that.
 *
 * @throws {@link TetrisError} with `no-terminal` or `invalid-fumen`, or as {@link readSettings} does.
 * @example
 * ```ts no-run
 * import { playTetris } from "@x/tetris-terminal";
 *
 * await playTetris({ rules: "guideline", mode: "sprint", handling: { autoShiftDelay: 7 } });
 * ```
 */
export async function playTetris(options: TerminalOptions = {}): Promise<void> {
  const { io = process, seed, fumen } = options;
  const { settings, fileSettings } = await loadSettings(options);
  const setup = {
    seed,
    startBot,
    position: fumen === undefined ? undefined : await positionOf(fumen),
  };
  requireTerminal(io);
  const notices = new Notices();
  const store = new DiskStore(dataDirOf(options), notices);
  const found = await store.open();
  // Someone who names a position has come for that. The saved game waits for another day.
  const saved =
    found && fumen === undefined ? resumeRound(found.recorder, found.path, setup) : undefined;
  const session = new Session(settings, store, { ...setup, fileSettings, saved });
  await run(session, {
    io,
    capabilities: capabilitiesOf(settings, io.env),
    notices,
    changes: store.scores,
    save: () => {
      session.close();
      return store.close();
    },
  });
}
