import { Checker } from "../errors/check.js";
import type { Setup } from "../play/options.js";
import { checkChecksum, withChecksum } from "../stored/checksum.js";
import { parseRandom, parseState, storeRandom, storeState } from "../stored/snapshot.js";
import type { Winner } from "./events.js";
import { type Batch, GarbageQueue, MAX_BATCHES } from "./garbage-queue.js";
import { Match } from "./match.js";
import {
  bySeat,
  type Pair,
  parseStoredVersusOptions,
  type StoredVersusOptions,
  storeVersusOptions,
} from "./options.js";
import { Seat } from "./seat.js";

/** A whole match as plain JSON, for {@link Versus.restore}. It holds unseen pieces and holes too. */
export interface VersusSnapshot {
  /** The version of the format. */
  readonly version: 1;
  /** What tells it from a lone game's snapshot. */
  readonly kind: "versus";
  /** How the match began. */
  readonly options: StoredVersusOptions;
  /** Both games, their queues and their totals. */
  readonly state: Readonly<Record<string, unknown>>;
  /** A hash of the rest, which shows damage that would pass for another match. */
  readonly checksum: string;
}

const VERSION = 1;
const TOTALS = ["attack", "sent", "received"] as const;

const check: Checker = new Checker("invalid-snapshot");

export function storeMatchState({ seats, winner }: Match): VersusSnapshot["state"] {
  const stored = seats.map(({ core, queue, attack, sent, received }) => ({
    game: storeState(core),
    queue: queue.batches.map((batch) => ({ ...batch })),
    holes: storeRandom(queue.holes),
    attack,
    sent,
    received,
  }));
  return { seats: stored, winner };
}

export function takeMatchSnapshot(match: Match): VersusSnapshot {
  const options = storeVersusOptions(match.setups);
  return withChecksum({ version: VERSION, kind: "versus", options, state: storeMatchState(match) });
}

function parseSeat(format: Checker, value: unknown, place: string, setup: Setup): Seat {
  const stored = format.object(value, place, ["game", "queue", "holes", ...TOTALS]);
  const core = parseState(format, stored.game, `${place}.game`, setup);
  const lastReady = core.frames + (core.rules.attack?.delay ?? 0);
  const parseBatch = (item: unknown, at: string): Batch => {
    const { rows, hole, readyAt } = format.object(item, at, ["rows", "hole", "readyAt"]);
    return {
      rows: format.integer(rows, `${at}.rows`, 1, 2 ** 31),
      hole: format.integer(hole, `${at}.hole`, 0, core.field.width - 1),
      readyAt: format.integer(readyAt, `${at}.readyAt`, 0, lastReady),
    };
  };
  const batches = format.array(stored.queue, `${place}.queue`, [0, MAX_BATCHES], parseBatch);
  const holes = parseRandom(format, stored.holes, `${place}.holes`);
  const seat = new Seat(core, new GarbageQueue(batches, holes));
  for (const name of TOTALS) seat[name] = format.integer(stored[name], `${place}.${name}`, 0);
  return seat;
}

/** Reads the `state` of a snapshot or a replay, and reports its faults with that format's code. */
export function parseMatchState(
  format: Checker,
  value: unknown,
  place: string,
  setups: Pair<Setup>,
): Match {
  const state = format.object(value, place, ["seats", "winner"]);
  const stored = format.array(state.seats, `${place}.seats`, [2, 2], (seat) => seat);
  const match = new Match(
    bySeat((seat) => parseSeat(format, stored[seat], `${place}.seats[${seat}]`, setups[seat])),
  );
  if (match.cores[1].frames !== match.frames) {
    format.fail(`${place}.seats`, "the games are on different frames");
  }
  // A winner may have played on, and topped out too.
  const possible = match.winner === "draw" ? ([0, 1, "draw"] as const) : [match.winner];
  match.winner = format.oneOf<Winner | null>(state.winner, `${place}.winner`, possible);
  return match;
}

export function parseMatchSnapshot(value: unknown): Match {
  const keys = ["version", "kind", "options", "state", "checksum"];
  const stored = check.stored(value, "snapshot", VERSION, keys, "versus");
  const setups = parseStoredVersusOptions(check, stored.options, "snapshot.options");
  const match = parseMatchState(check, stored.state, "snapshot.state", setups);
  checkChecksum(check, stored, "snapshot");
  return match;
}
