import { RULE_SETS, type RuleSetName, type StoredOptions } from "@x/tetris-engine";
import { BOT_LEVELS } from "./bot-levels.js";

/**
 * What ends a game: reaching the top (`marathon`), 40 lines (`sprint`), two minutes (`ultra`), the
 * last row of garbage (`dig`), either side's reaching the top (`versus`), or only the player (`zen`
 * and `practice`).
 */
export type GameMode = "marathon" | "sprint" | "ultra" | "zen" | "dig" | "versus" | "practice";

export const MODES: readonly GameMode[] = [
  "marathon",
  "sprint",
  "ultra",
  "zen",
  "dig",
  "versus",
  "practice",
];
export const RULE_SET_NAMES = Object.keys(RULE_SETS) as readonly RuleSetName[];

/** What the welcome screen asks. */
export interface Choices {
  readonly rules: RuleSetName;
  readonly mode: GameMode;
  readonly level: number;
  readonly botLevel: number;
}

export type MenuRow = keyof Choices | "settings";

export function menuRows(mode: GameMode): MenuRow[] {
  if (mode === "practice") return ["rules", "mode", "settings"];
  return ["rules", "mode", mode === "versus" ? "botLevel" : "level", "settings"];
}

/** Versus needs rules with an attack, and practice needs a hold. */
export function ruleSetsFor(mode: GameMode): RuleSetName[] {
  return RULE_SET_NAMES.filter((name) => {
    const { attack, hold } = RULE_SETS[name];
    return mode === "versus" ? attack !== undefined : mode !== "practice" || hold;
  });
}

/** From the first level to the fastest. */
export function startLevels(rules: RuleSetName): { min: number; max: number } {
  const { levels, gravity } = RULE_SETS[rules];
  return { min: levels.first, max: Math.max(levels.first, gravity.length - 1) };
}

export function clamp(value: number, { min, max }: { min: number; max: number }): number {
  return Math.min(Math.max(value, min), max);
}

export function cycle<T>(items: readonly T[], item: T, step: -1 | 1): T {
  return items.at((items.indexOf(item) + step) % items.length)!;
}

function withRules(choices: Choices, rules: RuleSetName): Choices {
  const atFirstLevel = choices.level === startLevels(choices.rules).min;
  const levels = startLevels(rules);
  return { ...choices, rules, level: atFirstLevel ? levels.min : clamp(choices.level, levels) };
}

/** The choices with rules that suit their mode. */
export function playable(choices: Choices): Choices {
  const suited = ruleSetsFor(choices.mode);
  return suited.includes(choices.rules) ? choices : withRules(choices, suited[0]!);
}

/**
 * The choices after one step left or right on a row of the menu. A change of mode leaves the rules
 * alone, so that they come back after a mode that they don't suit.
 */
export function change(choices: Choices, row: keyof Choices, step: -1 | 1): Choices {
  const { rules, mode, level, botLevel } = playable(choices);
  switch (row) {
    case "rules":
      return withRules(choices, cycle(ruleSetsFor(mode), rules, step));
    case "mode":
      return { ...choices, mode: cycle(MODES, mode, step) };
    case "level":
      return { ...choices, level: clamp(level + step, startLevels(rules)) };
    case "botLevel":
      return { ...choices, botLevel: clamp(botLevel + step, { min: 1, max: BOT_LEVELS.length }) };
  }
}

function modeOf({ rules, goal, endless }: StoredOptions): GameMode {
  if (typeof rules !== "string" && rules.changes.gravity?.length === 0) return "practice";
  if (endless) return "zen";
  return goal?.garbage ? "dig" : goal?.lines ? "sprint" : goal?.seconds ? "ultra" : "marathon";
}

/** The choices that a recorded game is nearest to. For one of ours they are exact. */
export function choicesOf(options: StoredOptions): Choices {
  const rules = typeof options.rules === "string" ? options.rules : options.rules.base;
  const level = options.startLevel ?? startLevels(rules).min;
  return { rules, mode: modeOf(options), level, botLevel: 1 };
}
