/**
 * A bot that plays any rule set. Start with {@link Bot}.
 *
 * @module bot
 */
export { AttackBot, type AttackBotOptions } from "./attack/attack-bot.js";
export { Bot, type BotOptions } from "./bot.js";
export type { Evaluator } from "./raters.js";
export { TUNED_BOT } from "./tuned.js";
export { DEFAULT_WEIGHTS, type Weights } from "./weights.js";
