import { checkOption } from "../../errors/check.js";
import { coreOf, type Game } from "../../game.js";
import type { Rules } from "../../rules/rules.js";
import type { Placement } from "../../search/placements.js";
import { Beam } from "./beam.js";
import { unpackWeights } from "./tables.js";
import { TUNED_WEIGHTS } from "./tuned-weights.js";

/** How long an {@link AttackBot} thinks about a move. Given both, it stops at the first limit. */
export interface AttackBotOptions {
  /**
   * The placements to play and rate, up to 10,000,000. Those of the active and the held piece are
   * always rated. The default is 30,000, or the most if `thinkMs` is given.
   */
  readonly nodes?: number;
  /** The time to take. Its choices then depend on the machine's speed. */
  readonly thinkMs?: number;
}

const DEFAULT_NODES = 30_000;
const MAX_NODES = 10_000_000;
const MAX_THINK_MS = 86_400_000;
/** About the placements of one turn. A small budget is better spent on breadth than on depth. */
const NODES_PER_TURN = 50;

/**
 * A player that aims to win at versus. It builds T-spins and four-line clears, keeps its
 * back-to-back chain, digs with combos, and cancels garbage when it is in danger. It sees only what
 * a person would. Without `thinkMs`, the same position always gets the same choice.
 *
 * @example
 * ```ts
 * import { AttackBot } from "@x/tetris-engine/bot";
 * import { place } from "@x/tetris-engine/search";
 * import { Versus } from "@x/tetris-engine/versus";
 *
 * const bots = [new AttackBot({ nodes: 1000 }), new AttackBot({ nodes: 1 })];
 * const versus = new Versus({ seed: 1 });
 * for (let seat = 0; versus.winner() === null; seat = 1 - seat) {
 *   const game = versus.games[seat]!;
 *   place(game, bots[seat]!.choose(game, { incoming: versus.incoming(seat) })!);
 * }
 * console.log(versus.winner()); // => 0
 * ```
 */
export class AttackBot {
  readonly #nodes: number;
  readonly #thinkMs: number;
  #rules: Rules | null = null;
  #beam: Beam | null = null;

  /**
   * Makes a bot, which can then play any number of games.
   *
   * @throws {@link TetrisError} `invalid-option`.
   */
  constructor(options: AttackBotOptions = {}) {
    const { nodes, thinkMs } = checkOption.object(options, "options", ["nodes", "thinkMs"]);
    const isTimed = thinkMs !== undefined;
    const defaultNodes = isTimed ? MAX_NODES : DEFAULT_NODES;
    this.#nodes =
      nodes === undefined ? defaultNodes : checkOption.integer(nodes, "nodes", 1, MAX_NODES);
    this.#thinkMs = isTimed ? checkOption.number(thinkMs, "thinkMs", 0, MAX_THINK_MS) : Infinity;
  }

  /**
   * The placement that it would make, or null while no piece is active.
   *
   * @throws {@link TetrisError} `invalid-option`.
   */
  choose(
    game: Game,
    options: {
      /** The rows of garbage that are waiting for this player. The default is 0. */
      readonly incoming?: number;
    } = {},
  ): Placement | null {
    const deadline = this.#thinkMs === Infinity ? Infinity : performance.now() + this.#thinkMs;
    const { shape } = coreOf(game);
    const { incoming = 0 } = checkOption.object(options, "options", ["incoming"]);
    const waiting = checkOption.integer(incoming, "incoming", 0);
    if (shape === null) return null;
    if (this.#rules !== game.rules) this.#beam = null;
    this.#rules = game.rules;
    this.#beam ??= new Beam(game, unpackWeights(TUNED_WEIGHTS));
    // One more piece is planned each time that the budget doubles.
    const plies = 31 - Math.clz32(this.#nodes / NODES_PER_TURN);
    return this.#beam.search(game, waiting, { nodes: this.#nodes, deadline, plies })[0]!;
  }
}
