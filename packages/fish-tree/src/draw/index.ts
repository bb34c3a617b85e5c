/**
 * Pictures of a state: text for a terminal, and SVG for a page.
 *
 * @module draw
 */
export type { DrawOptions } from "./options.js";
export { drawSvg, type SvgOptions } from "./svg.js";
export { drawText, type TextOptions } from "./text.js";
