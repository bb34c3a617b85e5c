import { Session } from "./game/session.js";
import { dataDirOf, lookOf, type TerminalOptions, readSettings } from "./options.js";
import { DiskKeeper } from "./storage/disk-keeper.js";
import { Notices } from "./storage/notices.js";
import { run } from "./terminal/run.js";
import { requireTerminal } from "./terminal/terminal.js";

/**
 * Runs the game until the player quits. However it ends, the terminal is restored first, and then a
 * game in progress is saved. A signal that ended it, such as SIGTERM, is sent again after that.
 *
 * @throws {@link TetrisError} with `no-terminal`, or as {@link readSettings} does.
 * @example
 * ```ts no-run
 * import { playTetris } from "@x/tetris-terminal";
 *
 * await playTetris({ rules: "guideline", mode: "sprint", handling: { autoShiftDelay: 7 } });
 * ```
 */
export async function playTetris(options: TerminalOptions = {}): Promise<void> {
  const { io = process, seed } = options;
  const { settings } = await readSettings(options);
  requireTerminal(io);
  const notices = new Notices();
  const keeper = new DiskKeeper(dataDirOf(options), notices);
  const session = new Session(settings, keeper, { seed, saved: await keeper.open() });
  await run(session, {
    io,
    look: lookOf(settings, io.env),
    notices,
    changes: keeper.scores,
    save: () => {
      session.close();
      return keeper.close();
    },
  });
}
