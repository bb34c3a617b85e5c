/**
 * The rules of Fish: boards, states, placing penguins, and the complete, lazy game tree.
 *
 * @module index
 */
export { type Board, type Direction, DIRECTIONS, MAX_BOARD_SIDE, type Position } from "./board.js";
export { FishError, type FishErrorCode } from "./error.js";
export {
  type ActionResult,
  createTree,
  type GameTree,
  mapSuccessors,
  tryAction,
} from "./game-tree.js";
export {
  type BoardSize,
  randomBoard,
  type RandomBoardOptions,
  standardBoard,
  type StandardBoardOptions,
  uniformBoard,
  type UniformBoardOptions,
} from "./generators.js";
export type { Illegal, IllegalReason } from "./legality.js";
export { neighbor, reachableTiles } from "./moves.js";
export { parseBoard, parseMove, parsePosition, parseState } from "./parse.js";
export { type Random, seededRandom } from "./random.js";
export {
  createState,
  freeTiles,
  leaders,
  penguinsPerPlayer,
  type PlacementResult,
  removePlayer,
  tryPlace,
} from "./placement.js";
export {
  type Action,
  type Color,
  COLORS,
  type Move,
  type PlayerState,
  SKIP,
  type State,
} from "./state.js";
