// A text area can't style its own text, so a copy lies behind it and carries the highlight.
import { BowlingError, type Game, type MarksOptions, newGame, parseMarks } from "@x/bowling";
import { byId, element, part, setText } from "../dom.js";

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
  marks.ariaInvalid = String(mistake !== undefined);
  setText(part("mistake"), mistake?.message ?? "");
}

/** Reads what has been typed, and points at its first mistake. */
export function readMarks(options: MarksOptions): Reading {
  const reading = read(marks.value, options);
  pointAt(reading.mistake, marks.value);
  return reading;
}
