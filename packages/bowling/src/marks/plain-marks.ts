import type { Ball } from "../ball.js";
import { hasTenPins, FRAMES, type Rules } from "../rules.js";
import { Scorer } from "../scorer.js";
import type { Reading } from "./frames.js";

const SPACE = 32;
const DASH = 45;
const SLASH = 47;
const ZERO = 48;
const NINE = 57;
const LOWER_X = 120;
const PIPE = 124;

/**
 * Reads the commonest text in one pass: a finished game in plain marks, such as `X 7/ 9-`, with
 * no `10` in it. No other notation makes a different finished game of such text. It gives up on
 * all else, which `tryNotations` then settles. Property tests hold the two together.
 */
export function readPlainMarks(text: string, rules: Rules): Reading | undefined {
  if (!hasTenPins(rules)) return undefined;
  const scorer = new Scorer(rules);
  const balls: Ball[] = [];
  let frameGaps = 0;
  let hasBonusGap = false;
  let previous = SPACE;
  for (let at = 0; at < text.length; at++) {
    const code = text.charCodeAt(at);
    if (code === SPACE || code === PIPE) {
      if (scorer.rackBalls > 0) return undefined;
      if (scorer.frameBalls > 0) hasBonusGap = true;
      else if (previous !== SPACE && !scorer.isOver()) frameGaps++;
      previous = SPACE;
      continue;
    }
    let pins;
    if (code === ZERO && previous === ZERO + 1) return undefined;
    if (code >= ZERO && code <= NINE) pins = code - ZERO;
    else if (code === DASH) pins = 0;
    else if (code === SLASH && scorer.rackBalls === 1) pins = scorer.left;
    else if ((code | 32) === LOWER_X && scorer.rackBalls === 0) pins = scorer.left;
    if (pins === undefined || scorer.bowl(pins)) return undefined;
    balls.push(pins);
    previous = code;
  }
  const isEvenlySpaced = frameGaps === FRAMES - 1 || (frameGaps === 0 && !hasBonusGap);
  if (!scorer.isOver() || !isEvenlySpaced) return undefined;
  return { balls, total: scorer.total(), complete: true };
}
