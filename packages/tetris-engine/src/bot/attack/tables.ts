// The evaluator is a set of lookup tables, laid end to end in one array of weights. A position has
// a few dozen features, each of which is an index into that array. Tables of shapes hold only one of
// each mirrored pair. A count or a depth that is past the end of its table takes the last entry.

/** The number of entries in each table. Where there are several factors, the last varies fastest. */
export const TABLE_SIZES = {
  /** The visible rows that are free above the stack once waiting garbage has risen, plus 2. */
  headroom: 23,
  /** The same, in the columns where pieces appear. */
  centreHeadroom: 23,
  /** The rows of garbage that are waiting, or whose hole is not yet known. */
  garbage: 13,
  /** The held piece or none, by the pieces before the next T. */
  supply: 8 * 8,
  /** Whether a back-to-back chain is running, by how soon there is a T. */
  backToBack: 2 * 4,
  /** Whether one is, by the rows that have a hole, whose clearing may break it. */
  rowsWithHoles: 2 * 16,
  /** The ready rows: those that lack only one cell. */
  readyRows: 16,
  /** The clears in the running combo, by the ready rows in threes. */
  combo: 8 * 4,
  /** The filled cells, in half rows. */
  cells: 36,
  /** The runs of empty cells beyond the first of each row. */
  extraGaps: 20,
  /** The height of the lowest column. */
  floor: 14,
  /** How soon there is an I, by the rows that the lowest column alone keeps from clearing. */
  well: 4 * 9,
  /** That column's distance from a wall, by those rows. */
  wellPlace: 5 * 5,
  /** Those rows, by the further cells that each of the next two lacks. */
  nextRows: 5 * 5 * 5,
  /** First or second slot, by double or triple, by how soon there is a T, by the cells it lacks. */
  slot: 2 * 2 * 4 * 9,
  /** A hole that a piece can slide to: whether it is the nearest such, by the height of its cover. */
  tuck: 2 * 6,
  /** A hole that none can: how many such are above it, by whether its row is ready, by its cover. */
  buried: 4 * 2 * 8,
  /** The empty cells in the rows that cover the highest buried hole. */
  digging: 24,
  /** The ready rows that uncovering that hole would open, by its cover. */
  shaft: 5 * 5,
  /** Two columns: their distance from a wall, by the step between them. */
  step: 5 * 17,
  /** Four columns: their distance from a wall, by the three steps between them. */
  surface: 3 * 7 * 7 * 7,
  /** Nine cells round a hole beside open air, which tell a T-spin in the making from a mistake. */
  overhang: 512,
} as const;

export type TableName = keyof typeof TABLE_SIZES;

const sum = (sizes: readonly number[]) => sizes.reduce((total, size) => total + size, 0);

export const clamp = (value: number, lowest: number, highest: number) =>
  Math.max(lowest, Math.min(value, highest));

/** Where a table begins. */
export const startOf = (name: TableName) =>
  sum(Object.values(TABLE_SIZES).slice(0, Object.keys(TABLE_SIZES).indexOf(name)));

export const FEATURE_COUNT = /* @__PURE__ */ sum(Object.values(TABLE_SIZES));

/**
 * What each feature is worth, in rows of attack: `calm + danger * tense`, where danger runs from 0
 * on a low stack to 1 at the top. The two large tables of shapes have no `tense` part.
 */
export interface AttackWeights {
  readonly calm: Float32Array;
  readonly tense: Float32Array;
}

/** Weights as they are kept in the source: by table, and in hundredths of a row. */
export type PackedWeights = Readonly<
  Record<keyof AttackWeights, Readonly<Partial<Record<TableName, readonly number[]>>>>
>;

/** A table that is left out is all zeros. */
export function unpackWeights(packed: PackedWeights): AttackWeights {
  const unpack = (tables: PackedWeights["calm"]) => {
    const weights = new Float32Array(FEATURE_COUNT);
    for (const [name, table] of Object.entries(tables)) {
      weights.set(
        table.map((hundredths) => hundredths / 100),
        startOf(name as TableName),
      );
    }
    return weights;
  };
  return { calm: unpack(packed.calm), tense: unpack(packed.tense) };
}
