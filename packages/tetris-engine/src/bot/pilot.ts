import { coreOf, type Game } from "../game.js";
import { NO_START } from "../movegen/move.js";
import type { Action } from "../play/actions.js";
import type { Core } from "../play/core.js";
import { activeStart } from "../search/reach.js";
import { routeTo } from "../search/route.js";

/** The steering of one piece on one field. */
interface Flight {
  readonly core: Core;
  readonly revision: number;
  readonly holdUsed: boolean;
  /** The move that it is steered to, if there is one. */
  target: number | undefined;
  /** Where it has been since that was chosen, and where it was last. */
  readonly visited: Set<number>;
  last: number;
  readonly abandoned: Set<number>;
}

/**
 * Steers pieces to their moves an input at a time. A route leaves time out, so gravity can undo its
 * kicks for ever. A piece that comes back to where it has been therefore gives up its target, and
 * since there are only so many targets, it locks in the end.
 */
export class Pilot {
  readonly #rank: (game: Game, limit: number) => number[];
  #flight: Flight | null = null;

  /** @param rank - Gives up to `limit` of a cursor's moves for the game as it stands, best first. */
  constructor(rank: (game: Game, limit: number) => number[]) {
    this.#rank = rank;
  }

  /** The next input for a game that has an active piece, or null if only ticks are left. */
  nextAction(game: Game): Action | null {
    const core = coreOf(game);
    const flight = this.#flightOf(core);
    const { visited, abandoned } = flight;
    const position = activeStart(core);
    if (position !== flight.last && visited.has(position) && flight.target !== undefined) {
      abandoned.add(flight.target);
      visited.clear();
      flight.target = undefined;
    }
    visited.add((flight.last = position));

    let route = flight.target === undefined ? null : routeTo(core, flight.target, false);
    if (route === null) {
      flight.target = this.#rank(game, abandoned.size + 1).find((move) => !abandoned.has(move));
      if (flight.target === undefined) return core.rules.hardDrop ? "hardDrop" : null;
      route = routeTo(core, flight.target, false)!;
    }
    return route[0] ?? null;
  }

  #flightOf(core: Core): Flight {
    const { holdUsed, field } = core;
    const { revision } = field;
    const flight = this.#flight;
    const isSameTurn = flight?.core === core && flight.revision === revision;
    if (isSameTurn && flight.holdUsed === holdUsed) return flight;
    const target = isSameTurn ? flight.target : undefined;
    const [visited, abandoned] = [new Set<number>(), new Set<number>()];
    return (this.#flight = {
      core,
      revision,
      holdUsed,
      target,
      visited,
      last: NO_START,
      abandoned,
    });
  }
}
