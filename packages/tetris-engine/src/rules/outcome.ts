import { attackOf } from "./attack.js";
import { rampAt, type Tables } from "./tables.js";

/**
 * What a lock did. This is the one place that works it out, for a game and for a search alike. It
 * allocates nothing: keep one, and call `resolve` for each lock.
 */
export class Outcome {
  lines = 0;
  /** An index into `SPINS`. */
  spin = 0;
  /** How many clears came just before this one. */
  combo = 0;
  /** Whether this clear carried on a chain of difficult ones. */
  backToBack = false;
  perfectClear = false;
  /** How many of the cleared rows had garbage in them. */
  garbageRows = 0;
  /** The rows of garbage made, and how many of those came from breaking a chain. */
  attack = 0;
  surge = 0;
  /** The clears in a row, and the difficult clears in a row, for the next lock to start from. */
  streak = 0;
  chain = 0;

  /** Most locks clear nothing, and this much is small enough for V8 to inline into a search. */
  resolveNoClear(chain: number, spin: number): void {
    this.lines = this.garbageRows = this.attack = this.surge = this.combo = this.streak = 0;
    this.backToBack = this.perfectClear = false;
    this.spin = spin;
    this.chain = chain;
  }

  /**
   * @param streak The clears in a row before this lock.
   * @param chain The difficult clears in a row before it.
   * @param isEmpty Whether the field is empty once the lines are cleared.
   * @param frames The game's clock, since attacks may grow with time.
   */
  resolve(
    tables: Tables,
    streak: number,
    chain: number,
    lines: number,
    spin: number,
    isEmpty: boolean,
    garbageRows: number,
    frames: number,
  ): void {
    this.resolveNoClear(chain, spin);
    if (lines === 0) return;

    const { attack } = tables;
    this.lines = lines;
    this.garbageRows = garbageRows;
    const isDifficult = lines === 4 || spin !== 0;
    const chains = isDifficult || (isEmpty && attack?.perfectClearChains === true);
    this.combo = streak;
    this.streak = streak + 1;
    this.chain = chains ? chain + 1 : 0;
    this.backToBack = this.chain > 1;
    this.perfectClear = isEmpty;
    if (attack === null) return;

    if (!chains && attack.surgeFrom > 0 && chain > attack.surgeFrom) this.surge = chain - 1;
    let rows = isEmpty ? attack.perfectClear : 0;
    if (!isEmpty || !attack.perfectClearAlone) {
      const multiplier = 1 + rampAt(attack.ramp, frames, tables.rules.framesPerSecond);
      rows += attackOf(attack, lines, spin, this.chain - 1, streak, multiplier);
      if (isDifficult && garbageRows > 0) rows += attack.garbageClear;
    }
    this.attack = rows + this.surge;
  }
}
