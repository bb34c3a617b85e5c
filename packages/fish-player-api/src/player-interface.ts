import type { Board, Color, IllegalReason, Move, Position, RuleName, State } from "@x/fish-tree";

/** The milliseconds that a player has for each call, unless the host says otherwise. */
export const DEFAULT_TIME_LIMIT_MS = 1000;

/** A value now, or the promise of one. Every method of a {@link Player} may give either. */
export type Awaitable<T> = T | PromiseLike<T>;

/**
 * One contestant, as the referee sees it. Only `setup` and `takeTurn` are required: the other
 * methods are notices, whose answers are ignored.
 *
 * A player gets one call at a time, each under a time limit, and may keep or change any value that
 * it is handed. If it answers wrongly, throws or is late, it is ejected and gets no more calls.
 *
 * @example
 * ```ts
 * import type { Player } from "@x/fish-player-api";
 * import { createTree, freeTiles } from "@x/fish-tree";
 *
 * export const hasty: Player = {
 *   setup: (state) => freeTiles(state)[0]!,
 *   takeTurn: (state) => createTree(state).moves[0]!,
 * };
 * ```
 */
export interface Player {
  /**
   * Chooses a free tile for one penguin: one with a single fish if `state.rules` is `"retail"`. This
   * player is `state.players[0]`, and there is always such a tile.
   */
  setup(state: State, turn: Turn): Awaitable<Position>;
  /**
   * Chooses a move. This player is `state.players[0]`, and always has a legal move: a stuck player
   * is skipped without being called.
   */
  takeTurn(state: State, turn: Turn): Awaitable<Move>;
  /** A tournament begins. A game outside a tournament has no such call. */
  start?(): Awaitable<void>;
  /** A game begins, with this colour. The place to forget the last game. */
  playingAs?(color: Color): Awaitable<void>;
  /** Gives the colours of this game's other players, in seating order. */
  playingWith?(opponents: readonly Color[]): Awaitable<void>;
  /** The game has ended, and nothing can change its result. Not sent over the wire. */
  gameOver?(result: GameResult): Awaitable<void>;
  /** The tournament has ended, and this player is or isn't one of its winners. */
  end?(won: boolean): Awaitable<void>;
  /**
   * Releases what the player holds. It is called last, by whoever called the factory, even after an
   * ejection. The referee never calls it.
   */
  close?(): Awaitable<void>;
}

/** What a player knows about one request for a placement or a move, besides the state. */
export interface Turn {
  /**
   * The milliseconds left to answer this call, or `Infinity` without a limit. Over the wire, it
   * counts down from the client's own setting, less a margin.
   */
  remainingMs(): number;
  /**
   * The other players' moves since this player's last, oldest first and without skips. It is `null`
   * unless they lead exactly to the state: so during placement, on this player's first move, and
   * after an ejection.
   */
  readonly movesSince: readonly Move[] | null;
}

/**
 * Makes a fresh player. It is the default export of a bot's module, and its time is on no game's
 * clock. A player that draws all its chance from the seed can be made to repeat a game.
 *
 * @example
 * ```ts
 * import type { PlayerFactory } from "@x/fish-player-api";
 * import { randomPlayer } from "@x/fish-player-api/players";
 *
 * const createPlayer: PlayerFactory = ({ seed }) => randomPlayer({ seed });
 * export default createPlayer;
 * ```
 */
export type PlayerFactory = (options: {
  /** A whole number from 0 to 2³² − 1. */
  readonly seed: number;
}) => Awaitable<Player>;

/** The name of a method of {@link Player}. */
export type Call = keyof Player;

/**
 * The way in which a player failed.
 *
 * - `illegal`: its placement or move broke a rule of the game.
 * - `malformed`: its answer had the wrong shape.
 * - `threw`: it threw, or its promise was rejected.
 * - `timed-out`: it answered late, or never.
 * - `crashed`: its thread or process ended.
 * - `disconnected`: its connection closed.
 */
export type EjectionReason =
  "illegal" | "malformed" | "threw" | "timed-out" | "crashed" | "disconnected";

/** The report of one failed call. */
export interface Failure {
  /** The method that failed. */
  readonly call: Call;
  /** How it failed. */
  readonly reason: EjectionReason;
  /** What went wrong, for a person. It can quote the player, so treat it as untrusted text. */
  readonly message: string;
  /** The answer as text, cut short if long. Present if it was illegal, misshapen or late. */
  readonly answer?: string;
  /** The rule of the game that the answer broke. Present if the reason is `illegal`. */
  readonly rule?: IllegalReason;
  /** The milliseconds that the call took, or that the referee waited. */
  readonly elapsedMs: number;
}

/** A player's removal from a game. Its penguins go, their tiles stay, and it can't win. */
export interface Ejection extends Failure {
  /** Who was removed. */
  readonly color: Color;
}

/** How a game ended. It is plain JSON. */
export interface GameResult {
  /** The survivors that the rules put first, in seating order. Empty if everyone was ejected. */
  readonly winners: readonly Color[];
  /** The fish that each survivor collected. An ejected player has no score. */
  readonly scores: Readonly<Partial<Record<Color, number>>>;
  /** Under `retail` only: the tiles that each survivor collected, which break a tie in fish. */
  readonly tiles?: Readonly<Partial<Record<Color, number>>>;
  /** The players that were removed, earliest first. */
  readonly ejections: readonly Ejection[];
  /** Everything that happened. */
  readonly log: GameLog;
}

/** The record of a game, from which every state can be rebuilt. It is plain JSON. */
export interface GameLog {
  /**
   * The version of this format: 1 for a game by the course's rules, and 2 for one that names its
   * `rules`, so that a reader that knows only version 1 refuses it rather than scoring it wrongly.
   */
  readonly version: 1 | 2;
  /** The rule set, if it is not the course's. */
  readonly rules?: RuleName;
  /** The board before any penguin was placed. */
  readonly board: Board;
  /** Who sat down, in seating order. */
  readonly players: readonly Seat[];
  /** What happened, earliest first. */
  readonly plies: readonly Ply[];
}

/** One place at a game. */
export interface Seat {
  /** The colour of its penguins. */
  readonly color: Color;
  /** What to call its player, if the referee was told. */
  readonly name?: string;
}

/** One step of a game, which takes it from one state to the next. */
export type Ply = PlacePly | MovePly | SkipPly | EjectPly;

/** A player put a penguin on the board. */
export interface PlacePly {
  /** Tells the kinds of {@link Ply} apart. */
  readonly type: "place";
  /** Who placed it. */
  readonly color: Color;
  /** Where. */
  readonly position: Position;
}

/** A player moved a penguin, and collected the tile that it left. */
export interface MovePly {
  /** Tells the kinds of {@link Ply} apart. */
  readonly type: "move";
  /** Who moved. */
  readonly color: Color;
  /** From where to where. */
  readonly move: Move;
}

/** A player had no move while another had, and was passed over. */
export interface SkipPly {
  /** Tells the kinds of {@link Ply} apart. */
  readonly type: "skip";
  /** Who was stuck. */
  readonly color: Color;
}

/** A player failed, and was removed. */
export interface EjectPly extends Ejection {
  /** Tells the kinds of {@link Ply} apart. */
  readonly type: "eject";
}
