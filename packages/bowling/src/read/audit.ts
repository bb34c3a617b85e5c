// Compares the scores that a file records with the ones that its balls give.
import { makeGame } from "../game.js";
import type { Reading } from "../marks/frames.js";
import { FRAMES, type Rules } from "../rules.js";
import { type Scorecard, scorecard } from "../scorecard.js";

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

interface Difference {
  readonly at: number;
  readonly cause: string;
  readonly frame?: number;
}

interface Audit {
  readonly firstDifference?: Difference;
  /** The game's total, according to the figures by frame. */
  readonly lastRunningTotal?: number;
}

/** Titles such as "score" don't say what a list holds, so it is taken for what it fits best. */
function auditList(figures: FrameFigures, { frames, total, penalty }: Scorecard): Audit {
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

  const frame = ours.findIndex((value, i) => {
    const recorded = figures[i]?.value;
    // A five-pin sheet may take its fouls off in the last box.
    const isNet = penalty > 0 && i === FRAMES - 1 && recorded === total;
    return recorded !== undefined && value !== null && recorded !== value && !isNet;
  });
  const lastRunningTotal = name === "frame score" ? undefined : figures[FRAMES - 1]?.value;
  if (frame < 0) return { lastRunningTotal };
  const { value, at } = figures[frame]!;
  const cause = `the recorded ${name} is ${value}, but the balls give ${ours[frame]!}`;
  const firstDifference = { at, cause, frame: name === "total" ? undefined : frame + 1 };
  return { lastRunningTotal, firstDifference };
}

function auditTotal(
  { total: recorded, handicap }: Recorded,
  reading: Reading,
): Difference | undefined {
  if (!recorded || [0, handicap].includes(recorded.value - reading.total)) return undefined;
  const ours = `${reading.total}${reading.complete ? "" : " so far, in an unfinished game"}`;
  return {
    at: recorded.at,
    cause: `the recorded total is ${recorded.value}, but the balls give ${ours}`,
  };
}

export function audit(recorded: Recorded, reading: Reading, rules: Rules): Audit {
  const { byFrame = [] } = recorded;
  if (byFrame.length === 0) return { firstDifference: auditTotal(recorded, reading) };
  const card = scorecard(makeGame(rules, reading.balls));
  const audits = byFrame.map((figures) => auditList(figures, card));
  const [earliest] = audits
    .flatMap(({ firstDifference }) => firstDifference ?? [])
    .sort((a, b) => (a.frame ?? Infinity) - (b.frame ?? Infinity));
  return {
    firstDifference: earliest ?? auditTotal(recorded, reading),
    lastRunningTotal: audits.find((one) => one.lastRunningTotal !== undefined)?.lastRunningTotal,
  };
}
