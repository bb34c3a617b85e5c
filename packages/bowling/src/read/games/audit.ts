// Compares the scores that a file records with the ones that its balls give.
import type { Game } from "../../game.js";
import type { Reading } from "../../marks/frames.js";
import { FRAMES } from "../../rules.js";
import { type Scorecard, scorecard } from "../../scorecard.js";

/** A score that somebody wrote down, and where. */
export interface Figure {
  readonly value: number;
  readonly at: number;
}

/** A figure for each frame that has one. */
export type FrameFigures = readonly (Figure | undefined)[];

export interface Recorded {
  readonly total?: Figure;
  /** What the total may have had added to it. */
  readonly handicap?: number;
  /** Each list holds running totals or frame scores, or the game's total over and over. */
  readonly byFrame?: readonly FrameFigures[];
}

/** Titles such as "score" don't say what a list holds, so it is taken for what it fits best. */
function auditList(figures: FrameFigures, { frames, total, penalty }: Scorecard) {
  const meanings = [
    { name: "running total", ours: frames.map(({ runningTotal }) => runningTotal) },
    { name: "frame score", ours: frames.map(({ score }) => score) },
    { name: "total", ours: frames.map(() => total) },
  ];
  const values = figures.flatMap((figure) => figure?.value ?? []);
  const fit = ({ ours }: (typeof meanings)[number]) =>
    ours.filter((value, frame) => value === figures[frame]?.value).length;
  const isConstant = values.length > 1 && values.every((value) => value === values[0]);
  const best = meanings.reduce((a, b) => (fit(b) > fit(a) ? b : a));
  const { name, ours } = isConstant && fit(best) <= 1 && values[0]! > 45 ? meanings[2]! : best;
  const index = ours.findIndex((value, i) => {
    const recorded = figures[i]?.value;
    // A five-pin sheet may take its fouls off in the last box.
    const isNet = penalty > 0 && i === FRAMES - 1 && recorded === total;
    return recorded !== undefined && value !== null && recorded !== value && !isNet;
  });
  const frame = name === "total" ? undefined : index + 1;
  const wrong = index < 0 ? [] : [{ ...figures[index]!, name, ours: `${ours[index]!}`, frame }];
  return { wrong, total: name === "frame score" ? undefined : figures[FRAMES - 1]?.value };
}

/** Gives the total that the file records, and the first of its figures that is wrong. */
export function audit({ total, handicap, byFrame = [] }: Recorded, reading: Reading, game: Game) {
  const lists = byFrame.map((figures) => auditList(figures, scorecard(game)));
  const wrong = lists.flatMap((list) => list.wrong);
  if (total && ![0, handicap].includes(total.value - reading.total)) {
    const ours = `${reading.total}${reading.complete ? "" : " so far, in an unfinished game"}`;
    wrong.push({ ...total, name: "total", ours, frame: undefined });
  }
  const [first] = wrong.sort((a, b) => (a.frame ?? FRAMES + 1) - (b.frame ?? FRAMES + 1));
  const cause =
    first && `the recorded ${first.name} is ${first.value}, but the balls give ${first.ours}`;
  return {
    total: total?.value ?? lists.find((list) => list.total !== undefined)?.total,
    difference: cause ? { ...first, cause } : undefined,
  };
}
