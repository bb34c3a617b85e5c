import { type Board, COLORS, parseBoard, type RuleName, startGame, type State } from "@x/fish-tree";
import * as v from "valibot";
import { copyJson } from "../copy-json.js";
import {
  DEFAULT_TIME_LIMIT_MS,
  type Failure,
  type GameResult,
  type Player,
} from "../player-interface.js";
import { notify, tellObserver } from "../referee/call.js";
import { type GameEvent, type Observer, runGame } from "../referee/run-game.js";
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
import { allocate, FULL_GAME } from "./allocate.js";

/** Where a game stands in a tournament. */
export interface GameSlot {
  /** Its round, from 0. */
  readonly round: number;
  /** Its place within the round, from 0. */
  readonly game: number;
  /** Who plays, in seating order, as indices into the tournament's players. */
  readonly players: readonly number[];
}

/** Watches every game, as an {@link Observer} watches one. A round's games run at once. */
export type TournamentObserver = (event: GameEvent, state: State, slot: GameSlot) => unknown;

/** One finished game of a tournament. */
export interface TournamentGame extends GameSlot {
  /** How it ended. */
  readonly result: GameResult;
}

/** The failure that put a player out of a tournament. */
export interface TournamentFailure extends Failure {
  /** Who failed, as an index into the tournament's players. */
  readonly player: number;
}

/** How a tournament ended. It is plain JSON. */
export interface TournamentResult {
  /** Those who won, as indices into the tournament's players, in sign-up order. */
  readonly winners: readonly number[];
  /** Those who failed, each once, in sign-up order. */
  readonly failures: readonly TournamentFailure[];
  /** The games of each round. */
  readonly rounds: readonly (readonly TournamentGame[])[];
}

/** What {@link runTournament} plays. */
export interface TournamentOptions {
  /** Any number of players, in sign-up order. */
  readonly players: readonly Player[];
  /** The board of every game, or a function that gives each game its own. */
  readonly board: Board | ((slot: GameSlot) => Board);
  /** The rule set of every game. The default is `"course"`. */
  readonly rules?: RuleName;
  /** The milliseconds for each call: 1000 by default, and `Infinity` for no limit. */
  readonly timeLimitMs?: number;
  /**
   * Extra milliseconds for `start`, the first call, for a process that is still starting. An array
   * gives each player its own.
   */
  readonly startupMs?: number | readonly number[];
  /** A name for each player, to keep in the logs of its games. */
  readonly names?: readonly string[];
  /** Those who watch. */
  readonly observers?: readonly TournamentObserver[];
  /** Told of each game as it ends. Like an observer, it can't stop the tournament. */
  readonly onGame?: (game: TournamentGame) => unknown;
  /** Told of each failure as it happens, so that the host can close that player at once. */
  readonly onFailure?: (failure: TournamentFailure) => unknown;
  /** Abandons the tournament, which then rejects with the signal's reason. */
  readonly signal?: AbortSignal;
}

const tournamentEntries = {
  players: playersSchema,
  board: v.unknown(),
  rules: rulesSchema,
  timeLimitMs: v.optional(timeLimitSchema, DEFAULT_TIME_LIMIT_MS),
  startupMs: perPlayer(durationSchema, 0),
  signal: signalSchema,
  names: v.optional(v.array(nameSchema, "an array of names")),
  observers: v.optional(v.array(functionOf<TournamentObserver>(), "an array of functions"), []),
  onGame: v.optional(functionOf<TournamentOptions["onGame"]>()),
  onFailure: v.optional(functionOf<TournamentOptions["onFailure"]>()),
};

/** Refuses a fixed board now, rather than in whichever round it first proves too small. */
function boardSource(board: TournamentOptions["board"], entrants: number, rules: RuleName) {
  if (typeof board === "function") return board;
  const fixed = parseBoard(board);
  // Three players have the most penguins between them, and any larger field can shrink to three.
  startGame(fixed, entrants < 3 ? 2 : 3, { rules });
  return () => fixed;
}

/**
 * Plays a knock-out, as the player protocol says, with each round's games running at once. Players
 * in this thread and stand-ins for remote ones may be mixed. It doesn't close its players.
 *
 * @throws {@link FishError} for bad options, or a board too small for the penguins.
 * @example
 * ```ts
 * import { minimaxPlayer } from "@x/fish-player-api/players";
 * import { runTournament } from "@x/fish-player-api/tournament";
 * import { uniformBoard } from "@x/fish-tree";
 *
 * const { winners, rounds } = await runTournament({
 *   players: Array.from({ length: 8 }, () => minimaxPlayer({ depth: 2 })),
 *   board: uniformBoard({ rows: 5, columns: 5, fish: 2 }),
 * });
 * console.log(winners.length, rounds.length); // => 2 2
 * ```
 */
export async function runTournament(options: TournamentOptions): Promise<TournamentResult> {
  const checked = checkOptions(tournamentEntries, options);
  const { players, rules, timeLimitMs, observers, onGame, onFailure, signal } = checked;
  const startups = spread("startupMs", checked.startupMs, players.length);
  const names = checked.names && spread("names", checked.names, players.length);
  const boardFor = boardSource(options.board, players.length, rules);
  const failures = new Map<number, TournamentFailure>();
  const isIn = (player: number) => !failures.has(player);

  function fail(player: number, { call, reason, message, answer, rule, elapsedMs }: Failure) {
    const details = { ...(answer !== undefined && { answer }), ...(rule && { rule }) };
    const failure = { player, call, reason, message, ...details, elapsedMs };
    failures.set(player, failure);
    tellObserver(() => onFailure?.({ ...failure }));
  }

  async function tellAll(tell: (player: Player, index: number) => Promise<Failure | undefined>) {
    signal?.throwIfAborted();
    const told = [...players.keys()].filter(isIn).map(async (index) => {
      const failure = await tell(players[index]!, index);
      if (failure) fail(index, failure);
    });
    await Promise.all(told);
  }

  async function play(slot: GameSlot, board: Board): Promise<TournamentGame> {
    const result = await runGame({
      players: slot.players.map((player) => players[player]!),
      board,
      rules,
      timeLimitMs,
      signal,
      names: names && slot.players.map((player) => names[player]!),
      observers: [
        ...observers.map(
          (observer): Observer =>
            (event, state) =>
              observer(event, state, copyJson(slot)),
        ),
        (event) => {
          if (event.type === "eject") fail(slot.players[COLORS.indexOf(event.color)]!, event);
        },
      ],
    });
    if (onGame) tellObserver(() => onGame(copyJson({ ...slot, result })));
    return { ...slot, result };
  }

  function playRound(entrants: readonly number[], round: number): Promise<TournamentGame[]> {
    // Every board is checked first, so that a bad one leaves no other game running.
    const games = allocate(entrants).map((seated, game) => {
      const board = boardFor({ round, game, players: [...seated] });
      const { state } = startGame(board, seated.length, { rules });
      return { slot: { round, game, players: seated }, board: state.board };
    });
    return Promise.all(games.map(({ slot, board }) => play(slot, board)));
  }

  await tellAll((player, at) => notify(player, ["start"], timeLimitMs + startups[at]!, signal));

  const rounds: TournamentGame[][] = [];
  let remaining = [...players.keys()].filter(isIn);
  for (let isLast = false; !isLast && remaining.length > 1;) {
    const games = await playRound(remaining, rounds.length);
    const advancing = games.flatMap(({ players: seated, result }) =>
      result.winners.map((color) => seated[COLORS.indexOf(color)]!),
    );
    // Those who advance are among those who played, so the same number means the same players.
    const repeated = rounds.length > 0 && advancing.length === remaining.length;
    isLast = repeated || remaining.length <= FULL_GAME;
    rounds.push(games);
    remaining = advancing;
  }

  const winners = new Set(remaining);
  await tellAll((player, at) => notify(player, ["end", winners.has(at)], timeLimitMs, signal));
  return {
    winners: remaining.filter(isIn),
    failures: [...failures.values()].sort((a, b) => a.player - b.player),
    rounds,
  };
}
