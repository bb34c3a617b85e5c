import type { RuleName } from "@x/bowling";

/** How a rule set looks. The library does all the scoring. */
export interface Lane {
  /** The boxes in each of the first nine frames, then in the tenth. */
  readonly boxes: readonly [number, number];
  /** Where each pin stands, from pin 1: its column, 0 to 6, and its row from the back, 0 to 3. */
  readonly spots: readonly (readonly [column: number, row: number])[];
  /** What to write on the pins, if not their numbers. */
  readonly labels?: readonly number[];
  /** A game in progress, for the first visit. */
  readonly sample: string;
}

// prettier-ignore
const TRIANGLE = [[3, 3], [2, 2], [4, 2], [1, 1], [3, 1], [5, 1], [0, 0], [2, 0], [4, 0], [6, 0]] as const;
// prettier-ignore
const WEDGE = [[0, 0], [1.5, 1.5], [3, 3], [4.5, 1.5], [6, 0]] as const;

export const LANES: Readonly<Record<RuleName, Lane>> = {
  "ten-pin": { boxes: [2, 3], spots: TRIANGLE, sample: "X 7/ 9- X (8)1 X X" },
  world: { boxes: [2, 2], spots: TRIANGLE, sample: "X 7/ 9- X (8)1 X X" },
  candlepin: { boxes: [3, 3], spots: TRIANGLE, sample: "621 7/ 531 X 432" },
  duckpin: { boxes: [3, 3], spots: TRIANGLE, sample: "8/ 711 X 63- 9/" },
  "five-pin": { boxes: [3, 3], spots: WEDGE, labels: [2, 3, 5, 3, 2], sample: "X 8/ 553 X" },
};
