import { AttackBot } from "../bot/attack/attack-bot.js";
import { Bot, type BotOptions } from "../bot/bot.js";
import { coreOf, Game } from "../game.js";
import { deriveRules } from "../rules/derive-rules.js";
import type { PieceType } from "../rules/pieces.js";
import type { Rules } from "../rules/rules.js";
import { COLUMNS, ROWS, type TbpMessage, type TbpMove } from "./messages.js";
import {
  cellsOf,
  checkMessage,
  haveSameCells,
  parseMove,
  parsePiece,
  parseRecord,
  toMove,
} from "./moves.js";
import manifest from "../../package.json" with { type: "json" };

/** A game as a front end describes it. */
interface Position {
  /** From the bottom, with true for a filled cell. */
  board: boolean[][];
  /** The active piece, then the previews. */
  queue: PieceType[];
  held: PieceType | null;
  /** The clears in a row, and whether the last of any was difficult. */
  combo: number;
  backToBack: boolean;
}

const MAX_QUEUE = 10_000;
/** No longer combo makes any more attack. */
const MAX_COMBO = 100;
/** The most previews that a rule set can have. */
const MAX_PREVIEWS = 10;

const rulesByPreviews: Rules[] = [];
const rulesWith = (previews: number) =>
  (rulesByPreviews[previews] ??= deriveRules("guideline", { previews }));

const emptyRow = () => Array.from({ length: COLUMNS }, () => false);

function clearLines(board: boolean[][]): boolean[][] {
  const kept = board.filter((row) => row.includes(false));
  return [...kept, ...Array.from({ length: ROWS - kept.length }, emptyRow)];
}

function parseStart(start: Record<string, unknown>): Position {
  const { board, queue, hold, combo } = start;
  const parseCell = (cell: unknown, place: string) =>
    cell !== null &&
    (typeof cell === "string" || checkMessage.expected("null or a letter", cell, place));
  const parseRow = (row: unknown, place: string) =>
    checkMessage.array(row, place, [COLUMNS, COLUMNS], parseCell);
  return {
    board: clearLines(checkMessage.array(board, "start.board", [ROWS, ROWS], parseRow)),
    queue: checkMessage.array(queue, "start.queue", [0, MAX_QUEUE], parsePiece),
    held: hold === null || hold === undefined ? null : parsePiece(hold, "start.hold"),
    // These only guide the attack bot, and some front ends leave them out or count from -1.
    combo: Number.isSafeInteger(combo) ? Math.min(Math.max(combo as number, 0), MAX_COMBO) : 0,
    backToBack: start.back_to_back === true,
  };
}

/** The front end is trusted that a move can be reached: its rules may allow more than ours. */
function afterMove({ board, queue, held, combo, backToBack }: Position, move: TbpMove): Position {
  const { type } = move.location;
  const [active, next] = queue;
  const holds = type !== active;
  if (holds && (active === undefined || type !== (held ?? next))) {
    checkMessage.fail("play.move", `${type} is not the active piece, or the one a hold brings`);
  }
  const filled = board.map((row) => [...row]);
  for (const [x, y] of cellsOf(move)) {
    const row = filled[y];
    if (row?.[x] !== false) checkMessage.fail("play.move", `(${x}, ${y}) is not an empty cell`);
    row[x] = true;
  }
  const lines = filled.filter((row) => !row.includes(false)).length;
  return {
    board: clearLines(filled),
    queue: queue.slice(holds && held === null ? 2 : 1),
    held: holds ? active : held,
    combo: lines === 0 ? 0 : Math.min(combo + 1, MAX_COMBO),
    backToBack: lines === 0 ? backToBack : lines === 4 || move.spin !== "none",
  };
}

function gameAt({ board, queue, held, combo, backToBack }: Position): Game {
  const seen = queue.slice(0, 1 + MAX_PREVIEWS);
  const game = new Game({
    rules: rulesWith(seen.length - 1),
    seed: 0,
    pieces: seen.join(""),
    board: board.map((row) => row.map((filled) => (filled ? "G" : ".")).join("")).reverse(),
    ...(held && { held }),
  });
  coreOf(game).streak = combo;
  coreOf(game).chain = backToBack ? 1 : 0;
  return game;
}

/**
 * {@link bot!Bot} or {@link bot!AttackBot} as a bot of the Tetris Bot Protocol, with no transport of
 * its own. Send the front end
 * {@link TbpBot.info}, then pass each of its messages to {@link TbpBot.receive}.
 *
 * @example
 * ```ts
 * import { TbpBot } from "@x/tetris-engine/tbp";
 *
 * const bot = new TbpBot();
 * const board = Array.from({ length: 40 }, () => Array(10).fill(null));
 * console.log(bot.receive({ type: "rules" })?.type); // => ready
 * bot.receive({ type: "start", board, queue: ["O"], hold: null, combo: 0, back_to_back: false });
 * console.log(bot.receive({ type: "suggest" })?.type); // => suggestion
 * ```
 */
export class TbpBot {
  /** The message that a bot opens with. */
  readonly info: TbpMessage = {
    type: "info",
    name: manifest.name,
    version: manifest.version,
    author: "@x",
    features: [],
  };
  readonly #survivor: Bot;
  readonly #attacker: AttackBot | null;
  #position: Position | null = null;

  /**
   * Makes a bot that plays `guideline`, which is what the protocol assumes.
   *
   * @param bot - How the survival bot thinks, or an attack bot to play in its place.
   * @throws {@link TetrisError} `invalid-option`.
   */
  constructor(bot?: BotOptions | AttackBot) {
    this.#attacker = bot instanceof AttackBot ? bot : null;
    this.#survivor = new Bot(bot instanceof AttackBot ? { lookahead: 0 } : bot);
  }

  /**
   * Takes one message. A suggestion lists every move, best first, so a front end whose rules refuse
   * some still finds one. Unknown types and fields are ignored, and `quit` is the caller's to obey.
   *
   * @returns The answer, or null if the message needs none.
   * @throws {@link TetrisError} `invalid-message`, and then the position is unchanged.
   */
  receive(message: unknown): TbpMessage | null {
    const fields = parseRecord(message, "message");
    switch (fields.type) {
      case "rules":
        return { type: "ready" };
      case "start":
        this.#position = parseStart(fields);
        return null;
      case "stop":
        this.#position = null;
        return null;
      case "suggest":
        return { type: "suggestion", moves: this.#suggest(this.#current("suggest")) };
      case "play":
        this.#position = afterMove(this.#current("play"), parseMove(fields.move, "play.move"));
        return null;
      case "new_piece":
        this.#addPiece(parsePiece(fields.piece, "new_piece.piece"));
        return null;
      default:
        if (typeof fields.type === "string") return null;
        return checkMessage.expected("a string", fields.type, "message.type");
    }
  }

  #current(place: string): Position {
    return this.#position ?? checkMessage.fail(place, 'there has been no "start"');
  }

  #suggest(position: Position): TbpMove[] {
    if (position.queue.length === 0) return [];
    const game = gameAt(position);
    const ranked = this.#survivor.rank(game);
    const attack = this.#attacker?.choose(game);
    if (!attack) return ranked.map(toMove);
    const others = ranked.filter(
      (it) => it.spin !== attack.spin || !haveSameCells(it.cells, attack.cells),
    );
    return [attack, ...others].map(toMove);
  }

  #addPiece(piece: PieceType): void {
    // Between games it means nothing: the next "start" brings its own queue.
    const queue = this.#position?.queue ?? [];
    if (queue.length === MAX_QUEUE)
      checkMessage.fail("new_piece", `the queue has ${MAX_QUEUE} pieces`);
    queue.push(piece);
  }
}
