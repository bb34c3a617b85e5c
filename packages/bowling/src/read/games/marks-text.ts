import type { Reading } from "../../marks/frames.js";
import { isFault, plainText } from "../../marks/mark.js";
import { type Notation, plausibleNotations } from "../../marks/notations.js";
import { type Ambiguity, readMarks, sameBalls } from "../../marks/choose-notation.js";
import type { Rules } from "../../rules.js";
import type { Cell } from "../rows/cells.js";

/** What goes between the cells: they are balls, frames or lines. */
export type Joint = " " | "|" | "\n";

/** One game's marks, gathered from the lines or cells that they are spread over. */
export function marksText(cells: readonly Cell[], joint: Joint, rules: Rules) {
  const text = cells.map((cell) => cell.text).join(joint);
  /** A fault's offset is one in the source. */
  const read = (format: Notation | undefined): Reading | Ambiguity => {
    const result = readMarks(text, rules, format);
    if (!isFault(result)) return result;
    let [index, offset] = [0, result.at];
    while (index < cells.length - 1 && offset > cells[index]!.text.length) {
      offset -= cells[index++]!.text.length + 1;
    }
    return { ...result, at: cells[index]!.at + offset };
  };
  return { text, rules, read };
}

export type MarksText = ReturnType<typeof marksText>;

const MAX_EXAMPLES = 50;

/** Games that read only one way. They show how the file's writer meant the ones that read two. */
export class WritingHabits {
  private readonly games: (readonly [MarksText, Reading])[] = [];
  private readonly verdicts = new Map<string, Notation | undefined>();

  add(marks: MarksText, reading: Reading): void {
    if (this.games.length < MAX_EXAMPLES) this.games.push([marks, reading]);
  }

  /** The reading that the recorded total or the other games pick out, or else the ambiguity. */
  settle(marks: MarksText, recordedTotal: number | undefined): Reading | Ambiguity {
    const ambiguity = marks.read(undefined) as Required<Ambiguity>;
    const matching = ambiguity.notations
      .map((notation) => marks.read(notation) as Reading)
      .filter(({ total }) => total === recordedTotal);
    if (matching.length === 1) return matching[0]!;

    const key = ambiguity.notations.join();
    if (!this.verdicts.has(key)) this.verdicts.set(key, this.choose(ambiguity.notations, marks));
    const verdict = this.verdicts.get(key);
    return verdict ? marks.read(verdict) : ambiguity;
  }

  private choose(notations: readonly Notation[], marks: MarksText): Notation | undefined {
    const fitting = notations.filter((notation) =>
      this.games.every(([other, reading]) => {
        const result = other.read(notation);
        return !isFault(result) && sameBalls(result, reading);
      }),
    );
    if (fitting.length === 1) return fitting[0];
    if (this.games.length === 0) return undefined;
    // Taken together, the games may show how this writer spells a strike and a miss.
    const together = [marks, ...this.games.map(([other]) => other)].map(({ text }) => text);
    const plausible = plausibleNotations(plainText(together.join(" ")), marks.rules);
    const spelled = fitting.filter((notation) => plausible.includes(notation));
    return spelled.length === 1 ? spelled[0] : undefined;
  }
}
