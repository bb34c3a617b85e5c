import type { Reading } from "../marks/frames.js";
import { isFault, plainText } from "../marks/mark.js";
import { type Notation, plausibleNotations } from "../marks/notations.js";
import { type Ambiguity, readMarks, sameBalls } from "../marks/choose-notation.js";
import type { Rules } from "../rules.js";
import type { Piece } from "./source.js";

/** One game's marks, gathered from the lines or cells that they are spread over. */
export class Written {
  readonly text: string;
  readonly rules: Rules;
  private readonly pieces: readonly Piece[];

  /** `joint` is the one character that goes between pieces. */
  constructor(pieces: readonly Piece[], joint: string, rules: Rules) {
    this.text = pieces.map(({ text }) => text).join(joint);
    this.rules = rules;
    this.pieces = pieces;
  }

  /** A fault's offset is one in the source. */
  read(format: Notation | undefined): Reading | Ambiguity {
    const result = readMarks(this.text, this.rules, format);
    if (!isFault(result)) return result;
    let [index, offset] = [0, result.at];
    while (index < this.pieces.length - 1 && offset > this.pieces[index]!.text.length) {
      offset -= this.pieces[index++]!.text.length + 1;
    }
    return { ...result, at: this.pieces[index]!.at + offset };
  }
}

const MAX_WITNESSES = 50;

/** Games that read only one way. They show how the file's writer meant the ones that read two. */
export class Witnesses {
  private readonly games: (readonly [Written, Reading])[] = [];
  private readonly verdicts = new Map<string, Notation | undefined>();

  add(written: Written, reading: Reading): void {
    if (this.games.length < MAX_WITNESSES) this.games.push([written, reading]);
  }

  /** The reading that the recorded total or the other games pick out, or else the doubt. */
  settle(written: Written, recordedTotal: number | undefined): Reading | Ambiguity {
    const doubt = written.read(undefined) as Required<Ambiguity>;
    const matching = doubt.notations
      .map((notation) => written.read(notation) as Reading)
      .filter(({ total }) => total === recordedTotal);
    if (matching.length === 1) return matching[0]!;

    const key = doubt.notations.join();
    if (!this.verdicts.has(key)) this.verdicts.set(key, this.choose(doubt.notations, written));
    const verdict = this.verdicts.get(key);
    return verdict ? written.read(verdict) : doubt;
  }

  private choose(notations: readonly Notation[], written: Written): Notation | undefined {
    const fitting = notations.filter((notation) =>
      this.games.every(([other, reading]) => {
        const result = other.read(notation);
        return !isFault(result) && sameBalls(result, reading);
      }),
    );
    if (fitting.length === 1) return fitting[0];
    if (this.games.length === 0) return undefined;
    // Taken together, the games may show how this writer spells a strike and a miss.
    const together = [written, ...this.games.map(([other]) => other)].map(({ text }) => text);
    const plausible = plausibleNotations(plainText(together.join(" ")), written.rules);
    const spelled = fitting.filter((notation) => plausible.includes(notation));
    return spelled.length === 1 ? spelled[0] : undefined;
  }
}
