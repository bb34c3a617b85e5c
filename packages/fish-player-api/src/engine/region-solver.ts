// Penguins that no rival can reach play a puzzle of their own: collect the most fish. This solves it
// by branch and bound, a group of penguins that share tiles at a time. A move is `from << 16 | to`.
//
// A cursor passes the turn after each move, so this keeps its own list of each tile's exits.
import { DIRECTIONS, neighbor, seededRandom } from "@x/fish-tree";
import type { Cursor } from "@x/fish-tree/search";
import type { Budget } from "./budget.js";
import { EXIT_COUNTS, EXIT_RUNS, type Grid } from "./grid.js";
import { AT_MOST, EXACTLY, TranspositionTable } from "./transposition-table.js";

/** A harvest counts this much for each fish, and 1 for each tile if tiles break ties. */
export const FISH_WORTH = 1024;

/** Longer lines of play are cut off, to spare the stack. */
const MAX_PLIES = 1000;

const WAYS = DIRECTIONS.length;

/** The steps from an even row and from an odd one, clockwise from north. */
const STEPS = [0, 1].map((row) => DIRECTIONS.map((direction) => neighbor([row, 0], direction)));

/** The cell beside each `cell * WAYS + way`. One cell past the last stands for all off the board. */
function tabulateNeighbors({ columns, cells }: Grid): Int32Array {
  const beside = new Int32Array(cells * WAYS);
  for (let cell = 0; cell < cells; cell++) {
    const row = Math.floor(cell / columns);
    for (let way = 0; way < WAYS; way++) {
      const step = STEPS[row & 1]![way]!;
      const column = (cell % columns) + step[1];
      const next = ((row & ~1) + step[0]) * columns + column;
      const isInside = column >= 0 && column < columns && next >= 0 && next < cells;
      beside[cell * WAYS + way] = isInside ? next : cells;
    }
  }
  return beside;
}

/** Penguins joined by free tiles. */
export interface Group {
  readonly penguins: readonly number[];
  /** The other penguins of those that it was picked from. */
  readonly others: readonly number[];
  /** Tells its tiles and penguins from any others. */
  readonly key: number;
  /** It can't collect more than this. */
  readonly ceiling: number;
}

export class RegionSolver {
  /** Whether the last answer is proved best. If not, it is the best that was found. */
  exact = true;

  readonly #cursor: Cursor;
  readonly #grid: Grid;
  readonly #budget: Budget;
  /** Whether a move earns the tile that it lands on, whose fish the penguin keeps in the end. */
  readonly #earnsOnLanding: boolean;
  readonly #worths: Int32Array;
  readonly #beside: Int32Array;
  /** `Cursor.exits` of each cell. */
  readonly #exits: Uint8Array;
  readonly #table: TranspositionTable;
  /** A random 47-bit number for each cell as a free tile, then for each with a penguin. */
  readonly #keys: Float64Array;
  /** `#stamp` on the cells that the present flood has seen, and one less on penguins yet unseen. */
  readonly #marks: Int32Array;
  #stamp = 0;
  readonly #queue: Int32Array;
  #effort = 0;
  /** The best first move of the group that `#solve` last returned from. */
  #move = 0;

  constructor(cursor: Cursor, grid: Grid, budget: Budget) {
    const { collectsLastTiles, tilesBreakTies } = cursor.rules;
    this.#cursor = cursor;
    this.#grid = grid;
    this.#budget = budget;
    this.#earnsOnLanding = collectsLastTiles;
    this.#worths = Int32Array.from(grid.fish, (fish) => fish * FISH_WORTH + Number(tilesBreakTies));
    this.#beside = tabulateNeighbors(grid);
    this.#exits = new Uint8Array(grid.cells + 1);
    this.#table = new TranspositionTable(budget.size);
    this.#keys = new Float64Array(2 * grid.cells);
    const random = seededRandom(1);
    for (let index = 0; index < this.#keys.length; index++) {
      this.#keys[index] = random(2 ** 24) * 2 ** 23 + random(2 ** 23);
    }
    this.#marks = new Int32Array(grid.cells + 1);
    this.#queue = new Int32Array(grid.cells);
  }

  /** Takes the tiles from the cursor. It comes before the questions about a position. */
  readTiles(): void {
    for (let cell = 0; cell < this.#grid.cells; cell++)
      this.#exits[cell] = this.#cursor.exits(cell);
  }

  /** The cells of a seat's penguins that can move. */
  penguinsOf(seat: number): number[] {
    const cells = [];
    for (let index = 0; index < this.#cursor.penguinCount(seat); index++) {
      const cell = this.#cursor.penguin(seat, index);
      if (this.#exits[cell] !== 0) cells.push(cell);
    }
    return cells;
  }

  /** The most that some penguins can add to their final score, looking at about `effort` positions. */
  harvest(penguins: readonly number[], effort: number): number {
    this.exact = true;
    this.#effort = effort;
    return this.#collect(penguins, -1, 0);
  }

  /** The first move of a group's best harvest. */
  firstMove(group: Group, effort: number): number {
    this.exact = true;
    this.#effort = effort;
    this.#solve(group, -1, 0);
    return this.#move;
  }

  /** The group of the first of some penguins. */
  groupOf(all: readonly number[]): Group {
    const { cells } = this.#grid;
    const beside = this.#beside;
    const exits = this.#exits;
    const worths = this.#worths;
    const marks = this.#marks;
    const queue = this.#queue;
    const keys = this.#keys;
    const seen = (this.#stamp += 2);
    for (const cell of all) marks[cell] = seen - 1;
    const penguins = [all[0]!];
    marks[(queue[0] = all[0]!)] = seen;
    let key = 0;
    let total = 0;
    let deadEnds = 0;
    let poorest = 2 ** 20;
    let length = 1;
    for (let head = 0; head < length; head++) {
      const cell = queue[head]!;
      const ways = exits[cell]!;
      const isPenguin = penguins.includes(cell);
      let entrances = 0;
      for (let way = 0; way < WAYS; way++) {
        const next = beside[cell * WAYS + way]!;
        const isFree = (ways >> way) & 1;
        if (!isFree && (isPenguin || marks[next]! < seen - 1)) continue;
        entrances++;
        if (marks[next] === seen) continue;
        if (!isFree) penguins.push(next);
        marks[(queue[length++] = next)] = seen;
      }
      key += keys[isPenguin ? cells + cell : cell]!;
      const isDeadEnd =
        ways === 0 || (!isPenguin && entrances === 1 && !this.#canSlideIn(cell, seen));
      if (isDeadEnd) deadEnds++;
      if (this.#earnsOnLanding ? isPenguin : isDeadEnd) continue;
      total += worths[cell]!;
      if (isDeadEnd === this.#earnsOnLanding) poorest = Math.min(poorest, worths[cell]!);
    }
    this.#budget.spend(4 * length);
    // Each penguin ends on one tile. By the course's rules it never gets that tile's fish. By the
    // retail ones it does, but the dead ends that no penguin ends on are lost.
    const surplus = this.#earnsOnLanding ? deadEnds - penguins.length : penguins.length - deadEnds;
    const lost = total === 0 || surplus <= 0 ? 0 : surplus * poorest;
    const others = penguins.length === all.length ? [] : all.filter((cell) => marks[cell] !== seen);
    return { penguins, others, key, ceiling: total - lost };
  }

  /** Whether a penguin might pass over a tile's only neighbour, and so have a way back out. */
  #canSlideIn(cell: number, seen: number): boolean {
    const beside = this.#beside;
    const exits = this.#exits;
    const way = 31 - Math.clz32(exits[cell]!);
    const next = beside[cell * WAYS + way]!;
    return (
      ((exits[next]! >> way) & 1) === 1 || this.#marks[beside[next * WAYS + way]!]! >= seen - 1
    );
  }

  /** The best harvest if that is over `floor`, and otherwise a number no higher than `floor`. */
  #collect(penguins: readonly number[], floor: number, ply: number): number {
    let sum = 0;
    for (let rest = penguins; rest.length > 0;) {
      const group = this.groupOf(rest);
      rest = group.others;
      sum += this.#solve(group, rest.length === 0 ? floor - sum : -1, ply);
    }
    return sum;
  }

  #solve(group: Group, floor: number, ply: number): number {
    const { penguins, key, ceiling } = group;
    if (ceiling <= floor || ceiling === 0) return ceiling;
    const table = this.#table;
    const slot = table.find(key);
    if (slot >= 0 && (table.bounds[slot] === EXACTLY || table.values[slot]! <= floor)) {
      this.#move = table.moves[slot]!;
      return table.values[slot]!;
    }
    this.#effort--;
    let best = -1;
    let bestMove = 0;
    for (const move of this.#movesOf(penguins)) {
      if (best >= 0 && this.#effort < 0) {
        this.exact = false;
        break;
      }
      const from = move >>> 16;
      const to = move & 0xffff;
      let value = this.#worths[this.#earnsOnLanding ? to : from]!;
      if (ply < MAX_PLIES) {
        this.#toggle(to);
        const moved = penguins.map((cell) => (cell === from ? to : cell));
        value += this.#collect(moved, Math.max(floor, best) - value, ply + 1);
        this.#toggle(to);
      } else {
        this.exact = false;
      }
      if (value > best) [best, bestMove] = [value, move];
      if (best === ceiling) break;
    }
    if (this.exact || best === ceiling)
      table.store(key, best, best > floor ? EXACTLY : AT_MOST, bestMove, 0);
    this.#move = bestMove;
    return best;
  }

  /** Turns a free tile into a blocked one, or back. */
  #toggle(cell: number): void {
    for (let way = 0; way < WAYS; way++) {
      this.#exits[this.#beside[cell * WAYS + way]!]! ^= 1 << (way < 3 ? way + 3 : way - 3);
    }
  }

  /** The moves, likeliest first: those that split nothing, and go where there are fewest ways on. */
  #movesOf(penguins: readonly number[]): number[] {
    const beside = this.#beside;
    const exits = this.#exits;
    const moves: number[] = [];
    const costs: number[] = [];
    for (const from of penguins) {
      for (let way = 0; way < WAYS; way++) {
        for (let to = from, length = 0; (exits[to]! >> way) & 1; length++) {
          to = beside[to * WAYS + way]!;
          const ways = exits[to]!;
          const cost =
            ways === 0 ? 30 : 6 * EXIT_RUNS[ways]! + 2 * EXIT_COUNTS[ways]! + Math.min(length, 1);
          let index = moves.length;
          for (; index > 0 && costs[index - 1]! > cost; index--) {
            moves[index] = moves[index - 1]!;
            costs[index] = costs[index - 1]!;
          }
          moves[index] = (from << 16) | to;
          costs[index] = cost;
        }
      }
    }
    return moves;
  }
}
