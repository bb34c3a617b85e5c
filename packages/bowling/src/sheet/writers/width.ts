import stringWidth from "string-width";
import { inert } from "./escape.js";

/** Marks that take no room can be piled up without end, so a column holds only this many. */
const MAX_UNITS_PER_COLUMN = 16;
const graphemes = new Intl.Segmenter();

/** Inert text cut to at most `columns` terminal columns, and how many it takes. */
export function fit(text: string, columns: number): { text: string; width: number } {
  const whole = inert(text);
  const head = whole.slice(0, MAX_UNITS_PER_COLUMN * columns);
  const width = stringWidth(head);
  if (head === whole && width <= columns) return { text: whole, width };
  let [kept, keptWidth] = ["", 0];
  for (const { segment } of graphemes.segment(head)) {
    const wider = keptWidth + stringWidth(segment);
    if (wider >= columns) break;
    [kept, keptWidth] = [kept + segment, wider];
  }
  return { text: `${kept}…`, width: keptWidth + 1 };
}

/** Inert text that takes exactly `columns` terminal columns. */
export function padded(whole: string, columns: number): string {
  const { text, width } = fit(whole, columns);
  return text + " ".repeat(columns - width);
}
