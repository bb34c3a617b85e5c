// From marks that are sorted into frames, to the balls of a game.
import type { Ball } from "../ball.js";
import { FRAMES, type Rules } from "../rules.js";
import { Scorer } from "../scorer.js";
import { bowlMark, type Fault, faultIn, type Mark } from "./mark.js";

/** A legal game that some text can mean. */
export interface Reading {
  readonly balls: readonly Ball[];
  readonly total: number;
  readonly complete: boolean;
}

/** A 0 that may only be filling a box. */
function isBlank(mark: Mark | undefined): boolean {
  return mark?.value === 0 && !mark.foul && !mark.split;
}

function reading(scorer: Scorer, balls: readonly Ball[]): Reading {
  return { balls, total: scorer.total(), complete: scorer.isOver() };
}

/** Reads balls with nothing to show where frames end. `padded` wants a 0 in each unused box. */
export function readBalls(
  marks: readonly Mark[],
  rules: Rules,
  style: "numbers" | "padded" | "joined",
): Reading | Fault {
  const scorer = new Scorer(rules);
  const balls: Ball[] = [];
  let unusedBoxes = 0;
  for (const mark of marks) {
    if (unusedBoxes > 0) {
      if (!isBlank(mark)) {
        return {
          code: "invalid-frame",
          cause: "expected a 0 to pad the frame",
          at: mark.at,
          frame: scorer.frame,
        };
      }
      unusedBoxes--;
      continue;
    }
    const { frame, frameBalls } = scorer;
    const fault = bowlMark(scorer, mark, style !== "joined", balls);
    if (fault) return fault;
    if (style === "padded" && scorer.frame > frame) {
      unusedBoxes =
        (scorer.isOver() && rules.bonusBalls ? 3 : rules.ballsPerFrame) - frameBalls - 1;
    }
  }
  return reading(scorer, balls);
}

/**
 * Reads a list of marks for each frame, with zeros in unused boxes or not. Lists after the tenth
 * are its bonus balls. `padded-to-twelve` allows them to be there, as zeros, when they weren't earned.
 */
export function readFrames(
  frames: readonly (readonly Mark[])[],
  rules: Rules,
  style: "numbers" | "joined" | "padded-to-twelve",
): Reading | Fault {
  const scorer = new Scorer(rules);
  const balls: Ball[] = [];
  for (const [index, marks] of frames.entries()) {
    const { frame } = scorer;
    const isLast = index === frames.length - 1;
    if (scorer.isOver() && style === "padded-to-twelve" && marks.every(isBlank)) continue;

    for (const [box, mark] of marks.entries()) {
      if (box > 0 && scorer.frame > frame) {
        const boxes = frame === FRAMES - 1 && style !== "joined" ? 3 : rules.ballsPerFrame;
        if (isBlank(mark) && box < boxes) continue;
        if (!scorer.isOver()) {
          const cause = `the frame was over after ${box === 1 ? "its strike" : `${box} balls`}`;
          return { code: "invalid-frame", cause, at: mark.at, frame: frame + 1 };
        }
      } else if (box > 0 && scorer.rackBalls === 0 && !isLast) {
        // The tenth has cleared a rack and goes on in the next list, so zeros here may be padding.
        const owed = 3 - scorer.frameBalls;
        const later = frames.slice(index + 1, index + 3).flat().length;
        if (later >= owed && marks.slice(box).every(isBlank) && marks.length <= rules.ballsPerFrame)
          break;
      }
      const fault = bowlMark(scorer, mark, style !== "joined", balls);
      if (fault) return fault;
    }

    const goesOn = scorer.frame === FRAMES - 1 && scorer.scores[FRAMES - 1]! >= rules.rack;
    if (!isLast && scorer.frame === frame && !goesOn) {
      const at = marks.at(-1)?.at ?? frames.slice(index).flat()[0]!.at;
      const cause = marks.length === 0 ? "the frame is missing" : "the frame needs another ball";
      return faultIn(scorer, at, "invalid-frame", cause);
    }
  }
  return reading(scorer, balls);
}
