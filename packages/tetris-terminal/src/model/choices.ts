import {
  deriveRules,
  type GameOptions,
  RULE_SETS,
  type RuleSetName,
  type StoredOptions,
} from "@x/tetris-engine";

/**
 * What ends a game: reaching the top (`marathon`), 40 lines (`sprint`), two minutes (`ultra`), or
 * only the player (`zen`).
 */
export type GameMode = "marathon" | "sprint" | "ultra" | "zen";

export const MODES: readonly GameMode[] = ["marathon", "sprint", "ultra", "zen"];
export const RULE_SET_NAMES = Object.keys(RULE_SETS) as readonly RuleSetName[];

/** What the welcome screen asks. */
export interface Choices {
  readonly rules: RuleSetName;
  readonly mode: GameMode;
  readonly level: number;
}

export const MENU = ["rules", "mode", "level"] as const;

/** From the first level to the fastest. */
export function startLevels(rules: RuleSetName): { min: number; max: number } {
  const { levels, gravity } = RULE_SETS[rules];
  return { min: levels.first, max: Math.max(levels.first, gravity.length - 1) };
}

export function cycle<T>(items: readonly T[], item: T, step: -1 | 1): T {
  return items.at((items.indexOf(item) + step) % items.length)!;
}

/** The choices after one step left or right on a row of the menu. */
export function change(choices: Choices, row: keyof Choices, step: -1 | 1): Choices {
  if (row === "mode") return { ...choices, mode: cycle(MODES, choices.mode, step) };
  const rules = row === "rules" ? cycle(RULE_SET_NAMES, choices.rules, step) : choices.rules;
  const { min, max } = startLevels(rules);
  if (row === "level")
    return { ...choices, level: Math.min(Math.max(choices.level + step, min), max) };
  const atFirstLevel = choices.level === startLevels(choices.rules).min;
  return { ...choices, rules, level: atFirstLevel ? min : Math.min(choices.level, max) };
}

export function gameOptions({ rules, mode, level: startLevel }: Choices): GameOptions {
  switch (mode) {
    case "marathon":
      return { rules, startLevel };
    case "sprint":
      return { rules, startLevel, goal: { lines: 40 } };
    case "ultra":
      return { rules, startLevel, goal: { seconds: 120 } };
    case "zen":
      return {
        rules: deriveRules(rules, { levels: { linesPerLevel: 0 } }),
        startLevel,
        endless: true,
      };
  }
}

/** The choices that a recorded game is nearest to. For one of ours they are exact. */
export function choicesOf({ rules: stored, goal, endless, startLevel }: StoredOptions): Choices {
  const rules = typeof stored === "string" ? stored : stored.base;
  const timed = goal?.lines ? "sprint" : goal?.seconds ? "ultra" : "marathon";
  return { rules, mode: endless ? "zen" : timed, level: startLevel ?? startLevels(rules).min };
}
