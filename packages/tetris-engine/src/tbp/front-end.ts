import { checkOption } from "../errors/check.js";
import { coreOf, type Game } from "../game.js";
import { place, type Placement } from "../search/placements.js";
import { queueOf, randomizerOf, startMessage } from "./describe-game.js";
import {
  blamingBot,
  Dialogue,
  Fault,
  type Forfeit,
  sleep,
  type TbpConnection,
} from "./dialogue.js";
import { COLUMNS, ROWS, type TbpMessage } from "./messages.js";
import { firstLegal } from "./suggestion.js";

/** The time that an outside bot is given. */
export interface TbpTimes {
  /** How long it is left to think about a position before it is asked. The default is 0. */
  readonly thinkMs?: number;
  /**
   * How long to wait for each answer, the opening `info` included. A bot that suggests nothing is
   * asked again until then. The default is 5000.
   */
  readonly timeLimitMs?: number;
}

/** A bot's answer about one position. */
export interface BotChoice {
  /** Its placement, or null if it forfeited or no piece is active. */
  readonly placement: Placement | null;
  /** What it did wrong, if anything. */
  readonly forfeit: Forfeit | null;
}

/** The position that the bot's last move leads to, and the messages that would take it there. */
interface Sequel {
  readonly position: string;
  readonly messages: readonly TbpMessage[];
}

const MAX_TIME_MS = 86_400_000;

export function checkBoardFits(game: Game): void {
  const { width, rows } = coreOf(game).field;
  if (width === COLUMNS && rows <= ROWS) return;
  const cause = `the protocol's board is ${COLUMNS} by ${ROWS}, not ${width} by ${rows}`;
  checkOption.fail("rules", cause);
}

/**
 * Asks an outside bot for one move at a time, and plays none of them itself: for a match, or for a
 * game that runs with gravity. Await each call before the next. {@link playTbp} plays a whole game.
 *
 * @example
 * ```ts
 * import { Game } from "@x/tetris-engine";
 * import { TbpBot, TbpFrontEnd } from "@x/tetris-engine/tbp";
 *
 * const bot = new TbpBot();
 * const answers = [bot.info];
 * const frontEnd = new TbpFrontEnd({
 *   send(message) {
 *     const answer = bot.receive(message);
 *     if (answer) answers.push(answer);
 *   },
 *   receive: async () => answers.shift(),
 * });
 * const { placement } = await frontEnd.choose(new Game({ pieces: "OO" }));
 * console.log(placement?.type); // => O
 * await frontEnd.quit();
 * ```
 */
export class TbpFrontEnd {
  readonly #dialogue: Dialogue;
  readonly #thinkMs: number;
  #name: string | null = null;
  /** The kind that the `rules` message named, once that has been sent. */
  #randomizer: string | null = null;
  #isStarted = false;
  #sequel: Sequel | null = null;
  #forfeit: Forfeit | null = null;

  /**
   * Takes over a connection on which nothing has been said yet.
   *
   * @throws {@link TetrisError} `invalid-option`.
   */
  constructor(connection: TbpConnection, times: TbpTimes = {}) {
    const given = checkOption.object(times, "options", ["thinkMs", "timeLimitMs"]);
    const { thinkMs = 0, timeLimitMs = 5000 } = given;
    this.#thinkMs = checkOption.number(thinkMs, "thinkMs", 0, MAX_TIME_MS);
    const patience = checkOption.number(timeLimitMs, "timeLimitMs", 1, MAX_TIME_MS);
    const { send, receive } = Object(connection) as Record<string, unknown>;
    if (typeof send !== "function" || typeof receive !== "function") {
      checkOption.expected("the methods send and receive", connection, "connection");
    }
    this.#dialogue = new Dialogue(connection, patience);
  }

  /** The name in the bot's `info`, just as it was sent, or null if there has been none. */
  get name(): string | null {
    return this.#name;
  }

  /**
   * Waits for the bot to introduce itself and to accept the game's rules. The first
   * {@link TbpFrontEnd.choose} does this if you haven't.
   *
   * @returns Null, or the bot's fault.
   * @throws {@link TetrisError} `invalid-option` if the field doesn't fit the protocol's board.
   */
  async greet(game: Game): Promise<Forfeit | null> {
    checkBoardFits(game);
    if (this.#randomizer !== null) return this.#forfeit;
    const randomizer = (this.#randomizer = randomizerOf(coreOf(game)).type);
    await this.#notingFault(async () => {
      const { name } = await this.#dialogue.expect("info");
      if (typeof name === "string") this.#name = name;
      await this.#dialogue.send({ type: "rules", randomizer });
      await this.#dialogue.expect("ready");
    });
    return this.#forfeit;
  }

  /**
   * The first of the bot's moves that the rules allow, in the game as it stands at the call. If that
   * is where its last move led, the bot keeps what it has worked out. Anywhere else, such as after
   * garbage, it gets a fresh `start`. Once it has forfeited, every answer is that forfeit.
   *
   * @throws {@link TetrisError} `invalid-option` if the field doesn't fit the protocol's board.
   */
  async choose(game: Game): Promise<BotChoice> {
    const copy = game.clone();
    const isAsked = (await this.greet(copy)) === null && copy.active() !== null;
    const placement = isAsked ? await this.#notingFault(() => this.#ask(copy)) : null;
    return { placement, forfeit: this.#forfeit };
  }

  /** Tells the bot to exit. One that has gone by now has done no wrong. */
  async quit(): Promise<void> {
    await this.#dialogue.send({ type: "stop" }, { type: "quit" }).catch(() => undefined);
  }

  async #notingFault<T>(step: () => Promise<T>): Promise<T | null> {
    try {
      return await step();
    } catch (error) {
      if (!(error instanceof Fault)) throw error;
      this.#forfeit = { reason: error.reason, message: error.message };
      return null;
    }
  }

  /** Gets the bot's move, and plays it on `game` to see where it leads. */
  async #ask(game: Game): Promise<Placement> {
    const core = coreOf(game);
    const start = startMessage(core, this.#randomizer!);
    const restart = this.#isStarted ? [{ type: "stop" }, start] : [start];
    const sequel = this.#sequel;
    this.#isStarted = true;
    await this.#dialogue.send(
      ...(sequel?.position === JSON.stringify(start) ? sequel.messages : restart),
    );
    if (this.#thinkMs > 0) await sleep(this.#thinkMs);
    const moves = await this.#dialogue.suggestedMoves();
    const [move, placement] = await blamingBot(() => firstLegal(game, moves));

    const stillQueued = queueOf(core).length - (placement.hold && game.held() === null ? 2 : 1);
    const { revision } = core.field;
    place(game, placement);
    // A field that was wiped has changed twice, and the protocol can't tell of that.
    const isPlain = game.active() !== null && core.field.revision === revision + 1;
    this.#sequel = isPlain
      ? {
          position: JSON.stringify(startMessage(core, this.#randomizer!)),
          messages: [
            { type: "play", move },
            ...queueOf(core)
              .slice(stillQueued)
              .map((piece) => ({ type: "new_piece", piece })),
          ],
        }
      : null;
    return placement;
  }
}
