// The move generator, over the sets of positions.ts.
//
// A piece that is high enough to turn freely above the stack can drop into every column in every
// rotation. Then one pass down the rows, `dropAndSlide`, finds nearly everything, and kicks are
// tried only for the few rows that it leaves a pocket in. Any other piece is followed step by step
// from where it is, by `flood`.
import { PIECE_TYPES, T_PIECE } from "../rules/pieces.js";
import type { Shape, Tables } from "../rules/tables.js";
import { popcount, spread } from "./bits.js";
import { Footprint } from "./footprint.js";
import { appendMoves, bottomOf, leftOf, mostMoves, NO_SPIN, packMove, rotationOf } from "./move.js";
import { enterRow, fits, reached, wordAt } from "./positions.js";
import { sortBySpin } from "./spins.js";
import type { Stack } from "./stack.js";

/** Rows in which the piece fits somewhere that it hasn't reached, each as `row * 4 + rotation`. */
const pockets = /* @__PURE__ */ new Int32Array(4 * 64);
const bySpin = /* @__PURE__ */ new Int32Array(3);
/** What has been listed of one row, by original and spin. */
const listed = /* @__PURE__ */ new Int32Array(4 * 3);

const most = <T>(items: readonly T[], measure: (item: T) => number) =>
  Math.max(...items.map(measure)) | 0;

/** Finds the placements of one piece under one rule set. */
export class Generator {
  /** By rotation. */
  declare readonly footprints: readonly Footprint[];
  /** The rotations that are their own original, and the rest. */
  declare private readonly distinct: readonly Footprint[];
  declare private readonly copies: readonly Footprint[];
  /** How many placements the piece has on a stack with no overhang. */
  declare readonly straightDrops: number;
  /** Whether a turn can change its cells, as that of an O can't. */
  declare readonly turns: boolean;
  /** Whether it spins by the T's rule of corners, and when it is turned in and can't move. */
  declare readonly spinsByCorners: boolean;
  declare readonly spinsWhenStuck: boolean;
  /** The most rows that one step lowers its corner by, and raises it by. */
  declare readonly maxDrop: number;
  declare readonly maxRise: number;
  /** How far its corner can be below its centre, and the highest centre at which it turns freely. */
  declare readonly maxCentreY: number;
  declare readonly highestCentre: number;
  /** Takes the moves that are only being counted. */
  declare private readonly scratch: Int32Array;
  declare private pocketCount: number;

  constructor(tables: Tables, piece: number, scratch: Int32Array) {
    const { rules, rows } = tables;
    const shapes: Shape[] = tables.shapes.slice(piece * 4, piece * 4 + 4);
    this.footprints = shapes.map((shape) => new Footprint(tables, shape));
    this.distinct = this.footprints.filter(({ rotation, original }) => original === rotation);
    this.copies = this.footprints.filter(({ rotation, original }) => original !== rotation);
    this.straightDrops = this.distinct.reduce((sum, { lefts }) => sum + popcount(lefts), 0);
    const kicks = this.footprints.flatMap((footprint) => footprint.kicks);
    this.turns = this.distinct.length > 1 || kicks.some((it) => (it.left | it.right | it.up) !== 0);
    this.spinsByCorners = rules.spins && piece === T_PIECE;
    this.spinsWhenStuck = tables.allSpins;
    this.maxDrop = most(kicks, ({ up }) => Math.max(1, -up));
    this.maxRise = most(kicks, ({ up }) => Math.max(0, up));
    this.maxCentreY = most(shapes, (it) => it.centreY);
    const span = most(shapes, (it) => it.centreX) + most(shapes, (it) => it.width - it.centreX);
    this.highestCentre =
      span > rules.width ? -rows : rows - most(shapes, (it) => it.height - it.centreY);
    this.scratch = scratch;
    this.pocketCount = 0;
  }

  /**
   * Writes the moves to `out`, or only counts them if it is null. Returns how many there are.
   *
   * @param tellSpins - Whether to tell spins apart, if the rules have them.
   */
  generate(stack: Stack, start: number, tellSpins: boolean, out: Int32Array | null): number {
    const { top } = stack;
    const spins = tellSpins && (this.spinsByCorners || this.spinsWhenStuck);
    const centre = bottomOf(start) + this.footprints[rotationOf(start)]!.shape.centreY;
    /** Above the stack, it can be anywhere at this row or lower. */
    const aloft = centre > this.highestCentre ? -1 : centre - this.maxCentreY;
    if (aloft >= top) {
      // Counting needs no row above the highest overhang.
      const from = out === null && !spins ? stack.roof() : top;
      const count = this.dropAndSlide(stack.rows, from);
      if (!spins && (this.pocketCount === 0 || !this.turns)) {
        return out === null ? count : this.listDistinct(top, out);
      }
      // No kick that matters starts above this row.
      const highestSource = (spins ? top : stack.roof() - 1) + this.maxDrop;
      if (highestSource <= aloft) {
        this.survey(stack, from + 1, Math.max(highestSource + this.maxRise, top), true);
        const gained = this.kickIntoPockets(Math.max(highestSource, top));
        if (out === null && !spins) return gained ? this.recount(from) : count;
        return this.list(stack, start, spins, out ?? this.scratch);
      }
    }
    this.flood(stack, start);
    return this.list(stack, start, spins, out ?? this.scratch);
  }

  /**
   * Drops and slides each distinct rotation down from row `from`, at which it is wherever it fits.
   * Returns the number of placements: one in each column, and one for each slide under a ledge.
   */
  private dropAndSlide(rows: Int32Array, from: number): number {
    const { distinct } = this;
    let count = this.straightDrops;
    let pocketCount = 0;
    for (let index = 0; index < distinct.length; index++) {
      const footprint = distinct[index]!;
      const { rotation } = footprint;
      let here = -1;
      for (let y = from; y >= 0; y--) {
        const open = footprint.fitsAt(rows, y);
        here &= open;
        if (here !== open) {
          const slid = spread(here, open);
          count += popcount(slid ^ here);
          if (slid !== open) pockets[pocketCount++] = y * 4 + rotation;
          here = slid;
        }
        fits[wordAt(rotation, y)] = open;
        reached[wordAt(rotation, y)] = here;
      }
    }
    this.pocketCount = pocketCount;
    return count;
  }

  /** Finds where the piece fits in rows `from` to `to`, and marks all or none of it as reached. */
  private survey({ rows, top }: Stack, from: number, to: number, isReached: boolean): void {
    const { distinct } = this;
    for (let index = 0; index < distinct.length; index++) {
      const footprint = distinct[index]!;
      const { rotation, lefts, highest } = footprint;
      for (let y = from; y <= to; y++) {
        const open = y > highest ? 0 : y < top ? footprint.fitsAt(rows, y) : lefts;
        fits[wordAt(rotation, y)] = open;
        reached[wordAt(rotation, y)] = isReached ? open : 0;
      }
    }
  }

  /** Gives each copy its original's positions, in the rows up to `highest`. */
  private copyOriginals(highest: number): void {
    const { copies } = this;
    for (let index = 0; index < copies.length; index++) {
      const { rotation, original } = copies[index]!;
      for (let y = 0; y <= highest; y++)
        reached[wordAt(rotation, y)] = reached[wordAt(original, y)]!;
    }
  }

  /** Goes round the pockets until none gains. Returns whether any did. */
  private kickIntoPockets(highest: number): boolean {
    const { footprints, copies, pocketCount } = this;
    this.copyOriginals(highest);
    let count = pocketCount;
    for (let index = 0; index < copies.length; index++) {
      const { rotation, original } = copies[index]!;
      for (let at = 0; at < pocketCount; at++) {
        if ((pockets[at]! & 3) === original) pockets[count++] = pockets[at]! - original + rotation;
      }
    }
    let gained = false;
    for (let at = 0, settled = 0; settled < count; at = at + 1 < count ? at + 1 : 0) {
      if (enterRow(footprints[pockets[at]! & 3]!, pockets[at]! >> 2)) {
        gained = true;
        settled = 0;
      }
      settled++;
    }
    return gained;
  }

  /** Follows the piece from one position, which under the NES's rules may overlap the stack. */
  private flood(stack: Stack, start: number): void {
    const { footprints, maxRise } = this;
    const bottom = bottomOf(start);
    // Rows are surveyed only as far up as a kick from the highest position so far can look.
    const margin = 2 * maxRise + this.maxDrop;
    let surveyed = Math.max(bottom + margin, stack.top + 1);
    this.survey(stack, 0, surveyed, false);
    this.copyOriginals(surveyed);
    reached[wordAt(rotationOf(start), bottom)] = 1 << leftOf(start);
    for (let highest = bottom, gained = true; gained;) {
      gained = false;
      for (let y = highest + maxRise; y >= 0; y--) {
        for (let rotation = 0; rotation < 4; rotation++) {
          if (!enterRow(footprints[rotation]!, y)) continue;
          gained = true;
          if (y > highest) highest = y;
        }
      }
      for (; surveyed < highest + margin; surveyed++) {
        this.survey(stack, surveyed + 1, surveyed + 1, false);
        for (let rotation = 0; rotation < 4; rotation++)
          reached[wordAt(rotation, surveyed + 1)] = 0;
      }
    }
  }

  /** Counts the placements, given that above row `from` each column has its one straight drop. */
  private recount(from: number): number {
    const { distinct, copies } = this;
    for (let index = 0; index < copies.length; index++) {
      const { rotation, original } = copies[index]!;
      for (let y = 0; y < from; y++) reached[wordAt(original, y)]! |= reached[wordAt(rotation, y)]!;
    }
    let count = this.straightDrops;
    for (let index = 0; index < distinct.length; index++) {
      const { rotation } = distinct[index]!;
      for (let at = wordAt(rotation, 0), end = at + from; at < end; at++) {
        const entered = reached[at]! & ~reached[at + 1]!;
        if (entered !== 0) count += popcount(entered);
      }
    }
    return count;
  }

  /** Lists the resting positions of the distinct rotations. */
  private listDistinct(top: number, out: Int32Array): number {
    const { distinct } = this;
    let count = 0;
    for (let index = 0; index < distinct.length; index++) {
      const { rotation } = distinct[index]!;
      for (let y = 0; y <= top; y++) {
        const resting = reached[wordAt(rotation, y)]! & ~fits[wordAt(rotation, y - 1)]!;
        count = appendMoves(out, count, packMove(rotation, 0, y, NO_SPIN), resting);
      }
    }
    return count;
  }

  /** Lists the resting positions of every rotation, once for each set of cells and spin. */
  private list(stack: Stack, start: number, spins: boolean, out: Int32Array): number {
    let count = 0;
    for (let y = 0; y <= stack.top; y++) {
      for (let rotation = 0; rotation < 4; rotation++) {
        const footprint = this.footprints[rotation]!;
        const { original } = footprint;
        const resting = reached[wordAt(rotation, y)]! & ~fits[wordAt(original, y - 1)]!;
        if (original === rotation)
          listed[original * 3] = listed[original * 3 + 1] = listed[original * 3 + 2] = 0;
        if (resting === 0) continue;
        if (spins) sortBySpin(this, stack, start, footprint, y, resting, bySpin);
        else bySpin[NO_SPIN] = resting;
        for (let spin = 0; spin < (spins ? 3 : 1); spin++) {
          const fresh = bySpin[spin]! & ~listed[original * 3 + spin]!;
          listed[original * 3 + spin]! |= fresh;
          count = appendMoves(out, count, packMove(rotation, 0, y, spin), fresh);
        }
      }
    }
    return count;
  }
}

const cache = new WeakMap<Tables, readonly Generator[]>();

/** A rule set's generators, by piece. */
export function generatorsFor(tables: Tables): readonly Generator[] {
  let generators = cache.get(tables);
  if (!generators) {
    const scratch = new Int32Array(mostMoves(tables));
    generators = PIECE_TYPES.map((_, piece) => new Generator(tables, piece, scratch));
    cache.set(tables, generators);
  }
  return generators;
}
