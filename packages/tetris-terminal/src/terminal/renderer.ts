import { Cells, type Ink } from "../screen/cells.js";
import { type Capabilities, palette } from "./palette.js";

const UNICODE: Record<string, string> = { "⟦": "█", "⟧": "█" };
const ASCII: Record<string, string> = {
  "─": "-",
  "│": "|",
  "┌": "+",
  "┐": "+",
  "└": "+",
  "┘": "+",
  "┴": "+",
  "█": "#",
  "▒": "%",
  "⟦": "[",
  "⟧": "]",
  "▓": "=",
  "░": ":",
  "·": ".",
};

export interface Size {
  readonly columns: number;
  readonly rows: number;
}

/** Turns pictures into the text that changes the last one into the next, cell by cell. */
export class Renderer {
  readonly #palette: Record<Ink, string>;
  readonly #ascii: boolean;
  #shown: Cells | null = null;

  constructor({ color, ascii }: Capabilities) {
    this.#palette = palette(color);
    this.#ascii = ascii;
  }

  /** Forgets what is on the screen, so that the next picture is drawn whole. */
  reset(): void {
    this.#shown = null;
  }

  /** What to write to show `cells` in the middle of the window: nothing if it is there already. */
  render(cells: Cells, { columns, rows }: Size): string {
    const { width, height, glyphs, inks } = cells;
    let shown = this.#shown;
    let output = "";
    if (shown?.width !== width || shown.height !== height) {
      shown = new Cells(width, height);
      output = "\x1b[0m\x1b[2J";
    }
    this.#shown = cells;

    const left = ((columns - width) >> 1) + 1;
    const top = ((rows - height) >> 1) + 1;
    let pen: Ink = "plain";
    for (let y = 0; y < height; y++) {
      for (let x = 0, cursor = -1; x < width; x++) {
        const at = y * width + x;
        const ink = inks[at]!;
        if (glyphs[at] === shown.glyphs[at] && ink === shown.inks[at]) continue;
        if (x !== cursor) output += `\x1b[${top + y};${left + x}H`;
        if (ink !== pen) output += this.#palette[(pen = ink)];
        const glyph = String.fromCharCode(glyphs[at]!);
        if (glyph <= "~") output += glyph;
        else output += this.#ascii ? (ASCII[glyph] ?? "?") : (UNICODE[glyph] ?? glyph);
        cursor = x + 1;
      }
    }
    return pen === "plain" ? output : output + this.#palette.plain;
  }
}
