import { checkOption } from "../errors/check.js";
import { coreOf, type Game } from "../game.js";
import { pieceIndexOf, usesHold } from "../movegen/move.js";
import type { Action } from "../play/actions.js";
import type { Core } from "../play/core.js";
import { canHold } from "../play/moves.js";
import { NO_PIECE, T_PIECE } from "../rules/pieces.js";
import { type Placement, playMove, toPlacement } from "../search/placements.js";
import { reachOf, withBestSpin } from "../search/reach.js";
import { Pilot } from "./pilot.js";
import { Planner, type Settings } from "./planner.js";
import { type Evaluator, parseEvaluator, UserRater, WeightRater } from "./raters.js";
import { parseWeights, type Weights } from "./weights.js";

/** How a {@link Bot} thinks. */
export interface BotOptions {
  /** Weights to use in place of those in {@link DEFAULT_WEIGHTS}. */
  readonly weights?: Partial<Weights>;
  /** Your own way to rate placements, in place of the weighted features. */
  readonly evaluator?: Evaluator;
  /**
   * How many pieces it plans beyond this one, from 0 to 5. The default is 1. Each multiplies its
   * time by about `breadth`. It plans past the previews only when the stack is within `dangerRows`
   * of the top, since each such piece costs seven times more.
   */
  readonly lookahead?: number;
  /** How many of a turn's best placements it looks beyond, from 1 to 100. The default is 3. */
  readonly breadth?: number;
  /** How near the top the stack must be for it to plan for unseen pieces. The default is 2. */
  readonly dangerRows?: number;
}

const OPTION_KEYS = ["weights", "evaluator", "lookahead", "breadth", "dangerRows"];

/** With no preview, nothing can be planned through an empty hold, so it is filled unseen. */
const shouldFillHold = (core: Core) =>
  core.rules.previews === 0 && core.held === NO_PIECE && canHold(core);

/** The weights ignore spins. This gives a move the best one that its cells can score. */
function addSpin(core: Core, move: number): number {
  const { tables, rules } = core;
  const canSpin = tables.allSpins || (rules.spins && pieceIndexOf(move) === T_PIECE);
  return canSpin ? withBestSpin(tables, reachOf(core, usesHold(move))!, move) : move;
}

/**
 * A player that aims to survive, under any rule set. It sees only what a person would: the field,
 * the hold and the previews. The same position always gets the same choice.
 *
 * @example
 * ```ts
 * import { Game } from "@x/tetris-engine";
 * import { Bot } from "@x/tetris-engine/bot";
 *
 * const game = new Game({ seed: 1, goal: { lines: 40 } });
 * new Bot().play(game);
 * console.log(game.status()); // => won
 * ```
 */
export class Bot {
  readonly #settings: Settings;
  #planner: Planner | null = null;
  readonly #pilot = new Pilot((game, limit) => this.#rank(game, limit));

  /**
   * Makes a bot, which can then play any number of games.
   *
   * @throws {@link TetrisError} `invalid-option`.
   */
  constructor(options: BotOptions = {}) {
    const given = checkOption.object(options, "options", OPTION_KEYS);
    const { weights, evaluator, lookahead = 1, breadth = 3, dangerRows = 2 } = given;
    if (evaluator !== undefined && weights !== undefined) {
      checkOption.fail("weights", "a bot with an evaluator has no use for them");
    }
    this.#settings = {
      rater:
        evaluator === undefined
          ? new WeightRater(parseWeights(weights === undefined ? {} : weights))
          : new UserRater(parseEvaluator(evaluator)),
      lookahead: checkOption.integer(lookahead, "lookahead", 0, 5),
      breadth: checkOption.integer(breadth, "breadth", 1, 100),
      dangerRows: checkOption.integer(dangerRows, "dangerRows", 0, 64),
    };
  }

  /** The placement that it would make, or null while no piece is active. */
  choose(game: Game): Placement | null {
    return this.#placements(game, 1)[0] ?? null;
  }

  /**
   * The placements that it considers, best first. Unless it has an `evaluator`, each set of cells
   * is there once, with its best spin.
   */
  rank(game: Game): Placement[] {
    return this.#placements(game, Infinity);
  }

  /**
   * Places pieces directly, with no gravity and no drop points, until the game ends. On a field of
   * full height that may be never, so give the game a goal of lines or give `maxPieces`. A
   * placement takes no time, so it brings a goal of seconds no nearer.
   */
  play(
    game: Game,
    options: {
      /** The most pieces to place in this call. */
      readonly maxPieces?: number;
    } = {},
  ): void {
    const { maxPieces = Infinity } = checkOption.object(options, "options", ["maxPieces"]);
    let left = maxPieces === Infinity ? maxPieces : checkOption.integer(maxPieces, "maxPieces", 0);
    // A listener may reset the game, so its core is fetched afresh for each step.
    for (let core = coreOf(game); left > 0 && core.ending === null; core = coreOf(game)) {
      if (core.shape === null) {
        game.tick();
      } else if (shouldFillHold(core)) {
        game.act("hold");
      } else if (playMove(game, this.#rank(game, 1)[0]!)) {
        left--;
      }
    }
  }

  /**
   * The next input on the way to its placement, for a game that is shown as it is played. Ticks may
   * come between the inputs: if gravity or garbage spoils its plan, it makes another. It gives up
   * a placement that gravity keeps it from, so that every piece locks.
   *
   * @returns Null if there is nothing to do but tick: no piece is active, or it is in place under
   * rules that have no hard drop.
   * @example
   * ```ts
   * import { Game } from "@x/tetris-engine";
   * import { Bot } from "@x/tetris-engine/bot";
   *
   * const game = new Game({ rules: "nes", seed: 1, goal: { lines: 10 } });
   * const bot = new Bot();
   * while (game.status() === "playing") {
   *   const action = bot.nextAction(game);
   *   if (action) game.act(action);
   *   game.tick();
   * }
   * console.log(game.status()); // => won
   * ```
   */
  nextAction(game: Game): Action | null {
    const core = coreOf(game);
    if (core.shape === null) return null;
    return shouldFillHold(core) ? "hold" : this.#pilot.nextAction(game);
  }

  #rank(game: Game, limit: number): number[] {
    const core = coreOf(game);
    if (this.#planner?.tables !== core.tables) this.#planner = new Planner(game, this.#settings);
    const moves = this.#planner.rank(game, limit);
    return this.#settings.rater.seesSpins ? moves : moves.map((move) => addSpin(core, move));
  }

  #placements(game: Game, limit: number): Placement[] {
    const { shape, tables } = coreOf(game);
    return shape === null ? [] : this.#rank(game, limit).map((move) => toPlacement(tables, move));
  }
}
