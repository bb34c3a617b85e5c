import { BowlingError, invalidOption, isObject, isWhole, quote } from "../error.js";
import { checkedGame, type Game, newGame, openStored } from "../game.js";
import { FRAMES, type Options } from "../rules.js";

const MAX_BOWLERS = 100;
const MAX_GAMES = 30;

/** A bowler, apart from the games. `Data` is the type of what an app keeps on each. */
export interface BowlerDetails<Data = unknown> {
  /** The name on the sheet. For a Baker game it is the team's. */
  readonly name: string;
  /** The pins added to each game. */
  readonly handicap?: number;
  /** Whether the bowler's turns are skipped. One who comes back catches up on the missed frames. */
  readonly absent?: boolean;
  /** What counts for each game that the bowler misses. */
  readonly blindScore?: number;
  /** Makes it a Baker game, whose frames these bowlers take in turn. */
  readonly members?: readonly string[];
  /** The app's own, such as an id or a colour. The library keeps it and never reads it. */
  readonly data?: Data;
}

/** A bowler on a lane. */
export interface LaneBowler<Data = unknown> extends BowlerDetails<Data> {
  /** The game so far. */
  readonly game: Game;
  /** The earlier games of the series. A missed one is unfinished. */
  readonly earlier?: readonly Game[];
}

/** Several bowlers who take turns, a frame each. It is plain JSON, and no function changes it. */
export interface Lane<Data = unknown> {
  /** The version of this format. */
  readonly version: 1;
  /** The bowlers, in the order that they bowl. */
  readonly bowlers: readonly LaneBowler<Data>[];
  /** The index of the bowler of each ball, for undo. It is there only after a ball out of turn. */
  readonly order?: readonly number[];
}

const isName = (value: unknown): value is string =>
  typeof value === "string" && value.trim() !== "";
const isStored = (value: unknown) => isObject(value) && "version" in value;
const isList = (value: unknown, max: number): value is unknown[] =>
  Array.isArray(value) && value.length > 0 && value.length <= max;

const DETAILS: Record<string, [expected: string, passes: (value: unknown) => boolean]> = {
  handicap: ["a whole number from -450 to 450", (value) => isWhole(value, -450, 450)],
  absent: ["true or false", (value) => typeof value === "boolean"],
  blindScore: ["a whole number from 0 to 450", (value) => isWhole(value, 0, 450)],
  members: ["1 to 10 names", (value) => isList(value, FRAMES) && Array.from(value).every(isName)],
  earlier: ["a list of games", (value) => Array.isArray(value) && value.every(isStored)],
};

/** The fields with the name of a detail, but with another kind of value. */
function misfitsOf(bowler: Record<string, unknown>): string[] {
  return Object.keys(DETAILS).filter(
    (key) => bowler[key] !== undefined && !DETAILS[key]![1](bowler[key]),
  );
}

/** Details that are given as such must fit. In a lane, one that doesn't is the app's own field. */
function checkedDetails<Details>(details: Details, seat: number): Details {
  const given: Record<string, unknown> = isObject(details) ? details : {};
  const [key] = misfitsOf(given);
  if (key === undefined) return details;
  const message = `lane.bowlers[${seat}].${key}: expected ${DETAILS[key]![0]}, not ${quote(given[key])}`;
  throw new BowlingError("invalid-game", message);
}

function checkedBowler(bowler: unknown, path: string): LaneBowler {
  if (!isObject(bowler) || !isName(bowler.name)) {
    throw new BowlingError("invalid-game", `${path}.name: expected a name`);
  }
  const misfits = misfitsOf(bowler);
  const given = Object.entries(bowler).filter(
    ([key, value]) => value !== undefined && !misfits.includes(key),
  );
  const { earlier = [], ...details } = Object.fromEntries(given) as Partial<LaneBowler>;
  if (earlier.length >= MAX_GAMES) {
    throw new BowlingError("limit-exceeded", `${path}: over the limit of ${MAX_GAMES} games`);
  }
  return {
    ...details,
    name: bowler.name,
    game: checkedGame(bowler.game, `${path}.game`),
    ...(earlier.length > 0 && {
      earlier: Array.from(earlier, (game, i) => checkedGame(game, `${path}.earlier[${i}]`)),
    }),
  };
}

/** The same as `parseLane`, for a lane whose type is known. */
export function checkedLane<Data>(lane: Lane<Data>): Lane<Data> {
  return parseLane(lane) as Lane<Data>;
}

export function checkSeat({ bowlers }: Lane, seat: number): void {
  if (isWhole(seat, 0, bowlers.length - 1)) return;
  throw invalidOption("bowler", `an index from 0 to ${bowlers.length - 1}`, seat);
}

function detailsOf<Data>(bowler: string | BowlerDetails<Data>, seat: number): BowlerDetails<Data> {
  return typeof bowler === "string" ? { name: bowler } : checkedDetails(bowler, seat);
}

/**
 * A lane where nobody has bowled yet. Each bowler is a name, or a name with details.
 *
 * @example
 * ```ts
 * import { newLane } from "@x/bowling";
 *
 * const lane = newLane(["Red", { name: "Blue", handicap: 30, data: { id: 7 } }], { rules: "duckpin" });
 * console.log(lane.bowlers[1]?.data?.id); // => 7
 * ```
 */
export function newLane<Data = unknown>(
  names: readonly (string | BowlerDetails<Data>)[],
  options?: Options,
): Lane<Data> {
  const given: unknown = names;
  if (!Array.isArray(given)) throw invalidOption("names", "an array", names);
  const game = newGame(options);
  return checkedLane({
    version: 1,
    bowlers: names.map((name, seat) => ({ ...detailsOf(name, seat), game })),
  });
}

/**
 * Checks a stored lane, given as JSON text or as the value that it parses to. An app's own field
 * is dropped if it has the name of one of ours but another kind of value, as `handicap: "none"` has.
 *
 * @throws {@link BowlingError} with the path to the fault.
 * @example
 * ```ts
 * import { newLane, parseLane } from "@x/bowling";
 *
 * const stored = JSON.stringify(newLane(["Bowler 1"]));
 * console.log(parseLane(stored).bowlers[0]?.name); // => Bowler 1
 * ```
 */
export function parseLane(json: unknown): Lane {
  const { bowlers, order } = openStored(json, "lane");
  if (!Array.isArray(bowlers) || bowlers.length === 0) {
    throw new BowlingError("invalid-game", "lane.bowlers: expected at least one bowler");
  }
  if (bowlers.length > MAX_BOWLERS) {
    throw new BowlingError("limit-exceeded", `lane.bowlers: over the limit of ${MAX_BOWLERS}`);
  }
  const checked = Array.from(bowlers, (bowler, seat) =>
    checkedBowler(bowler, `lane.bowlers[${seat}]`),
  );
  const isOrder = Array.isArray(order) && order.every((seat) => isWhole(seat, 0, MAX_BOWLERS - 1));
  return { version: 1, bowlers: checked, ...(isOrder && { order: [...order] }) };
}

/**
 * The lane with a late bowler at the end of its order, who is up until level with the others.
 *
 * @example
 * ```ts
 * import { addBowler, newLane, rollOnLane, whoIsUp } from "@x/bowling";
 *
 * const lane = [10, 10].reduce(rollOnLane, newLane(["Red"]));
 * console.log(whoIsUp(addBowler(lane, "Blue"))); // => 1
 * ```
 */
export function addBowler<Data>(
  lane: Lane<Data>,
  bowler: string | BowlerDetails<Data>,
): Lane<Data> {
  const checked = checkedLane(lane);
  const first = checked.bowlers[0]!;
  const game = { ...first.game, balls: [] };
  const late = {
    ...detailsOf(bowler, checked.bowlers.length),
    game,
    earlier: first.earlier?.map(() => game),
  };
  return checkedLane({ ...checked, bowlers: [...checked.bowlers, late] });
}

/**
 * The lane with one bowler's details changed. A detail given as `undefined` is taken away.
 *
 * @example
 * ```ts
 * import { newLane, updateBowler, whoIsUp } from "@x/bowling";
 *
 * const lane = updateBowler(newLane(["Red", "Blue"]), 0, { absent: true, blindScore: 140 });
 * console.log(whoIsUp(lane)); // => 1
 * ```
 */
export function updateBowler<Data>(
  lane: Lane<Data>,
  bowler: number,
  details: Partial<BowlerDetails<Data>>,
): Lane<Data> {
  const checked = checkedLane(lane);
  checkSeat(checked, bowler);
  const given: unknown = details;
  if (!isObject(given)) throw invalidOption("details", "an object", details);
  const { game, earlier, ...before } = checked.bowlers[bowler]!;
  const bowlers = checked.bowlers.with(bowler, {
    ...before,
    ...checkedDetails(details, bowler),
    game,
    earlier,
  });
  return checkedLane({ ...checked, bowlers });
}

/**
 * The name of whoever bowls a frame, from 1: in a Baker game, the member whose turn that is.
 *
 * @example
 * ```ts
 * import { bowlerOfFrame } from "@x/bowling";
 *
 * console.log(bowlerOfFrame({ name: "Cats", members: ["Red", "Blue", "Green"] }, 5)); // => Blue
 * ```
 */
export function bowlerOfFrame({ name, members }: BowlerDetails, frame: number): string {
  if (!isWhole(frame, 1, FRAMES)) throw invalidOption("frame", "a number from 1 to 10", frame);
  return members?.[(frame - 1) % members.length] ?? name;
}
