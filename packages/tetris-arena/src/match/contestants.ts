import type { Game } from "@x/tetris-engine";
import { OutsideBot } from "../bots/outside-bot.js";
import { isOwn, ownBots } from "../bots/own-bots.js";
import type { BotSpec, ThinkingOptions } from "../bots/running-bot.js";
import type { Chooser } from "./match-game.js";

/** The threads and processes of a match's two bots. */
export class Contestants {
  readonly #specs: readonly BotSpec[];
  readonly #options: ThinkingOptions;
  readonly #threads: ReturnType<typeof ownBots> | null;
  readonly #running = new Set<OutsideBot>();
  /** The outside bots that have started once. If one fails to again, that is its forfeit. */
  readonly #proven = new Set<BotSpec>();
  readonly #life = new AbortController();

  constructor(specs: readonly BotSpec[], threads: number, options: ThinkingOptions) {
    this.#specs = specs;
    this.#options = options;
    this.#threads = specs.some(isOwn) ? ownBots(threads, options) : null;
  }

  /** Lends both for a game. An outside bot has a fresh process, so no game depends on another. */
  async lend<T>(game: Game, play: (players: Chooser[]) => Promise<T>): Promise<T> {
    const outsiders: OutsideBot[] = [];
    const enter = async (spec: BotSpec): Promise<Chooser> => {
      const { signal } = this.#life;
      if (isOwn(spec)) {
        return (position, incoming) => {
          signal.throwIfAborted();
          return this.#threads!.choose(spec, position, incoming);
        };
      }
      signal.throwIfAborted();
      const bot = new OutsideBot(spec, this.#options);
      outsiders.push(bot);
      this.#running.add(bot);
      await (this.#proven.has(spec) ? bot.frontEnd.greet(game) : bot.start(game));
      this.#proven.add(spec);
      return (position) => bot.frontEnd.choose(position);
    };
    const result = await play(await Promise.all(this.#specs.map(enter)));
    // A bot that `close` has killed seems to forfeit.
    this.#life.signal.throwIfAborted();
    for (const bot of outsiders) {
      await bot.quit();
      await bot.kill();
      this.#running.delete(bot);
    }
    return result;
  }

  /** Stops every game at once, and resolves when nothing is left running. */
  async close(): Promise<void> {
    this.#life.abort();
    await Promise.all([this.#threads?.close(), ...[...this.#running].map((bot) => bot.kill())]);
  }
}
