import { Round } from "./game/round.js";
import { Session } from "./game/session.js";
import { Notices } from "./model/notices.js";
import { dataDirOf, capabilitiesOf, type TerminalOptions, readSettings } from "./options.js";
import { DiskStore } from "./storage/disk-store.js";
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
  const store = new DiskStore(dataDirOf(options), notices);
  const found = await store.open();
  const saved = found && new Round(found.recorder, found.path);
  const session = new Session(settings, store, { seed, saved });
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
