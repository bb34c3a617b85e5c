/**
 * The Tetris Bot Protocol, both ways: {@link TbpBot} answers a front end, and {@link playTbp} and
 * {@link TbpFrontEnd} are one. None has a transport; `@x/tetris-arena` runs them over standard
 * streams.
 *
 * @module tbp
 */
export type { Forfeit, TbpConnection } from "./dialogue.js";
export { type BotChoice, TbpFrontEnd, type TbpTimes } from "./front-end.js";
export type { TbpMessage } from "./messages.js";
export { playTbp, type TbpOptions } from "./play-tbp.js";
export { tbpMismatch } from "./suggestion.js";
export { TbpBot } from "./tbp-bot.js";
