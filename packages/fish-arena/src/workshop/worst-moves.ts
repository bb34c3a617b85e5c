import { analyze } from "@x/fish-player-api/players";
import type { Replay } from "@x/fish-player-api/referee";
import { type Color, FishError, type Move } from "@x/fish-tree";
import * as v from "valibot";
import { checkOptions, wholeNumber } from "../options.js";
import { spellMove } from "./notation.js";

/** A move that gave away fish. */
export interface Mistake {
  /** How many plies the game had after it, as `Replay.stateAt` counts. */
  readonly ply: number;
  /** Who made it. */
  readonly color: Color;
  /** The move that was made. */
  readonly move: Move;
  /** The best move that was found in its place. */
  readonly better: Move;
  /** By how many fish that would have raised the mover's final lead. */
  readonly loss: number;
  /** Whether the loss is proved, rather than estimated. */
  readonly exact: boolean;
}

/** How {@link worstMoves} looks. */
export interface WorstMovesOptions {
  /** The most to give. 3 by default. */
  readonly count?: number;
}

const WORST_MOVES = { count: v.optional(wholeNumber(1, 2 ** 31), 3) };

/** The positions to look at for each move. A larger board's take longer, so it gets fewer. */
const MOST_NODES = 50_000;
const STANDARD_CELLS = 60;

/** A smaller loss is within the error of the estimate. */
const LEAST_LOSS = 0.5;

/** On a larger board, a move's share of the work would allow no look ahead. */
const MAX_CELLS = 1024;

/**
 * Analyses every move of a game, and gives those that lost the most, worst first. Placements are
 * not rated. The answer is the same on every machine.
 *
 * @throws {@link FishError} for bad options, or `limit-exceeded` for a board of over 1,024 cells.
 * @example
 * ```ts
 * import { worstMoves } from "@x/fish-arena/workshop";
 * import { greedyPlayer, randomPlayer } from "@x/fish-player-api/players";
 * import { replayLog, runGame } from "@x/fish-player-api/referee";
 * import { randomBoard } from "@x/fish-tree";
 *
 * const players = [greedyPlayer(), randomPlayer({ seed: 1 })];
 * const game = await runGame({ players, board: randomBoard({ rows: 8, columns: 2, seed: 1 }) });
 * console.log(worstMoves(replayLog(game), { count: 1 })[0]?.exact); // => true
 * ```
 */
export function worstMoves(replay: Replay, options: WorstMovesOptions = {}): Mistake[] {
  const { count } = checkOptions(WORST_MOVES, options);
  const cells = replay.log.board.flat().length;
  if (cells > MAX_CELLS) {
    const cause = `${cells} cells is over the limit of ${MAX_CELLS} for finding the worst moves`;
    throw new FishError("limit-exceeded", `board: ${cause}`);
  }
  const nodes = Math.min(MOST_NODES, Math.ceil((MOST_NODES * STANDARD_CELLS) / cells));
  const mistakes = replay.log.plies.flatMap((ply, index) => {
    if (ply.type !== "move") return [];
    const { color, move } = ply;
    const rated = analyze(replay.stateAt(index), { nodes });
    const [best, made] = [rated[0]!, rated.find((one) => String(one.move) === String(move))!];
    const loss = Math.round(10 * (best.value - made.value)) / 10;
    const exact = rated.every((one) => one.exact);
    return loss < LEAST_LOSS
      ? []
      : [{ ply: index + 1, color, move, better: best.move, loss, exact }];
  });
  return mistakes.sort((a, b) => b.loss - a.loss).slice(0, count);
}

export function describeMistake({ loss, exact, better }: Mistake): string {
  return `loses ${exact ? "" : "about "}${loss} fish; better was ${spellMove(better)}`;
}

/**
 * Mistakes as lines of text, under a heading.
 *
 * @example
 * ```ts
 * import { formatMistakes } from "@x/fish-arena/workshop";
 *
 * console.log(formatMistakes([])); // => No move lost as much as half a fish.
 * ```
 */
export function formatMistakes(mistakes: readonly Mistake[]): string {
  if (mistakes.length === 0) return "No move lost as much as half a fish.";
  const lines = mistakes.map(
    (one) => `  Ply ${one.ply}: ${one.color}'s ${spellMove(one.move)} ${describeMistake(one)}`,
  );
  return ["The worst moves:", ...lines].join("\n");
}
