// Compares the scores that a file records with the ones that its balls give.
import type { Game } from "../../game.js";
import type { Reading } from "../../marks/frames.js";
import { FRAMES } from "../../rules.js";
import { type Scorecard, scorecard } from "../../scorecard.js";
import type { Entry, Figure, FrameFigures } from "./entry.js";

function difference({ value, at }: Figure, name: string, ours: number | string, frame?: number) {
  return { at, frame, cause: `the recorded ${name} is ${value}, but the balls give ${ours}` };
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
  const wrong = index < 0 ? [] : [difference(figures[index]!, name, ours[index]!, frame)];
  return { wrong, total: name === "frame score" ? undefined : figures[FRAMES - 1] };
}

/** Gives the total that the file records, and the first of its figures that is wrong. */
export function audit({ total, handicap, byFrame = [] }: Entry, reading: Reading, game: Game) {
  const lists = byFrame
    .filter((figures) => figures.some(Boolean))
    .map((figures) => auditList(figures, scorecard(game)));
  const wrong = lists.flatMap((list) => list.wrong);
  if (total && ![0, handicap].includes(total.value - reading.total)) {
    const note = reading.complete ? "" : " so far, in an unfinished game";
    wrong.push(difference(total, "total", `${reading.total}${note}`));
  }
  wrong.sort((a, b) => (a.frame ?? FRAMES + 1) - (b.frame ?? FRAMES + 1));
  return { total: (total ?? lists.find((list) => list.total)?.total)?.value, wrong: wrong[0] };
}
