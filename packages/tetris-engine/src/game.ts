import { checkOption } from "./errors/check.js";
import { type Action, type Keys, packKeys } from "./play/actions.js";
import { Core } from "./play/core.js";
import { Emitter, EVENT_NAMES, type GameEvents, type Status } from "./play/events.js";
import { tick } from "./play/frame.js";
import { addGarbage, start } from "./play/lock.js";
import { act } from "./play/moves.js";
import { type GameOptions, type Goal, parseOptions, parseSeed } from "./play/options.js";
import { Random } from "./play/random.js";
import { Views } from "./play/views.js";
import { type Piece, PIECE_TYPES, type PieceType } from "./rules/pieces.js";
import type { Rules } from "./rules/rules.js";
import { parseSnapshot, type Snapshot, takeSnapshot } from "./stored/snapshot.js";

/** The state behind a game, for this package's subpaths. `reset` replaces it, so don't keep it. */
export let coreOf: (game: Game) => Core;

/** Gives a game another state. */
export let replaceCore: (game: Game, core: Core) => void;

/** The game whose state is `core`. */
export const gameOf = (core: Core) => new Game(core as object);

/**
 * One game of Tetris. A seed and the inputs fix it: it reads no clock, and draws nothing itself.
 * Drive it with {@link Game.tick} in real time, with {@link Game.act} step by step, or with both.
 *
 * Each view, such as {@link Game.rows}, is built on demand, is never changed, and is the same
 * reference until what it shows changes.
 *
 * @example
 * ```ts
 * import { Game } from "@x/tetris-engine";
 *
 * const game = new Game({ seed: 1, pieces: "I", board: ["....GGGGGG"] });
 * while (game.act("left"));
 * game.act("hardDrop");
 * console.log(game.lines); // => 1
 * ```
 */
export class Game {
  #core: Core;
  #views: Views | null = null;

  static {
    coreOf = (game) => {
      const given: unknown = game;
      if (!(given instanceof Game)) checkOption.expected("a Game", given, "game");
      return game.#core;
    };
    replaceCore = (game, core) => {
      game.#core = core;
      game.#views = null;
    };
  }

  /**
   * Starts a game, with its first piece active.
   *
   * @throws {@link TetrisError} `invalid-option`, `invalid-rules` or `invalid-board`.
   */
  constructor(options: GameOptions = {}) {
    this.#core = options instanceof Core ? options : start(parseOptions(options));
  }

  /**
   * Makes the game that a snapshot was taken of.
   *
   * @throws {@link TetrisError} `invalid-snapshot` or `unsupported-version`, with the cause.
   */
  static restore(snapshot: unknown): Game {
    return gameOf(parseSnapshot(snapshot));
  }

  /** The rule set, as frozen data. */
  get rules(): Rules {
    return this.#core.rules;
  }

  /** The seed, whether it was given or drawn. */
  get seed(): number {
    return this.#core.setup.seed;
  }

  /** What wins the game. It has neither lines nor seconds if nothing does. */
  get goal(): Goal {
    return this.#core.setup.goal;
  }

  /** The points so far. */
  get score(): number {
    return this.#core.score;
  }

  /** The lines cleared so far. */
  get lines(): number {
    return this.#core.lines;
  }

  /** The level, which sets gravity and multiplies points. */
  get level(): number {
    return this.#core.level;
  }

  /** The ticks played so far. Divide by {@link Rules.framesPerSecond} for seconds. */
  get frames(): number {
    return this.#core.frames;
  }

  /** The pieces locked so far. */
  get placed(): number {
    return this.#core.placed;
  }

  /**
   * Takes one step now, with no time passing. Only `"hardDrop"` locks a piece.
   *
   * @returns False if the step is blocked, the rules don't have it, or there is no active piece.
   */
  act(action: Action): boolean {
    const core = this.#core;
    if (!act(core, action)) return false;
    core.journal?.act(action);
    core.emitter?.flush();
    return true;
  }

  /**
   * Plays one frame: auto-shift, gravity, lock delay and entry delay. Pass every key that is down;
   * the game works out which have just been pressed. After the end it does nothing.
   */
  tick(keys?: Keys): void {
    const core = this.#core;
    const down = keys === undefined ? 0 : packKeys(keys);
    if (core.ending !== null) return;
    tick(core, down);
    core.journal?.tick(down);
    core.emitter?.flush();
  }

  /**
   * Pushes `rows` rows of garbage in under the stack, each empty only in column `hole`. The active
   * piece rises if it has to. Cells pushed past the hidden rows end the game.
   */
  addGarbage(rows: number, hole: number): void {
    const core = this.#core;
    checkOption.integer(rows, "rows", 0, core.field.rows);
    checkOption.integer(hole, "hole", 0, core.field.width - 1);
    if (core.ending !== null || rows === 0) return;
    addGarbage(core, rows, hole);
    core.journal?.garbage(rows, hole);
    core.emitter?.flush();
  }

  /** Whether the game is going on, has topped out, or has reached its goal. */
  status(): Status {
    return this.#core.status();
  }

  /** The falling piece. It is null during an entry delay and after the end. */
  active(): Piece | null {
    const { shape, left, bottom } = this.#core;
    return shape && this.#view().active.of(shape, left, bottom);
  }

  /** Where the falling piece would land. It is null if there is none, or the rules hide it. */
  ghost(): Piece | null {
    const { shape, left, bottom, field, rules } = this.#core;
    if (!shape || !rules.ghost) return null;
    return this.#view().ghost.of(shape, left, field.landing(shape, left, bottom));
  }

  /** The previews, soonest first. */
  next(): readonly PieceType[] {
    return this.#view().next(this.#core);
  }

  /** The piece in the hold. */
  held(): PieceType | null {
    return PIECE_TYPES[this.#core.held] ?? null;
  }

  /** Whether `"hold"` would be accepted now. */
  canHold(): boolean {
    const { rules, holdUsed, shape } = this.#core;
    return rules.hold && !holdUsed && shape !== null;
  }

  /** The visible locked cells, top row first. `.` is empty, and `G` is garbage. */
  rows(): readonly string[] {
    return this.#view().rows(this.#core);
  }

  /**
   * Writes the visible locked cells into a typed array, without allocating. The cell (x, y) goes to
   * `offset + y * width + x`, as 0 if it is empty, 1 to 7 for {@link PIECE_TYPES}, or 8 for garbage.
   */
  writeField(out: { [index: number]: number; readonly length: number }, offset = 0): void {
    const { field, rules } = this.#core;
    const { width, height } = rules;
    if (!ArrayBuffer.isView(out) && !Array.isArray(out)) {
      checkOption.expected("a typed array", out, "out");
    }
    const needed = checkOption.integer(offset, "offset", 0) + width * height;
    if (!(out.length >= needed))
      checkOption.expected(`at least ${needed}`, out.length, "out.length");
    for (let y = 0, at = offset; y < height; y++) {
      for (let x = 0; x < width; x++) out[at++] = field.cellAt(x, y) + 1;
    }
  }

  /**
   * Calls `listener` for each event of one kind, once the step that caused it is complete. No event
   * is built while nobody listens. If a listener throws, the step's events still reach the others,
   * and then the step throws the first error.
   *
   * @returns A function that removes the listener.
   */
  on<Name extends keyof GameEvents>(
    name: Name,
    listener: (event: GameEvents[Name]) => void,
  ): () => void {
    checkOption.oneOf(name, "name", EVENT_NAMES);
    if (typeof listener !== "function") checkOption.expected("a function", listener, "listener");
    const emitter = (this.#core.emitter ??= new Emitter());
    const unsubscribe = emitter.subscribe({ name, listener });
    return () => {
      unsubscribe();
      if (this.#core.emitter?.isIdle) this.#core.emitter = null;
    };
  }

  /** Starts again with the same options and listeners. Left out, the seed is drawn at random. */
  reset(seed?: number): void {
    const { setup, emitter, journal } = this.#core;
    replaceCore(this, start({ ...setup, seed: parseSeed(seed) }, emitter));
    this.#core.journal = journal;
    journal?.reset();
    emitter?.flush();
  }

  /**
   * An exact copy, without the listeners.
   *
   * With a `seed`, the pieces beyond the previews are drawn afresh from it, so a planner can play
   * the copy without seeing the future. A bag keeps the pieces that are left in it.
   */
  clone(options?: {
    /** Reseeds the pieces that the player can't see yet. */
    readonly seed?: number;
  }): Game {
    const core = this.#core;
    const given =
      options === undefined ? undefined : checkOption.object(options, "options", ["seed"]).seed;
    if (given === undefined) return gameOf(core.clone());
    const seed = parseSeed(given);
    const copy = core.clone({ ...core.setup, seed, pieces: "" });
    copy.dealer.reseed(Random.seeded(seed));
    return gameOf(copy);
  }

  /** The whole game as plain JSON, exact in mid-fall: randomizer, timers and held keys included. */
  snapshot(): Snapshot {
    return takeSnapshot(this.#core);
  }

  #view(): Views {
    return (this.#views ??= new Views());
  }
}
