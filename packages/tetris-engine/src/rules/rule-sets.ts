import { NES_ROTATION, SRS, SRS_PLUS } from "./rotation-systems.js";
import type { Attack, Rules, RuleSetName } from "./rules.js";

export function deepFreeze<T>(value: T): T {
  if (typeof value === "object" && value !== null) Object.values(value).forEach(deepFreeze);
  return Object.freeze(value);
}

const byLevel = (last: number, entry: (level: number) => number) =>
  Array.from({ length: last + 1 }, (_, level) => entry(level));

const classic: Rules = {
  width: 10,
  height: 20,
  hiddenRows: 20,
  framesPerSecond: 60,
  ...SRS,
  spawn: { dx: 0, dy: -2, fall: false },
  randomizer: "bag",
  previews: 1,
  hold: false,
  hardDrop: true,
  halfTurns: false,
  ghost: true,
  spins: false,
  // 60 (0.8 - 0.007 (level - 1)) ^ (level - 1), written out because Math.pow differs by runtime.
  gravity: [
    74.3494, 60, 47.58, 37.0678, 28.3637, 21.3118, 15.7202, 11.3806, 8.0841, 5.6329, 3.8491, 2.5786,
    1.6931, 1.0892, 0.6864, 0.4235, 0.2558, 0.1512, 0.0874, 0.0494, 0.0273,
  ],
  lockDelay: 0,
  lockResets: 0,
  delays: { start: 0, entry: [0], clear: [0] },
  blockOut: "spawn",
  lockOut: "whole",
  controls: "modern",
  handling: { autoShiftDelay: 10, autoShiftRepeat: 2, softDropFactor: 20 },
  levels: { first: 0, lastStart: 99, firstRise: [10], linesPerLevel: 10 },
  scoring: {
    lines: [0, 40, 100, 300, 1200],
    miniSpin: [0, 40, 100],
    fullSpin: [0, 40, 100, 300],
    perfectClear: [0, 0, 0, 0, 0],
    backToBackPerfectClear: 0,
    backToBack: 1,
    combo: 0,
    levelOffset: 1,
    levelAt: "after",
    softDrop: 0,
    hardDrop: 0,
  },
};

/** Licensed games differ. These figures follow Cold Clear's battle engine and NullpoMino. */
const guidelineAttack: Attack = {
  lines: [0, 0, 1, 2, 4],
  miniSpin: [0, 0, 1, 2, 10],
  fullSpin: [0, 2, 4, 6, 10],
  backToBack: 1,
  backToBackGrowth: 0,
  combo: [0, 0, 1, 1, 2, 2, 3, 3, 4, 4, 4, 5],
  comboFactor: 0,
  comboMinimum: 0,
  ramp: { after: 0, perSecond: 0 },
  garbageClear: 0,
  perfectClear: 10,
  perfectClearAlone: true,
  perfectClearChains: false,
  surgeFrom: 0,
  openerPieces: 0,
  delay: 0,
  cap: 10,
};

const guideline: Rules = {
  ...classic,
  spawn: { dx: 0, dy: 0, fall: true },
  previews: 5,
  hold: true,
  spins: true,
  lockDelay: 30,
  lockResets: 15,
  levels: {
    first: 1,
    lastStart: 99,
    firstRise: byLevel(99, (start) => 10 * Math.max(start, 1)),
    linesPerLevel: 10,
  },
  scoring: {
    lines: [0, 100, 300, 500, 800],
    miniSpin: [100, 200, 400],
    fullSpin: [400, 800, 1200, 1600],
    perfectClear: [0, 800, 1200, 1800, 2000],
    backToBackPerfectClear: 3200,
    backToBack: 1.5,
    combo: 50,
    levelOffset: 0,
    levelAt: "before",
    softDrop: 1,
    hardDrop: 2,
  },
  attack: guidelineAttack,
};

const nes: Rules = {
  ...classic,
  hiddenRows: 2,
  framesPerSecond: 60.0988,
  ...NES_ROTATION,
  spawn: { dx: 1, dy: -1, fall: false },
  randomizer: "nes",
  hardDrop: false,
  ghost: false,
  gravity: [
    48, 43, 38, 33, 28, 23, 18, 13, 8, 6, 5, 5, 5, 4, 4, 4, 3, 3, 3, 2, 2, 2, 2, 2, 2, 2, 2, 2, 2,
    1,
  ],
  delays: {
    start: 96,
    entry: [10, 10, 12, 12, 12, 12, 14, 14, 14, 14, 16, 16, 16, 16, 18],
    // The animation has five steps, each on a frame that divides by four.
    clear: [20, 19, 18, 17],
  },
  blockOut: "lock",
  lockOut: "none",
  controls: "nes",
  handling: { ...classic.handling, autoShiftDelay: 16, autoShiftRepeat: 6 },
  levels: {
    first: 0,
    lastStart: 29,
    firstRise: byLevel(25, (start) => Math.min(10 * start + 10, Math.max(100, 10 * start - 50))),
    linesPerLevel: 10,
  },
  scoring: { ...classic.scoring, softDrop: 1 },
};

const tetrioAttack: Attack = {
  ...guidelineAttack,
  combo: [0],
  comboFactor: 0.25,
  comboMinimum: 1.25,
  ramp: { after: 10_800, perSecond: 0.008 },
  perfectClearAlone: false,
  delay: 20,
  cap: 8,
};

/** TETR.IO's League in its first season, after halp1/triangle. The points are the Guideline's. */
const tetrio1: Rules = {
  ...guideline,
  ...SRS_PLUS,
  spawn: { dx: 0, dy: 1, fall: false },
  clutch: true,
  randomizer: "tetrio",
  halfTurns: true,
  gravity: [50],
  gravityRamp: { after: 7200, perSecond: 0.0035 },
  lockOut: "none",
  levels: { first: 1, lastStart: 1, firstRise: [10], linesPerLevel: 0 },
  attack: { ...tetrioAttack, backToBackGrowth: 0.8 },
};

const tetrio2: Rules = {
  ...tetrio1,
  allSpins: true,
  // A mini can now clear three lines or four, and should not pay less than a plain clear.
  scoring: { ...guideline.scoring, miniSpin: [100, 200, 400, 800, 1600] },
  attack: {
    ...tetrioAttack,
    garbageClear: 1,
    perfectClear: 5,
    perfectClearChains: true,
    surgeFrom: 4,
    openerPieces: 14,
  },
};

/**
 * The built-in rule sets, frozen. Their `shapes` are what a preview or a hold box draws.
 *
 * @example
 * ```ts
 * import { RULE_SETS } from "@x/tetris-engine";
 *
 * console.log(RULE_SETS.guideline.previews); // => 5
 * console.log(JSON.stringify(RULE_SETS.guideline.shapes.T[0])); // => [[-1,0],[0,0],[1,0],[0,1]]
 * ```
 */
export const RULE_SETS: Readonly<Record<RuleSetName, Rules>> = deepFreeze({
  classic,
  guideline,
  nes,
  "tetrio-1": tetrio1,
  "tetrio-2": tetrio2,
});

export const RULE_SET_NAMES = Object.keys(RULE_SETS) as readonly RuleSetName[];
