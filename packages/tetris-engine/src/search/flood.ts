// The complete search for one piece's positions. A position is a rotation and a corner, and a set
// of positions is one word for each rotation and row, with bit x for the corner in column x. So
// each step below moves the piece from a whole row of positions at once.
//
// The word for a rotation and row is at `rowAt(rotation) + row`. Empty words pad each rotation,
// so that a kick through the floor or the ceiling needs no test of its own.
import { TURNED_BY_FIFTH_TEST, NOT_TURNED } from "../core.js";
import type { Shape, Tables } from "../tables.js";
import { shifted, spread } from "./bits.js";
import type { Footprint } from "./footprint.js";
import { appendMoves, FULL_SPIN, MINI_SPIN, NO_SPIN, packMove } from "./move.js";
import type { Stack } from "./stack.js";

/** More than the farthest that the rules let a turn move a corner. */
const PADDING = 32;
const STRIDE = 128;
const rowAt = (rotation: number) => rotation * STRIDE + PADDING;

/** Where the fifth test is in a list of kicks. */
const FIFTH_TEST = 8;

/** A way to turn into a rotation. */
interface Entry {
  /** `rowAt` of the rotation that it turns from. */
  readonly from: number;
  readonly kicks: Int32Array;
  readonly isQuarterTurn: boolean;
}

/** Where a piece is when a search begins. */
export interface Start {
  readonly shape: Shape;
  readonly left: number;
  readonly bottom: number;
  readonly lastMove: number;
}

export class Flood {
  /** The most rows that a turn or a fall can lower the corner by, and a turn raise it by. */
  declare readonly maxDrop: number;
  declare private readonly maxRise: number;
  declare private readonly footprints: readonly Footprint[];
  /** By rotation. */
  declare private readonly entries: readonly (readonly Entry[])[];
  declare private readonly rows: number;
  declare private readonly fits: Int32Array;
  declare private readonly reached: Int32Array;
  /** What `list` has listed, by twin and spin, in the row that it is at. */
  declare private readonly listed: Int32Array;
  /** From this row up, both sets still hold every position of an empty field. */
  declare private stale: number;
  /** Of what `turnsInto` last found, the positions that the fifth test reaches and that others do. */
  declare private byFifthTest: number;
  declare private byOtherTests: number;

  constructor({ rules, rows }: Tables, footprints: readonly Footprint[]) {
    this.footprints = footprints;
    this.entries = footprints.map((_, to) =>
      (rules.halfTurns ? [1, 3, 2] : [1, 3]).map((quarters) => ({
        from: rowAt((to - quarters) & 3),
        kicks: Int32Array.from(footprints[(to - quarters) & 3]!.shape.kicks[quarters]!),
        isQuarterTurn: quarters !== 2,
      })),
    );
    const rises = this.entries.flat().flatMap(({ kicks }) => [...kicks].filter((_, at) => at & 1));
    this.maxDrop = -Math.min(-1, ...rises) | 0;
    this.maxRise = Math.max(0, ...rises) | 0;
    this.rows = rows;
    this.fits = new Int32Array(4 * STRIDE);
    this.reached = new Int32Array(4 * STRIDE);
    this.listed = new Int32Array(4 * 3);
    this.stale = rows;
    this.byFifthTest = this.byOtherTests = 0;
  }

  /** Searches from everywhere that the piece can drop straight to. Nothing is hidden above `roof`. */
  fromSky(stack: Stack, roof: number): void {
    this.survey(stack);
    while (this.advance(roof - 1));
  }

  /** Searches from one position, which in the NES's rules may overlap the stack. */
  from(stack: Stack, { shape, left, bottom }: Start): void {
    const { reached } = this;
    this.survey(stack);
    this.stale = this.rows;
    reached.fill(0);
    reached[rowAt(shape.rotation) + bottom] = 1 << left;
    let highest = bottom;
    while (this.advance(Math.min(highest + this.maxRise, this.rows - 1))) {
      for (let y = Math.min(highest + this.maxRise, this.rows - 1); y > highest; y--) {
        for (let rotation = 0; rotation < 4; rotation++) {
          if (reached[rowAt(rotation) + y] !== 0) highest = y;
        }
      }
    }
  }

  /** Lists the resting positions that were reached, once for each set of cells and spin. */
  list(stack: Stack, start: Start, spins: boolean, out: Int32Array): number {
    const { fits, reached, listed, footprints } = this;
    let count = 0;
    for (let y = Math.min(stack.top, this.rows - 1); y >= 0; y--) {
      for (let rotation = 0; rotation < 4; rotation++) {
        const at = rowAt(rotation) + y;
        const resting = reached[at]! & ~fits[at - 1]!;
        listed[rotation * 3] = listed[rotation * 3 + 1] = listed[rotation * 3 + 2] = 0;
        if (resting === 0) continue;
        const footprint = footprints[rotation]!;
        count = spins
          ? this.listSpins(stack, start, footprint, y, resting, out, count)
          : this.listRow(footprint, y, NO_SPIN, resting, out, count);
      }
    }
    return count;
  }

  /** Finds where the piece fits, and marks as reached what lies straight below the sky. */
  private survey({ rows, top }: Stack): void {
    const { fits, reached, footprints } = this;
    const end = Math.max(top, this.stale);
    this.stale = top;
    for (let rotation = 0; rotation < 4; rotation++) {
      const footprint = footprints[rotation]!;
      const base = rowAt(rotation);
      let sky = footprint.lefts;
      let y = Math.min(end - 1, this.rows - footprint.shape.height);
      for (; y >= top; y--) fits[base + y] = reached[base + y] = sky;
      for (; y >= 0; y--) reached[base + y] = sky &= fits[base + y] = footprint.fitsAt(rows, y);
    }
  }

  /** One pass down from row `highest`, over what is not reached yet. Returns whether it gained. */
  private advance(highest: number): boolean {
    const { fits, reached } = this;
    let gained = false;
    for (let y = highest; y >= 0; y--) {
      for (let rotation = 0; rotation < 4; rotation++) {
        const at = rowAt(rotation) + y;
        const open = fits[at]!;
        const known = reached[at]!;
        if ((open & ~known) === 0) continue;
        let found = spread((known | (known << 1) | (known >> 1) | reached[at + 1]!) & open, open);
        if (found !== open) found |= spread(this.turnsInto(rotation, y, open & ~found), open);
        if ((found & ~known) === 0) continue;
        reached[at] = known | found;
        gained = true;
      }
    }
    return gained;
  }

  /** Which of the `wanted` positions, all of which fit, a turn leads to from one that is reached. */
  private turnsInto(rotation: number, y: number, wanted: number): number {
    const { fits, reached } = this;
    const entries = this.entries[rotation]!;
    const base = rowAt(rotation);
    let byFifthTest = 0;
    let byOtherTests = 0;
    for (let index = 0; index < entries.length; index++) {
      const { from, kicks, isQuarterTurn } = entries[index]!;
      for (let test = 0; test < kicks.length; test += 2) {
        const dx = kicks[test]!;
        const row = y - kicks[test + 1]!;
        let sources = reached[from + row]! & shifted(wanted, -dx);
        // A turn takes the first test that fits.
        for (let earlier = 0; earlier < test && sources !== 0; earlier += 2) {
          sources &= ~shifted(fits[base + row + kicks[earlier + 1]!]!, -kicks[earlier]!);
        }
        if (sources === 0) continue;
        if (test === FIFTH_TEST && isQuarterTurn) byFifthTest |= shifted(sources, dx);
        else byOtherTests |= shifted(sources, dx);
      }
    }
    this.byFifthTest = byFifthTest;
    this.byOtherTests = byOtherTests;
    return byFifthTest | byOtherTests;
  }

  private listRow(
    { shape, twin }: Footprint,
    y: number,
    spin: number,
    lefts: number,
    out: Int32Array,
    count: number,
  ): number {
    const fresh = lefts & ~this.listed[twin * 3 + spin]!;
    this.listed[twin * 3 + spin]! |= fresh;
    return appendMoves(out, count, packMove(shape.rotation, 0, y, spin), fresh);
  }

  /** Lists a T's `resting` positions once for each spin that some last move gives them. */
  private listSpins(
    stack: Stack,
    start: Start,
    footprint: Footprint,
    y: number,
    resting: number,
    out: Int32Array,
    count: number,
  ): number {
    const { shape } = footprint;
    const { three, front } = footprint.cornersAt(stack, y);
    const cornered = resting & three;
    if (cornered === 0) return this.listRow(footprint, y, NO_SPIN, resting, out, count);

    const at = rowAt(shape.rotation) + y;
    const open = this.fits[at]!;
    const here = this.reached[at]!;
    let unturned = ((here << 1) | (here >> 1) | this.reached[at + 1]!) & open;
    this.turnsInto(shape.rotation, y, cornered & open);
    let { byFifthTest, byOtherTests } = this;
    if (start.shape === shape && start.bottom === y) {
      if (start.lastMove === NOT_TURNED) unturned |= 1 << start.left;
      else if (start.lastMove === TURNED_BY_FIFTH_TEST) byFifthTest |= 1 << start.left;
      else byOtherTests |= 1 << start.left;
    }
    const full = cornered & (byFifthTest | (byOtherTests & front));
    count = this.listRow(footprint, y, NO_SPIN, resting & (unturned | ~cornered), out, count);
    count = this.listRow(footprint, y, MINI_SPIN, cornered & byOtherTests & ~front, out, count);
    return this.listRow(footprint, y, FULL_SPIN, full, out, count);
  }
}
