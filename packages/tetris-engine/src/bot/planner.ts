// The bot's search, on a cursor. Every placement of a piece is rated by the stack that it leaves.
// The best few are then rated again by the best reply: that of the next preview, or, past the
// previews, the mean over all seven pieces. Each turn of the search has a `Ply`, made once.
import { coreOf, type Game } from "../game.js";
import { PIECE_TYPES } from "../rules/pieces.js";
import type { Tables } from "../rules/tables.js";
import { Cursor, innerOf } from "../search/cursor.js";
import { type Candidates, LOST, type Rater, riskyRowOf } from "./raters.js";

export interface Settings {
  readonly rater: Rater;
  readonly lookahead: number;
  readonly breadth: number;
  readonly dangerRows: number;
}

/** The candidates for one turn of the search. */
class Ply implements Candidates {
  declare readonly moves: Int32Array;
  declare readonly rewards: Float64Array;
  declare readonly scores: Float64Array;
  /** The indexes of the best candidates, best first. */
  declare readonly leaders: number[];
  count = 0;

  constructor(size: number) {
    this.moves = new Int32Array(size);
    this.rewards = new Float64Array(size);
    this.scores = new Float64Array(size);
    this.leaders = [];
  }

  bestScore(): number {
    const { scores, count } = this;
    let best = LOST;
    for (let index = 0; index < count; index++) if (scores[index]! > best) best = scores[index]!;
    return best;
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

  /** The moves, best first. Scores that looked ahead are on another scale, so those lead. */
  ranked(picked: number): number[] {
    const { moves, scores, count } = this;
    const byScore = (a: number, b: number) => scores[b]! - scores[a]!;
    const leaders = this.leaders.slice(0, picked).sort(byScore);
    const rest = Array.from({ length: count }, (_, at) => at).filter((at) => !leaders.includes(at));
    return [...leaders, ...rest.sort(byScore)].map((at) => moves[at]!);
  }

  /** The first of `ranked`, without the sorting. */
  first(picked: number): number {
    const { scores, leaders } = this;
    let best = leaders[0]!;
    for (let rank = 1; rank < picked; rank++) {
      if (scores[leaders[rank]!]! > scores[best]!) best = leaders[rank]!;
    }
    return this.moves[best]!;
  }
}

export class Planner {
  declare readonly tables: Tables;
  declare private readonly settings: Settings;
  declare private readonly cursor: Cursor;
  declare private readonly plies: readonly Ply[];
  /** A stack this high is worth the sevenfold cost of planning for an unseen piece. */
  declare private readonly dangerRow: number;
  /** How many pieces this search looks beyond the first. */
  private lastDepth = 0;

  /** Makes a planner for any game with the same rules as this one. */
  constructor(game: Game, settings: Settings) {
    const cursor = new Cursor(game, { spins: settings.rater.seesSpins });
    this.tables = coreOf(game).tables;
    this.settings = settings;
    this.cursor = cursor;
    this.plies = Array.from({ length: settings.lookahead + 1 }, () => new Ply(cursor.maxMoves));
    this.dangerRow = riskyRowOf(this.tables) - settings.dangerRows;
  }

  /** Up to `limit` of a cursor's moves for a game with an active piece, best first. */
  rank(game: Game, limit: number): number[] {
    const { cursor } = this;
    const { lookahead, breadth } = this.settings;
    cursor.reset(game);
    const isInDanger = cursor.top() >= this.dangerRow;
    this.lastDepth = isInDanger ? lookahead : Math.min(lookahead, cursor.rules.previews);
    this.search(0);
    const ply = this.plies[0]!;
    const picked = Math.min(breadth, ply.count);
    return limit === 1 ? [ply.first(picked)] : ply.ranked(picked).slice(0, limit);
  }

  /** The best score of the cursor's turn. */
  private search(depth: number): number {
    const { cursor, lastDepth, settings } = this;
    const ply = this.plies[depth]!;
    ply.count = settings.rater.rate(cursor, ply);
    if (depth === lastDepth && depth > 0) return ply.bestScore();
    const picked = ply.pickLeaders(settings.breadth);
    if (depth === lastDepth) return ply.scores[ply.leaders[0]!]!;

    let best = LOST;
    for (let rank = 0; rank < picked; rank++) {
      const at = ply.leaders[rank]!;
      if (ply.rewards[at] === LOST) {
        ply.scores[at] = 2 * LOST;
        continue;
      }
      cursor.play(ply.moves[at]!);
      // With no piece left to reply with, a placement keeps the rating that it has.
      if (!innerOf(cursor).position.isStopped())
        ply.scores[at] = ply.rewards[at]! + this.reply(depth + 1);
      cursor.undo();
      best = Math.max(best, ply.scores[at]!);
    }
    return best;
  }

  /** What the next turn is worth, whether or not its piece can be seen. */
  private reply(depth: number): number {
    const { cursor } = this;
    if (cursor.topOut() !== null) return LOST;
    if (cursor.active() !== null) return this.search(depth);
    let sum = 0;
    for (const type of PIECE_TYPES) {
      cursor.suppose(type);
      sum += this.reply(depth);
      cursor.undo();
    }
    return sum / 7;
  }
}
