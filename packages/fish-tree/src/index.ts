/**
 * The rules of Fish: boards, states, placing penguins, and the complete, lazy game tree.
 *
 * @module index
 */
export { type Board, type Direction, DIRECTIONS, MAX_BOARD_SIDE, type Position } from "./board.js";
export { FishError, type FishErrorCode } from "./error.js";
export { type Game, type GameStep, type Phase, startGame } from "./game.js";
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
  penguinsPerPlayer,
  type PlacementResult,
  removePlayer,
  type StateOptions,
  tryPlace,
} from "./placement.js";
export { type RuleName, RULE_NAMES, type Rules, rulesOf } from "./rules.js";
export { type FinalScore, finalScores, leaders } from "./scoring.js";
export {
  type Action,
  type Color,
  COLORS,
  type Move,
  type PlayerState,
  SKIP,
  type State,
} from "./state.js";
