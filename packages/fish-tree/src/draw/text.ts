import { type Position, positionKey, samePosition, xOf } from "../board.js";
import { booleanOption } from "../check.js";
import { parseState } from "../parse.js";
import type { Color, State } from "../state.js";
import { type DrawOptions, markedMove, ownersOf } from "./options.js";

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

// A hexagon's inside is on line `row + 1`, and its floor on the next:
//   __
//  /R2\
//  \__/
const HEXAGON_STEP = 3;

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

/**
 * Draws a state in ASCII hexagons, with a line for each player under it, the one to move first.
 *
 * A tile shows its fish, after the letter of any penguin on it: `R`ed, `W`hite, `B`rown or
 * blac`K`. A row's number is level with its tiles' digits, and a column is the two upright lines of
 * hexagons under its number. The last move left `..` and ends in `<` and `>`.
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
  const { players, board } = parseState(state);
  const move = markedMove(board, options, "color");
  const useColor = booleanOption("color", options.color ?? false);
  const owners = ownersOf({ players, board });
  const canvas = new Canvas();
  const margin = String(Math.max(board.length - 1, 0)).length + 1;
  const leftOf = (position: Position) => margin + HEXAGON_STEP * xOf(position);

  board[0]?.forEach((_, column) => {
    const label = String(column);
    const bracket = label.padStart((label.length + 5) >> 1, "-").padEnd(5, "-");
    canvas.write(0, leftOf([0, column]) + 1, bracket, LABEL_STYLE);
  });
  board.forEach((cells, row) => {
    const line = row + 2;
    canvas.write(line, 0, String(row).padStart(margin - 1), LABEL_STYLE);
    cells.forEach((fish, column) => {
      const position = [row, column] as const;
      const left = leftOf(position);
      if (fish === 0) {
        if (move && samePosition(move[0], position)) canvas.write(line, left + 1, "..", MOVE_STYLE);
        return;
      }
      canvas.write(line - 1, left + 1, "__", ICE_STYLE);
      canvas.write(line, left, "/  \\", ICE_STYLE);
      canvas.write(line + 1, left, "\\__/", ICE_STYLE);
      const owner = owners.get(positionKey(position));
      if (owner) canvas.write(line, left + 1, `${LETTERS[owner]}${fish}`, PENGUIN_STYLES[owner]);
      else canvas.write(line, left + 2, String(fish), "");
    });
  });
  if (move && board[move[1][0]]?.[move[1][1]]) {
    canvas.write(move[1][0] + 2, leftOf(move[1]), "<", MOVE_STYLE);
    canvas.write(move[1][0] + 2, leftOf(move[1]) + HEXAGON_STEP, ">", MOVE_STYLE);
  }
  players.forEach(({ color, score }, seat) => {
    const line = board.length + 4 + seat;
    canvas.write(line, margin, LETTERS[color], PENGUIN_STYLES[color]);
    canvas.write(line, margin + 2, `${color.padEnd(5)} ${String(score).padStart(3)}`, "");
  });
  return canvas.render(useColor).join("\n");
}
