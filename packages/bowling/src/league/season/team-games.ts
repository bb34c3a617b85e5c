// What a line-up scored in each game, before any points are given.
import { isAbsence } from "../../record.js";
import { quotient } from "../rules/handicap.js";
import type { FullRules } from "../rules/league-rules.js";
import type { Averages } from "./averages.js";
import { isBaker, type Slot } from "./line-ups.js";
import type { LineScore, SeasonProblem, TeamScore } from "./types.js";

/** What a team or a bowler brings to a contest for points. */
export interface Effort extends Pick<TeamScore, "scratch" | "handicap" | "status"> {
  /** The scratch pins that earn the points of a bye or a forfeit, or null with no average. */
  readonly target: number | null;
}

export interface ScoredSlot {
  readonly slot: Slot;
  readonly average: number | null;
  readonly score: LineScore;
  readonly effort: Effort;
}

export interface TeamGame {
  readonly slots: readonly ScoredSlot[];
  readonly effort: Effort;
  /** Why the game is incomplete. */
  readonly fault?: Pick<SeasonProblem, "code" | "message">;
}

export const FORFEIT: Effort = { scratch: 0, handicap: 0, target: null, status: "forfeit" };
export const MISSING: Effort = { ...FORFEIT, status: "incomplete" };

/** Of efforts that are added up, the last of these that any has is the status of the sum. */
const STATUSES = ["complete", "forfeit", "incomplete"] as const;

export function together(efforts: readonly Effort[]): Effort {
  return efforts.reduce(
    (a, b) => ({
      scratch: a.scratch + b.scratch,
      handicap: a.handicap + b.handicap,
      target: a.target === null || b.target === null ? null : a.target + b.target,
      status: STATUSES.indexOf(a.status) > STATUSES.indexOf(b.status) ? a.status : b.status,
    }),
    { scratch: 0, handicap: 0, target: 0, status: "complete" },
  );
}

function blindScore(average: number, { blindPercent, blindDeduction }: FullRules): number {
  if (blindPercent === undefined) return Math.max(0, average - blindDeduction);
  return quotient(average * (100 - blindPercent), 100);
}

function scoreSlot(slot: Slot, averages: Averages, rules: FullRules): ScoredSlot {
  const { record } = slot;
  const average = averages.of(slot);
  const pins =
    slot.pins ??
    (average === null || record.status === "vacant" ? average : blindScore(average, rules));
  const handicap = record.handicap ?? (isBaker(slot) ? 0 : averages.handicap(average));
  const status = isBaker(slot) && !isAbsence(record) ? "baker" : record.status;
  const effort: Effort = {
    scratch: pins ?? 0,
    handicap: handicap ?? 0,
    target: average === null ? null : average - rules.earnDeduction,
    status: pins === null || handicap === null ? "incomplete" : "complete",
  };
  return { slot, average, score: { pins, handicap, ...(status && { status }) }, effort };
}

function lineUpFault(slots: readonly Slot[], size: number): TeamGame["fault"] {
  const scores = `${slots.length} ${slots.length === 1 ? "score" : "scores"} for a line-up of ${size}`;
  if (slots.length > size) {
    return {
      code: "long-line-up",
      message: `${scores}; take out the extra rows, or set the team size`,
    };
  }
  const keys = slots.filter(
    ({ record, bowler }) => !isAbsence(record) || (bowler !== null && record.status === "blind"),
  );
  const repeated = keys.find(({ key }, i) => keys.findIndex((other) => other.key === key) < i);
  if (repeated) {
    const message =
      repeated.bowler === null ? "scores with no bowler's name" : `${repeated.bowler} twice`;
    return { code: "long-line-up", message };
  }
  if (slots.length === size) return undefined;
  return { code: "short-line-up", message: `${scores}; mark each missing bowler blind or vacant` };
}

export function scoreGame(lineUp: readonly Slot[], averages: Averages, rules: FullRules): TeamGame {
  const slots = lineUp.map((slot) => scoreSlot(slot, averages, rules));
  const isWholeTeam = lineUp.some(isBaker);
  const [size, fewest] = isWholeTeam ? [1, 1] : [rules.teamSize, rules.minBowlers];
  const absent = lineUp.filter(({ record }) => isAbsence(record)).length;
  if (absent > 0 && lineUp.length <= size && size - absent < fewest)
    return { slots, effort: FORFEIT };

  let effort = together(slots.map((slot) => slot.effort));
  const fault = lineUpFault(lineUp, size);
  const byTeam =
    rules.teamBasis !== undefined &&
    !isWholeTeam &&
    lineUp.some(({ record }) => typeof record.handicap !== "number");
  if (byTeam) {
    const handicap = fault ? null : averages.teamHandicap(slots.map(({ average }) => average));
    effort = {
      ...effort,
      handicap: handicap ?? 0,
      ...(handicap === null && { status: "incomplete" }),
    };
  }
  if (fault) return { slots, effort: { ...effort, status: "incomplete" }, fault };
  if (effort.status === "complete") return { slots, effort };
  const names = slots
    .filter(({ average }) => average === null)
    .map(({ slot }) => slot.bowler ?? "a blind with no name");
  const message = `no average for ${names.sort().join(" or ")}; give an entering average, or mark the games vacant`;
  return { slots, effort, fault: { code: "no-average", message } };
}
