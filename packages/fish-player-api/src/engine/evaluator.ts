import { EXIT_COUNTS, EXIT_RUNS, type Bitboard, WAYS } from "./bitboard.js";
import { createTerritory, survey, swapHalves, type Territory } from "./territory.js";
import { WEIGHTS } from "./weights.js";

/** Values are whole numbers, this many to a fish. */
export const UNIT = 16;

/** With this many tiles contested, a board counts as fully open. */
const OPEN_TILES = 40;

const NAMES = Object.keys(WEIGHTS);
const indexOf = (name: keyof typeof WEIGHTS) => NAMES.indexOf(name);
const SAFE = indexOf("safe");
const NEARER = indexOf("nearer");
const ONE_MOVE = indexOf("oneMove");
const TWO_MOVES = indexOf("twoMoves");
const DEAD_ENDS = indexOf("deadEnds");
const CORRIDORS = indexOf("corridors");
const UNDERFOOT = indexOf("underfoot");
const ASTRIDE = indexOf("astride");
const ENGAGED = indexOf("engaged");
const TEMPO = indexOf("tempo");
const CLOSED = Float64Array.from(Object.values(WEIGHTS), ([closed]) => closed);
const OPEN = Float64Array.from(Object.values(WEIGHTS), ([, open]) => open);

/** For each `word << 9 | byte << 8 | bits`, the fish on those cells. */
function tabulateFish({ free, addresses, fish, cells }: Bitboard): Uint8Array {
  const table = new Uint8Array(free.length << 9);
  for (let cell = 0; cell < cells; cell++) {
    // A byte's cells come in order, so the sums without this one are ready.
    const start = (addresses[cell]! >> 3) << 8;
    const bit = 1 << (addresses[cell]! & 7);
    for (let bits = start; bits < start + bit; bits++)
      table[bits + bit] = table[bits]! + fish[cell]!;
  }
  return table;
}

const fishIn = (table: Uint8Array, word: number, bits: number): number =>
  table[(word << 9) | (bits & 255)]! + table[(word << 9) | 256 | ((bits >>> 8) & 255)]!;

/** The fish in a word's low half, less those in its high half if the mask `rivals` is all ones. */
const balance = (table: Uint8Array, word: number, bits: number, rivals: number): number =>
  (fishIn(table, word, bits) - fishIn(table, word, (bits >>> 16) & rivals)) | 0;

/** Guesses how a game will end from who holds what. */
export class Evaluator {
  /** Whether, at the last `evaluate`, no player could get in another's way any more. */
  separated = false;

  /** The features last counted, in the order of `WEIGHTS`. */
  readonly #features = new Float64Array(NAMES.length);
  readonly #bits: Bitboard;
  readonly #territory: Territory;
  readonly #fishTable: Uint8Array;
  readonly #averageTile: number;

  constructor(bits: Bitboard) {
    this.#bits = bits;
    this.#territory = createTerritory(bits);
    this.#fishTable = tabulateFish(bits);
    const tiles = bits.fish.filter((fish) => fish > 0);
    this.#averageTile = tiles.reduce((sum, fish) => sum + fish, 0) / tiles.length;
  }

  /** Seat 0's likely lead over its best rival at the end, in `UNIT`s. */
  evaluate(turn: number): number {
    const { scores } = this.#bits;
    this.separated = true;
    if (scores.length === 2) {
      // One survey serves both players.
      return Math.round(UNIT * (scores[0]! - scores[1]! + this.#outlook(0, turn, 1))) | 0;
    }
    let own = 0;
    let rival = -Infinity;
    // The mover comes last, for `isEngaged`.
    for (let later = scores.length - 1; later >= 0; later--) {
      const seat = (turn + later) % scores.length;
      const total = scores[seat]! + this.#outlook(seat, turn, 0);
      if (seat === 0) own = total;
      else rival = Math.max(rival, total);
    }
    return Math.round(UNIT * (scores.length === 1 ? own : own - rival)) | 0;
  }

  /** Whether a penguin of the mover at the last `evaluate` is beside a tile that a rival can reach. */
  isEngaged(cell: number): boolean {
    const { exits, beside, addresses } = this.#bits;
    const { walked } = this.#territory;
    for (let ways = exits[cell]!; ways !== 0; ways &= ways - 1) {
      const address = addresses[beside[cell * WAYS + 31 - Math.clz32(ways & -ways)]!]!;
      if (((walked[address >> 4]! >> (address & 15)) & 0x10001) === 0x10001) return true;
    }
    return false;
  }

  /** The fish that a seat is likely still to collect, less `against` (0 or 1) times its rival's. */
  #outlook(seat: number, turn: number, against: number): number {
    const features = this.#features;
    for (let index = 0; index < TEMPO; index++) features[index] = 0;
    const complete = survey(this.#bits, seat, this.#territory);
    const contested = this.#countTiles(against);
    if (!complete || contested > 0) this.separated = false;
    this.#countPenguins(seat, 1);
    if (against === 1) this.#countPenguins(1, -1);
    features[TEMPO] = contested === 0 ? 0 : this.#averageTile * (turn === seat ? 1 : -against);

    const openness = Math.min(1, contested / (OPEN_TILES * this.#averageTile));
    let closed = 0;
    let open = 0;
    for (let index = 0; index <= TEMPO; index++) {
      closed += features[index]! * CLOSED[index]!;
      open += features[index]! * OPEN[index]!;
    }
    return closed + openness * (open - closed);
  }

  /** Counts the features of tiles, and returns the fish that both sides can reach. */
  #countTiles(against: number): number {
    const { free } = this.#bits;
    const { walked, nearer, oneMove, twoMoves, deadEnds, corridors } = this.#territory;
    const table = this.#fishTable;
    const features = this.#features;
    const rivals = -against;
    let contested = 0;
    for (let word = 1; word < free.length - 1; word++) {
      const reached = walked[word]! & free[word]!;
      if (reached === 0) continue;
      const shared = reached & swapHalves(reached);
      const one = oneMove[word]! & shared;
      const two = twoMoves[word]! & shared;
      const first = nearer[word]!;
      contested += fishIn(table, word, shared);
      features[SAFE]! += balance(table, word, reached & ~shared, rivals);
      features[NEARER]! += balance(table, word, first & shared, rivals);
      features[ONE_MOVE]! += balance(table, word, one & ~swapHalves(one), rivals);
      features[TWO_MOVES]! += balance(table, word, two & ~swapHalves(two) & ~one, rivals);
      features[DEAD_ENDS]! += balance(table, word, first & deadEnds[word]!, rivals);
      features[CORRIDORS]! += balance(table, word, first & corridors[word]!, rivals);
    }
    return contested;
  }

  #countPenguins(seat: number, sign: number): void {
    const { exits, fish, penguins } = this.#bits;
    const features = this.#features;
    const tile = sign * this.#averageTile;
    const cells = penguins[seat]!;
    for (let index = 0; index < cells.length; index++) {
      const cell = cells[index]!;
      const ways = exits[cell]!;
      if (ways === 0) continue;
      features[UNDERFOOT]! += sign * fish[cell]!;
      features[UNDERFOOT + Math.min(4, EXIT_COUNTS[ways]!)]! += tile;
      if (EXIT_RUNS[ways]! > 1) features[ASTRIDE]! += tile;
      if (this.isEngaged(cell)) features[ENGAGED]! += tile;
    }
  }
}
