import { checkOption } from "./errors/check.js";
import { type Action, checkAction, type Keys, packKeys } from "./play/actions.js";
import { Core } from "./play/core.js";
import { Emitter } from "./play/emitter.js";
import { type EndReason, EVENT_NAMES, type GameEvents, type Status } from "./play/events.js";
import { tick } from "./play/frame.js";
import { addGarbage, start } from "./play/lock.js";
import { act, canHold } from "./play/moves.js";
import { type GameOptions, type Goal, parseOptions, parseSeed } from "./play/options.js";
import { Views } from "./play/views.js";
import { type Piece, PIECE_TYPES, type PieceType } from "./rules/pieces.js";
import type { Rules } from "./rules/rules.js";
import { parseSnapshot, type Snapshot, takeSnapshot } from "./stored/snapshot.js";

/** The state behind a game, for this package's subpaths. `reset` replaces it, so don't keep it. */
export let coreOf: (game: Game) => Core;

/** Gives a game another state, which takes over its listeners. The caller commits the step. */
export let replaceCore: (game: Game, core: Core) => void;

const refuseInMatch = (method: string) =>
  checkAction.fail(method, "the game is part of a Versus, which must do this for both players");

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
      const old = game.#core;
      core.emitter = old.emitter;
      core.revision = old.revision;
      // A listener may be doing this in the middle of a step, whose rest must then go unheard.
      old.emitter = old.journal = old.link = null;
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

  /** What wins the game. Each field is undefined if nothing does. */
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

  /** The clears in the current unbroken run. It is 0 after a lock that cleared nothing. */
  get combo(): number {
    return this.#core.streak;
  }

  /** The difficult clears in a row. From 1 up, the next difficult clear is back to back. */
  get backToBackChain(): number {
    return this.#core.chain;
  }

  /** The cleared rows so far that had garbage in them. */
  get garbageCleared(): number {
    return this.#core.garbageCleared;
  }

  /**
   * A number that rises just before each `"change"` event, even across a reset or a restore. The two
   * are what React's `useSyncExternalStore` needs.
   */
  get revision(): number {
    return this.#core.revision;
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
    core.commit();
    return true;
  }

  /**
   * Plays one frame: auto-shift, gravity, lock delay and entry delay. Pass every key that is down;
   * the game works out which have just been pressed. After the end it does nothing.
   */
  tick(keys?: Keys): void {
    const core = this.#core;
    const down = keys === undefined ? 0 : packKeys(keys);
    if (core.link) refuseInMatch("tick");
    if (core.ending !== null) return;
    tick(core, down);
    core.journal?.tick(down);
    core.commit();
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
    core.commit();
  }

  /** Whether the game is going on, has ended short of its goal, or has reached its goal. */
  status(): Status {
    return this.#core.status();
  }

  /** Why the game ended. It is null while the game goes on. */
  endReason(): EndReason | null {
    return this.#core.ending;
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
    return this.#core.shape !== null && canHold(this.#core);
  }

  /** The visible locked cells, top row first. `.` is empty, and `G` is garbage. */
  rows(): readonly string[] {
    return this.#view().rows(this.#core);
  }

  /** The rows above those, from the highest that has a locked cell. Usually there are none. */
  hiddenRows(): readonly string[] {
    return this.#view().hiddenRows(this.#core);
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
    const emitter = this.#core.emitter ?? new Emitter<GameEvents>(EVENT_NAMES);
    const unsubscribe = emitter.subscribe(name, listener);
    this.#core.emitter = emitter;
    return () => {
      unsubscribe();
      if (this.#core.emitter?.isIdle) this.#core.emitter = null;
    };
  }

  /** Starts again with the same options and listeners. Left out, the seed is drawn at random. */
  reset(seed?: number): void {
    const { setup, emitter, link } = this.#core;
    if (link) refuseInMatch("reset");
    this.#restart(start({ ...setup, seed: parseSeed(seed) }, emitter));
  }

  /**
   * Becomes the game that a snapshot was taken of, or a copy of another game, which is much quicker.
   * Listeners stay, and hear only `"change"`. A recording starts again from here.
   *
   * @throws {@link TetrisError}, as the static `restore` does, and then the game is unchanged.
   */
  restore(source: unknown): void {
    if (this.#core.link) refuseInMatch("restore");
    this.#restart(source instanceof Game ? source.#core.clone() : parseSnapshot(source));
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
    return gameOf(given === undefined ? core.clone() : core.reseeded(parseSeed(given)));
  }

  /** The whole game as plain JSON, exact in mid-fall: randomizer, timers and held keys included. */
  snapshot(): Snapshot {
    return takeSnapshot(this.#core);
  }

  #restart(core: Core): void {
    core.journal = this.#core.journal;
    replaceCore(this, core);
    core.journal?.restart?.(core);
    core.commit();
  }

  #view(): Views {
    return (this.#views ??= new Views());
  }
}
