import type { Outcome } from "../rules/outcome.js";
import { CELL_LETTERS, NO_PIECE, type Rotation, type Spin } from "../rules/pieces.js";
import type { Rules } from "../rules/rules.js";
import type { Shape, Tables } from "../rules/tables.js";
import type { Action } from "./actions.js";
import { Dealer } from "./dealer.js";
import type { Emitter } from "./emitter.js";
import type { EndReason, GameEvents, Status } from "./events.js";
import { Field } from "./field.js";
import type { Setup } from "./options.js";
import { Random } from "./random.js";

/** Values of `Core.lastMove`. The T-spin rule asks how a piece came to be where it is. */
export const NOT_TURNED = 0;
export const TURNED = 1;
export const TURNED_BY_FIFTH_TEST = 2;

/** Told of each input that changes a game, before any listener is. */
export interface Journal {
  act(action: Action): void;
  tick(keys: number): void;
  garbage(rows: number, hole: number): void;
  place(rotation: Rotation, x: number, y: number, spin: Spin, isWaiting: boolean): void;
  /** The wait that a placement left has been cut short. */
  skipWait(): void;
  /** The game has been reset or restored, and now stands as `core` does. A match's game never is. */
  restart?(core: Core): void;
}

/** A game's tie to the match that it is part of. */
export interface MatchLink {
  /** Sends a clear's attack. */
  cleared(outcome: Outcome): void;
  /** Lets garbage rise after a lock that cleared nothing, before the next piece spawns. */
  raiseGarbage(): void;
  /** Completes a step for the whole match. */
  commit(): void;
}

/**
 * All of a game's state. `moves.ts`, `lock.ts` and `frame.ts` change it, and `Game` is its public
 * face. Fields are declared and then assigned, so that V8 sees only one type in each.
 */
export class Core {
  declare readonly setup: Setup;
  declare readonly tables: Tables;
  declare readonly rules: Rules;
  declare readonly field: Field;
  declare readonly dealer: Dealer;
  declare emitter: Emitter<GameEvents> | null;
  declare journal: Journal | null;
  declare link: MatchLink | null;
  /** Rises with every step. It is no part of the game, so it is neither stored nor copied. */
  declare revision: number;

  declare ending: EndReason | null;
  declare frames: number;
  declare score: number;
  declare lines: number;
  declare level: number;
  /** Pieces locked. */
  declare placed: number;
  /** Clears in the current unbroken run. */
  declare streak: number;
  /** Difficult clears since the last clear that was not. */
  declare chain: number;
  declare garbageCleared: number;
  declare held: number;
  declare holdUsed: boolean;

  /** The active piece and its corner. It is null between pieces and after the end. */
  declare shape: Shape | null;
  declare left: number;
  declare bottom: number;
  declare lastMove: number;
  /** The lowest `bottom` that the piece has had, and the one at its last frame or fall. */
  declare lowest: number;
  declare lastBottom: number;

  /** Parts of a frame towards the next row. */
  declare fallProgress: number;
  /** Frames spent on the ground, and how many times that count has been restarted. */
  declare lockTimer: number;
  declare resetsUsed: number;
  /** Frames until the first piece falls, and until the next piece appears. */
  declare startWait: number;
  declare entryWait: number;

  /** The keys that were down in the last frame. */
  declare keys: number;
  /** Which way auto-shift goes, and the frames until it does, that way and the other. */
  declare shiftDirection: number;
  declare shiftWait: number;
  declare otherShiftWait: number;
  /** For the NES's controls: frames until a held soft drop steps, and its rows in this run. */
  declare softDropWait: number;
  declare softDropRun: number;

  /** A game with no piece yet. */
  constructor(setup: Setup, field: Field, dealer: Dealer) {
    this.setup = setup;
    this.tables = setup.tables;
    this.rules = setup.tables.rules;
    this.field = field;
    this.dealer = dealer;
    this.emitter = null;
    this.journal = null;
    this.link = null;
    this.revision = 0;
    this.ending = null;
    this.frames = 0;
    this.score = 0;
    this.lines = 0;
    this.level = setup.startLevel;
    this.placed = 0;
    this.streak = 0;
    this.chain = 0;
    this.garbageCleared = 0;
    this.held = setup.held === null ? NO_PIECE : CELL_LETTERS.indexOf(setup.held);
    this.holdUsed = false;
    this.shape = null;
    this.left = 0;
    this.bottom = 0;
    this.lastMove = NOT_TURNED;
    this.lowest = 0;
    this.lastBottom = 0;
    this.fallProgress = 0;
    this.lockTimer = 0;
    this.resetsUsed = 0;
    this.startWait = this.rules.delays.start;
    this.entryWait = 0;
    this.keys = 0;
    this.shiftDirection = 0;
    this.shiftWait = setup.handling.autoShiftDelay;
    this.otherShiftWait = 0;
    this.softDropWait = 0;
    this.softDropRun = 0;
  }

  /** A game with its board laid and its previews dealt, but no piece yet. */
  static prepare(setup: Setup): Core {
    const { rules, rows } = setup.tables;
    const field = new Field(rules.width, rows);
    if (setup.board.length > 0) field.load(setup.board);
    const dealer = new Dealer(rules, Random.seeded(setup.seed), setup.pieces, setup.endAfterPieces);
    dealer.start(setup.seed);
    return new Core(setup, field, dealer);
  }

  status(): Status {
    if (this.ending === null) return "playing";
    return this.ending === "goal" ? "won" : "lost";
  }

  /** Completes a step: listeners hear of all that it did. */
  commit(): void {
    this.markChanged();
    if (this.link) this.link.commit();
    else this.emitter?.flush();
  }

  markChanged(): void {
    this.revision++;
    this.emitter?.queue("change", { revision: this.revision });
  }

  /** A copy whose unseen pieces are drawn afresh from `seed`. */
  reseeded(seed: number): Core {
    const dealer = this.dealer.clone();
    dealer.reseed(seed);
    return this.clone({ ...this.setup, seed, pieces: dealer.script }, dealer);
  }

  /** A copy that no one listens to or records, and that is in no match. */
  clone(setup = this.setup, dealer = this.dealer.clone()): Core {
    const { field } = this;
    const copy = new Core(setup, new Field(field.width, field.rows, field), dealer);
    copy.ending = this.ending;
    copy.frames = this.frames;
    copy.score = this.score;
    copy.lines = this.lines;
    copy.level = this.level;
    copy.placed = this.placed;
    copy.streak = this.streak;
    copy.chain = this.chain;
    copy.garbageCleared = this.garbageCleared;
    copy.held = this.held;
    copy.holdUsed = this.holdUsed;
    copy.shape = this.shape;
    copy.left = this.left;
    copy.bottom = this.bottom;
    copy.lastMove = this.lastMove;
    copy.lowest = this.lowest;
    copy.lastBottom = this.lastBottom;
    copy.fallProgress = this.fallProgress;
    copy.lockTimer = this.lockTimer;
    copy.resetsUsed = this.resetsUsed;
    copy.startWait = this.startWait;
    copy.entryWait = this.entryWait;
    copy.keys = this.keys;
    copy.shiftDirection = this.shiftDirection;
    copy.shiftWait = this.shiftWait;
    copy.otherShiftWait = this.otherShiftWait;
    copy.softDropWait = this.softDropWait;
    copy.softDropRun = this.softDropRun;
    return copy;
  }
}
