// The features of a stack, a row at a time: bit x of each mask below is column x.
import { popcount } from "./bits.js";
import type { Stack } from "./stack.js";

const TABLE_BITS = 10;
const TABLE_MASK = (1 << TABLE_BITS) - 1;
const BIT_COUNTS = /* @__PURE__ */ Uint8Array.from({ length: TABLE_MASK + 1 }, (_, n) =>
  popcount(n),
);

/** One look-up for a field of the usual width. */
const count = (mask: number) =>
  mask <= TABLE_MASK ? BIT_COUNTS[mask & TABLE_MASK]! : popcount(mask);

/**
 * Writes the seven features of a stack. Both kinds of transition are counted from those of an empty
 * field, which shifts every score alike and spares a look at the empty rows.
 */
export function measure({ rows, top, fullRow }: Stack, out: Int32Array, at: number): void {
  const rightWall = (fullRow + 1) >>> 1;
  let gaps = 0;
  let ceilings = 0;
  let holes = 0;
  let wells = 0;
  let rowsWithHoles = 0;
  let holeColumns = 0;
  let lowestHole = 0;
  // Where neighbours are level, and where the right one is 1 or 2 higher or lower.
  let level = 0;
  let up1 = 0;
  let up2 = 0;
  let down1 = 0;
  let down2 = 0;

  let cover = 0;
  let above = 0;
  // The columns whose highest cell is 1 and 2 rows above this one.
  let peaks1 = 0;
  let peaks2 = 0;
  for (let y = top - 1; y >= -1; y--) {
    const row = y < 0 ? fullRow : rows[y]!;
    const peaks = row & ~cover;
    level |= peaks & (peaks >> 1);
    up1 |= peaks & (peaks1 >> 1);
    up2 |= peaks & (peaks2 >> 1);
    down1 |= peaks1 & (peaks >> 1);
    down2 |= peaks2 & (peaks >> 1);
    if (y < 0) break;
    peaks2 = peaks1;
    peaks1 = peaks;

    const empty = row ^ fullRow;
    const gapStarts = empty & ~(empty << 1);
    gaps += count(gapStarts);
    let well = gapStarts & ((row >> 1) | rightWall);
    for (let below = y - 1; well !== 0; below--) {
      wells += count(well);
      well = below < 0 ? 0 : well & ~rows[below]!;
    }
    const covered = empty & cover;
    if (covered !== 0) {
      holes += count(covered);
      ceilings += count(empty & above);
      rowsWithHoles++;
      holeColumns |= covered;
      lowestHole = y;
    }
    cover |= row;
    above = row;
  }

  let holeDepth = 0;
  if (holeColumns !== 0) {
    for (let y = lowestHole, hollow = 0; y < top; y++) {
      holeDepth += count(rows[y]! & hollow);
      hollow |= ~rows[y]!;
    }
  }
  out[at] = 2 * (gaps - top);
  out[at + 1] = 2 * ceilings;
  out[at + 2] = holes;
  out[at + 3] = wells;
  out[at + 4] = holeDepth;
  out[at + 5] = rowsWithHoles;
  out[at + 6] = any(level) + any(up1) + any(up2) + any(down1) + any(down2);
}

/** 1 if a mask has a bit set, and otherwise 0, without a branch. */
const any = (mask: number) => -mask >>> 31;
