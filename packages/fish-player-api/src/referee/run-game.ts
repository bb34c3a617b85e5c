import {
  type Board,
  type Color,
  COLORS,
  type Game,
  type Move,
  parseMove,
  parsePosition,
  parseState,
  type RuleName,
  SKIP,
  startGame,
  type State,
} from "@x/fish-tree";
import * as v from "valibot";
import { copyJson } from "../copy-json.js";
import { describeValue, readThrown } from "../describe.js";
import {
  DEFAULT_TIME_LIMIT_MS,
  type Failure,
  type GameResult,
  type Player,
  type Ply,
  type Seat,
} from "../player-interface.js";
import {
  checkOptions,
  durationSchema,
  functionOf,
  nameSchema,
  perPlayer,
  playersSchema,
  rulesSchema,
  signalSchema,
  spread,
  timeLimitSchema,
} from "../schema.js";
import { type Answer, ask, notify, tellObserver } from "./call.js";
import { emptyLog, tryPly } from "./plies.js";
import { resultOf } from "./result.js";

/** The first event of a game, before any player is called. */
export interface StartEvent {
  /** Tells the kinds of {@link GameEvent} apart. */
  readonly type: "start";
  /** Who sat down, in seating order. */
  readonly players: readonly Seat[];
}

/** The last event of a game. */
export interface OverEvent {
  /** Tells the kinds of {@link GameEvent} apart. */
  readonly type: "over";
  /** How it ended. */
  readonly result: GameResult;
}

/** What an {@link Observer} sees: the start, every ply, then the end. */
export type GameEvent = StartEvent | Ply | OverEvent;

/**
 * Watches a game, and gets its own copy of each event and of the state after it. The game doesn't
 * wait for a promise that it returns, and ignores whatever it throws.
 */
export type Observer = (event: GameEvent, state: State) => unknown;

/** What {@link runGame} plays. */
export interface GameOptions {
  /** Two to four players, who take red, white, brown and black in this order. */
  readonly players: readonly Player[];
  /** The board, with a tile for every penguin. */
  readonly board: Board;
  /** The rule set, which the players find in each state. The default is `"course"`. */
  readonly rules?: RuleName;
  /**
   * The milliseconds for each call: 1000 by default, and `Infinity` for no limit. An array gives
   * each seat its own, so that a person can play a bot.
   */
  readonly timeLimitMs?: number | readonly number[];
  /**
   * Extra milliseconds for `playingAs`, the first call, for a process that is still starting. An
   * array gives each seat its own.
   */
  readonly startupMs?: number | readonly number[];
  /** A name for each seat, to keep in the log. */
  readonly names?: readonly string[];
  /** Those who watch. */
  readonly observers?: readonly Observer[];
  /** Abandons the game, which then rejects with the signal's reason. */
  readonly signal?: AbortSignal;
}

const gameEntries = {
  players: v.pipe(
    playersSchema,
    v.check(({ length }) => length >= 2 && length <= COLORS.length, "2 to 4 players"),
  ),
  board: v.unknown(),
  rules: rulesSchema,
  timeLimitMs: perPlayer(timeLimitSchema, DEFAULT_TIME_LIMIT_MS),
  startupMs: perPlayer(durationSchema, 0),
  signal: signalSchema,
  names: v.optional(v.array(nameSchema, "an array of names")),
  observers: v.optional(v.array(functionOf<Observer>(), "an array of functions"), []),
};

/** A player that is still in the game. */
interface ActivePlayer {
  readonly player: Player;
  readonly limitMs: number;
  readonly startupMs: number;
  movesSince: Move[] | null;
}

/** Reads an answer once, into a ply that the player can no longer reach. */
function plyFrom(value: unknown, call: "setup" | "takeTurn", color: Color): Ply {
  if (call === "setup") return { type: "place", color, position: parsePosition(value) };
  return value === SKIP ? { type: "skip", color } : { type: "move", color, move: parseMove(value) };
}

class Referee {
  readonly #active = new Map<Color, ActivePlayer>();
  readonly #seats: Seat[] = [];
  readonly #plies: Ply[] = [];
  readonly #observers: readonly Observer[];
  readonly #signal: AbortSignal | undefined;
  #game: Game;

  constructor(options: GameOptions) {
    const { players, observers, signal, ...checked } = checkOptions(gameEntries, options);
    const limits = spread("timeLimitMs", checked.timeLimitMs, players.length);
    const startups = spread("startupMs", checked.startupMs, players.length);
    const names = checked.names && spread("names", checked.names, players.length);
    this.#game = startGame(options.board, players.length, { rules: checked.rules });
    this.#observers = observers;
    this.#signal = signal;
    players.forEach((player, seat) => {
      const color = COLORS[seat]!;
      const times = { limitMs: limits[seat]!, startupMs: startups[seat]! };
      this.#active.set(color, { player, ...times, movesSince: null });
      this.#seats.push(names ? { color, name: names[seat]! } : { color });
    });
  }

  async run(): Promise<GameResult> {
    const signal = this.#signal;
    const log = emptyLog(this.#game.state, this.#seats);
    signal?.throwIfAborted();
    this.#announce({ type: "start", players: this.#seats });
    await this.#introduce();
    while (this.#game.phase !== "over") {
      const { phase, state } = this.#game;
      const { color } = state.players[0]!;
      if (phase === "skip") this.#play({ type: "skip", color });
      else await this.#playTurn(phase === "place" ? "setup" : "takeTurn", color);
    }

    signal?.throwIfAborted();
    const result = resultOf({ ...log, plies: this.#plies }, this.#game.state);
    this.#announce({ type: "over", result });
    for (const { player, limitMs } of this.#active.values()) {
      await notify(player, ["gameOver", result], limitMs, signal);
    }
    return result;
  }

  async #introduce(): Promise<void> {
    const signal = this.#signal;
    for (const [color, { player, limitMs, startupMs }] of this.#active) {
      this.#ejectFor(
        await notify(player, ["playingAs", color], limitMs + startupMs, signal),
        color,
      );
    }
    for (const [color, { player, limitMs }] of this.#active) {
      const opponents = [...this.#active.keys()].filter((other) => other !== color);
      this.#ejectFor(await notify(player, ["playingWith", opponents], limitMs, signal), color);
    }
  }

  async #playTurn(call: "setup" | "takeTurn", color: Color): Promise<void> {
    const { player, limitMs, movesSince } = this.#active.get(color)!;
    const state = parseState(this.#game.state);
    const invoke = (remainingMs: () => number) => player[call](state, { remainingMs, movesSince });
    const reply = await ask(call, invoke, limitMs, this.#signal);
    this.#ejectFor("reason" in reply ? reply : this.#playAnswer(reply, call, color), color);
  }

  /** Plays an answer, or says what is wrong with it. */
  #playAnswer(answer: Answer, call: "setup" | "takeTurn", color: Color): Failure | undefined {
    const report = () => ({ answer: describeValue(answer.value), elapsedMs: answer.elapsedMs });
    let ply;
    try {
      ply = plyFrom(answer.value, call, color);
    } catch (error) {
      return { call, reason: "malformed", message: readThrown(error).message, ...report() };
    }
    const fault = this.#play(ply);
    return (
      fault && { call, reason: "illegal", message: fault.message, rule: fault.reason, ...report() }
    );
  }

  #ejectFor(failure: Failure | undefined, color: Color): void {
    if (!failure) return;
    this.#active.delete(color);
    this.#play({ type: "eject", color, ...failure });
  }

  /** Records a ply, or returns the rule that it breaks. */
  #play(ply: Ply) {
    const next = tryPly(this.#game, ply);
    if (!next.legal) return next;
    this.#game = next.game;
    this.#plies.push(ply);
    for (const [color, active] of this.#active) {
      if (ply.type === "eject") active.movesSince = null;
      if (ply.type !== "move") continue;
      if (color === ply.color) active.movesSince = [];
      else active.movesSince?.push(parseMove(ply.move));
    }
    this.#announce(ply);
    return undefined;
  }

  #announce(event: GameEvent): void {
    for (const observer of this.#observers) {
      tellObserver(() => observer(copyJson(event), parseState(this.#game.state)));
    }
  }
}

/**
 * Plays one game, from placement to the last move, as the player protocol says. Whatever a player
 * does wrong ends in its ejection, never in a rejection of this promise. A player in this thread
 * can't be stopped in an endless loop: `@x/fish-arena` isolates those that you don't trust.
 *
 * @throws {@link FishError} before the game, for bad options or a board too small for the penguins.
 * @example
 * ```ts
 * import type { Player } from "@x/fish-player-api";
 * import { runGame } from "@x/fish-player-api/referee";
 * import { createTree, freeTiles, uniformBoard } from "@x/fish-tree";
 *
 * const honest: Player = {
 *   setup: (state) => freeTiles(state)[0]!,
 *   takeTurn: (state) => createTree(state).moves[0]!,
 * };
 * const lost: Player = { ...honest, setup: () => [9, 9] };
 *
 * const board = uniformBoard({ rows: 4, columns: 3 });
 * const { winners, ejections } = await runGame({ players: [lost, honest], board });
 * console.log(winners); // => [ 'white' ]
 * console.log(ejections[0]?.message); // => [9, 9] is off the board
 * ```
 */
export async function runGame(options: GameOptions): Promise<GameResult> {
  return new Referee(options).run();
}
