/**
 * Bots that play any rule set: {@link Bot} to survive, and {@link AttackBot} to win a match.
 *
 * @module bot
 */
export { AttackBot, type AttackBotOptions } from "./attack/attack-bot.js";
export { Bot, type BotOptions } from "./bot.js";
export type { Evaluator } from "./raters.js";
export { TUNED_BOT } from "./tuned.js";
export { DEFAULT_WEIGHTS, type Weights } from "./weights.js";
