// A text area can't style its own text, so a copy lies behind it and carries the highlight.
import {
  BowlingError,
  formatMarks,
  type Game,
  type MarksOptions,
  newGame,
  type Notation,
  NOTATIONS,
  parseMarks,
  scorecard,
} from "@x/bowling";
import { byId, element, part, setText } from "../page/dom.js";

export const marks = byId("marks", HTMLTextAreaElement);

export interface Reading {
  /** The game, as far as the text is right. */
  readonly game: Game;
  readonly mistake?: BowlingError;
}

function offsetOf({ line = 1, column = 1 }: BowlingError, text: string): number {
  const above = text.split("\n", line - 1);
  return above.reduce((offset, { length }) => offset + length + 1, column - 1);
}

function read(text: string, options: MarksOptions): Reading {
  try {
    return { game: parseMarks(text, options) };
  } catch (mistake) {
    if (!(mistake instanceof BowlingError)) throw mistake;
    return { game: gameBefore(text.slice(0, offsetOf(mistake, text)), options), mistake };
  }
}

function gameBefore(text: string, options: MarksOptions): Game {
  try {
    return parseMarks(text, options);
  } catch {
    return newGame(options);
  }
}

function pointAt(mistake: BowlingError | undefined, text: string): void {
  const at = mistake ? offsetOf(mistake, text) : text.length;
  const [culprit = " "] = text.slice(at, at + 2);
  const highlight = mistake ? element("mark", {}, culprit) : "";
  // The last space gives height to a last line that is still empty.
  const rest = `${text.slice(at + culprit.length)} `;
  part("marks-mirror").replaceChildren(text.slice(0, at), highlight, rest);
}

/** Reads what has been typed, and points at its first mistake. */
export function readMarks(options: MarksOptions): Reading {
  const reading = read(marks.value, options);
  const { mistake } = reading;
  // Text that reads two ways has no one place at fault.
  const isAmbiguous = mistake?.code === "ambiguous";
  pointAt(isAmbiguous ? undefined : mistake, marks.value);
  marks.ariaInvalid = String(mistake !== undefined);
  const message = isAmbiguous ? "This reads more than one way. Which is it?" : mistake?.message;
  setText(part("mistake"), message ?? "");
  return reading;
}

/** Each different game that the text can be, in words, with a notation that reads it so. */
export function readingsOf(options: MarksOptions): Map<string, Notation> {
  const readings = new Map<string, Notation>();
  for (const format of NOTATIONS) {
    const { game, mistake } = read(marks.value, { ...options, format });
    const label = `${formatMarks(game)}, for ${scorecard(game).total}`;
    if (!mistake && !readings.has(label)) readings.set(label, format);
  }
  return readings;
}
