import type { Checker } from "../errors/check.js";
import { TetrisError } from "../errors/error.js";
import { type GameOptions, OPTION_KEYS, parseOptions, type Setup } from "../play/options.js";
import { canonicalJson } from "./checksum.js";
import { parseStoredRules, type StoredRules, storeRules } from "./stored-rules.js";

/** A game's options as snapshots and replays hold them. Those at their defaults are left out. */
export interface StoredOptions extends Omit<GameOptions, "rules" | "seed"> {
  /** The rule set. */
  readonly rules: StoredRules;
  /** The seed, even if it was drawn at random. */
  readonly seed: number;
}

export function storeOptions(setup: Setup): StoredOptions {
  const { tables, seed, startLevel, pieces, held, board, handling, goal, endless } = setup;
  const { rules } = tables;
  const options = {
    rules: storeRules(rules),
    seed,
    ...(startLevel !== rules.levels.first && { startLevel }),
    ...(pieces !== "" && { pieces }),
    ...(setup.endAfterPieces && { pieces, endAfterPieces: true }),
    ...(held !== null && { held }),
    ...(board.length > 0 && { board }),
    ...(canonicalJson(handling) !== canonicalJson(rules.handling) && { handling }),
    ...((goal.lines ?? goal.seconds ?? goal.garbage) !== undefined && { goal }),
    ...(endless && { endless }),
  };
  // The copy shares nothing with the game, and has no undefined in it.
  return JSON.parse(JSON.stringify(options)) as StoredOptions;
}

/** Runs `parse` on a part of a stored value, and reports its faults as faults of the whole. */
export function within<T>(check: Checker, place: string, parse: () => T): T {
  try {
    return parse();
  } catch (error) {
    if (!(error instanceof TetrisError)) throw error;
    const code = error.code === "limit-exceeded" ? error.code : check.code;
    throw new TetrisError(code, `${place}.${error.message}`);
  }
}

export function parseStoredOptions(check: Checker, value: unknown, place: string): Setup {
  const stored = check.object(value, place, OPTION_KEYS);
  check.integer(stored.seed, `${place}.seed`, Number.MIN_SAFE_INTEGER);
  return within(check, place, () =>
    parseOptions({ ...stored, rules: parseStoredRules(stored.rules) }),
  );
}
