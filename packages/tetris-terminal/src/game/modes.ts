import { deriveRules, type GameOptions, RULE_SETS } from "@x/tetris-engine";
import { randomInt } from "node:crypto";
import type { Choices } from "../model/choices.js";
import { draw } from "./random.js";

const DIG_ROWS = 10;
/** The longest lock delay that the engine takes, which is nearly half an hour. */
const NEVER = 100_000;
/** Practice shows five previews like any game, but its hint looks this far. */
const PRACTICE_PREVIEWS = 10;

/** Rows of garbage with a hole each, never under the one before. */
function garbageRows(seed: number, width: number): string[] {
  let hole = Math.floor(draw(seed, DIG_ROWS) * width);
  return Array.from({ length: DIG_ROWS }, (_, row) => {
    hole = (hole + 1 + Math.floor(draw(seed, row) * (width - 1))) % width;
    return `${"G".repeat(hole)}.`.padEnd(width, "G");
  });
}

/** What each mode asks of the engine. */
export function gameOptions(
  { rules, mode, level: startLevel }: Choices,
  seed = randomInt(2 ** 32),
): GameOptions {
  const oneLevel = { levels: { linesPerLevel: 0 } };
  switch (mode) {
    case "marathon":
      return { rules, seed, startLevel };
    case "sprint":
      return { rules, seed, startLevel, goal: { lines: 40 } };
    case "ultra":
      return { rules, seed, startLevel, goal: { seconds: 120 } };
    case "zen":
      return {
        rules: deriveRules(rules, { ...oneLevel, gravityRamp: null }),
        seed,
        startLevel,
        endless: true,
      };
    case "dig": {
      const board = garbageRows(seed, RULE_SETS[rules].width);
      return { rules, seed, startLevel, board, goal: { garbage: DIG_ROWS } };
    }
    case "versus":
      return { rules: deriveRules(rules, oneLevel), seed };
    case "practice": {
      const timeless = { gravity: [], gravityRamp: null, lockDelay: NEVER, lockResets: 0 };
      return {
        rules: deriveRules(rules, { ...oneLevel, ...timeless, previews: PRACTICE_PREVIEWS }),
        seed,
      };
    }
  }
}
