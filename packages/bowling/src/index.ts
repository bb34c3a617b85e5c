/**
 * Scores bowling, ball by ball or a game at a time. Start with {@link score} for a list of balls,
 * {@link parseMarks} for a written game, or {@link newGame} and {@link roll} for a live one.
 *
 * @module index
 */
export type { Ball, DetailedBall } from "./ball.js";
export { correctBall, correctFrame } from "./correct.js";
export { enterOnLane } from "./lane/entry.js";
export { BowlingError, type BowlingErrorCode, type IllegalReason, type Refusal } from "./error.js";
export {
  ballLeaving,
  type Game,
  newGame,
  type NextBall,
  nextBall,
  parseGame,
  roll,
  type RollResult,
  tryRoll,
  undo,
} from "./game.js";
export {
  addBowler,
  type BowlerDetails,
  bowlerOfFrame,
  type Lane,
  type LaneBowler,
  newLane,
  parseLane,
  updateBowler,
} from "./lane/lane.js";
export { laneRecords, type LaneTotals, laneTotals, nextGame } from "./lane/series.js";
export { editOnLane, rollOnLane, undoOnLane, whoIsUp } from "./lane/turns.js";
export { formatMarks } from "./marks/format.js";
export { type Notation, NOTATIONS } from "./marks/notations.js";
export { type MarksOptions, parseBall, parseMarks } from "./marks/parse.js";
export { isSplit } from "./pins.js";
export type { AppRecord, GameRecord } from "./record.js";
export { type Options, RULE_NAMES, type RuleName } from "./rules.js";
export { frameScore, score } from "./score.js";
export { type Frame, type Scorecard, scorecard, type ScoredBall } from "./scorecard.js";
