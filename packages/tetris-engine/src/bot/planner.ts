// The bot's search. Every placement of a piece is scored by the stack that it leaves. The best few
// are then scored again by the best reply: that of the next preview, or, past the previews, the
// mean over all seven pieces. Each turn of the search has a `Ply`, made once and used again.
import type { Core } from "../play/core.js";
import { NO_PIECE, PIECE_TYPES } from "../rules/pieces.js";
import type { Shape, Tables } from "../rules/tables.js";
import { type Generator, generatorsFor } from "../search/generator.js";
import { bottomOf, leftOf, rotationOf, type Start, newMoveList } from "../search/move.js";
import { activeStart, pieceAfterHold } from "../search/reach.js";
import { Stack } from "../search/stack.js";
import { evaluate } from "./evaluate.js";
import type { Weights } from "./weights.js";

/** Far below any sum of weights, but finite, so that a mean still counts the ways to lose. */
const LOST = -1e12;
/** A stack this near the top is worth the sevenfold cost of planning for an unseen piece. */
const DANGER_ROWS = 2;

export interface Settings {
  readonly weights: Weights;
  readonly lookahead: number;
  readonly breadth: number;
}

/** A move for the active piece or, with `hold`, for the one that a hold brings. */
export interface Choice {
  readonly piece: number;
  readonly move: number;
  readonly hold: boolean;
}

/** The candidates for one turn of the search. Those from `firstHeld` on are played after a hold. */
class Ply {
  /** The stack that the turn begins with. */
  declare readonly stack: Stack;
  declare readonly moves: Int32Array;
  declare readonly scores: Float64Array;
  /** The indexes of the best candidates, best first. */
  declare readonly leaders: number[];
  count = 0;
  firstHeld = 0;

  constructor(tables: Tables, size: number) {
    this.stack = new Stack(tables);
    this.moves = new Int32Array(size);
    this.scores = new Float64Array(size);
    this.leaders = [];
  }

  /** Fills the start of `leaders` with up to `limit` candidates. Returns how many. */
  pickLeaders(limit: number): number {
    const { scores, leaders, count } = this;
    let picked = 0;
    for (let index = 0; index < count; index++) {
      if (picked === limit && scores[index]! <= scores[leaders[limit - 1]!]!) continue;
      let at = picked < limit ? picked++ : limit - 1;
      for (; at > 0 && scores[leaders[at - 1]!]! < scores[index]!; at--)
        leaders[at] = leaders[at - 1]!;
      leaders[at] = index;
    }
    return picked;
  }
}

export class Planner {
  declare readonly tables: Tables;
  declare private readonly settings: Settings;
  declare private readonly generators: readonly Generator[];
  declare private readonly plies: readonly Ply[];
  declare private readonly found: Int32Array;
  /** The lowest row in which a new piece has a cell. */
  declare private readonly spawnRow: number;
  declare private readonly dangerRow: number;
  /** The previews of the game being planned, packed as its dealer packs them. */
  private previews = 0;
  /** How many pieces this search looks beyond the first. */
  private lastDepth = 0;

  constructor(tables: Tables, settings: Settings) {
    const { shapes, spawnY } = tables;
    this.tables = tables;
    this.settings = settings;
    this.generators = generatorsFor(tables);
    this.found = newMoveList(tables);
    this.plies = Array.from(
      { length: settings.lookahead + 2 },
      () => new Ply(tables, this.found.length),
    );
    this.spawnRow = Math.min(...PIECE_TYPES.map((_, piece) => spawnY - shapes[piece * 4]!.centreY));
    this.dangerRow = Math.min(this.spawnRow, tables.rules.height) - DANGER_ROWS;
  }

  /** Up to `limit` choices for a game with an active piece, best first. */
  rank(core: Core, limit: number): Choice[] {
    const ply = this.plies[0]!;
    const start = activeStart(core)!;
    const { piece } = start.shape;
    const swapped = pieceAfterHold(core);
    const { lookahead } = this.settings;
    const isInDanger = core.field.top >= this.dangerRow;
    this.lastDepth = isInDanger ? lookahead : Math.min(lookahead, core.rules.previews);
    this.previews = core.dealer.queue;
    ply.stack.load(core.field);
    this.search(0, start, swapped, core.held, 0);

    const { moves, scores, leaders, firstHeld } = ply;
    // Scores that looked ahead are not on the scale of those that didn't, so they come first.
    const order = leaders.slice(0, Math.min(this.settings.breadth, ply.count));
    order.sort((a, b) => scores[b]! - scores[a]!);
    if (limit > order.length) {
      const rest = Array.from({ length: ply.count }, (_, at) => at).filter(
        (at) => !order.includes(at),
      );
      order.push(...rest.sort((a, b) => scores[b]! - scores[a]!));
    }
    return order.slice(0, limit).map((at) => {
      const hold = at >= firstHeld;
      return { piece: hold ? swapped : piece, move: moves[at]!, hold };
    });
  }

  /**
   * The best score of a turn.
   *
   * @param swapped - The piece that a hold would bring, if any.
   * @param dealt - How many of the previews have been dealt.
   */
  private search(
    depth: number,
    start: Start,
    swapped: number,
    held: number,
    dealt: number,
  ): number {
    const { lastDepth } = this;
    const ply = this.plies[depth]!;
    const { piece } = start.shape;
    ply.count = 0;
    let best = this.addCandidates(depth, start);
    ply.firstHeld = ply.count;
    // A swap for the same piece would only crowd the leaders with copies.
    if (swapped !== NO_PIECE && swapped !== piece) {
      const swappedStart = this.generators[swapped]!.startOn(ply.stack);
      if (swappedStart) best = Math.max(best, this.addCandidates(depth, swappedStart));
    }
    if (depth === lastDepth && depth > 0) return best;
    const picked = ply.pickLeaders(this.settings.breadth);
    if (depth === lastDepth) return best;

    best = LOST;
    for (let rank = 0; rank < picked; rank++) {
      const at = ply.leaders[rank]!;
      const hold = at >= ply.firstHeld;
      let score = this.play(depth, hold ? swapped : piece, ply.moves[at]!);
      if (score > LOST) {
        const usesPreview = hold && held === NO_PIECE;
        score += this.reply(depth + 1, hold ? piece : held, usesPreview ? dealt + 1 : dealt);
      } else {
        score = 2 * LOST;
      }
      best = Math.max(best, (ply.scores[at] = score));
    }
    return best;
  }

  /** What the next turn is worth, whether or not its piece can be seen. */
  private reply(depth: number, held: number, dealt: number): number {
    const next = this.preview(dealt);
    if (next !== NO_PIECE) return this.replyWith(depth, next, held, dealt + 1);
    let sum = 0;
    for (let piece = 0; piece < 7; piece++) sum += this.replyWith(depth, piece, held, dealt + 1);
    return sum / 7;
  }

  private replyWith(depth: number, piece: number, held: number, dealt: number): number {
    const start = this.generators[piece]!.startOn(this.plies[depth]!.stack);
    if (start === null) return LOST;
    const swapped = held === NO_PIECE && this.tables.rules.hold ? this.preview(dealt) : held;
    return this.search(depth, start, swapped, held, dealt);
  }

  private preview(index: number): number {
    return index < this.tables.rules.previews ? (this.previews >> (3 * index)) & 7 : NO_PIECE;
  }

  /** Adds and scores a piece's placements. Returns the best score. */
  private addCandidates(depth: number, start: Start): number {
    const { found } = this;
    const { weights } = this.settings;
    const ply = this.plies[depth]!;
    const after = this.plies[depth + 1]!.stack;
    const { piece } = start.shape;
    const count = this.generators[piece]!.generate(ply.stack, start, false, found);
    let best = LOST;
    for (let at = 0; at < count; at++) {
      const move = found[at]!;
      let score = this.play(depth, piece, move) + evaluate(after, weights);
      if (after.top > this.spawnRow) score += this.blockOutRisk(after);
      if (score > best) best = score;
      ply.moves[ply.count] = move;
      ply.scores[ply.count++] = score;
    }
    return best;
  }

  /** Sets the next ply's stack. Returns the features of the move itself, or `LOST` if it tops out. */
  private play(depth: number, piece: number, move: number): number {
    const { weights } = this.settings;
    const { stack } = this.plies[depth]!;
    const shape = this.tables.shapes[piece * 4 + rotationOf(move)]!;
    const left = leftOf(move);
    const bottom = bottomOf(move);
    const eroded = this.plies[depth + 1]!.stack.setAfter(stack, shape, left, bottom);
    if (this.topsOut(stack, shape, left, bottom)) return LOST;
    return weights.landingHeight * (bottom + (shape.height - 1) / 2) + weights.erodedCells * eroded;
  }

  private topsOut(stack: Stack, shape: Shape, left: number, bottom: number): boolean {
    const { height, lockOut } = this.tables.rules;
    if (stack.top > this.spawnRow && stack.overlaps(shape, left, bottom)) return true;
    if (bottom + shape.height <= height) return false;
    return lockOut === "any" || (lockOut === "whole" && bottom >= height);
  }

  private blockOutRisk(stack: Stack): number {
    let blocked = 0;
    for (const generator of this.generators) if (generator.isSpawnBlocked(stack)) blocked++;
    return (blocked * LOST) / 8;
  }
}
