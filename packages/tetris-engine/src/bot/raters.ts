// The two ways in which the planner rates a turn's moves: by weights, or by a user's evaluator.
import { checkOption } from "../errors/check.js";
import { MEASURES } from "../movegen/backend.js";
import { bottomOf, NO_START, rotationOf, tagFor } from "../movegen/move.js";
import { NO_PIECE, PIECE_TYPES } from "../rules/pieces.js";
import type { Tables } from "../rules/tables.js";
import { type Cursor, innerOf } from "../search/cursor.js";
import type { Weights } from "./weights.js";

/** Far below any rating, but finite, so that a mean still counts the ways to lose. */
export const LOST = -1e12;
const MAX_RATING = 1e9;

/**
 * Rates placements for a {@link Bot}: the higher, the better. Each function is given the bot's
 * cursor just after a placement, must leave it where it is, and returns a number from -1e9 to 1e9.
 * A line of play is worth the `reward` of each of its placements, and the `value` after the last.
 */
export interface Evaluator {
  /** What the position is worth, such as how low and smooth the stack is. */
  value(cursor: Cursor): number;
  /** What the placement itself earned, such as its lines or its attack. The default is 0. */
  reward?(cursor: Cursor): number;
}

export function parseEvaluator(given: unknown): Evaluator {
  const { value, reward } = (given ?? {}) as Record<string, unknown>;
  if (typeof value !== "function") checkOption.expected("a function", value, "evaluator.value");
  if (reward !== undefined && typeof reward !== "function") {
    checkOption.expected("a function", reward, "evaluator.reward");
  }
  return given as Evaluator;
}

/** A turn's moves, each with what it earns itself, and with that plus the position that it leaves. */
export interface Candidates {
  readonly moves: Int32Array;
  readonly rewards: Float64Array;
  readonly scores: Float64Array;
}

export interface Rater {
  /** Whether the same cells are rated once for each spin. */
  readonly seesSpins: boolean;
  /** Lists and rates the cursor's moves. Returns how many there are. */
  rate(cursor: Cursor, candidates: Candidates): number;
}

/** The lowest row in which a new piece has a cell, or the height if that is lower. */
export function riskyRowOf({ shapes, spawnY, rules }: Tables): number {
  let row = rules.height;
  for (let piece = 0; piece < PIECE_TYPES.length; piece++) {
    row = Math.min(row, spawnY - shapes[piece * 4]!.centreY);
  }
  return row;
}

/** What it costs that some of the seven pieces couldn't appear. */
const riskOf = (cursor: Cursor) => (cursor.blockedPieces() * LOST) / 8;

export class UserRater implements Rater {
  readonly seesSpins = true;
  readonly #evaluator: Evaluator;

  constructor(evaluator: Evaluator) {
    this.#evaluator = evaluator;
  }

  rate(cursor: Cursor, { moves, rewards, scores }: Candidates): number {
    const evaluator = this.#evaluator;
    const count = cursor.listMoves(moves, 0);
    for (let index = 0; index < count; index++) {
      cursor.play(moves[index]!);
      const { depth } = cursor;
      const reward = checked(evaluator.reward ? evaluator.reward(cursor) : 0, "evaluator.reward()");
      const value = checked(evaluator.value(cursor), "evaluator.value()");
      if (cursor.depth !== depth) checkOption.fail("evaluator", "it left the cursor elsewhere");
      rewards[index] = cursor.topOut() === "lock" ? LOST : reward;
      scores[index] = rewards[index]! + value + riskOf(cursor);
      cursor.undo();
    }
    return count;
  }
}

const checked = (rating: number, place: string) =>
  checkOption.number(rating, place, -MAX_RATING, MAX_RATING);

export class WeightRater implements Rater {
  readonly seesSpins = false;
  readonly #weights: Weights;

  constructor(weights: Weights) {
    this.#weights = weights;
  }

  rate(cursor: Cursor, candidates: Candidates): number {
    const { position } = innerOf(cursor);
    const { active } = position;
    const count = this.#add(cursor, candidates, 0, active, position.start, false);
    const swapped = position.pieceAfterHold();
    // A swap for the same piece would only crowd the leaders with copies.
    if (swapped === NO_PIECE || swapped === active) return count;
    return this.#add(cursor, candidates, count, swapped, position.startOf(swapped), true);
  }

  /** Adds one piece's moves after the first `count`. Returns the new count. */
  #add(
    cursor: Cursor,
    candidates: Candidates,
    count: number,
    piece: number,
    start: number,
    hold: boolean,
  ): number {
    if (start === NO_START) return count;
    const weights = this.#weights;
    const { moves, rewards, scores } = candidates;
    const { backend, position } = innerOf(cursor);
    const { tables, stack } = position;
    const { measures } = backend;
    const riskyRow = riskyRowOf(tables);
    const found = backend.measureMoves(stack, piece, start, false);
    for (let index = 0, at = 0; index < found; index++, count++, at += MEASURES) {
      const move = backend.moves[index]! | tagFor(piece, hold);
      const bottom = bottomOf(move);
      const { height } = tables.shapes[piece * 4 + rotationOf(move)]!;
      let reward =
        weights.landingHeight * (bottom + (height - 1) / 2) + weights.erodedCells * measures[at]!;
      let risk = 0;
      if (Math.max(stack.top, bottom + height) > riskyRow) {
        cursor.play(move);
        if (cursor.topOut() === "lock") {
          reward = LOST;
          // Among moves that lose, the risk is that of the stack that was measured.
          innerOf(cursor).position.stack.clearRows(bottom);
        }
        risk = riskOf(cursor);
        cursor.undo();
      }
      const value =
        weights.rowTransitions * measures[at + 1]! +
        weights.columnTransitions * measures[at + 2]! +
        weights.holes * measures[at + 3]! +
        weights.wells * measures[at + 4]! +
        weights.holeDepth * measures[at + 5]! +
        weights.rowsWithHoles * measures[at + 6]! +
        weights.diversity * measures[at + 7]!;
      moves[count] = move;
      rewards[count] = reward;
      scores[count] = reward + value + risk;
    }
    return count;
  }
}
