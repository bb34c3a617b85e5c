import {
  type Board,
  FishError,
  parseBoard,
  randomBoard,
  standardBoard,
  uniformBoard,
} from "@x/fish-tree";

/**
 * Which boards to play on, as plain JSON: one fixed board, or one of these names.
 *
 * - `"standard"`: the usual 60 tiles, shuffled.
 * - `"8x6"`: 8 rows of 6 tiles, each with 1 to 5 fish at random.
 * - `"8x6:2"`: the same size, with 2 fish on every tile.
 */
export type BoardChoice = string | Board;

/**
 * The board that a choice gives for a seed.
 *
 * @throws {@link FishError} if the choice names no board.
 * @example
 * ```ts
 * import { chooseBoard } from "@x/fish-arena";
 *
 * console.log(chooseBoard("2x2:3", 1)); // => [ [ 3, 3 ], [ 3, 3 ] ]
 * ```
 */
export function chooseBoard(choice: BoardChoice, seed: number): Board {
  if (typeof choice !== "string") return parseBoard(choice);
  if (choice === "standard") return standardBoard({ seed });
  const [, rows, columns, fish] = /^(\d+)x(\d+)(?::(\d+))?$/i.exec(choice) ?? [];
  if (rows === undefined) {
    const expected = "standard, <rows>x<columns> or <rows>x<columns>:<fish>";
    const got = JSON.stringify(choice.slice(0, 40));
    throw new FishError("invalid-option", `board: expected ${expected}, got ${got}`);
  }
  const size = { rows: Number(rows), columns: Number(columns) };
  if (fish === undefined) return randomBoard({ ...size, seed });
  return uniformBoard({ ...size, fish: Number(fish) });
}
