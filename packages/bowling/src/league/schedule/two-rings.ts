// A balanced round robin for the numbers of teams that the circle method can't balance.
//
// The teams stand in two rings of q places, where q is odd, and if that leaves two over they stand
// at the centre. There are q pairs of lanes in a ring too, and one at the centre for those two.
// A pattern is a list of q matches, one for each pair of lanes, some of them perhaps missing.
// Turning a pattern moves each of its teams and lanes one place on. The q turns of a full pattern
// are q weeks, and the q turns of a single match make up one week.
//
// So a team's lanes are its own place plus the offsets, lane minus place, of its ring's teams in
// the patterns. The design is balanced if no offset comes up more than twice in a ring. Who meets
// whom is fixed by the patterns, and a seeded search moves their matches between lanes until then.

/** A team's ring, 0 or 1, and its place there. A team at the centre has a place of -1. */
type Seat = readonly [ring: number, place: number];
type Meeting = readonly [Seat, Seat];

interface Pattern {
  /** The match on each pair of lanes of the ring. */
  readonly lanes: (Meeting | undefined)[];
  /** The match on the centre's lanes. */
  readonly centre?: Meeting;
}

const CENTRE = -1;
/** How often the search takes a step that makes one more clash, to get out of a dead end. */
const UPHILL = 0.004;
/** Enough for all but 52, 64, 76, 88 and 100 teams, where the search stops a few clashes short. */
const MAX_STEPS = 5_000_000;

const range = (length: number, from = 0) => Array.from({ length }, (_, i) => from + i);

function patternsFor(q: number, hasCentre: boolean): Pattern[] {
  const within = (place: number) =>
    [0, 1].map((ring): Meeting => [
      [ring, place],
      [ring, q - place],
    ]);
  const across = (place: number) =>
    [place, q - place].map((at): Meeting => [
      [0, at],
      [1, q - at],
    ]);
  const single = (distance: number) =>
    range(q).map((lane): Meeting | undefined =>
      lane === 0
        ? [
            [0, 0],
            [1, distance],
          ]
        : undefined,
    );
  if (!hasCentre) {
    const full: Meeting[] = [
      [
        [0, 0],
        [1, 0],
      ],
      ...range((q - 1) / 2, 1).flatMap(within),
    ];
    return [{ lanes: full }, ...range(q - 1, 1).map((distance) => ({ lanes: single(distance) }))];
  }
  // The centre's lanes take one team of each ring, so each full pattern needs a match across them.
  const withCentre = (ring: number, [centre, ...others]: Meeting[]): Pattern => ({
    centre,
    lanes: [
      [
        [0, CENTRE],
        [ring, 0],
      ],
      [
        [1, CENTRE],
        [1 - ring, 0],
      ],
      ...others,
    ],
  });
  const later = range((q - 3) / 2, 2);
  return [
    {
      lanes: single(0),
      centre: [
        [0, CENTRE],
        [1, CENTRE],
      ],
    },
    withCentre(0, [...across(1), ...later.flatMap(within)]),
    withCentre(1, [...later.flatMap(across), ...within(1)]),
  ];
}

/** Swaps matches between the lanes of a pattern until no offset comes up more than twice. */
function balance(patterns: readonly Pattern[], q: number): void {
  const uses = new Int32Array(2 * q);
  let clashes = 0;
  const offsetOf = (seat: Seat, lane: number) => seat[0] * q + ((lane - seat[1] + q) % q);
  const count = (meeting: Meeting | undefined, lane: number, by: 1 | -1) => {
    for (let side = 0; meeting && side < 2; side++) {
      if (meeting[side]![1] === CENTRE) continue;
      const offset = offsetOf(meeting[side]!, lane);
      if (Math.max(uses[offset]!, (uses[offset]! += by)) > 2) clashes += by;
    }
  };
  const swap = ({ lanes }: Pattern, a: number, b: number) => {
    const atA = lanes[a];
    count(atA, a, -1);
    count(lanes[b], b, -1);
    count((lanes[a] = lanes[b]), a, 1);
    count((lanes[b] = atA), b, 1);
  };
  // The generator of Park and Miller, which stays exact in floating point.
  let seed = 1;
  const random = () => (seed = (seed * 48271) % 2147483647) / 2147483647;
  const below = (limit: number) => Math.floor(random() * limit);

  for (const { lanes } of patterns)
    lanes.forEach((meeting, lane) => {
      count(meeting, lane, 1);
    });
  for (let step = 0; clashes > 0 && step < MAX_STEPS; step++) {
    const pattern = patterns[below(patterns.length)]!;
    const a = below(q);
    const b = (a + 1 + below(q - 1)) % q;
    const before = clashes;
    swap(pattern, a, b);
    if (clashes > before && (clashes > before + 1 || random() > UPHILL)) swap(pattern, a, b);
  }
}

/** A week is a list of teams, from 0, in the order of their lanes. */
function weeksOf({ lanes, centre }: Pattern, q: number): number[][] {
  const teams = (meeting: Meeting | undefined, turn: number) =>
    (meeting ?? []).map(([ring, place]) =>
      place === CENTRE ? 2 * q + ring : ring * q + ((place + turn) % q),
    );
  const week = (at: (lane: number) => number[], turn: number) => [
    ...range(q).flatMap(at),
    ...teams(centre, turn),
  ];
  if (lanes.every(Boolean)) {
    return range(q).map((turn) => week((lane) => teams(lanes[(lane - turn + q) % q], turn), turn));
  }
  const first = lanes.findIndex(Boolean);
  return [week((lane) => teams(lanes[first], lane - first + q), 0)];
}

/** The weeks in which 10, 16, 22 or a like number of teams all meet once. */
export function twoRings(teamCount: number): number[][] {
  const pairs = teamCount / 2;
  const q = pairs % 2 === 1 ? pairs : pairs - 1;
  const patterns = patternsFor(q, q < pairs);
  balance(patterns, q);
  return patterns.flatMap((pattern) => weeksOf(pattern, q));
}
