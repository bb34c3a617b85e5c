import { spawnCell } from "./parse-rules.js";
import { type Cell, PIECE_TYPES, type Piece, type Rotation, ROTATIONS } from "./pieces.js";
import { turnName } from "./rotation-systems.js";
import type { Attack, Ramp, Rules } from "./rules.js";

/** Gravity is counted in whole parts of a frame, so that every runtime agrees. */
export const FRAME = 10_000;

/**
 * One rotation state of one piece. The engine places it by the bottom left corner of its bounding
 * box, called `left` and `bottom`, so that its row masks only ever shift one way.
 */
export interface Shape {
  /** The piece's index in `PIECE_TYPES`. */
  readonly piece: number;
  readonly rotation: Rotation;
  readonly width: number;
  readonly height: number;
  /** The centre, from the corner. */
  readonly centreX: number;
  readonly centreY: number;
  /** Its rows from the bottom. Bit 0 is the leftmost column. */
  readonly row0: number;
  readonly row1: number;
  readonly row2: number;
  readonly row3: number;
  /** The same rows in one word, four bits each, with the bottom one lowest. */
  readonly box: number;
  /** Its cells from the corner, as x, y, x, y... */
  readonly cells: readonly number[];
  /** By clockwise quarter turns: the corner's moves to try, as dx, dy, dx, dy..., in place first. */
  readonly kicks: readonly (readonly number[])[];
}

/** A rule set, with what the engine works out from it once. */
export interface Tables {
  readonly rules: Rules;
  /** Visible and hidden rows together. */
  readonly rows: number;
  readonly spawnX: number;
  readonly spawnY: number;
  /** By `piece * 4 + rotation`. */
  readonly shapes: readonly Shape[];
  /** Parts of a frame per row, by level. */
  readonly gravity: readonly number[];
  // V8 is slow to index the frozen tables of `rules`, so these let most locks skip them.
  /** Whether there is ever a wait between pieces. */
  readonly hasDelays: boolean;
  /** Whether a lock that neither clears nor spins pays anything. */
  readonly paysEveryLock: boolean;
  /** A copy of `rules.attack` that is not frozen. */
  readonly attack: Attack | null;
  /** Whether pieces other than the T can spin. */
  readonly allSpins: boolean;
}

/** The entry at `index` of a table whose last entry repeats. */
export const entryAt = (table: readonly number[], index: number) =>
  table[Math.max(0, Math.min(index, table.length - 1))]!;

/** What a ramp has added by the given frame. */
export const rampAt = ({ after, perSecond }: Ramp, frames: number, framesPerSecond: number) =>
  frames > after ? (perSecond * (frames - after)) / framesPerSecond : 0;

/** Whether a shape that locks at this height is high enough to end the game. */
export function locksOut({ height, lockOut }: Rules, shape: Shape, bottom: number): boolean {
  if (bottom + shape.height <= height || lockOut === "none") return false;
  return lockOut === "any" || bottom >= height;
}

const cornerOf = (cells: readonly Cell[]): Cell => [
  Math.min(...cells.map(([x]) => x)),
  Math.min(...cells.map(([, y]) => y)),
];

function compileShape(rules: Rules, piece: number, rotation: Rotation): Shape {
  const type = PIECE_TYPES[piece]!;
  const states = rules.shapes[type];
  const [left, bottom] = cornerOf(states[rotation]!);
  const cells = states[rotation]!.map(([x, y]): Cell => [x - left, y - bottom]);
  const row = (at: number) =>
    cells.reduce((mask, [x, y]) => (y === at ? mask | (1 << x) : mask), 0);
  const kicks = ROTATIONS.map((quarters) => {
    const to = (rotation + quarters) & 3;
    const [toLeft, toBottom] = cornerOf(states[to]!);
    const tests: Cell[] = [[0, 0], ...(rules.kicks[type][turnName(rotation, to)] ?? [])];
    return tests.flatMap(([x, y]) => [(x + toLeft - left) | 0, (y + toBottom - bottom) | 0]);
  });
  // `| 0` keeps each number a small integer to V8, whatever arithmetic made it.
  return {
    piece,
    rotation,
    width: (Math.max(...cells.map(([x]) => x)) + 1) | 0,
    height: (Math.max(...cells.map(([, y]) => y)) + 1) | 0,
    centreX: -left | 0,
    centreY: -bottom | 0,
    row0: row(0),
    row1: row(1),
    row2: row(2),
    row3: row(3),
    box: row(0) | (row(1) << 4) | (row(2) << 8) | (row(3) << 12),
    cells: cells.flat().map((coordinate) => coordinate | 0),
    kicks,
  };
}

export function compileTables(rules: Rules): Tables {
  const [spawnX, spawnY] = spawnCell(rules);
  return {
    rules,
    rows: rules.height + rules.hiddenRows,
    spawnX,
    spawnY,
    shapes: PIECE_TYPES.flatMap((_, piece) =>
      ROTATIONS.map((rotation) => compileShape(rules, piece, rotation)),
    ),
    gravity: rules.gravity.map((frames) => Math.max(1, Math.round(frames * FRAME))),
    hasDelays: [...rules.delays.entry, ...rules.delays.clear].some((frames) => frames > 0),
    paysEveryLock: rules.scoring.lines[0] !== 0,
    attack: JSON.parse(JSON.stringify(rules.attack ?? null)) as Attack | null,
    allSpins: rules.spins && rules.allSpins === true,
  };
}

/** The public view of a shape whose corner is at (`left`, `bottom`). */
export function toPiece(shape: Shape, left: number, bottom: number): Piece {
  const { cells, rotation } = shape;
  const cell = (at: number): Cell => [left + cells[at]!, bottom + cells[at + 1]!];
  return {
    type: PIECE_TYPES[shape.piece]!,
    cells: [cell(0), cell(2), cell(4), cell(6)],
    rotation,
    x: left + shape.centreX,
    y: bottom + shape.centreY,
  };
}
