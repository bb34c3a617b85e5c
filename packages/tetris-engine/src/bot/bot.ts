import { checkOption } from "../errors/check.js";
import { coreOf, type Game } from "../game.js";
import type { Action } from "../play/actions.js";
import type { Core } from "../play/core.js";
import { NO_PIECE, T_PIECE } from "../rules/pieces.js";
import { spinIndexOf, withoutSpin } from "../search/move.js";
import { type Placement, playMove, toPlacement } from "../search/placements.js";
import { canonical, reachOf } from "../search/reach.js";
import { routeTo } from "../search/route.js";
import { type Choice, Planner, type Settings } from "./planner.js";
import { parseWeights, type Weights } from "./weights.js";

/** How a {@link Bot} thinks. */
export interface BotOptions {
  /** Weights to use in place of those in {@link DEFAULT_WEIGHTS}. */
  readonly weights?: Partial<Weights>;
  /**
   * How many pieces it plans beyond this one, from 0 to 5. The default is 1. Each multiplies its
   * time by about `breadth`. It plans past the previews only when the stack is within two rows of
   * the top, since each such piece costs seven times more.
   */
  readonly lookahead?: number;
  /** How many of a turn's best placements it looks beyond, from 1 to 100. The default is 3. */
  readonly breadth?: number;
}

/** Where {@link Bot.nextAction} is steering a piece, and the turn for which that was chosen. */
interface Target {
  readonly core: Core;
  readonly revision: number;
  readonly choice: Choice;
}

/** With no preview, nothing can be planned through an empty hold, so it is filled unseen. */
const shouldFillHold = ({ rules, held }: Core) =>
  rules.hold && rules.previews === 0 && held === NO_PIECE;

/** The planner ignores spins. This gives its choice the best one that those cells can score. */
function withBestSpin(core: Core, choice: Choice): Choice {
  const { tables, rules } = core;
  const { piece, hold } = choice;
  if (piece !== T_PIECE || !rules.spins) return choice;
  const cells = canonical(tables, piece, choice.move);
  let best = -1;
  for (const move of reachOf(core, hold)!.moves) {
    if (withoutSpin(canonical(tables, piece, move)) !== cells) continue;
    if (spinIndexOf(move) > spinIndexOf(best)) best = move;
  }
  return { piece, move: best, hold };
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
  #target: Target | null = null;

  /**
   * Makes a bot, which can then play any number of games.
   *
   * @throws {@link TetrisError} `invalid-option`.
   */
  constructor(options: BotOptions = {}) {
    const given = checkOption.object(options, "options", ["weights", "lookahead", "breadth"]);
    const { weights = {}, lookahead = 1, breadth = 3 } = given;
    this.#settings = {
      weights: parseWeights(weights),
      lookahead: checkOption.integer(lookahead, "lookahead", 0, 5),
      breadth: checkOption.integer(breadth, "breadth", 1, 100),
    };
  }

  /** The placement that it would make, or null while no piece is active. */
  choose(game: Game): Placement | null {
    return this.#placements(coreOf(game), 1)[0] ?? null;
  }

  /** The placements that it considers, best first: each set of cells once, with its best spin. */
  rank(game: Game): Placement[] {
    return this.#placements(coreOf(game), Infinity);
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
      } else {
        const { move, hold } = this.#best(core);
        playMove(core, move, hold);
        left--;
      }
    }
  }

  /**
   * The next input on the way to its placement, for a game that is shown as it is played. Ticks may
   * come between the inputs: if gravity or garbage spoils its plan, it makes another.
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
    if (shouldFillHold(core)) return "hold";
    const { revision } = core.field;
    const routeFor = ({ piece, move, hold }: Choice) =>
      routeTo(core, hold && !core.holdUsed, piece, move);
    const target = this.#target;
    let route = target?.core === core && target.revision === revision && routeFor(target.choice);
    if (!route) {
      this.#target = { core, revision, choice: this.#best(core) };
      route = routeFor(this.#target.choice)!;
    }
    return route[0] ?? null;
  }

  #rank(core: Core, limit: number): Choice[] {
    if (this.#planner?.tables !== core.tables)
      this.#planner = new Planner(core.tables, this.#settings);
    return this.#planner.rank(core, limit).map((choice) => withBestSpin(core, choice));
  }

  #best(core: Core): Choice {
    return this.#rank(core, 1)[0]!;
  }

  #placements(core: Core, limit: number): Placement[] {
    if (core.shape === null) return [];
    return this.#rank(core, limit).map(({ piece, move, hold }) =>
      toPlacement(core.tables, piece, move, hold),
    );
  }
}
