import { Game, type Rules, type RuleSetName } from "@x/tetris-engine";
import type { BotChoice } from "@x/tetris-engine/tbp";
import * as v from "valibot";
import { checkOptions, checkValue, integer } from "../options.js";
import { OutsideBot } from "./outside-bot.js";
import { isOwn, type OwnBot, ownBots } from "./own-bots.js";
import {
  BOT_SPEC,
  type BotSpec,
  type RunningBot,
  THINKING,
  type ThinkingOptions,
} from "./running-bot.js";

/** What {@link startBot} takes. */
export interface StartOptions extends ThinkingOptions {
  /** The rule set that an outside bot is asked to accept. The default is `"guideline"`. */
  readonly rules?: RuleSetName | Rules;
}

/** A bot that may be asked only one thing at a time. */
interface Thinker {
  readonly name: string;
  choose(game: Game, incoming: number): Promise<BotChoice>;
  close(): Promise<void>;
}

const MAX_NAME = 40;
const NO_CHOICE: BotChoice = { placement: null, forfeit: null };
const CHOOSE_OPTIONS = { incoming: integer(0, Number.MAX_SAFE_INTEGER) };

function startOwn(name: OwnBot, options: ThinkingOptions): Thinker {
  const thread = ownBots(1, options);
  return { name, choose: (game, rows) => thread.choose(name, game, rows), close: thread.close };
}

async function startOutside(spec: BotSpec, game: Game, options: ThinkingOptions): Promise<Thinker> {
  const bot = new OutsideBot(spec, options);
  try {
    await bot.start(game);
  } catch (error) {
    await bot.kill();
    throw error;
  }
  const name = Array.from((bot.frontEnd.name ?? "").replace(/[\p{C}\p{Zl}\p{Zp}]/gu, "").trim());
  return {
    name: name.slice(0, MAX_NAME).join("") || "outside bot",
    choose: (position) => bot.frontEnd.choose(position),
    close: () => bot.kill(),
  };
}

/**
 * Starts a bot that thinks off your thread, so that a game stays smooth while it does.
 *
 * @throws {@link TetrisError} `invalid-option`, `invalid-rules` or `bot-not-started`.
 * @example
 * ```ts
 * import { startBot } from "@x/tetris-arena";
 * import { Game } from "@x/tetris-engine";
 * import { place } from "@x/tetris-engine/search";
 *
 * const bot = await startBot("attack", { nodes: 2000 });
 * const game = new Game({ seed: 1 });
 * const { placement } = await bot.choose(game);
 * if (placement) place(game, placement);
 * await bot.close();
 * console.log(game.placed); // => 1
 * ```
 */
export async function startBot(bot: BotSpec, options: StartOptions = {}): Promise<RunningBot> {
  checkValue(BOT_SPEC, bot, "bot");
  checkOptions({ ...THINKING, rules: v.unknown() }, options);
  const sample = new Game({ rules: options.rules, seed: 0 });
  const thinker = isOwn(bot) ? startOwn(bot, options) : await startOutside(bot, sample, options);

  const life = new AbortController();
  let lastCall: Promise<unknown> = Promise.resolve();
  const answer = async (game: Game, incoming: number) => {
    try {
      life.signal.throwIfAborted();
      const choice = await thinker.choose(game, incoming);
      life.signal.throwIfAborted();
      return choice;
    } catch (error) {
      if (life.signal.aborted) return NO_CHOICE;
      throw error;
    }
  };
  return {
    name: thinker.name,
    async choose(game, given = {}) {
      checkOptions(CHOOSE_OPTIONS, given);
      const copy = game.clone();
      const call = lastCall.then(() => answer(copy, given.incoming ?? 0));
      lastCall = call.catch(() => undefined);
      return call;
    },
    close() {
      life.abort();
      return thinker.close();
    },
  };
}
