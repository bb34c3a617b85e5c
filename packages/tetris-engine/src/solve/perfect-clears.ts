import { checkOption } from "../errors/check.js";
import { mostMoves, pieceIndexOf, tagFor } from "../movegen/move.js";
import { generatorsFor } from "../movegen/generator.js";
import { startOn } from "../movegen/spawn.js";
import { parsePieces } from "../play/options.js";
import { CELL_LETTERS, NO_PIECE, PIECE_TYPES, type PieceType } from "../rules/pieces.js";
import { type Placement, toPlacement } from "../search/placements.js";
import { withBestSpin } from "../search/reach.js";
import { drawClear } from "./drawing.js";
import { CLEARED, END } from "./field-graph.js";
import {
  checkEnoughPieces,
  parsePuzzle,
  type Puzzle,
  PUZZLE_KEYS,
  type PuzzleOptions,
} from "./puzzle.js";
import { Solver } from "./solver.js";

/** What {@link perfectClears} solves. */
export interface PerfectClearsOptions extends PuzzleOptions {
  /** The pieces, with the active one first, such as `"TIOL"`. Any that can't be played are ignored. */
  readonly queue: string;
  /** A piece that is in the hold already. */
  readonly held?: PieceType;
  /** Whether the hold has been used this turn, so that the active piece must come first. */
  readonly holdUsed?: boolean;
  /**
   * Set it as the game has it. The held piece may be played after the queue is spent. That takes a
   * hold if other pieces follow, and none if the game ends after these.
   */
  readonly endAfterPieces?: boolean;
  /** Whether to give only one order of each arrangement of pieces. The default is false. */
  readonly distinct?: boolean;
}

const KEYS = [...PUZZLE_KEYS, "queue", "held", "holdUsed", "endAfterPieces", "distinct"];

/** The player's pieces: the index in the queue of the active one, and the one in the hold. */
interface Hand {
  readonly at: number;
  readonly held: number;
}

/** A piece that can be played, and the hand that is left. */
interface Choice extends Hand {
  readonly piece: number;
  readonly hold: boolean;
}

/** Walks the solver's graph as a game would be played, down the edges that lead to a clear. */
class Walker {
  readonly #puzzle: Puzzle;
  readonly #queue: readonly number[];
  readonly #endsAfterQueue: boolean;
  readonly #solver: Solver;
  readonly #moves: Int32Array;

  constructor(puzzle: Puzzle, queue: readonly number[], endsAfterQueue: boolean) {
    this.#puzzle = puzzle;
    this.#queue = queue;
    this.#endsAfterQueue = endsAfterQueue;
    this.#solver = new Solver(puzzle);
    this.#solver.setQueue(queue);
    this.#moves = new Int32Array(mostMoves(puzzle.tables));
  }

  *solutions(hand: Hand, canHold: boolean, field = this.#solver.root): Generator<Placement[]> {
    if (field === CLEARED) {
      yield [];
      return;
    }
    const { graph } = this.#solver;
    for (const choice of this.#choices(hand, canHold)) {
      for (let edge = graph.edgesOf(field, choice.piece); graph.edges[edge] !== END; edge += 2) {
        const next = graph.edges[edge]!;
        if (!this.#canClear(next, choice)) continue;
        const placement = this.#placement(field, graph.edges[edge + 1]!, choice.hold);
        for (const rest of this.solutions(choice, this.#puzzle.hold, next))
          yield [placement, ...rest];
      }
    }
  }

  #choices({ at, held }: Hand, canHold: boolean): Choice[] {
    const active = this.#queue[at];
    if (active === undefined)
      return [{ piece: held, hold: !this.#endsAfterQueue, at, held: NO_PIECE }];
    const choices = [{ piece: active, hold: false, at: at + 1, held }];
    const swapped = held === NO_PIECE ? this.#queue[at + 1] : held;
    // A swap for the same piece would give each solution twice.
    if (canHold && swapped !== undefined && swapped !== active) {
      choices.push({
        piece: swapped,
        hold: true,
        at: at + (held === NO_PIECE ? 2 : 1),
        held: active,
      });
    }
    return choices;
  }

  #canClear(field: number, { at, held }: Hand): boolean {
    if (held !== NO_PIECE || !this.#puzzle.hold) return this.#solver.canClear(field, held, at);
    return this.#solver.canClear(field, this.#queue[at] ?? NO_PIECE, at + 1);
  }

  #placement(field: number, move: number, hold: boolean): Placement {
    const { tables } = this.#puzzle;
    const piece = pieceIndexOf(move);
    const stack = this.#solver.graph.stackOf(field);
    const start = startOn(tables, stack, piece, false);
    const count = generatorsFor(tables)[piece]!.generate(stack, start, true, this.#moves);
    const reach = { piece, moves: this.#moves.subarray(0, count) };
    return toPlacement(tables, withBestSpin(tables, reach, move | tagFor(piece, hold)));
  }
}

function* firstOfEach(solutions: Iterable<Placement[]>, keyOf: (solution: Placement[]) => string) {
  const seen = new Set<string>();
  for (const solution of solutions) {
    if (seen.size < seen.add(keyOf(solution)).size) yield solution;
  }
}

/**
 * The ways to empty a field with a queue. Each is a list of placements that `place` can play in
 * turn on a game with that board and those pieces. They are found as they are asked for, so taking
 * only the first is quick.
 *
 * @throws {@link TetrisError} `invalid-option` for a queue that is too short, `invalid-board` for a
 * field that no pieces could fill, or, while searching, `limit-exceeded`.
 * @example
 * ```ts
 * import { Game } from "@x/tetris-engine";
 * import { place } from "@x/tetris-engine/search";
 * import { perfectClears } from "@x/tetris-engine/solve";
 *
 * const board = ["GGGGG....G", "GGGGGG...G", "GGGGGGG..G", "GGGGGG...G"];
 * const [solution] = perfectClears({ board, queue: "TIOJ" });
 * const game = new Game({ board, pieces: "TIOJ" });
 * for (const placement of solution!) place(game, placement);
 * console.log(game.lines); // => 4
 * ```
 */
export function perfectClears(options: PerfectClearsOptions): Iterable<Placement[]> {
  const given = checkOption.object(options, "options", KEYS);
  const flag = (name: string) => checkOption.boolean(given[name] ?? false, name);
  const puzzle = parsePuzzle(given);
  if (given.held !== undefined && !puzzle.hold) checkOption.fail("held", "the hold is not in use");
  const isHolding = given.held !== undefined;
  const held = isHolding
    ? PIECE_TYPES.indexOf(checkOption.oneOf(given.held, "held", PIECE_TYPES))
    : NO_PIECE;
  const letters = parsePieces(given.queue, "queue");
  checkEnoughPieces(puzzle, letters.length + (isHolding ? 1 : 0), "queue");
  const queue = Array.from(letters.slice(0, puzzle.pieces + 1), (it) => CELL_LETTERS.indexOf(it));
  const canHold = !flag("holdUsed") && puzzle.hold;
  const endsAfterQueue = flag("endAfterPieces");
  const isDistinct = flag("distinct");

  return {
    [Symbol.iterator]() {
      const all = new Walker(puzzle, queue, endsAfterQueue).solutions({ at: 0, held }, canHold);
      return isDistinct ? firstOfEach(all, (solution) => drawClear(puzzle, solution).join()) : all;
    },
  };
}
