// Lists the features of a position, as tables.ts describes them, and adds up their weights.
// Bit x of `rows[y]` is the cell (x, y). A cell is open if nothing is above it, and a hole if it is
// empty but not open.
import type { Tables } from "../../rules/tables.js";
import { popcount, spread } from "../../movegen/bits.js";
import { Slot } from "./slots.js";
import { Surface } from "./surface.js";
import { type AttackWeights, clamp, FEATURE_COUNT, startOf } from "./tables.js";

const HEADROOM = /* @__PURE__ */ startOf("headroom");
const CENTRE_HEADROOM = /* @__PURE__ */ startOf("centreHeadroom");
const GARBAGE = /* @__PURE__ */ startOf("garbage");
const SUPPLY = /* @__PURE__ */ startOf("supply");
const BACK_TO_BACK = /* @__PURE__ */ startOf("backToBack");
const COMBO = /* @__PURE__ */ startOf("combo");
const ROWS_WITH_HOLES = /* @__PURE__ */ startOf("rowsWithHoles");
const READY_ROWS = /* @__PURE__ */ startOf("readyRows");
const CELLS = /* @__PURE__ */ startOf("cells");
const NEXT_ROWS = /* @__PURE__ */ startOf("nextRows");
const EXTRA_GAPS = /* @__PURE__ */ startOf("extraGaps");
const FLOOR = /* @__PURE__ */ startOf("floor");
const WELL = /* @__PURE__ */ startOf("well");
const WELL_PLACE = /* @__PURE__ */ startOf("wellPlace");
const SLOT = /* @__PURE__ */ startOf("slot");
const TUCK = /* @__PURE__ */ startOf("tuck");
const BURIED = /* @__PURE__ */ startOf("buried");
const DIGGING = /* @__PURE__ */ startOf("digging");
const SHAFT = /* @__PURE__ */ startOf("shaft");
const OVERHANG = /* @__PURE__ */ startOf("overhang");

/** Danger begins where this many rows are free. */
const CALM_HEADROOM = 14;
/** Weights are added up as whole numbers, of this many to a row. */
const UNIT = 500;

const dangerAt = (base: number) => 1 - base / FEATURE_COUNT / CALM_HEADROOM;

/** What the evaluator needs to know of a position besides its stack. */
export class Situation {
  /** The held piece's index in `PIECE_TYPES`, or 7 for none. */
  held = 7;
  /** The pieces that come before the next T. */
  piecesBeforeT = 0;
  /** How soon there is a T, and an I: 0 if it is held, and then 1 to 3 for ever later. */
  tDelay = 0;
  iDelay = 0;
  combo = 0;
  backToBack = false;
  garbage = 0;
}

export class Evaluator {
  /** If there is a list here, the features of each position rated are added to it. */
  trace: number[] | null = null;

  /** All the weights for each headroom up to `CALM_HEADROOM`, and where those in use begin. */
  private readonly weights: Int16Array;
  private base = 0;
  private sum = 0;
  private readonly surface: Surface;
  private readonly width: number;
  private readonly fullRow: number;
  private readonly ceiling: number;
  private readonly spawnX: number;
  private readonly slot = new Slot();
  private readonly heights: Int32Array;
  /** By row: the empty cells in it and in all the stack's rows above it. */
  private readonly emptyFrom: Int32Array;
  /** The stack as it would be after its T-spins. */
  private readonly afterSpins: Int32Array;

  constructor({ rules, rows, spawnX }: Tables, { calm, tense }: AttackWeights) {
    this.weights = new Int16Array((CALM_HEADROOM + 1) * FEATURE_COUNT).map((_, at) => {
      const feature = at % FEATURE_COUNT;
      return Math.round(UNIT * (calm[feature]! + dangerAt(at - feature) * tense[feature]!));
    });
    this.surface = new Surface(rules.width, rows);
    this.width = rules.width;
    this.fullRow = (1 << rules.width) - 1;
    this.ceiling = rules.height;
    this.spawnX = spawnX;
    this.heights = new Int32Array(rules.width);
    this.emptyFrom = new Int32Array(rows + 1);
    this.afterSpins = new Int32Array(rows + 2);
  }

  /** The danger of the last position rated, from 0 to 1. */
  get danger(): number {
    return dangerAt(this.base);
  }

  /** The attack that a position promises, less its risk. `rows` must be 0 at `top` and `top + 1`. */
  rate(rows: Readonly<Int32Array>, top: number, situation: Situation): number {
    const { garbage, tDelay } = situation;
    const headroom = this.ceiling - top - garbage;
    this.base = clamp(headroom, 0, CALM_HEADROOM) * FEATURE_COUNT;
    this.sum = 0;
    this.add(HEADROOM + clamp(headroom + 2, 0, 22));
    this.add(GARBAGE + Math.min(garbage, 12));
    this.add(SUPPLY + situation.held * 8 + Math.min(situation.piecesBeforeT, 7));
    this.add(BACK_TO_BACK + (situation.backToBack ? 4 : 0) + tDelay);

    // The rest is judged as it would be after the T-spins that are ready.
    const { slot, afterSpins } = this;
    let spun = 0;
    for (let nth = 0; nth < 2 && slot.find(rows, top, this.fullRow); nth++) {
      const { bottom, lines, missing } = slot;
      this.add(SLOT + ((nth * 2 + lines - 2) * 4 + tDelay) * 9 + missing);
      if (missing > 0) break;
      top -= lines;
      spun += lines;
      for (let y = 0; y <= top + 1; y++) afterSpins[y] = rows[y < bottom ? y : y + lines]!;
      rows = afterSpins;
    }
    this.addRows(rows, top, situation);
    this.addSurface();
    this.addWell(rows, situation.iDelay);
    this.add(
      CENTRE_HEADROOM + clamp(this.ceiling - this.centreHeight() - spun - garbage + 2, 0, 22),
    );
    return this.sum / UNIT;
  }

  private add(feature: number): void {
    this.sum += this.weights[this.base + feature]!;
    this.trace?.push(feature);
  }

  /** Goes down the rows, finding the columns' heights and the holes. */
  private addRows(rows: Readonly<Int32Array>, top: number, situation: Situation): void {
    const { fullRow, heights, emptyFrom } = this;
    let cover = 0;
    let above = 0;
    let rowsWithHoles = 0;
    let readyRows = 0;
    let extraGaps = 0;
    let buried = 0;
    let emptyCells = (emptyFrom[top] = 0);
    for (let y = top - 1; y >= 0; y--) {
      const row = rows[y]!;
      const empty = ~row & fullRow;
      const isReady = (empty & (empty - 1)) === 0;
      if (isReady) readyRows++;
      else extraGaps += popcount(empty & ~(empty << 1)) - 1;
      emptyFrom[y] = emptyCells += isReady ? 1 : popcount(empty);
      if ((empty & cover) !== 0) rowsWithHoles++;

      // Of the holes that are one above another, only the highest is a feature.
      for (let roofed = empty & above; roofed !== 0; roofed &= roofed - 1) {
        const hole = roofed & -roofed;
        const x = 31 - Math.clz32(hole);
        const depth = heights[x]! - y - 1;
        const open = empty & ~cover;
        const isBesideAir = (open & ((hole << 1) | (hole >> 1))) !== 0;
        if (isBesideAir || (open !== 0 && (spread(open, empty) & hole) !== 0)) {
          this.add(TUCK + (isBesideAir ? 6 : 0) + Math.min(depth, 6) - 1);
          if (isBesideAir) this.addOverhang(rows, x, y, (open & (hole << 1)) !== 0 ? 1 : -1);
          continue;
        }
        this.add(
          BURIED + (Math.min(buried, 3) * 2 + (isReady ? 1 : 0)) * 8 + Math.min(depth, 8) - 1,
        );
        if (buried++ === 0) this.addDigging(rows, x, y);
      }

      for (let tops = row & ~cover; tops !== 0; tops &= tops - 1) {
        heights[31 - Math.clz32(tops & -tops)] = y + 1;
      }
      cover |= row;
      above = row;
    }
    for (let bare = fullRow & ~cover; bare !== 0; bare &= bare - 1) {
      heights[31 - Math.clz32(bare & -bare)] = 0;
    }
    this.add(ROWS_WITH_HOLES + (situation.backToBack ? 16 : 0) + Math.min(rowsWithHoles, 15));
    this.add(READY_ROWS + Math.min(readyRows, 15));
    this.add(COMBO + Math.min(situation.combo, 7) * 4 + Math.min((readyRows / 3) | 0, 3));
    this.add(CELLS + Math.min(((2 * (top * this.width - emptyCells)) / this.width) | 0, 35));
    this.add(EXTRA_GAPS + Math.min(extraGaps, 19));
  }

  /** What it takes to uncover the hole at (x, y), and what that gains. */
  private addDigging(rows: Readonly<Int32Array>, x: number, y: number): void {
    const { emptyFrom } = this;
    const height = this.heights[x]!;
    const readyRow = this.fullRow ^ (1 << x);
    let shaft = 0;
    while (shaft < 4 && shaft <= y && rows[y - shaft] === readyRow) shaft++;
    this.add(DIGGING + Math.min(emptyFrom[y + 1]! - emptyFrom[height]!, 23));
    this.add(SHAFT + shaft * 5 + Math.min(height - y - 1, 5) - 1);
  }

  /** @param way - 1 if the open air is to the right of the hole at (x, y), and -1 if to its left. */
  private addOverhang(rows: Readonly<Int32Array>, x: number, y: number, way: number): void {
    // Shifted up by one, with a wall on each side, and a floor.
    const walls = ~(this.fullRow << 1);
    const below = y > 0 ? (rows[y - 1]! << 1) | walls : -1;
    const level = (rows[y]! << 1) | walls;
    const above = (rows[y + 1]! << 1) | walls;
    const twoBelow = y > 1 ? (rows[y - 2]! << 1) | walls : -1;
    const hole = x + 1;
    const behind = hole - way;
    const air = hole + way;
    const beyond = air + way;
    const cells =
      ((below >> hole) & 1) |
      (((below >> air) & 1) << 1) |
      (((below >> beyond) & 1) << 2) |
      (((level >> behind) & 1) << 3) |
      (((level >> beyond) & 1) << 4) |
      (((above >> beyond) & 1) << 5) |
      (((twoBelow >> hole) & 1) << 6) |
      (((twoBelow >> air) & 1) << 7) |
      (((rows[y + 2]! >> x) & 1) << 8);
    this.add(OVERHANG + cells);
  }

  private addSurface(): void {
    const { heights, width } = this;
    const { level, digits, stepFeatures, shapeFeatures } = this.surface;
    let first = 0;
    let second = 0;
    for (let x = 1; x < width; x++) {
      const step = heights[x]! - heights[x - 1]! + level;
      const third = digits[step]!;
      this.add(stepFeatures[step * width + x]!);
      if (x >= 3) this.add(shapeFeatures[(first * 49 + second * 7 + third) * width + x]!);
      first = second;
      second = third;
    }
  }

  private addWell(rows: Readonly<Int32Array>, iDelay: number): void {
    const { heights, width } = this;
    let well = 0;
    for (let x = 1; x < width; x++) if (heights[x]! < heights[well]!) well = x;
    const floor = heights[well]!;
    const readyRow = this.fullRow ^ (1 << well);
    let depth = 0;
    while (depth < 8 && rows[floor + depth] === readyRow) depth++;
    this.add(FLOOR + Math.min(floor, 13));
    this.add(WELL + iDelay * 9 + depth);
    this.add(WELL_PLACE + Math.min(well, width - 1 - well, 4) * 5 + Math.min(depth, 4));
    const next = Math.min(popcount(readyRow & ~rows[floor + depth]!), 4);
    const after = Math.min(popcount(readyRow & ~rows[floor + depth + 1]!), 4);
    this.add(NEXT_ROWS + (Math.min(depth, 4) * 5 + next) * 5 + after);
  }

  private centreHeight(): number {
    const { heights, spawnX } = this;
    let height = 0;
    for (let x = Math.max(spawnX - 1, 0); x <= Math.min(spawnX + 2, this.width - 1); x++) {
      height = Math.max(height, heights[x]!);
    }
    return height;
  }
}
