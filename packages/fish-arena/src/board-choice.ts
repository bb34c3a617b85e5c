import {
  type Board,
  FishError,
  parseBoard,
  type Random,
  randomBoard,
  type RuleName,
  standardBoard,
  startGame,
  uniformBoard,
} from "@x/fish-tree";

/**
 * Which boards to play on, as plain JSON: one fixed board, or one of these names.
 *
 * - `"standard"`: the usual 60 tiles, shuffled.
 * - `"8x6"`: 8 rows of 6 tiles, each with 1 to 5 fish at random.
 * - `"8x6:2"`: the same size, with 2 fish on every tile.
 * - `"[[1,2],[3]]"`: that board, written as JSON.
 */
export type BoardChoice = string | Board;

/** A board at random may lack the one-fish tiles that `retail` needs. Then another is drawn. */
const MAX_DRAWS = 1000;

function parseJson(text: string): unknown {
  try {
    return JSON.parse(text);
  } catch (error) {
    throw new FishError("invalid-json", `board: ${(error as Error).message}`);
  }
}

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
  if (choice.startsWith("[")) return parseBoard(parseJson(choice));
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

/** Whether a choice gives the same board for every seed. */
export const isOneBoard = (choice: BoardChoice) =>
  typeof choice !== "string" || /^\[|:/.test(choice);

/** The next board of a choice that has room for every penguin, or else the error that says why not. */
export function drawBoard(choice: BoardChoice, random: Random, players: number, rules?: RuleName) {
  for (let draws = 1; ; draws++) {
    const board = chooseBoard(choice, random(2 ** 32));
    try {
      startGame(board, players, { rules });
      return board;
    } catch (error) {
      if (isOneBoard(choice) || draws === MAX_DRAWS) throw error;
    }
  }
}
