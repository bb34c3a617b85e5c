import { type GameRecord, isFailedStart, type Outcome } from "../games/records.js";
import { invalidPlayer } from "../isolation/player-source.js";

/**
 * Makes an error of a player that starts in none of the first board's games. Until that is known,
 * its failures are held back, so that they reach neither the standings nor the results file.
 */
export class StartWatch {
  readonly #names: readonly string[];
  readonly #firstGames: number;
  /** The players that are yet to start, each with how often it has failed to. */
  readonly #failures = new Map<number, number>();
  #held: Outcome[] = [];

  constructor(names: readonly string[], games: number, missing: readonly number[]) {
    this.#names = names;
    this.#firstGames = Math.min(names.length, games);
    const isNew = missing[this.#firstGames - 1] === this.#firstGames - 1;
    if (isNew) for (const player of names.keys()) this.#failures.set(player, 0);
  }

  /** Gives the outcomes that may now be counted. */
  pass(outcomes: readonly Outcome[]): readonly Outcome[] {
    if (this.#failures.size === 0) return outcomes;
    for (const { record } of outcomes) this.#note(record as GameRecord);
    const all = [...this.#held, ...outcomes];
    const isInDoubt = ({ record }: Outcome) =>
      (record as GameRecord).ejections.some(
        (ejection) => isFailedStart(ejection) && this.#failures.has(ejection.player),
      );
    this.#held = all.filter(isInDoubt);
    return all.filter((outcome) => !isInDoubt(outcome));
  }

  #note({ game, ejections }: GameRecord): void {
    if (game >= this.#firstGames) return;
    for (const [player, count] of this.#failures) {
      const failure = ejections.find((one) => one.player === player && isFailedStart(one));
      if (!failure) this.#failures.delete(player);
      else if (count + 1 < this.#firstGames) this.#failures.set(player, count + 1);
      else {
        const name = this.#names[player]!;
        throw invalidPlayer(name, `never started: ${failure.message.replace(`${name}: `, "")}`);
      }
    }
  }
}
