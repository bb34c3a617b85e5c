// A beam search over the pieces in view. Each ply expands the best positions of the ply before, in
// order, until it has spent its share of the budget.
import type { Game } from "../../game.js";
import type { Placement } from "../../search/placements.js";
import { Candidates } from "./candidates.js";
import { Line, LOST, type Tally } from "./line.js";
import type { AttackWeights } from "./tables.js";

/** When a search stops, whichever comes first. The first ply is always searched in full. */
export interface Budget {
  readonly nodes: number;
  /** A time by `performance.now()`, or `Infinity` to read no clock. */
  readonly deadline: number;
  readonly plies: number;
}

/** A move, and the index of the node that it is played from. */
interface Step {
  readonly parent: number;
  readonly move: number;
}

/** A position whose placements have been rated, and the step to it. The root has the parent -1. */
type Node = Step & Readonly<Tally>;

export class Beam {
  private readonly line: Line;
  private readonly moves: Int32Array;
  private readonly seen = new Set<number>();
  private nodes: Node[] = [];
  /** The cursor's state at each node, end to end. */
  private states: Int32Array;
  /** The placements of the last ply that is finished, and of the one being searched. */
  private candidates = new Candidates();
  private successors = new Candidates();
  private best: Step = { parent: 0, move: 0 };
  private nodesLeft = 0;

  constructor(game: Game, weights: AttackWeights) {
    this.line = new Line(game, weights);
    this.moves = new Int32Array(this.line.cursor.maxMoves);
    this.states = new Int32Array(64 * this.line.cursor.stateSize);
  }

  /** The best line from a game that has an active piece. */
  search(game: Game, incoming: number, { nodes, deadline, plies }: Budget): Placement[] {
    const depth = Math.min(plies, this.line.begin(game, incoming));
    this.nodes = [];
    this.nodesLeft = nodes;
    this.successors.size = 0;
    this.expand({ parent: -1, move: 0 }, Infinity);
    for (let pliesLeft = depth - 1; this.finishPly() && pliesLeft > 0; pliesLeft--) {
      const now = deadline === Infinity ? 0 : performance.now();
      this.searchPly(this.nodesLeft * (1 - 1 / pliesLeft), now + (deadline - now) / pliesLeft);
    }

    const placements = [];
    for (let step = this.best; step.parent >= 0; step = this.nodes[step.parent]!) {
      this.load(step.parent);
      placements.unshift(this.line.cursor.unpack(step.move));
    }
    return placements;
  }

  /** What the evaluator makes of the position where the last search's line ends, for the tuner. */
  describeEnd(): { features: number[]; danger: number } {
    const { line } = this;
    const features: number[] = [];
    line.evaluator.trace = features;
    this.take(this.best);
    line.noteSupply();
    line.rateEnd();
    line.evaluator.trace = null;
    return { features, danger: line.evaluator.danger };
  }

  private searchPly(nodesToLeave: number, deadline: number): void {
    const { candidates, seen } = this;
    seen.clear();
    while (candidates.size > 0 && this.nodesLeft > nodesToLeave) {
      if (candidates.scores[0]! < LOST / 2) return;
      if (deadline !== Infinity && performance.now() >= deadline) return;
      const step = this.leader();
      candidates.dropBest();
      this.take(step);
      // Of the lines that reach one position, the best comes first.
      const hash = this.line.cursor.hash();
      if (seen.has(hash)) continue;
      seen.add(hash);
      this.expand(step, this.nodesLeft);
    }
  }

  /** Returns false if the ply found nothing, and then the best line stays as it was. */
  private finishPly(): boolean {
    if (this.successors.size === 0) return false;
    [this.candidates, this.successors] = [this.successors, this.candidates];
    this.successors.size = 0;
    this.candidates.arrange();
    this.best = this.leader();
    return true;
  }

  /** Makes a node of the position that `step` has led to, and rates up to `most` of its moves. */
  private expand({ parent, move: lastMove }: Step, most: number): void {
    const { line, moves, successors } = this;
    const { cursor } = line;
    const { sent, worth, waiting, risen, dealt } = line.tally;
    const node = { parent, move: lastMove, sent, worth, waiting, risen, dealt };
    const index = this.nodes.push(node) - 1;
    this.save(index);

    const count = Math.min(cursor.listMoves(moves, 0), most);
    for (let at = 0; at < count; at++) {
      const move = moves[at]!;
      line.play(node, move);
      // The pieces to come differ only between the moves that hold and those that don't.
      if (at === 0 || cursor.usesHold(move) !== cursor.usesHold(moves[at - 1]!)) line.noteSupply();
      successors.add(index, move, line.score());
      cursor.undo();
    }
    this.nodesLeft -= count;
  }

  private leader(): Step {
    return { parent: this.candidates.parents[0]!, move: this.candidates.moves[0]! };
  }

  private take({ parent, move }: Step): void {
    this.load(parent);
    this.line.play(this.nodes[parent]!, move);
  }

  private save(node: number): void {
    const { states, line } = this;
    const { stateSize } = line.cursor;
    if (node * stateSize === states.length)
      (this.states = new Int32Array(2 * states.length)).set(states);
    line.cursor.save(this.states, node * stateSize);
  }

  private load(node: number): void {
    const { cursor } = this.line;
    cursor.load(this.states, node * cursor.stateSize);
  }
}
