import { FishError, type Game, parseState, startGame, type State } from "@x/fish-tree";
import type { GameLog, GameResult, Ply } from "../player-interface.js";
import { check, wholeNumber } from "../schema.js";
import { parseLog } from "./parse-log.js";
import { tryPly } from "./plies.js";
import { resultOf } from "./result.js";

/** Plies between the positions that are kept, so that the log of a huge board takes little memory. */
const CHECKPOINT_GAP = 64;

/** A log that has been checked, ready to step through in any order. */
export interface Replay {
  /** A checked copy of the log. */
  readonly log: GameLog;
  /** How the game ended, or `null` if the log stops before the end. */
  readonly result: GameResult | null;
  /** The state after this many plies: 0 is the empty board, and `log.plies.length` is the last. */
  stateAt(ply: number): State;
}

/** Why the referee can't have written this ply here, rules of movement aside. */
function orderFault({ phase, state: { players } }: Game, ply: Ply): string | undefined {
  if (phase === "over") return "the game is already over";
  if (!players.some(({ color }) => color === ply.color)) return `${ply.color} is not in the game`;
  if (ply.type === "eject" && ply.call !== "setup" && ply.call !== "takeTurn") {
    const begun = players.some(({ places }) => places.length > 0);
    return begun ? `${ply.call} is not called after the first placement` : undefined;
  }
  const { color } = players[0]!;
  if (color !== ply.color) return `it is ${color}'s turn, not ${ply.color}'s`;
  let tried = ply.type;
  if (ply.type === "eject") tried = ply.call === "setup" ? "place" : "move";
  return tried === phase ? undefined : `${color} has to ${phase}, not ${tried}`;
}

function step(game: Game, ply: Ply, index: number): Game {
  const refuse = (cause: string) => new FishError("invalid-log", `plies[${index}]: ${cause}`);
  const fault = orderFault(game, ply);
  if (fault !== undefined) throw refuse(fault);
  const next = tryPly(game, ply);
  if (!next.legal) throw refuse(next.message);
  return next.game;
}

/**
 * Checks a game's log, ply by ply, and gives the state at any point of it.
 *
 * @param json - A {@link GameLog}, or a {@link GameResult} or a tournament's game, of which only
 * the log is read.
 * @throws {@link FishError} with the path to the first fault, or `unsupported-version`.
 * @example
 * ```ts
 * import { greedyPlayer } from "@x/fish-player-api/players";
 * import { replayLog, runGame } from "@x/fish-player-api/referee";
 * import { standardBoard } from "@x/fish-tree";
 *
 * const players = [greedyPlayer(), greedyPlayer()];
 * const saved = JSON.stringify((await runGame({ players, board: standardBoard() })).log);
 *
 * const replay = replayLog(JSON.parse(saved));
 * console.log(replay.stateAt(8).players[0]?.places.length); // => 4
 * ```
 */
export function replayLog(json: unknown): Replay {
  const log = parseLog(json);
  let last = startGame(log.board, log.players.length, { rules: log.rules });
  const checkpoints = [last];
  log.plies.forEach((ply, index) => {
    last = step(last, ply, index);
    if ((index + 1) % CHECKPOINT_GAP === 0) checkpoints.push(last);
  });

  const plySchema = wholeNumber(0, log.plies.length);
  return {
    log,
    result: last.phase === "over" ? resultOf(log, last.state) : null,
    stateAt(ply) {
      check(plySchema, ply, "invalid-option", "ply");
      const checkpoint = Math.floor(ply / CHECKPOINT_GAP);
      let game = checkpoints[checkpoint]!;
      for (let index = checkpoint * CHECKPOINT_GAP; index < ply; index++) {
        game = step(game, log.plies[index]!, index);
      }
      return parseState(game.state);
    },
  };
}
