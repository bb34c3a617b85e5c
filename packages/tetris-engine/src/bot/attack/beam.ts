// A beam search over the pieces in view. Each ply expands the best positions of the ply before, in
// order, until it has spent its share of the budget. A line scores the rows that it sends, the
// sooner the better, plus the evaluator's opinion of where it ends.
import { coreOf, type Game } from "../../game.js";
import { PIECE_TYPES, type PieceType } from "../../rules/pieces.js";
import type { Tables } from "../../rules/tables.js";
import { Cursor } from "../../search/cursor.js";
import type { Placement } from "../../search/placements.js";
import { Candidates } from "./candidates.js";
import { Evaluator, Situation } from "./evaluator.js";
import type { AttackWeights } from "./tables.js";

/** What a row sent one piece later is worth. */
export const DISCOUNT = 0.98;
/** Below any position's score. A later loss scores higher, since the garbage may yet be cancelled. */
const LOST = -1000;

/** When a search stops, whichever comes first. The first ply is always searched in full. */
export interface Budget {
  readonly nodes: number;
  /** A time by `performance.now()`, or `Infinity` to read no clock. */
  readonly deadline: number;
  readonly plies: number;
}

/** What a line of play has come to, beyond what the cursor knows. */
class Tally {
  /** The rows sent, discounted. */
  sent = 0.5;
  /** Rows of garbage in the queue. */
  waiting = 0;
  /** Rows that have risen. Their holes can't be known, so the cursor's field goes without them. */
  risen = 0;
  /** The pieces taken from the queue. */
  dealt = 0;
}

/** A position whose placements have been rated. */
interface Node extends Readonly<Tally> {
  /** The node before it and the move from there. The root has the parent -1. */
  readonly parent: number;
  readonly move: number;
}

export class Beam {
  /** The placements played and rated in the last search. */
  nodeCount = 0;

  private readonly tables: Tables;
  private readonly evaluator: Evaluator;
  private readonly cursor: Cursor;
  private readonly moves: Int32Array;
  private readonly cap: number;
  private readonly hasSurge: boolean;
  private readonly situation = new Situation();
  private readonly tally = new Tally();
  private readonly seen = new Set<number>();
  /** The active piece and the previews, at the root. */
  private queue: PieceType[] = [];
  private nodes: Node[] = [];
  /** The cursor's state at each node, end to end. */
  private states: Int32Array;
  private candidates = new Candidates();
  private spare = new Candidates();
  /** The last move of the best line so far. */
  private best = { parent: 0, move: 0 };

  constructor(game: Game, weights: AttackWeights) {
    this.tables = coreOf(game).tables;
    this.evaluator = new Evaluator(this.tables, weights);
    this.cursor = new Cursor(game);
    this.cap = game.rules.attack?.cap ?? Infinity;
    this.hasSurge = (game.rules.attack?.surgeFrom ?? 0) > 0;
    this.moves = new Int32Array(this.cursor.maxMoves);
    this.states = new Int32Array(64 * this.cursor.stateSize);
  }

  /** The best line from a game that has an active piece. */
  search(game: Game, incoming: number, budget: Budget): Placement[] {
    const { cursor, seen } = this;
    cursor.reset(game);
    this.queue = [game.active()!.type, ...game.next()];
    this.nodes = [];
    this.nodeCount = this.candidates.size = 0;
    Object.assign(this.tally, { sent: 0, waiting: incoming, risen: 0, dealt: 0 });
    this.expand(-1, 0, 0, this.candidates, Infinity);
    this.candidates.arrange();
    this.best = this.leader();

    // Filling the hold takes a piece from the queue, and every line must reach the last ply.
    const mayFillHold = game.rules.hold && game.held() === null;
    const plies = Math.min(budget.plies, this.queue.length - (mayFillHold ? 1 : 0));
    for (let ply = 1; ply < plies; ply++) {
      const { candidates, spare } = this;
      const share = 1 / (plies - ply);
      const nodeLimit = this.nodeCount + (budget.nodes - this.nodeCount) * share;
      const now = budget.deadline === Infinity ? 0 : performance.now();
      const deadline = now + (budget.deadline - now) * share;
      const isInTime = () => deadline === Infinity || performance.now() < deadline;
      spare.size = 0;
      seen.clear();
      for (; candidates.size > 0 && this.nodeCount < nodeLimit; candidates.dropBest()) {
        if (candidates.scores[0]! < LOST / 2 || !isInTime()) break;
        const { parent, move } = this.leader();
        this.goTo(parent, move, ply - 1);
        const hash = cursor.hash();
        if (seen.has(hash)) continue;
        seen.add(hash);
        this.expand(parent, move, ply, spare, budget.nodes - this.nodeCount);
      }
      if (spare.size === 0) break;
      spare.arrange();
      [this.candidates, this.spare] = [spare, candidates];
      this.best = this.leader();
    }
    return this.bestLine();
  }

  /** What the evaluator makes of the position where the last search's line ends, for the tuner. */
  describeEnd(): { features: number[]; danger: number } {
    const features = (this.evaluator.trace = []);
    this.goTo(this.best.parent, this.best.move, 0);
    this.noteSupply();
    this.rate();
    this.evaluator.trace = null;
    return { features, danger: this.evaluator.danger };
  }

  private leader() {
    return { parent: this.candidates.parents[0]!, move: this.candidates.moves[0]! };
  }

  private goTo(parent: number, move: number, ply: number): void {
    this.cursor.load(this.states, parent * this.cursor.stateSize);
    this.play(this.nodes[parent]!, move, this.cursor.held() === null, DISCOUNT ** ply);
  }

  /** Makes the cursor's position a node, and rates its placements into `rated`. */
  private expand(parent: number, from: number, ply: number, rated: Candidates, most: number): void {
    const { cursor, moves } = this;
    const { sent, waiting, risen, dealt } = this.tally;
    const node = { parent, move: from, sent, waiting, risen, dealt };
    const index = this.nodes.push(node) - 1;
    if ((index + 1) * cursor.stateSize > this.states.length) {
      const { states } = this;
      (this.states = new Int32Array(2 * states.length)).set(states);
    }
    cursor.save(this.states, index * cursor.stateSize);

    const worth = DISCOUNT ** ply;
    const isHoldEmpty = cursor.held() === null;
    const count = Math.min(cursor.listMoves(moves, 0), most);
    for (let at = 0; at < count; at++) {
      const move = moves[at]!;
      this.play(node, move, isHoldEmpty, worth);
      // The pieces to come differ only between the moves that hold and those that don't.
      if (at === 0 || cursor.usesHold(move) !== cursor.usesHold(moves[at - 1]!)) this.noteSupply();
      const score = this.isLost() ? LOST + ply : this.tally.sent + worth * DISCOUNT * this.rate();
      rated.add(index, move, score);
      cursor.undo();
    }
    this.nodeCount += count;
  }

  /** Plays a move on the cursor, and works out the tally after it. */
  private play(from: Node, move: number, isHoldEmpty: boolean, worth: number): void {
    const { cursor, tally } = this;
    cursor.play(move);
    const { lines, attack, perfectClear } = cursor.outcome();
    // A field isn't empty while unseen garbage lies under it.
    const made = perfectClear && from.risen > 0 ? 0 : attack;
    const cancelled = Math.min(made, from.waiting);
    const rising = lines > 0 ? 0 : Math.min(from.waiting, this.cap);
    tally.sent = from.sent + worth * (made - cancelled);
    tally.waiting = from.waiting - cancelled - rising;
    tally.risen = from.risen + rising;
    tally.dealt = from.dealt + (isHoldEmpty && cursor.usesHold(move) ? 2 : 1);
  }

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

  private noteSupply(): void {
    const { situation } = this;
    const held = this.cursor.held();
    const delayOf = (type: PieceType, before: number) =>
      held === type ? 0 : before < 2 ? 1 : before < 4 ? 2 : 3;
    situation.held = held === null ? 7 : PIECE_TYPES.indexOf(held);
    situation.piecesBeforeT = this.piecesBefore("T");
    situation.tDelay = delayOf("T", situation.piecesBeforeT);
    situation.iDelay = delayOf("I", this.piecesBefore("I"));
  }

  /** Past the previews it is a guess: a piece comes round once in seven, and is overdue if unseen. */
  private piecesBefore(type: PieceType): number {
    const { queue } = this;
    const { dealt } = this.tally;
    const next = queue.indexOf(type, dealt);
    if (next >= 0) return next - dealt;
    const last = queue.lastIndexOf(type);
    return Math.max(last < 0 ? 0 : last + 7, queue.length + 2, dealt) - dealt;
  }

  private rate(): number {
    const { cursor, situation, tally } = this;
    situation.combo = cursor.combo();
    situation.backToBack = cursor.backToBackChain() > 0;
    situation.garbage = tally.waiting + tally.risen;
    // Where breaking a chain sends its length, those rows are as good as made.
    const surge = this.hasSurge ? Math.max(cursor.backToBackChain() - 1, 0) : 0;
    return this.evaluator.rate(cursor.rows(), cursor.top(), situation) + surge;
  }

  private bestLine(): Placement[] {
    const line = [];
    for (let step = this.best; step.parent >= 0; step = this.nodes[step.parent]!) {
      this.cursor.load(this.states, step.parent * this.cursor.stateSize);
      line.unshift(this.cursor.unpack(step.move));
    }
    return line;
  }
}
