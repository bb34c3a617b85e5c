// The free tiles fall into regions, which no move joins. Reach alone misjudges them: a penguin that
// stands between two can enter only one, and a region goes mostly to the side with more penguins.
import type { Cursor } from "@x/fish-tree/search";
import { fishIn, type Grid } from "./grid.js";
import { MAX_STEPS, neighbors, spillOverBands, type Territory } from "./territory.js";

/** A position's penguins, seat by seat, and what they have of its regions. */
export class Regions {
  /** Each penguin's cell. */
  readonly cells: Int32Array;
  /** Each seat's first penguin, and then the number of penguins. */
  readonly starts: Int32Array;
  /** For each seat, the fish of the contested regions, shared out among the penguins beside each. */
  readonly shares: Int32Array;
  /** For each penguin, the fish of all the regions that only it is beside, and of the richest. */
  readonly ownFish: Int32Array;
  readonly richestOwn: Int32Array;

  readonly #cursor: Cursor;
  readonly #grid: Grid;
  readonly #territory: Territory;
  /** Sets in the low halves: tiles beside a penguin that are in no region yet, and one region. */
  readonly #seeds: Int32Array;
  readonly #region: Int32Array;
  /** The cells beside that region. */
  readonly #border: Int32Array;
  /** For each seat, how many of its penguins are beside it. */
  readonly #counts: Int32Array;

  constructor(cursor: Cursor, grid: Grid, territory: Territory) {
    const { seats } = cursor;
    let penguins = cursor.unplaced();
    for (let seat = 0; seat < seats; seat++) penguins += cursor.penguinCount(seat);
    this.cells = new Int32Array(penguins);
    this.starts = new Int32Array(seats + 1);
    this.shares = new Int32Array(seats);
    this.ownFish = new Int32Array(penguins);
    this.richestOwn = new Int32Array(penguins);
    this.#cursor = cursor;
    this.#grid = grid;
    this.#territory = territory;
    this.#seeds = new Int32Array(grid.words);
    this.#region = new Int32Array(grid.words);
    this.#border = new Int32Array(grid.words);
    this.#counts = new Int32Array(seats);
  }

  /** Looks at the cursor's position, whose tiles the territory must already have. */
  read(): void {
    this.#readPenguins();
    if (this.#cursor.unplaced() > 0) return;
    const seeds = this.#seeds;
    const region = this.#region;
    const { free } = this.#territory;
    const last = seeds.length - 1;
    for (let word = 1; word < last; word++) {
      seeds[word] = neighbors(region[word - 1]!, region[word]!, region[word + 1]!) & free[word]!;
    }
    for (let word = 1; word < last; word++) {
      for (let bits; (bits = seeds[word]!) !== 0;) {
        if (!this.#flood(word, bits & -bits)) return;
        this.#allot();
      }
    }
  }

  /** Lists the penguins, and leaves them in `#region`. */
  #readPenguins(): void {
    const cursor = this.#cursor;
    const region = this.#region;
    for (let word = 1; word < region.length; word++) region[word] = 0;
    for (let seat = 0, penguin = 0; seat < cursor.seats; seat++) {
      for (let index = 0, count = cursor.penguinCount(seat); index < count; index++, penguin++) {
        const address = this.#grid.addresses[(this.cells[penguin] = cursor.penguin(seat, index))]!;
        region[address >> 4]! |= 1 << (address & 15);
        this.ownFish[penguin] = this.richestOwn[penguin] = 0;
      }
      this.starts[seat + 1] = penguin;
      this.shares[seat] = 0;
    }
  }

  /** Fills `#region` and `#border` from one tile. Returns false if the region is too large. */
  #flood(firstWord: number, firstBit: number): boolean {
    const { free, spill, stride } = this.#territory;
    const region = this.#region;
    const border = this.#border;
    const last = region.length - 1;
    for (let word = 1; word < last; word++) region[word] = 0;
    region[firstWord] = firstBit;
    for (let step = 0; step < MAX_STEPS; step++) {
      if (last > stride) spillOverBands(region, spill, stride);
      let grown = 0;
      for (let word = 1, left = 0, here = region[1]!; word < last; word++) {
        const right = region[word + 1]!;
        const beside = (border[word] = (neighbors(left, here, right) | spill[word]!) & 0xffff);
        region[word] = left = here | (beside & free[word]!);
        grown |= left ^ here;
        here = right;
      }
      if (grown === 0) return true;
    }
    return false;
  }

  /** Credits the flooded region to the penguins beside it. */
  #allot(): void {
    const { addresses, fishByByte } = this.#grid;
    const { cells, starts, shares } = this;
    const region = this.#region;
    const counts = this.#counts;
    let fish = 0;
    for (let word = 1; word < region.length - 1; word++) {
      fish = (fish + fishIn(fishByByte, word, region[word]!)) | 0;
      this.#seeds[word]! &= ~region[word]!;
    }
    let total = 0;
    let latest = 0;
    for (let seat = 0; seat < counts.length; seat++) {
      const before = total;
      for (let penguin = starts[seat]!; penguin < starts[seat + 1]!; penguin++) {
        const address = addresses[cells[penguin]!]!;
        if (((this.#border[address >> 4]! >> (address & 15)) & 1) === 0) continue;
        total++;
        latest = penguin;
      }
      counts[seat] = total - before;
    }
    if (total === 1) {
      this.ownFish[latest]! += fish;
      this.richestOwn[latest] = Math.max(this.richestOwn[latest]!, fish);
      return;
    }
    for (let seat = 0; seat < counts.length; seat++) {
      if (counts[seat]! < total) shares[seat]! += ((fish * counts[seat]!) / total + 0.5) | 0;
    }
  }
}
