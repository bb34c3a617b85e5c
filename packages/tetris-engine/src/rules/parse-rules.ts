import { Checker } from "../errors/check.js";
import { byPiece, type Cell, PIECE_TYPES, type PieceType, ROTATIONS } from "./pieces.js";
import { turnName } from "./rotation-systems.js";
import type { Attack, Delays, Handling, Levels, Ramp, Rules, Scoring, Spawn } from "./rules.js";

// These few combinators wrap `Checker`, which every game already loads for its options. valibot's
// would add about 2 kB gzipped to the main entry in place of 0.3 kB, and be its only dependency.
type Parser<T> = (value: unknown, place: string) => T;

const MAX_ROWS = 64;
const MAX_FRAMES = 100_000;
const MAX_POINTS = 1_000_000;
const MAX_TABLE = 1000;
/** Enough to cross the tallest field in one frame at the slowest gravity. */
const INSTANT_SOFT_DROP = 10_000_000;

export const checkRules: Checker = new Checker("invalid-rules");

const integer =
  (min: number, max: number): Parser<number> =>
  (value, place) =>
    checkRules.integer(value, place, min, max);
const number =
  (min: number, max: number): Parser<number> =>
  (value, place) =>
    checkRules.number(value, place, min, max);
const boolean: Parser<boolean> = (value, place) => checkRules.boolean(value, place);
const oneOf =
  <const T>(...choices: T[]): Parser<T> =>
  (value, place) =>
    checkRules.oneOf(value, place, choices);
const array =
  <T>(item: Parser<T>, min: number, max = min): Parser<T[]> =>
  (value, place) =>
    checkRules.array(value, place, [min, max], item);

/** `null` counts as left out, since that is how a change or stored JSON takes a field away. */
const optional =
  <T>(parse: Parser<T>): Parser<T | undefined> =>
  (value, place) =>
    value === undefined || value === null ? undefined : parse(value, place);

const object =
  <T>(parsers: { [Key in keyof Required<T>]: Parser<T[Key]> }): Parser<T> =>
  (value, place) => {
    const given = checkRules.object(value, place, Object.keys(parsers));
    const entries = Object.entries<Parser<unknown>>(parsers)
      .map(([key, parse]) => [key, parse(given[key], `${place}.${key}`)])
      .filter(([, parsed]) => parsed !== undefined);
    return Object.fromEntries(entries) as T;
  };

const frames = integer(0, MAX_FRAMES);
const points = integer(0, MAX_POINTS);
const garbageRows = integer(0, MAX_TABLE);
const factor = number(0, 100);
const ramp = object<Ramp>({ after: integer(0, 1e9), perSecond: factor });
const offset = array(integer(-8, 8), 2) as Parser<unknown> as Parser<Cell>;

const shape: Parser<Cell[]> = (value, place) => {
  const cells = array(offset, 4)(value, place);
  if (new Set(cells.map(String)).size < 4) checkRules.fail(place, "a cell is listed twice");
  const near = cells.every(([x, y]) => cells.every(([u, v]) => x - u < 4 && y - v < 4));
  return near ? cells : checkRules.fail(place, "the cells don't fit in a 4 by 4 box");
};

const TURNS = ROTATIONS.flatMap((from) =>
  ROTATIONS.filter((to) => to !== from).map((to) => turnName(from, to)),
);
const kickList = optional(array(offset, 0, 16));
const kickTable: Parser<Rules["kicks"][PieceType]> = object(
  Object.fromEntries(TURNS.map((turn) => [turn, kickList])),
);

/** Checks handling, taking what it leaves out from `defaults`. */
export function parseHandling(
  checker: Checker,
  value: unknown,
  place: string,
  defaults: Partial<Handling> = {},
): Handling {
  const {
    autoShiftDelay = defaults.autoShiftDelay,
    autoShiftRepeat = defaults.autoShiftRepeat,
    softDropFactor = defaults.softDropFactor,
  } = checker.object(value, place, ["autoShiftDelay", "autoShiftRepeat", "softDropFactor"]);
  return {
    autoShiftDelay: checker.integer(autoShiftDelay, `${place}.autoShiftDelay`, 0, MAX_FRAMES),
    autoShiftRepeat: checker.integer(autoShiftRepeat, `${place}.autoShiftRepeat`, 0, MAX_FRAMES),
    // JSON has no Infinity.
    softDropFactor:
      softDropFactor === Infinity
        ? INSTANT_SOFT_DROP
        : checker.integer(softDropFactor, `${place}.softDropFactor`, 1, INSTANT_SOFT_DROP),
  };
}

const parseFields = object<Rules>({
  width: integer(4, 30),
  height: integer(4, MAX_ROWS),
  hiddenRows: integer(0, MAX_ROWS),
  framesPerSecond: number(1, 1000),
  shapes: object(byPiece(() => array(shape, 4))),
  kicks: object(byPiece(() => kickTable)),
  spawn: object<Spawn>({ dx: integer(-30, 30), dy: integer(-MAX_ROWS, MAX_ROWS), fall: boolean }),
  clutch: optional(boolean),
  randomizer: oneOf("bag", "uniform", "nes", "tetrio"),
  previews: integer(0, 10),
  hold: boolean,
  hardDrop: boolean,
  halfTurns: boolean,
  ghost: boolean,
  spins: boolean,
  allSpins: optional(boolean),
  gravity: array(number(0, MAX_FRAMES), 0, MAX_TABLE),
  gravityRamp: optional(ramp),
  lockDelay: frames,
  lockResets: integer(0, 1_000_000),
  delays: object<Delays>({
    start: frames,
    entry: array(frames, 1, MAX_TABLE),
    clear: array(frames, 1, MAX_TABLE),
  }),
  blockOut: oneOf("spawn", "lock"),
  lockOut: oneOf("whole", "any", "none"),
  controls: oneOf("modern", "nes"),
  handling: (value, place) => parseHandling(checkRules, value, place),
  levels: object<Levels>({
    first: integer(0, MAX_TABLE),
    lastStart: integer(0, MAX_TABLE),
    firstRise: array(integer(1, 1_000_000), 1, MAX_TABLE),
    linesPerLevel: integer(0, 1_000_000),
  }),
  scoring: object<Scoring>({
    lines: array(points, 5),
    miniSpin: array(points, 3, 5),
    fullSpin: array(points, 4),
    perfectClear: array(points, 5),
    backToBackPerfectClear: points,
    backToBack: number(1, 100),
    combo: points,
    levelOffset: integer(0, MAX_TABLE),
    levelAt: oneOf("before", "after"),
    softDrop: points,
    hardDrop: points,
  }),
  attack: optional(
    object<Attack>({
      lines: array(garbageRows, 5),
      miniSpin: array(garbageRows, 5),
      fullSpin: array(garbageRows, 5),
      backToBack: garbageRows,
      backToBackGrowth: factor,
      combo: array(garbageRows, 1, MAX_TABLE),
      comboFactor: factor,
      comboMinimum: factor,
      ramp,
      garbageClear: garbageRows,
      perfectClear: garbageRows,
      perfectClearAlone: boolean,
      perfectClearChains: boolean,
      surgeFrom: integer(0, MAX_TABLE),
      openerPieces: integer(0, 1_000_000),
      delay: frames,
      cap: integer(1, MAX_ROWS),
    }),
  ),
});

/** The cell on which a new piece is centred, before it falls. */
export const spawnCell = ({ width, height, spawn }: Rules): Cell => [
  ((width - 1) >> 1) + spawn.dx,
  height + spawn.dy,
];

/** Checks a whole rule set, and returns a copy of it. */
export function parseRules(value: unknown): Rules {
  const rules = parseFields(value, "rules");
  const rows = rules.height + rules.hiddenRows;
  if (rows > MAX_ROWS) {
    checkRules.fail("rules", `height and hiddenRows make ${rows} rows; the most is ${MAX_ROWS}`);
  }
  if (rules.levels.lastStart < rules.levels.first) {
    checkRules.fail("rules.levels", "lastStart is below first");
  }
  const [spawnX, spawnY] = spawnCell(rules);
  const isInside = ([x, y]: Cell) =>
    spawnX + x >= 0 && spawnX + x < rules.width && spawnY + y >= 0 && spawnY + y < rows;
  const outside = PIECE_TYPES.find((type) => !rules.shapes[type][0]!.every(isInside));
  if (outside) checkRules.fail("rules.spawn", `${outside} would appear partly outside the field`);
  return rules;
}
