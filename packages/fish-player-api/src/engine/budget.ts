/** Unwinds a search whose budget is spent. */
class Spent extends Error {}

// Made once, since collecting a stack takes time that the search no longer has.
const SPENT = new Spent();

/** About how many cells may be looked at between two readings of the time. */
const WORK_PER_READING = 2000;

/** About how many nodes a search visits in a millisecond. It only sizes the tables. */
const NODES_PER_MS = 1024;

/** How much one search may do: a number of nodes, which repeats, and a time, which doesn't. */
export class Budget {
  /** About how many nodes it allows. */
  readonly size: number;
  readonly #deadline: number;
  #nodesLeft: number;
  #work = 0;
  #isEnforced = false;

  /** The time counts from now. */
  constructor({ nodes = Infinity, ms = Infinity }: { nodes?: number; ms?: number }) {
    this.size = Math.min(nodes, ms * NODES_PER_MS);
    this.#nodesLeft = nodes;
    this.#deadline = ms === Infinity ? ms : performance.now() + ms;
  }

  /** Counts a node that looks at this many cells. Past the budget, it ends the task in `run`. */
  spend(cells: number): void {
    if (--this.#nodesLeft < 0 && this.#isEnforced) throw SPENT;
    if ((this.#work += cells) < WORK_PER_READING) return;
    this.#work = 0;
    if (this.#isEnforced && this.#deadline < Infinity && performance.now() >= this.#deadline)
      throw SPENT;
  }

  /** Runs a task until it ends or the budget does. What it was changing is left half done. */
  run(task: () => void): void {
    this.#isEnforced = true;
    try {
      task();
    } catch (error) {
      if (error !== SPENT) throw error;
    } finally {
      this.#isEnforced = false;
    }
  }
}
