import type { PieceType } from "@x/tetris-engine";

/** What a locked cell of the field holds: a piece's letter, or `G` for garbage. */
export type Mino = PieceType | "G";

/** What a cell is for. The palette decides how that looks on each kind of terminal. */
export type Ink =
  | "plain"
  | "strong"
  | "faint"
  | "chosen"
  | "warning"
  | "success"
  | Mino
  | `${"light" | "dark"}${Mino}`;

// A cell of the field is two columns wide, which makes it about square. A block's two halves stand
// for whatever the terminal draws best. The ghost is a pattern rather than a darker colour, so that
// it is faint on any background, and with no colour at all.
export const BLOCK = "⟦⟧";
export const GHOST = "░░";
export const FLASH = "▓▓";
export const HINT = "▓▓";
export const EMPTY = " ·";

export interface Box {
  readonly x: number;
  readonly y: number;
  readonly width: number;
  readonly height: number;
}

export function inside({ x, y, width, height }: Box): Box {
  return { x: x + 1, y: y + 1, width: width - 2, height: height - 2 };
}

/** A picture as a grid of one-column characters, row after row. Drawing is clipped to the grid. */
export class Cells {
  readonly width: number;
  readonly height: number;
  readonly glyphs: number[];
  readonly inks: Ink[];

  constructor(width: number, height: number) {
    this.width = width;
    this.height = height;
    this.glyphs = Array<number>(width * height).fill(0x20);
    this.inks = Array<Ink>(width * height).fill("plain");
  }

  write(x: number, y: number, text: string, ink: Ink = "plain"): void {
    if (y < 0 || y >= this.height) return;
    const start = y * this.width + x;
    const end = Math.min(text.length, this.width - x);
    for (let i = Math.max(0, -x); i < end; i++) {
      this.glyphs[start + i] = text.charCodeAt(i);
      this.inks[start + i] = ink;
    }
  }

  blank({ x, y, width, height }: Box): void {
    for (let row = 0; row < height; row++) this.write(x, y + row, " ".repeat(width));
  }

  /** Writes in the middle of a box's `row`th row. */
  centre(box: Box, row: number, text: string, ink?: Ink): void {
    const shown = text.slice(0, box.width);
    this.write(box.x + ((box.width - shown.length) >> 1), box.y + row, shown, ink);
  }

  /** Draws a box's border, with the label set into its top. */
  frame(box: Box, label = "", ink: Ink = "faint"): void {
    const { x, y, width, height } = box;
    const rule = "─".repeat(width - 2);
    this.write(x, y, `┌${rule}┐`, ink);
    for (let row = y + 1; row < y + height - 1; row++) {
      this.write(x, row, "│", ink);
      this.write(x + width - 1, row, "│", ink);
    }
    this.write(x, y + height - 1, `└${rule}┘`, ink);
    if (label !== "") this.centre(box, 0, ` ${label} `, "strong");
  }
}
