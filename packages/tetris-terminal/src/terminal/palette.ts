import { WriteStream } from "node:tty";
import type { ColorMode } from "../model/settings.js";
import type { Ink, Mino } from "../screen/cells.js";

/** What a terminal can show. */
export interface Capabilities {
  readonly color: ColorMode;
  readonly ascii: boolean;
}

// The game never paints a background, so each hue is a mid-tone that shows on black and on white.
// Sixteen colours have no orange: L takes the terminal's own text colour (39).
const HUES: Record<Mino, { rgb: number[]; xterm: number; ansi: number }> = {
  I: { rgb: [0, 184, 216], xterm: 38, ansi: 36 },
  O: { rgb: [228, 184, 0], xterm: 178, ansi: 33 },
  T: { rgb: [174, 98, 230], xterm: 134, ansi: 35 },
  S: { rgb: [64, 186, 84], xterm: 34, ansi: 32 },
  Z: { rgb: [236, 70, 82], xterm: 197, ansi: 31 },
  J: { rgb: [68, 124, 244], xterm: 33, ansi: 94 },
  L: { rgb: [248, 128, 34], xterm: 202, ansi: 39 },
  G: { rgb: [128, 132, 142], xterm: 244, ansi: 90 },
};
const DARK = 0.9;

/** The SGR parameters of a hue, for text (`layer` 0) or for the background (10). */
function hue(mino: Mino, mode: ColorMode, layer = 0, brightness = 1): string {
  const { rgb, xterm, ansi } = HUES[mino];
  if (mode === "none") return "";
  if (mode === "16") return `;${ansi + layer}`;
  if (mode === "256") return `;${38 + layer};5;${xterm}`;
  return `;${38 + layer};2;${rgb.map((part) => Math.round(part * brightness)).join(";")}`;
}

/** The escape sequence that selects each ink, whatever was selected before. */
export function palette(mode: ColorMode): Record<Ink, string> {
  const parameters: Record<string, string> = {
    plain: "",
    strong: ";1",
    // Some sixteen-colour themes make "bright black" their background.
    faint: mode === "16" || mode === "none" ? ";2" : hue("G", mode),
    chosen: ";1;7",
    warning: `;1${hue("Z", mode)}`,
    success: `;1${hue("S", mode)}`,
  };
  for (const mino of Object.keys(HUES) as Mino[]) {
    parameters[mino] = hue(mino, mode);
    // The background closes the gaps that many fonts leave around a full block.
    parameters[`light${mino}`] = hue(mino, mode) + hue(mino, mode, 10);
    parameters[`dark${mino}`] = hue(mino, mode, 0, DARK) + hue(mino, mode, 10, DARK);
  }
  const sequences = Object.entries(parameters).map(([ink, sgr]) => [ink, `\x1b[0${sgr}m`]);
  return Object.fromEntries(sequences) as Record<Ink, string>;
}

const MODE_BY_DEPTH: Record<number, ColorMode> = { 4: "16", 8: "256", 24: "truecolor" };

/** What the environment says of its terminal. Only a named character set other than UTF-8 means ASCII. */
export function detectCapabilities(env: NodeJS.ProcessEnv): Capabilities {
  const locale = [env.LC_ALL, env.LC_CTYPE, env.LANG].find(Boolean) ?? "";
  const color = MODE_BY_DEPTH[WriteStream.prototype.getColorDepth(env)] ?? "none";
  return { color, ascii: /\.(?!utf-?8)/i.test(locale) };
}
