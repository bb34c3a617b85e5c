import {
  cellAt,
  directionBetween,
  formatPosition,
  type Position,
  samePosition,
  stepFrom,
} from "./board.js";
import { FishError } from "./error.js";
import { rulesOf } from "./rules.js";
import type { Move, PlayerState, State } from "./state.js";

/**
 * The rule that a placement or an action breaks.
 *
 * - `malformed`: it is not a position, or not a move or a skip.
 * - `game-over`: nobody has a turn.
 * - `must-move`: it skips, though the player has a move.
 * - `no-penguin`: the move starts where no penguin stands.
 * - `opponents-penguin`: the move starts at another player's penguin.
 * - `same-tile`: the move ends where it starts.
 * - `off-board`, `hole`, `occupied`: the penguin would not end on a free tile.
 * - `too-many-fish`: under `retail`, a penguin is placed on a tile with more than one fish.
 * - `wrong-phase`: a {@link Game} is given a placement after the last, or an action before it.
 * - `not-straight`: no straight line joins the move's two ends.
 * - `blocked-by-hole`, `blocked-by-penguin`: something lies in between.
 */
export type IllegalReason =
  | "malformed"
  | "game-over"
  | "must-move"
  | "no-penguin"
  | "opponents-penguin"
  | "same-tile"
  | "off-board"
  | "hole"
  | "occupied"
  | "too-many-fish"
  | "wrong-phase"
  | "not-straight"
  | "blocked-by-hole"
  | "blocked-by-penguin";

/** The answer to an illegal placement or action. */
export interface Illegal {
  /** Tells this answer from a legal one. */
  readonly legal: false;
  /** The rule that was broken, for programs. */
  readonly reason: IllegalReason;
  /** The place and the cause, for people. */
  readonly message: string;
}

export function illegal(reason: IllegalReason, message: string): Illegal {
  return { legal: false, reason, message };
}

/** Parses a placement or a move, giving a fault in its shape as an answer. */
export function parseOrRefuse<T>(parse: (json: unknown) => T, json: unknown): T | Illegal {
  try {
    return parse(json);
  } catch (error) {
    if (error instanceof FishError) return illegal("malformed", error.message);
    throw error;
  }
}

function ownerAt(state: State, position: Position): PlayerState | undefined {
  return state.players.find(({ places }) => places.some((place) => samePosition(place, position)));
}

/** Why no penguin may land on a position, if none may. */
function landingFault(state: State, position: Position): Illegal | undefined {
  const fish = cellAt(state.board, position);
  if (fish === undefined) {
    return illegal("off-board", `${formatPosition(position)} is off the board`);
  }
  if (fish === 0) return illegal("hole", `${formatPosition(position)} is a hole`);
  const owner = ownerAt(state, position);
  return owner && illegal("occupied", `${formatPosition(position)} holds a ${owner.color} penguin`);
}

/** Why no penguin may be placed on a position, if none may. */
export function placementFault(state: State, position: Position): Illegal | undefined {
  const fault = landingFault(state, position);
  const fish = cellAt(state.board, position) ?? 0;
  const most = rulesOf(state).maxPlacementFish;
  if (fault ?? fish <= most) return fault;
  const rule = `these rules place a penguin only on a tile with ${most}`;
  return illegal("too-many-fish", `${formatPosition(position)} has ${fish} fish, and ${rule}`);
}

/** Why the first player may not make a move, if it may not. */
export function moveFault(state: State, [from, to]: Move): Illegal | undefined {
  const refuse = (reason: IllegalReason, cause: string) =>
    illegal(reason, `${formatPosition(from)} to ${formatPosition(to)}: ${cause}`);

  const mover = state.players[0]!;
  const owner = ownerAt(state, from);
  if (!owner) return refuse("no-penguin", `there is no penguin on ${formatPosition(from)}`);
  if (owner !== mover) {
    return refuse(
      "opponents-penguin",
      `the penguin is ${owner.color}, and ${mover.color} is to move`,
    );
  }
  if (samePosition(from, to)) return refuse("same-tile", "a move must leave its tile");
  const landing = landingFault(state, to);
  if (landing) return refuse(landing.reason, landing.message);
  const direction = directionBetween(from, to);
  if (!direction) return refuse("not-straight", "the tiles are not in a straight line");
  for (let at = stepFrom(from, direction); !samePosition(at, to); at = stepFrom(at, direction)) {
    const obstacle = landingFault(state, at);
    if (!obstacle) continue;
    const reason = obstacle.reason === "occupied" ? "blocked-by-penguin" : "blocked-by-hole";
    return refuse(reason, `on the way, ${obstacle.message}`);
  }
  return undefined;
}
