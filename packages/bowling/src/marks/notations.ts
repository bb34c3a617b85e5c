// The ways that people write a game, each as a way to cut plain text into frames and balls.
import { quote } from "../error.js";
import { hasTenPins, type Rules } from "../rules.js";
import { type Reading, readBalls, readFrames } from "./frames.js";
import { type Digits, type Fault, isFault, type Mark, markAt } from "./mark.js";

/**
 * A way to write a game. Name one only to settle text that reads two ways.
 *
 * - `marks`: a frame's balls together, as in `X 7/ 9-` or `X7/9-`. `10` is 1 then 0.
 * - `marks-ten`: the same, but `10` is ten.
 * - `frames`: numbers grouped into frames, as in `8 1, 10, 6 4`, by lines or by brackets.
 * - `balls`: a flat list, as in `10,7,3`.
 * - `padded`: a flat list with a 0 in each unused box, as in `10,0,7,3`.
 * - `hyphen-frames`: hyphens between frames, as in `45-54-36`. `10` is 1 then 0.
 * - `hyphen-frames-ten`: the same, but `10` is ten.
 * - `hyphen-balls`: hyphens between balls, as in `8-2 10 9-0`.
 * - `slash-balls`: slashes between balls, as in `8/2 10 9/0`.
 */
export type Notation =
  | "marks"
  | "marks-ten"
  | "frames"
  | "balls"
  | "padded"
  | "hyphen-frames"
  | "hyphen-frames-ten"
  | "hyphen-balls"
  | "slash-balls";

/** The strongest character between two marks. A line end, a pipe and a bracket are all walls. */
type Gap = "none" | "space" | "comma" | "semicolon" | "wall" | "sign";

interface Cut {
  readonly digits: Digits;
  /** A character that separates in this notation, though it is a mark in others. */
  readonly sign?: "-" | "/";
  /** The gaps that part two balls of one frame. Any other ends the frame. */
  readonly within: readonly Gap[];
}

const GAPS: Readonly<Record<string, Gap>> = {
  " ": "space",
  ",": "comma",
  ";": "semicolon",
  "\n": "wall",
  "|": "wall",
  "[": "wall",
  "]": "wall",
};
const BY_STRENGTH: readonly Gap[] = ["none", "space", "sign", "comma", "semicolon", "wall"];
const EVERY_GAP = BY_STRENGTH;

/** The cuts to try for each notation, in order. */
const CUTS: Readonly<Record<Notation, readonly Cut[]>> = {
  marks: [{ digits: "each", within: ["none"] }],
  "marks-ten": [{ digits: "ten", within: ["none"] }],
  frames: [
    { digits: "number", within: ["space", "comma", "semicolon"] },
    { digits: "number", within: ["space"] },
    { digits: "number", within: ["comma"] },
  ],
  balls: [{ digits: "number", within: EVERY_GAP }],
  padded: [{ digits: "number", within: EVERY_GAP }],
  "hyphen-frames": [{ digits: "each", sign: "-", within: ["none"] }],
  "hyphen-frames-ten": [{ digits: "ten", sign: "-", within: ["none"] }],
  "hyphen-balls": [{ digits: "number", sign: "-", within: ["sign"] }],
  "slash-balls": [{ digits: "number", sign: "/", within: ["sign"] }],
};

/**
 * The names of the notations, for a menu.
 *
 * @example
 * ```ts
 * import { NOTATIONS } from "@x/bowling";
 *
 * console.log(NOTATIONS.includes("padded")); // => true
 * ```
 */
export const NOTATIONS = /* @__PURE__ */ Object.keys(CUTS) as readonly Notation[];

function strayAt(text: string, at: number, frame: number | undefined): Fault {
  const before = /[^\s,;|[\]]*$/.exec(text.slice(Math.max(0, at - 20), at))![0];
  const word = before + /^.?[^\s,;|[\]]*/su.exec(text.slice(at))![0];
  return { code: "invalid-marks", cause: `can't read ${quote(word)} as balls`, at, frame };
}

/** Cuts text into frames, up to the first thing that isn't a mark. */
function cutText(text: string, cut: Cut, rules: Rules): { frames: Mark[][]; strayAt?: number } {
  const frames: Mark[][] = [];
  let gap: Gap = "wall";
  for (let at = 0; at < text.length;) {
    const character = text[at]!;
    if (character === cut.sign) {
      // A sign stands evenly between two marks, so that `8 -1` is never taken for 8 and 1.
      const follows = gap === "none" || gap === "space";
      const leads = /^ *[^\s,;|[\]]/.test(text.slice(at + 1, at + 9));
      if (!follows || !leads || (text[at - 1] === " ") !== (text[at + 1] === " ")) {
        return { frames, strayAt: at };
      }
    }
    const found = character === cut.sign ? "sign" : GAPS[character];
    if (found) {
      if (BY_STRENGTH.indexOf(found) > BY_STRENGTH.indexOf(gap)) gap = found;
      at++;
      continue;
    }
    const scanned = markAt(text, at, cut.digits, rules);
    if (!scanned || (gap === "none" && cut.digits === "number")) return { frames, strayAt: at };
    if (frames.length > 0 && cut.within.includes(gap)) frames.at(-1)!.push(scanned[0]);
    else frames.push([scanned[0]]);
    [at, gap] = [scanned[1], "none"];
  }
  return { frames };
}

function readCut(
  text: string,
  written: string,
  notation: Notation,
  cut: Cut,
  rules: Rules,
): Reading | Fault {
  const { frames, strayAt: stray } = cutText(text, cut, rules);
  const style = cut.digits === "number" ? "numbers" : "joined";
  const isFlat = frames.length === 1 && notation !== "frames";
  const result = isFlat
    ? readBalls(frames[0]!, rules, notation === "padded" ? notation : style)
    : readFrames(frames, rules, style);
  if (stray === undefined || isFault(result)) return result;
  const startsFrame = stray === 0 || /[\n|[]\s*$/.test(text.slice(Math.max(0, stray - 9), stray));
  const isCountable = startsFrame || text.slice(0, stray).includes("\n");
  const frame = isCountable ? Math.min(frames.length + Number(startsFrame), 10) : undefined;
  return strayAt(written, stray, frame);
}

/** Reads plain text in one notation. Messages quote the text as it was `written`. */
export function readAs(
  notation: Notation,
  text: string,
  written: string,
  rules: Rules,
): Reading | Fault {
  let furthest: Fault | undefined;
  for (const cut of CUTS[notation]) {
    const result = readCut(text, written, notation, cut, rules);
    if (!isFault(result)) return result;
    if (!furthest || result.at > furthest.at) furthest = result;
    // Where there are lines, pipes or brackets, those are the frames.
    if (notation === "frames" && isWalled(text)) break;
  }
  return furthest!;
}

/** Whether walls part the text, into pieces that are mostly as short as frames. */
function isWalled(text: string): boolean {
  const sizes = text
    .split(/[\n|[\]]/)
    .map((piece) => piece.match(/[^\s,;]+/g)?.length ?? 0)
    .filter((size) => size > 0);
  return sizes.length > 1 && sizes.filter((size) => size <= 3).length * 2 > sizes.length;
}

/** The notations that plain text looks like, likeliest first. */
export function plausibleNotations(plain: string, rules: Rules): Notation[] {
  const text = plain.replace(/\{[^{}]*\}/g, "").trim();
  const words = text.match(/[^\s,;|[\]]+/g) ?? [];
  const found: Notation[] = [];

  // One kind of gap makes a flat list. A second kind groups its balls into frames.
  const gaps = text.split(/[^\s,;|[\]]+/).slice(1, -1);
  const kinds = new Set(gaps.map((gap) => (/[\n|[\]]/.test(gap) ? "wall" : gap.trim().charAt(0))));
  if (kinds.size > 1 && !isWalled(text)) kinds.delete("wall");
  const separated: Notation[] = kinds.size > 1 ? ["frames"] : ["balls"];
  if (
    kinds.size <= 1 &&
    words.some((word, i) => word === "0" && i > 0 && endsFrameEarly(words, i, rules))
  ) {
    separated.push("padded");
  }

  const isOneBall = (word: string) => /^(?:10|.|\(\d\)|S\d)!?$/.test(word);
  const single = words.filter(isOneBall).length;
  if (single === words.length) return separated;

  const joined = (name: "marks" | "hyphen-frames", frames: readonly string[]): Notation[] => {
    if (!hasTenPins(rules) || !frames.includes("10")) return [name];
    // The rest of the game may show how this writer spells a strike and a miss.
    const others = frames.filter((frame) => frame !== "10").join();
    const [hasX, hasZero, hasDash] = ["X", "0", "-"].map((mark) => others.includes(mark));
    if (hasX && hasZero && !hasDash) return [name];
    return hasDash && !hasX && !hasZero ? [`${name}-ten`] : [name, `${name}-ten`];
  };
  found.push(...joined("marks", words));
  found.splice(single * 2 > words.length ? 0 : found.length, 0, ...separated);
  if (/[^\s,;|-] *- *[^\s,;|-]/.test(text)) {
    found.push("hyphen-balls", ...joined("hyphen-frames", text.split(/[\s,;|-]+/)));
  }
  if (/\w *\/ *\w/.test(text)) found.push("slash-balls");
  return found;
}

/** Whether the word before `index` could be a strike, or with three balls a frame, a spare. */
function endsFrameEarly(words: readonly string[], index: number, rules: Rules): boolean {
  const [before, last] = [words[index - 2], words[index - 1]!];
  if (last === "X" || Number(last) >= (rules.noTap ?? rules.rack)) return true;
  return (
    rules.ballsPerFrame === 3 && (last === "/" || Number(before) + Number(last) === rules.rack)
  );
}
