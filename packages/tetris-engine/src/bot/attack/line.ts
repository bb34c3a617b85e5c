import { coreOf, type Game } from "../../game.js";
import { PIECE_TYPES, type PieceType } from "../../rules/pieces.js";
import type { Tables } from "../../rules/tables.js";
import { Cursor } from "../../search/cursor.js";
import { Evaluator, Situation } from "./evaluator.js";
import type { AttackWeights } from "./tables.js";

/** What a row sent one piece later is worth. */
export const DISCOUNT = 0.98;
/** Far below any position's score. A later loss scores a little higher. */
export const LOST = -1000;
/** A full search keeps a back-to-back chain going better than the tuner's players, who underrate it. */
const CHAIN_BONUS = 0.8;

/** What a line of play has come to, beyond what the cursor knows. */
export interface Tally {
  /** The rows sent, discounted, and what a row that the next move sends is worth. */
  sent: number;
  worth: number;
  /** Rows of garbage in the queue. */
  waiting: number;
  /** Rows that have risen. Their holes can't be known, so the cursor's field goes without them. */
  risen: number;
  /** The pieces taken from the queue. */
  dealt: number;
}

/** How soon a piece can be played, as the evaluator counts it. */
const delayOf = (isHeld: boolean, before: number) =>
  isHeld ? 0 : before < 2 ? 1 : before < 4 ? 2 : 3;

/**
 * A line of play: a cursor, with the garbage that it sends and takes. It scores the rows that it
 * sends, the sooner the better, plus the evaluator's opinion of where it ends.
 */
export class Line {
  readonly cursor: Cursor;
  readonly evaluator: Evaluator;
  readonly tally: Tally = { sent: 0, worth: 1, waiting: 0, risen: 0, dealt: 0 };

  private readonly tables: Tables;
  private readonly cap: number;
  private readonly hasSurge: boolean;
  private readonly situation = new Situation();
  /** The active piece and the previews, where the line begins. */
  private queue: PieceType[] = [];

  constructor(game: Game, weights: AttackWeights) {
    this.tables = coreOf(game).tables;
    this.cursor = new Cursor(game);
    this.evaluator = new Evaluator(this.tables, weights);
    this.cap = game.rules.attack?.cap ?? Infinity;
    this.hasSurge = (game.rules.attack?.surgeFrom ?? 0) > 0;
  }

  /** Begins at a game that has an active piece. Returns how many moves are sure to be in view. */
  begin(game: Game, incoming: number): number {
    this.cursor.reset(game);
    this.queue = [game.active()!.type, ...game.next()];
    Object.assign(this.tally, { sent: 0, worth: 1, waiting: incoming, risen: 0, dealt: 0 });
    // Filling the hold takes a piece from the queue.
    return this.queue.length - (game.rules.hold && game.held() === null ? 1 : 0);
  }

  /** Plays a move on the cursor, whose position has the tally `from`. */
  play(from: Readonly<Tally>, move: number): void {
    const { cursor, tally } = this;
    tally.dealt = from.dealt + (cursor.usesHold(move) && cursor.held() === null ? 2 : 1);
    cursor.play(move);
    const { lines, attack, perfectClear } = cursor.outcome();
    // A field isn't empty while unseen garbage lies under it.
    const made = perfectClear && from.risen > 0 ? 0 : attack;
    const cancelled = Math.min(made, from.waiting);
    const rising = lines > 0 ? 0 : Math.min(from.waiting, this.cap);
    tally.sent = from.sent + from.worth * (made - cancelled);
    tally.worth = from.worth * DISCOUNT;
    tally.waiting = from.waiting - cancelled - rising;
    tally.risen = from.risen + rising;
  }

  /** Works out the pieces to come. `score` needs it again whenever they have changed. */
  noteSupply(): void {
    const { situation } = this;
    const held = this.cursor.held();
    situation.held = held === null ? 7 : PIECE_TYPES.indexOf(held);
    situation.piecesBeforeT = this.piecesBefore("T");
    situation.tDelay = delayOf(held === "T", situation.piecesBeforeT);
    situation.iDelay = delayOf(held === "I", this.piecesBefore("I"));
  }

  score(): number {
    const { tally } = this;
    return this.isLost() ? LOST + tally.dealt : tally.sent + tally.worth * this.rateEnd();
  }

  rateEnd(): number {
    const { cursor, situation, tally } = this;
    const chain = cursor.backToBackChain();
    situation.combo = cursor.combo();
    situation.backToBack = chain > 0;
    situation.garbage = tally.waiting + tally.risen;
    // Where breaking a chain sends its length, those rows are as good as made.
    const bonus = chain === 0 ? 0 : CHAIN_BONUS + (this.hasSurge ? chain - 1 : 0);
    return this.evaluator.rate(cursor.rows(), cursor.top(), situation) + bonus;
  }

  /** Garbage is taken to be fatal if it lifts a cell into the 4 by 2 box where pieces appear. */
  private isLost(): boolean {
    const { cursor } = this;
    const { risen } = this.tally;
    if (cursor.topOut() !== null) return true;
    const { spawnX, spawnY } = this.tables;
    const row = spawnY - risen;
    if (risen === 0 || row >= cursor.top()) return false;
    const rows = cursor.rows();
    return row < 0 || (((rows[row]! | rows[row + 1]!) >> Math.max(spawnX - 1, 0)) & 0b1111) !== 0;
  }

  /** Past the previews it is a guess: a piece comes round once in seven, and soon if it is unseen. */
  private piecesBefore(type: PieceType): number {
    const { queue } = this;
    const { dealt } = this.tally;
    const next = queue.indexOf(type, dealt);
    if (next >= 0) return next - dealt;
    const last = queue.lastIndexOf(type);
    return Math.max(last < 0 ? 0 : last + 7, queue.length + 2, dealt) - dealt;
  }
}
