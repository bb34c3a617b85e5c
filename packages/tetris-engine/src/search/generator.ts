// The move generator. It has two ways to the same list:
//
// - While the piece is high enough to turn freely above the stack, it can drop into every column in
//   every rotation. If sliding then takes it to every other position that it fits in, its
//   placements are just the positions with no room below, and `sweep` reads them off row by row.
// - Otherwise `Flood` follows every shift, fall and kick.
import { NOT_TURNED } from "../core.js";
import { PIECE_TYPES, T_PIECE } from "../pieces.js";
import type { Tables } from "../tables.js";
import { popcount, spread } from "./bits.js";
import { Flood, type Start } from "./flood.js";
import { Footprint } from "./footprint.js";
import { appendMoves, NO_SPIN, packMove } from "./move.js";
import type { Stack } from "./stack.js";

const NEEDS_TURNS = -1;

/** A list with room for any piece's moves: every corner, rotation and spin. */
export const newMoveList = ({ rules, rows }: Tables) => new Int32Array(rules.width * rows * 4 * 3);

/** Finds the placements of one piece under one rule set. */
export class Generator {
  /** By rotation. */
  declare readonly footprints: readonly Footprint[];
  /** The rotations that differ in their cells. */
  declare private readonly distinct: readonly Footprint[];
  /** How many placements the piece has on a stack with no overhang. */
  declare private readonly straightDrops: number;
  /** How far its cells can be below its centre, and the highest centre at which it turns freely. */
  declare private readonly reachDown: number;
  declare private readonly highestCentre: number;
  declare private readonly flood: Flood;
  declare private readonly hasSpins: boolean;
  /** Where it appears, and where it is if it then falls a row. */
  declare private readonly spawn: Start;
  declare private readonly fallen: Start;
  declare private readonly mayOverlap: boolean;
  declare private readonly scratch: Int32Array;

  constructor(tables: Tables, piece: number, scratch: Int32Array) {
    const { rules } = tables;
    const shapes = tables.shapes.slice(piece * 4, piece * 4 + 4);
    const most = (measure: (shape: (typeof shapes)[0]) => number) =>
      Math.max(...shapes.map(measure)) | 0;
    this.footprints = shapes.map((shape) => new Footprint(tables, shape));
    this.distinct = this.footprints.filter(({ shape, twin }) => twin === shape.rotation);
    this.straightDrops = this.distinct.reduce((sum, { lefts }) => sum + popcount(lefts), 0);
    this.reachDown = most((it) => it.centreY);
    const turningWidth = most((it) => it.centreX) + most((it) => it.width - it.centreX);
    this.highestCentre =
      turningWidth > rules.width
        ? -tables.rows
        : tables.rows - most((it) => it.height - it.centreY);
    this.flood = new Flood(tables, this.footprints);
    this.hasSpins = rules.spins && piece === T_PIECE;
    const shape = shapes[0]!;
    const left = tables.spawnX - shape.centreX;
    const bottom = tables.spawnY - shape.centreY;
    const fall = rules.spawn.fall && bottom > 0 ? 1 : 0;
    this.spawn = { shape, left, bottom, lastMove: NOT_TURNED };
    this.fallen = { shape, left, bottom: bottom - fall, lastMove: NOT_TURNED };
    this.mayOverlap = rules.blockOut === "lock";
    this.scratch = scratch;
  }

  isSpawnBlocked(stack: Stack): boolean {
    const { shape, left, bottom } = this.spawn;
    return bottom < stack.top && stack.overlaps(shape, left, bottom);
  }

  /** Where a new piece starts, or null if it would end the game by appearing. */
  startOn(stack: Stack): Start | null {
    const { fallen } = this;
    if (fallen.bottom >= stack.top) return fallen;
    if (!this.mayOverlap && this.isSpawnBlocked(stack)) return null;
    return stack.overlaps(fallen.shape, fallen.left, fallen.bottom) ? this.spawn : fallen;
  }

  /**
   * Writes the moves to `out`, or only counts them if it is null. Returns how many there are.
   *
   * @param tellSpins - Whether to tell a T's spins apart, if the rules have them.
   */
  generate(stack: Stack, start: Start, tellSpins: boolean, out: Int32Array | null): number {
    const { flood } = this;
    const spins = tellSpins && this.hasSpins;
    const roof = stack.roof();
    const centre = start.bottom + start.shape.centreY;
    const lowest = centre > this.highestCentre ? -1 : centre - this.reachDown;
    // From `lowest` down the sky is open to it. Could a kick from higher up lead somewhere new?
    const isAloft = lowest >= stack.top;
    if (isAloft && !spins) {
      const count = this.sweep(stack.rows, out === null ? roof : stack.top, out);
      if (count !== NEEDS_TURNS) return count;
    }
    if (isAloft && lowest >= (spins ? stack.top : roof - 1) + flood.maxDrop) {
      flood.fromSky(stack, roof);
    } else {
      flood.from(stack, start);
    }
    return flood.list(stack, start, spins, out ?? this.scratch);
  }

  /**
   * Goes down from row `from`, above which nothing is hidden. Each column has one straight drop,
   * and one more placement for each time that room opens up again under an overhang.
   */
  private sweep(rows: Int32Array, from: number, out: Int32Array | null): number {
    const { distinct } = this;
    let count = this.straightDrops;
    let listed = 0;
    for (let index = 0; index < distinct.length; index++) {
      const footprint = distinct[index]!;
      let above = footprint.fitsAt(rows, from);
      for (let y = from - 1; y >= -1; y--) {
        const here = y < 0 ? 0 : footprint.fitsAt(rows, y);
        const opened = here & ~above;
        if (opened !== 0) {
          if (spread(here & above, here) !== here) return NEEDS_TURNS;
          count += popcount(opened);
        }
        if (out !== null) {
          const move = packMove(footprint.shape.rotation, 0, y + 1, NO_SPIN);
          listed = appendMoves(out, listed, move, above & ~here);
        }
        above = here;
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
    const scratch = newMoveList(tables);
    generators = PIECE_TYPES.map((_, piece) => new Generator(tables, piece, scratch));
    cache.set(tables, generators);
  }
  return generators;
}
