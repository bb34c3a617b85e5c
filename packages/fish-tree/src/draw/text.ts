import { type Board, cellAt, type Position, positionKey, xOf } from "../board.js";
import { booleanOption } from "../check.js";
import { parseState } from "../parse.js";
import type { Color, State } from "../state.js";
import {
  type DrawOptions,
  isBoxLayout,
  lastX,
  markedMove,
  ownersOf,
  withShownScores,
} from "./options.js";

/** How {@link drawText} draws. */
export interface TextOptions extends DrawOptions {
  /** Whether to use ANSI colours. The default is not to. */
  readonly color?: boolean;
}

const LETTERS: Record<Color, string> = { red: "R", white: "W", brown: "B", black: "K" };

// Each has its own background, so that it shows on light and dark terminals alike.
const PENGUIN_STYLES: Record<Color, string> = {
  red: "1;97;41",
  white: "1;30;107",
  brown: "1;97;48;5;94",
  black: "1;97;48;5;238",
};
const ICE_STYLE = "36";
const LABEL_STYLE = "2";
const MOVE_STYLE = "1;33";

/** Characters with their ANSI styles, at any line and column. */
class Canvas {
  readonly #lines: (readonly [character: string, style: string] | undefined)[][] = [];

  write(line: number, column: number, text: string, style: string): void {
    while (this.#lines.length <= line) this.#lines.push([]);
    for (let index = 0; index < text.length; index++) {
      this.#lines[line]![column + index] = [text[index]!, style];
    }
  }

  render(color: boolean): string[] {
    return this.#lines.map((cells) => {
      let text = "";
      let current = "";
      for (const cell of cells) {
        const [character, style] = cell ?? [" ", current === ICE_STYLE ? current : ""];
        if (color && style !== current) text += `\x1b[0${style && ";"}${style}m`;
        current = style;
        text += character;
      }
      return color && current ? `${text}\x1b[0m` : text;
    });
  }
}

/** Where things go in one of the two layouts. */
interface Layout {
  readonly margin: number;
  readonly height: number;
  readonly insideWidth: number;
  /** The pieces of a hexagon, each with its offset from the start of the inside. */
  readonly outline: readonly (readonly [down: number, right: number, text: string])[];
  readonly insideOf: (position: Position) => [line: number, column: number];
}

//   __
//  /R2\
//  \__/
function labelCourse(board: Board, canvas: Canvas): Layout {
  const margin = String(Math.max(board.length - 1, 0)).length + 1;
  const insideOf: Layout["insideOf"] = (at) => [at[0] + 2, margin + 1 + 3 * xOf(at)];
  board[0]?.forEach((_, column) => {
    const label = String(column);
    const bracket = label.padStart((label.length + 5) >> 1, "-").padEnd(5, "-");
    canvas.write(0, insideOf([0, column])[1], bracket, LABEL_STYLE);
  });
  board.forEach((_, row) =>
    canvas.write(row + 2, 0, String(row).padStart(margin - 1), LABEL_STYLE),
  );
  const outline = [
    [-1, 0, "__"],
    [0, -1, "/  \\"],
    [1, -1, "\\__/"],
  ] as const;
  return { margin, height: board.length + 3, insideWidth: 2, outline, insideOf };
}

//   / \
//  |R2 |
//   \ /
function labelBox(board: Board, canvas: Canvas): Layout {
  const last = lastX(board);
  const margin = String(last >> 1).length + 1;
  const insideOf: Layout["insideOf"] = (at) => [3 + 2 * (last - xOf(at)), margin + 1 + 2 * at[0]];
  // Even and odd rows are numbered on two lines, as their tiles are, so that the numbers fit.
  board.forEach((_, row) => {
    canvas.write(1 - (row & 1), insideOf([row, 0])[1], String(row).padStart(2), LABEL_STYLE);
  });
  for (let x = 0; x <= last; x++) {
    canvas.write(3 + 2 * (last - x), 0, String(x >> 1).padStart(margin - 1), LABEL_STYLE);
  }
  const outline = [
    [-1, 0, "/ \\"],
    [0, -1, "|   |"],
    [1, 0, "\\ /"],
  ] as const;
  return { margin, height: 2 * last + 5, insideWidth: 3, outline, insideOf };
}

/**
 * Draws a state in ASCII hexagons, with a line for each player under it, the one to move first.
 *
 * A tile shows its fish, after the letter of any penguin on it: `R`ed, `W`hite, `B`rown or
 * blac`K`. A row's number is level with its tiles' digits, and a column is the two upright lines of
 * hexagons under its number. In the box layout, rows are numbered along the top and columns down
 * the side. The last move left `..` and ends in `<` and `>`.
 *
 * @returns The lines, without a final newline.
 * @example
 * ```ts
 * import { createState, standardBoard } from "@x/fish-tree";
 * import { drawText } from "@x/fish-tree/draw";
 *
 * console.log(drawText(createState(standardBoard({ seed: 1 }), 2)));
 * ```
 */
export function drawText(state: State, options: TextOptions = {}): string {
  const { players, board } = withShownScores(parseState(state));
  const move = markedMove(board, options, "color");
  const useColor = booleanOption("color", options.color ?? false);
  const owners = ownersOf({ players, board });
  const canvas = new Canvas();
  const layout = (isBoxLayout(options) ? labelBox : labelCourse)(board, canvas);
  const { margin, outline, insideOf } = layout;

  board.forEach((cells, row) => {
    cells.forEach((fish, column) => {
      if (fish === 0) return;
      const [line, left] = insideOf([row, column]);
      for (const [down, right, text] of outline)
        canvas.write(line + down, left + right, text, ICE_STYLE);
      const owner = owners.get(positionKey([row, column]));
      if (owner) canvas.write(line, left, `${LETTERS[owner]}${fish}`, PENGUIN_STYLES[owner]);
      else canvas.write(line, left + 1, String(fish), "");
    });
  });
  if (move && cellAt(board, move[0]) === 0) canvas.write(...insideOf(move[0]), "..", MOVE_STYLE);
  if (move && cellAt(board, move[1]) !== 0) {
    const [line, left] = insideOf(move[1]);
    canvas.write(line, left - 1, "<", MOVE_STYLE);
    canvas.write(line, left + layout.insideWidth, ">", MOVE_STYLE);
  }
  players.forEach(({ color, score }, seat) => {
    const line = layout.height + 1 + seat;
    canvas.write(line, margin, LETTERS[color], PENGUIN_STYLES[color]);
    canvas.write(line, margin + 2, `${color.padEnd(5)} ${String(score).padStart(3)}`, "");
  });
  return canvas.render(useColor).join("\n");
}
