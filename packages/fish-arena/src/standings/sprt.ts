/** The log-likelihood ratio at which a test stops, for a 5% chance of each kind of error. */
export const SPRT_BOUND = Math.log(0.95 / 0.05);

/** The two claims that a sequential test weighs, about the first player's Elo lead. */
export interface SprtOptions {
  /** The lead under H0, such as 0. */
  readonly elo0: number;
  /** The lead under H1. It is greater than `elo0`, and the closer they are, the longer it takes. */
  readonly elo1: number;
}

/** Where a sequential test ended. */
export interface SprtResult extends SprtOptions {
  /** The claim that it accepted, or `null` if the games ran out first. */
  readonly verdict: "H0" | "H1" | null;
  /** The log-likelihood ratio. H1 is accepted at 2.94, and H0 at −2.94. */
  readonly llr: number;
}

const expectedScore = (elo: number) => 1 / (1 + 10 ** (-elo / 400));

/** A sequential probability ratio test, in its normal approximation. Each board is one sample. */
export class Sprt {
  readonly #claims: SprtOptions;
  readonly #scores: readonly [h0: number, h1: number];
  #count = 0;
  #sum = 0;
  #squares = 0;

  constructor({ elo0, elo1 }: SprtOptions) {
    this.#claims = { elo0, elo1 };
    this.#scores = [expectedScore(elo0), expectedScore(elo1)];
  }

  add(score: number): void {
    this.#count++;
    this.#sum += score;
    this.#squares += score ** 2;
  }

  get verdict(): SprtResult["verdict"] {
    const llr = this.#llr();
    return llr >= SPRT_BOUND ? "H1" : llr <= -SPRT_BOUND ? "H0" : null;
  }

  result(): SprtResult {
    // Adding 0 turns -0 into 0.
    return { ...this.#claims, verdict: this.verdict, llr: Number(this.#llr().toFixed(3)) + 0 };
  }

  #llr(): number {
    // The first boards may all end alike, and a variance near 0 would decide the test at once. So
    // it is estimated as if one more board had been won, and one more lost.
    const padded = this.#count + 2;
    const variance = (this.#squares + 1) / padded - ((this.#sum + 1) / padded) ** 2;
    const [s0, s1] = this.#scores;
    return ((s1 - s0) * (2 * this.#sum - this.#count * (s0 + s1))) / (2 * variance);
  }
}
