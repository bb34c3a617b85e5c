// What a search plays for: seat 0's final lead over the best of its rivals, in `UNIT`s of a fish.
import type { Cursor } from "@x/fish-tree/search";
import type { Budget } from "./budget.js";
import { Evaluator, UNIT } from "./evaluator.js";
import type { Grid } from "./grid.js";
import { FISH_WORTH, RegionSolver } from "./region-solver.js";

/** A gap that no board can make up is cut to this, so that values fit in 32 bits. */
const HOPELESS = 2 ** 20;

export class Lead {
  readonly evaluator: Evaluator;
  /** Whether the last `solve` is proved. */
  exact = false;

  readonly #cursor: Cursor;
  readonly #grid: Grid;
  readonly #budget: Budget;
  /** What to take off each seat's score to keep it small. */
  readonly #offsets: readonly number[];
  #solver: RegionSolver | undefined;

  constructor(cursor: Cursor, grid: Grid, budget: Budget) {
    this.#cursor = cursor;
    this.#grid = grid;
    this.#budget = budget;
    this.evaluator = new Evaluator(cursor, grid);
    const scores = Array.from({ length: cursor.seats }, (_, seat) => cursor.score(seat));
    const top = Math.max(0, ...scores.slice(1));
    this.#offsets = scores.map(
      (score) => score - Math.max(-HOPELESS, Math.min(score - top, HOPELESS)),
    );
  }

  /** A value in fish. An exact one is whole, without the tie-break that it may carry. */
  inFish(value: number, exact: boolean): number {
    const [own, ...rivals] = this.#offsets;
    const fish = exact ? Math.round(value / UNIT) : Math.round((100 * value) / UNIT) / 100;
    return fish + (own! - Math.max(0, ...rivals));
  }

  /** The likely lead. The evaluator's territory is then the mover's. */
  guess(): number {
    const { evaluator } = this;
    const { seats } = this.#cursor;
    const turn = this.#cursor.turn();
    evaluator.read();
    if (seats === 2) {
      const outlook = evaluator.outlook(turn);
      return (UNIT * (this.#scoreOf(0) - this.#scoreOf(1)) + (turn === 0 ? outlook : -outlook)) | 0;
    }
    let own = 0;
    let rival = seats === 1 ? 0 : -(2 ** 30);
    // The mover comes last, so that its territory is the one that stays.
    for (let later = seats - 1; later >= 0; later--) {
      const seat = (turn + later) % seats;
      const total = UNIT * this.#scoreOf(seat) + evaluator.outlook(seat);
      if (seat === 0) own = total;
      else rival = Math.max(rival, total);
    }
    return (own - rival) | 0;
  }

  /** The lead once nobody can get in another's way. A tie won on tiles is worth 1. */
  solve(effort: number): number {
    const solver = this.solverHere();
    const cursor = this.#cursor;
    this.exact = true;
    let lead = 0;
    let own = 0;
    let ownTiles = 0;
    for (let seat = 0; seat < cursor.seats; seat++) {
      const harvest = solver.harvest(solver.penguinsOf(seat), effort);
      // With this many fish, the count of their tiles may have carried over into them.
      this.exact &&= solver.exact && harvest < FISH_WORTH * FISH_WORTH;
      const fish = this.#scoreOf(seat) + Math.floor(harvest / FISH_WORTH);
      const tiles = cursor.tieBreak(seat) + (harvest % FISH_WORTH);
      if (seat === 0) [own, ownTiles] = [fish, tiles];
      const over = own === fish ? Math.sign(ownTiles - tiles) : UNIT * (own - fish);
      lead = seat === 0 ? UNIT * own : seat === 1 ? over : Math.min(lead, over);
    }
    return lead | 0;
  }

  /** The region solver, on the cursor's position. Most searches never need one. */
  solverHere(): RegionSolver {
    this.#solver ??= new RegionSolver(this.#cursor, this.#grid, this.#budget);
    this.#solver.readTiles();
    return this.#solver;
  }

  #scoreOf(seat: number): number {
    return (this.#cursor.finalScore(seat) - this.#offsets[seat]!) | 0;
  }
}
