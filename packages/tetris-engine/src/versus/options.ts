import { type Checker, checkOption } from "../errors/check.js";
import { type GameOptions, parseOptions, type Setup } from "../play/options.js";
import type { Rules, RuleSetName } from "../rules/rules.js";
import { storeOptions, within } from "../stored/stored-options.js";
import { parseStoredRules, type StoredRules } from "../stored/stored-rules.js";

/** The options of a game that the players of a match need not share. */
export type SeatOptions = Pick<
  GameOptions,
  "handling" | "startLevel" | "board" | "pieces" | "held"
>;

/** How a match starts. The options of a seat that are given here apply to both. */
export interface VersusOptions extends SeatOptions {
  /** The rule set. The default is `"guideline"`. Under one without attack, no garbage is sent. */
  readonly rules?: RuleSetName | Rules;
  /** A safe integer that fixes the pieces and the holes. Left out, one is drawn at random. */
  readonly seed?: number;
  /** Each of the two players' own options, which take the place of the shared ones. */
  readonly seats?: readonly SeatOptions[];
}

/** A match's options as its snapshots and replays hold them. */
export interface StoredVersusOptions {
  /** The rule set. */
  readonly rules: StoredRules;
  /** The seed, even if it was drawn at random. */
  readonly seed: number;
  /** Each player's options. Those at their defaults are left out. */
  readonly seats: readonly SeatOptions[];
}

export type Pair<T> = readonly [T, T];

export const bySeat = <T>(make: (seat: 0 | 1) => T): Pair<T> => [make(0), make(1)];

const SEAT_KEYS: readonly (keyof SeatOptions)[] = [
  "handling",
  "startLevel",
  "board",
  "pieces",
  "held",
];

export function parseVersusOptions(options: unknown): Pair<Setup> {
  const keys = ["rules", "seed", "seats", ...SEAT_KEYS];
  const { seats = [{}, {}], ...shared } = checkOption.object(options, "options", keys);
  const { tables, seed } = parseOptions(shared);
  const setups = checkOption.array(seats, "seats", [2, 2], (value, place) => {
    const own = checkOption.object(value, place, SEAT_KEYS);
    const given = Object.fromEntries(SEAT_KEYS.map((key) => [key, own[key] ?? shared[key]]));
    return within(checkOption, place, () => parseOptions({ ...given, rules: tables.rules, seed }));
  });
  return bySeat((seat) => setups[seat]!);
}

export function storeVersusOptions(setups: Pair<Setup>): StoredVersusOptions {
  const stored = bySeat((seat) => storeOptions(setups[seat]));
  const seats = stored.map((options) =>
    Object.fromEntries(SEAT_KEYS.filter((key) => key in options).map((key) => [key, options[key]])),
  );
  return { rules: stored[0].rules, seed: stored[0].seed, seats };
}

export function parseStoredVersusOptions(check: Checker, value: unknown, place: string) {
  const stored = check.object(value, place, ["rules", "seed", "seats"]);
  check.integer(stored.seed, `${place}.seed`, Number.MIN_SAFE_INTEGER);
  return within(check, place, () =>
    parseVersusOptions({ ...stored, rules: parseStoredRules(stored.rules) }),
  );
}
