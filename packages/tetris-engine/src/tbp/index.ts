/**
 * The Tetris Bot Protocol, both ways: {@link TbpBot} answers a front end, and {@link playTbp} is
 * one. Neither has a transport; `@x/tetris-arena` runs them over standard streams.
 *
 * @module tbp
 */
export type { Forfeit, TbpConnection } from "./dialogue.js";
export { playTbp, type TbpOptions } from "./front-end.js";
export type { TbpMessage } from "./messages.js";
export { TbpBot } from "./tbp-bot.js";
