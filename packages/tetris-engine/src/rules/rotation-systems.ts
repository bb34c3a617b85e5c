import { byPiece, type Cell, type PieceType } from "./pieces.js";
import type { Rules, Turn } from "./rules.js";

type RotationSystem = Pick<Rules, "shapes" | "kicks">;

const STATE_NAMES = "0R2L";

export const turnName = (from: number, to: number) =>
  `${STATE_NAMES.charAt(from)}>${STATE_NAMES.charAt(to)}` as Turn;

/** Reads offsets written as "x,y x,y". */
const cells = (text: string): Cell[] =>
  text.split(" ").map((pair) => pair.split(",").map(Number) as [number, number]);

/** Reads a table in which turns that share their tests share a key. */
const kickTable = (table: Record<string, string>) =>
  Object.fromEntries(
    Object.entries(table).flatMap(([turns, tests]) =>
      turns.split(" ").map((turn) => [turn, cells(tests)]),
    ),
  );

const SRS_SPAWN_STATES = {
  I: "-1,0 0,0 1,0 2,0",
  O: "0,0 1,0 0,1 1,1",
  T: "-1,0 0,0 1,0 0,1",
  J: "-1,0 0,0 1,0 -1,1",
  L: "-1,0 0,0 1,0 1,1",
  S: "-1,0 0,0 0,1 1,1",
  Z: "-1,1 0,1 0,0 1,0",
};

function srsStates(type: PieceType): Cell[][] {
  // I and O turn about a corner of their centre cell. `0 - x` keeps -0 out of the tables.
  const clockwise = ([x, y]: Cell): Cell =>
    type === "O" ? [x, y] : [type === "I" ? y + 1 : y, 0 - x];
  const states = [cells(SRS_SPAWN_STATES[type])];
  for (let from = 0; from < 3; from++) states.push(states[from]!.map(clockwise));
  return states;
}

const COMMON_KICKS = {
  "0>R 2>R": "-1,0 -1,1 0,-2 -1,-2",
  "R>0 R>2": "1,0 1,-1 0,2 1,2",
  "0>L 2>L": "1,0 1,1 0,-2 1,-2",
  "L>0 L>2": "-1,0 -1,-1 0,2 -1,2",
};

const I_KICKS = {
  "0>R L>2": "-2,0 1,0 -2,-1 1,2",
  "R>0 2>L": "2,0 -1,0 2,1 -1,-2",
  "R>2 0>L": "-1,0 2,0 -1,2 2,-1",
  "2>R L>0": "1,0 -2,0 1,-2 -2,1",
};

/** The Guideline has no half turns. These are TETR.IO's. */
const HALF_TURN_KICKS = {
  "0>2": "0,1 1,1 -1,1 1,0 -1,0",
  "2>0": "0,-1 -1,-1 1,-1 -1,0 1,0",
  "R>L": "1,0 1,2 1,1 0,2 0,1",
  "L>R": "-1,0 -1,2 -1,1 0,2 0,1",
};

/** The Super Rotation System, as given by tetris.wiki. */
export const SRS: RotationSystem = {
  shapes: byPiece(srsStates),
  kicks: byPiece((type) =>
    type === "O"
      ? {}
      : kickTable({ ...(type === "I" ? I_KICKS : COMMON_KICKS), ...HALF_TURN_KICKS }),
  ),
};

/** TETR.IO's SRS+, as given by halp1/triangle: the I kicks alike to the left and to the right. */
export const SRS_PLUS: RotationSystem = {
  shapes: SRS.shapes,
  kicks: {
    ...SRS.kicks,
    I: kickTable({
      "0>R": "1,0 -2,0 -2,-1 1,2",
      "R>0": "-1,0 2,0 -1,-2 2,1",
      "R>2": "-1,0 2,0 -1,2 2,-1",
      "2>R": "-2,0 1,0 -2,1 1,-2",
      "2>L": "2,0 -1,0 2,1 -1,-2",
      "L>2": "1,0 -2,0 1,2 -2,-1",
      "L>0": "1,0 -2,0 1,-2 -2,1",
      "0>L": "-1,0 2,0 2,-1 -1,2",
      "0>2": "0,1",
      "2>0": "0,-1",
      "R>L": "1,0",
      "L>R": "-1,0",
    }),
  },
};

/** Clockwise from spawn. A piece with fewer than four states goes round them again. */
const NES_STATES = {
  I: ["-2,0 -1,0 0,0 1,0", "0,2 0,1 0,0 0,-1"],
  O: ["-1,0 0,0 -1,-1 0,-1"],
  T: ["-1,0 0,0 1,0 0,-1", "0,1 -1,0 0,0 0,-1", "-1,0 0,0 1,0 0,1", "0,1 0,0 1,0 0,-1"],
  J: ["-1,0 0,0 1,0 1,-1", "0,1 0,0 -1,-1 0,-1", "-1,1 -1,0 0,0 1,0", "0,1 1,1 0,0 0,-1"],
  L: ["-1,0 0,0 1,0 -1,-1", "-1,1 0,1 0,0 0,-1", "1,1 -1,0 0,0 1,0", "0,1 0,0 0,-1 1,-1"],
  S: ["0,0 1,0 -1,-1 0,-1", "0,1 0,0 1,0 1,-1"],
  Z: ["-1,0 0,0 0,-1 1,-1", "1,1 0,0 1,0 0,-1"],
};

/** The NES's rotation, from CelestialAmber's disassembly, with y turned to point up. */
export const NES_ROTATION: RotationSystem = {
  shapes: byPiece((type) => {
    const states = NES_STATES[type];
    return Array.from({ length: 4 }, (_, rotation) => cells(states[rotation % states.length]!));
  }),
  kicks: byPiece(() => ({})),
};
