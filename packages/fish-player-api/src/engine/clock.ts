/** Unwinds a search whose time is up. */
class TimeUp extends Error {}

// Made once, since collecting a stack takes time that the search no longer has.
const TIME_UP = new TimeUp();

/** About how many cells may be looked at between two readings of the time. */
const WORK_PER_READING = 2000;

/** The time that one call may take. */
export class Clock {
  /** The milliseconds that it began with. */
  readonly budget: number;
  readonly #deadline: number;
  #work = 0;

  constructor(start: number, budget: number) {
    this.budget = budget;
    this.#deadline = start + budget;
  }

  /** Counts work, in cells. Past the deadline, it ends the task given to `run`. */
  spend(work: number): void {
    if ((this.#work += work) < WORK_PER_READING) return;
    this.#work = 0;
    if (performance.now() >= this.#deadline) throw TIME_UP;
  }

  /** Runs a task until it ends or time is up. What it was changing is left half done. */
  run(task: () => void): void {
    try {
      task();
    } catch (error) {
      if (error !== TIME_UP) throw error;
    }
  }
}
