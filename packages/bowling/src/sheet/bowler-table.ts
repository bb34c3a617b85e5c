// The tables of a league report.
import type { BakerFigures } from "../league/figures/baker.js";
import type { BowlerFigures, BowlerGames } from "../league/figures/figures.js";
import { rulesLabel } from "../league/figures/identity.js";
import type { BallFigures, LeaveRate, Rate } from "../league/figures/rates.js";
import type { Column } from "./writers/table.js";

type Who = BowlerGames["who"];

const LEAVES_SHOWN = 5;

export function mixesRules(bowlers: readonly Who[]): boolean {
  return new Set(bowlers.map(rulesLabel)).size > 1;
}

/** The name, and the team if that tells two of one name apart. */
export function nameOf({ bowler, team }: Who): string {
  return `${bowler ?? "(no name)"}${team ? ` (${team})` : ""}`;
}

const NAME: Column<Who> = { title: "Bowler", isText: true, value: nameOf };

// prettier-ignore
const SCORES: readonly Column<BowlerFigures>[] = [
  { title: "Games", value: (f) => f.games },
  { title: "Average", short: ["", "Avg"], value: (f) => f.average },
  { title: "Handicap", short: ["", "Hcp"], value: (f) => f.handicap },
  { title: "High game", short: ["High", "game"], value: (f) => f.highGame },
  { title: "High series", short: ["High", "series"], value: (f) => f.highSeries },
];

// prettier-ignore
const RATES: readonly Column<BallFigures>[] = [
  { title: "Strike %", short: ["Strike", "%"], key: "strike_percent", decimals: 1, value: (f) => f.strikes.percent },
  { title: "Spare %", short: ["Spare", "%"], key: "spare_percent", decimals: 1, value: (f) => f.spares.percent },
  { title: "Open %", short: ["Open", "%"], key: "open_percent", decimals: 1, value: (f) => f.opens.percent },
  { title: "Splits made %", short: ["Splits", "made %"], key: "split_conversion_percent", decimals: 1, value: (f) => f.splitConversions.percent },
  { title: "First ball", short: ["First", "ball"], key: "first_ball_average", decimals: 2, value: (f) => f.firstBallAverage },
];

export const BOWLER_COLUMNS: readonly Column<BowlerFigures>[] = [NAME, ...SCORES, ...RATES];

export const BAKER_COLUMNS: readonly Column<BakerFigures>[] = [
  { title: "Bowler", isText: true, value: (f) => f.bowler },
  { title: "Team", isText: true, value: (f) => f.team },
  { title: "Frames", value: (f) => f.frames },
  ...RATES,
];

const made = ({ count, chances }: Rate) => (chances === 0 ? null : `${count} of ${chances}`);
const pinsOf = ({ standing, split }: LeaveRate) => `${standing.join("-")}${split ? " split" : ""}`;

interface LeaveRow {
  readonly name: string;
  readonly leave: string;
  readonly rate: Rate;
}

export const LEAVE_COLUMNS: readonly Column<LeaveRow>[] = [
  { title: "Bowler", isText: true, value: (row) => row.name },
  { title: "Leave", isText: true, value: (row) => row.leave },
  { title: "Made", value: (row) => made(row.rate) },
  { title: "%", decimals: 1, value: (row) => row.rate.percent },
];

/** The commonest leaves of a bowler whose pins were listed, then all single pins and all splits. */
export function leaveRows(figures: BowlerFigures): LeaveRow[] {
  if (figures.leaves.length === 0) return [];
  return [
    ...figures.leaves.slice(0, LEAVES_SHOWN).map((rate) => ({ leave: pinsOf(rate), rate })),
    { leave: "All single pins", rate: figures.singlePins },
    { leave: "All splits", rate: figures.splitConversions },
  ]
    .filter(({ rate }) => rate.chances > 0)
    .map((row, i) => ({ ...row, name: i === 0 ? nameOf(figures) : "" }));
}

/** A spreadsheet gets one table, with more columns at its end only where there is more to say. */
export function csvColumns(bowlers: readonly BowlerFigures[]): Column<BowlerFigures>[] {
  const columns = [
    { title: "Bowler", value: (f: BowlerFigures) => f.bowler },
    ...BOWLER_COLUMNS.slice(1),
  ];
  if (bowlers.some(({ team }) => team))
    columns.push({ title: "Team", value: (f) => f.team ?? null });
  if (mixesRules(bowlers)) columns.push({ title: "Rules", value: rulesLabel });
  if (bowlers.some(({ leaves }) => leaves.length > 0)) {
    const listed = (leave: LeaveRate) => `${pinsOf(leave)}: ${made(leave)!}`;
    columns.push(
      { title: "Single pin percent", value: (f) => f.singlePins.percent },
      {
        title: "Commonest leaves",
        value: (f) => f.leaves.slice(0, LEAVES_SHOWN).map(listed).join(", "),
      },
    );
  }
  return columns;
}
