import { type Game, TetrisError } from "@x/tetris-engine";
import { TbpFrontEnd } from "@x/tetris-engine/tbp";
import { BotProcess } from "../outside/bot-process.js";
import { quote } from "../outside/json-lines.js";
import type { BotSpec, ThinkingOptions } from "./running-bot.js";

const DEFAULT_THINK_MS = 20;
const MAX_QUOTED = 200;

/** The process of a `tbp:` bot, and our side of the talk with it. */
export class OutsideBot {
  readonly frontEnd: TbpFrontEnd;
  readonly #command: string;
  readonly #process: BotProcess;

  constructor(spec: BotSpec, { thinkMs = DEFAULT_THINK_MS, timeLimitMs }: ThinkingOptions) {
    this.#command = spec.slice("tbp:".length);
    this.#process = new BotProcess(this.#command);
    this.frontEnd = new TbpFrontEnd(this.#process, { thinkMs, timeLimitMs });
  }

  /** Waits until it is ready to play under the game's rules, and throws if it never will be. */
  async start(game: Game): Promise<void> {
    const forfeit = await this.frontEnd.greet(game);
    if (!forfeit) return;
    const place = quote(this.#command, MAX_QUOTED);
    throw new TetrisError("bot-not-started", `${place} did not start: ${forfeit.message}`);
  }

  /** Gives it a moment to exit by itself. */
  async quit(): Promise<void> {
    await this.frontEnd.quit();
    await this.#process.finish();
  }

  kill(): Promise<void> {
    return this.#process.kill();
  }
}
