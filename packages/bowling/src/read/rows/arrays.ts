import type { Cell } from "./cells.js";

/** An element with more in it than a frame has: an array of arrays, four balls, or long text. */
function isGame({ text }: Cell): boolean {
  return text.startsWith("[")
    ? /^.[^]*\[|(?:,[^,]*){3}/.test(text.slice(0, 200))
    : text.length > 12;
}

/** The games in an array of games, or undefined if the text is anything else, such as one game. */
export function gamesInArray({ text, at }: Cell): Cell[] | undefined {
  if (!/^[\s,;|]*\[/.test(text)) return undefined;
  const elements: Cell[] = [];
  let [depth, start, end] = [0, 0, 0];
  for (const { 0: token, index } of text.matchAll(/[[\]]|"[^"[\]]*"|[^\s,;[\]]/g)) {
    if (token === "[" && ++depth === 2) start = index;
    else if (token === "]" && --depth === 1) {
      elements.push({ text: text.slice(start, index + 1), at: at + start });
    } else if (depth === 1 && token.length > 1) elements.push({ text: token, at: at + index });
    else if (depth === 1 && /\d/.test(token)) return undefined;
    end = index;
    // The first few elements tell games from frames.
    if (elements.length === 20 && !elements.some(isGame)) return undefined;
  }
  const isClosed = depth === 0 && text[end] === "]";
  return isClosed && elements.filter(isGame).length * 2 > elements.length ? elements : undefined;
}
