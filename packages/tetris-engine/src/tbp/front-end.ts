import { checkOption } from "../errors/check.js";
import { coreOf, type Game } from "../game.js";
import { place, type Placement, placements } from "../search/placements.js";
import { queueOf, randomizerOf, startMessage } from "./describe-game.js";
import { blamingBot, Dialogue, Fault, type Forfeit, type TbpConnection } from "./dialogue.js";
import { COLUMNS, ROWS, type TbpMessage, type TbpMove } from "./messages.js";
import { cellsOf, checkMessage, haveSameCells, parseMove } from "./moves.js";

/** The limits of {@link playTbp}. */
export interface TbpOptions {
  /** The most pieces to place. The default is no limit. */
  readonly maxPieces?: number;
  /** How long to wait for each answer, the opening `info` included. The default is 5000. */
  readonly timeLimitMs?: number;
}

const MAX_MOVES = 10_000;
const MAX_TIME_LIMIT_MS = 86_400_000;

/** The first of the suggested moves that the game allows. */
function firstLegal(game: Game, moves: unknown): [TbpMove, Placement] {
  if (!Array.isArray(moves) || moves.length > MAX_MOVES) {
    return checkMessage.expected(`an array of up to ${MAX_MOVES}`, moves, "suggestion.moves");
  }
  const active = game.active()?.type;
  const legal = placements(game).filter(({ type, hold }) => hold === (type !== active));
  for (const [index, value] of moves.entries()) {
    const move = parseMove(value, `suggestion.moves[${index}]`);
    const { type } = move.location;
    const cells = cellsOf(move);
    // A spin that these rules don't have, such as that of an S, is no reason to refuse a move.
    const spin = type === "T" && game.rules.spins ? move.spin : "none";
    const placement = legal.find(
      (it) => it.type === type && it.spin === spin && haveSameCells(it.cells, cells),
    );
    if (placement) return [move, placement];
  }
  if (moves.length === 0) throw new Fault("illegal-move", "it suggested no move");
  const { location, spin } = parseMove(moves[0], "suggestion.moves[0]");
  const first = `${location.type} ${location.orientation} at (${location.x}, ${location.y})`;
  throw new Fault(
    "illegal-move",
    `no suggested move can be made; the first is ${first}, spin ${spin}`,
  );
}

/** Tells one state of the field from another. `later` predicts it after that many plain locks. */
function stampOf(game: Game, later = 0): string {
  const { field, placed } = coreOf(game);
  return `${placed + later} ${field.revision + later}`;
}

async function converse(game: Game, dialogue: Dialogue, maxPieces: number): Promise<void> {
  const randomizer = randomizerOf(coreOf(game)).type;
  await dialogue.expect("info");
  await dialogue.send({ type: "rules", randomizer });
  await dialogue.expect("ready");

  let news: TbpMessage[] | null = null;
  let isStarted = false;
  for (let left = maxPieces; left > 0; left--) {
    while (game.status() === "playing" && game.active() === null) game.tick();
    if (game.status() !== "playing") break;
    news ??= [...(isStarted ? [{ type: "stop" }] : []), startMessage(coreOf(game), randomizer)];
    isStarted = true;
    const expected = stampOf(game, 1);
    await dialogue.send(...news, { type: "suggest" });
    const { moves } = await dialogue.expect("suggestion");
    const [move, placement] = await blamingBot(() => firstLegal(game, moves));

    const dealt = placement.hold && game.held() === null ? 2 : 1;
    place(game, placement);
    // The protocol can't tell of garbage or a wiped field, except by starting again.
    news = null;
    if (game.active() === null || stampOf(game) !== expected) continue;
    const pieces = queueOf(coreOf(game)).slice(-dealt);
    news = [{ type: "play", move }, ...pieces.map((piece) => ({ type: "new_piece", piece }))];
  }
}

/**
 * Lets an outside bot play a game, as the protocol's front end: from its `info` to our `quit`.
 * Pieces are placed without gravity. The bot's first move that the game's rules allow is played.
 * A listener may add garbage, which the bot is told of by a fresh `start`.
 *
 * @returns Null if the game ended or `maxPieces` was reached, and otherwise the bot's fault.
 * @throws {@link TetrisError} `invalid-option`, also if the field doesn't fit the protocol's board.
 * @example
 * ```ts
 * import { Game } from "@x/tetris-engine";
 * import { playTbp, TbpBot, type TbpMessage } from "@x/tetris-engine/tbp";
 *
 * const bot = new TbpBot();
 * const answers = [bot.info];
 * const connection = {
 *   send(message: TbpMessage) {
 *     const answer = bot.receive(message);
 *     if (answer) answers.push(answer);
 *   },
 *   receive: async () => answers.shift(),
 * };
 * const game = new Game({ seed: 1, goal: { lines: 10 } });
 * console.log(await playTbp(game, connection), game.status()); // => null won
 * ```
 */
export async function playTbp(
  game: Game,
  connection: TbpConnection,
  options: TbpOptions = {},
): Promise<Forfeit | null> {
  const { width, rows } = coreOf(game).field;
  const given = checkOption.object(options, "options", ["maxPieces", "timeLimitMs"]);
  const { maxPieces = Infinity, timeLimitMs = 5000 } = given;
  const limit = maxPieces === Infinity ? maxPieces : checkOption.integer(maxPieces, "maxPieces", 0);
  const patience = checkOption.number(timeLimitMs, "timeLimitMs", 1, MAX_TIME_LIMIT_MS);
  if (width !== COLUMNS || rows > ROWS) {
    checkOption.fail(
      "rules",
      `the protocol's board is ${COLUMNS} by ${ROWS}, not ${width} by ${rows}`,
    );
  }
  const { send, receive } = Object(connection) as Record<string, unknown>;
  if (typeof send !== "function" || typeof receive !== "function") {
    checkOption.expected("the methods send and receive", connection, "connection");
  }

  const dialogue = new Dialogue(connection, patience);
  try {
    await converse(game, dialogue, limit);
    return null;
  } catch (error) {
    if (error instanceof Fault) return { reason: error.reason, message: error.message };
    throw error;
  } finally {
    // The game is decided, so a bot that has gone by now has done no wrong.
    await dialogue.send({ type: "stop" }, { type: "quit" }).catch(() => undefined);
  }
}
