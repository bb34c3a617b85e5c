// The tables of a season's report.
import { sum } from "../league/figures/figures.js";
import type { FullRules } from "../league/rules/league-rules.js";
import type { ScheduledMatch } from "../league/schedule/schedule.js";
import type {
  BowlerLine,
  HighScore,
  HighScores,
  LineScore,
  Match,
  MatchSide,
  Season,
  SeasonBowler,
  TeamScore,
  TeamStanding,
} from "../league/season/types.js";
import { type Column, type Section, section } from "./writers/table.js";

/** Enough decimals for every one of these points, so that they line up. */
function decimalsFor(points: readonly number[]): number {
  return (
    [0, 1].find((decimals) => points.every((some) => Number.isInteger(some * 10 ** decimals))) ?? 2
  );
}

/** `unearned` and `undecided` are left out while they are all 0, unless `always`. */
export function standingsColumns(
  teams: readonly TeamStanding[],
  always = false,
): Column<TeamStanding>[] {
  const decimals = decimalsFor(teams.flatMap(({ won, lost, unearned }) => [won, lost, unearned]));
  const points = (
    [
      ["Won", "won"],
      ["Lost", "lost"],
      ["Unearned", "unearned"],
      ["Undecided", "undecided"],
    ] as const
  )
    .filter(([, key], i) => always || i < 2 || teams.some((team) => team[key] > 0))
    .map(([title, key]) => ({ title, decimals, value: (team: TeamStanding) => team[key] }));
  return [
    { title: "Place", value: ({ place }) => place },
    { title: "Team", isText: true, value: ({ team }) => team },
    ...points,
    {
      title: "Handicap pins",
      short: ["Handicap", "pins"],
      value: ({ handicapPins }) => handicapPins,
    },
    { title: "Scratch pins", short: ["Scratch", "pins"], value: ({ scratchPins }) => scratchPins },
  ];
}

/** The half in play comes first, since that is what the teams are bowling for. */
export function standingsSections({ teams, halves }: Season): Section[] {
  const [first, second] = halves;
  const tables = second
    ? ([
        ["Second half", second],
        ["Whole season", teams],
        ["First half", first!],
      ] as const)
    : ([[first ? "First half" : "Standings", teams]] as const);
  return tables.map(([title, rows]) => section(title, standingsColumns(rows), rows));
}

export function nextWeekSection({ nextWeek }: Season): Section[] {
  if (!nextWeek) return [];
  const columns: Column<ScheduledMatch>[] = [
    { title: "Lanes", isText: true, value: ({ lanes }) => lanes },
    { title: "Left lane", isText: true, value: ({ teams }) => teams[0]! },
    { title: "Right lane", isText: true, value: ({ teams }) => teams[1] ?? "Bye" },
  ];
  const title = `Next: week ${nextWeek.week}${nextWeek.positionRound ? ", a position round" : ""}`;
  return [section(title, columns, nextWeek.matches)];
}

interface RecapRow {
  readonly label: string;
  readonly average?: number | null;
  readonly handicap?: number | null;
  readonly games: readonly (string | number)[];
  readonly series: string | number;
  readonly won?: number;
}

const PREFIXES: Partial<Record<string, string>> = { blind: "b", vacant: "v" };

function lineRow({ bowler, average, games, won }: BowlerLine): RecapRow {
  const scores = games.filter((game) => game !== null);
  const { status, handicap } = scores[0]!;
  const unnamed = { blind: "Blind", vacant: "Vacant", baker: "Baker", substitute: "Substitute" };
  const name = bowler ?? (status ? unnamed[status] : "Team");
  const written = (game: LineScore) => `${PREFIXES[game.status ?? ""] ?? ""}${game.pins ?? "?"}`;
  return {
    label: bowler !== null && status === "substitute" ? `${name} (sub)` : name,
    average,
    handicap,
    games: games.map((game) => (game ? written(game) : "")),
    series: sum(scores.map(({ pins }) => pins ?? 0)),
    won,
  };
}

function sideSection(side: MatchSide, rules: FullRules): Section {
  const footer = (label: string, cell: (score: TeamScore) => string | number): RecapRow => ({
    label,
    games: side.games.map(cell),
    series: cell(side.series),
  });
  const rows = [
    ...side.bowlers.map(lineRow),
    footer("Scratch", ({ scratch }) => scratch),
    footer("Handicap", ({ handicap }) => handicap),
    footer("Total", ({ total, status }) =>
      status === "complete" ? total : status === "forfeit" ? "forfeit" : `${total}?`,
    ),
    { ...footer("Points", ({ won }) => won), won: sum(side.bowlers.map(({ won }) => won)) },
  ];
  const hasBowlerPoints = rules.bowlerGamePoints + rules.bowlerSeriesPoints > 0;
  const columns: Column<RecapRow>[] = [
    { title: side.team, isText: true, value: ({ label }) => label },
    { title: "Avg", value: ({ average = "" }) => average },
    {
      title: "Hcp",
      value: ({ handicap = "" }) =>
        rules.teamBasis === undefined || hasBowlerPoints ? handicap : "",
    },
    ...side.games.map((_, game) => ({
      title: `G${game + 1}`,
      value: (row: RecapRow) => row.games[game]!,
    })),
    { title: "Series", value: ({ series }) => series },
    ...(hasBowlerPoints ? [{ title: "Pts", value: (row: RecapRow) => row.won ?? "" }] : []),
  ];
  return section("", columns, rows);
}

/** A line such as `Lanes 1-2: Cats 3, Owls 1`, and each team's table. */
export function recapOf(
  { lanes, bye, sides }: Match,
  rules: FullRules,
): { title: string; sides: Section[] } {
  const results = sides.map(({ team, won }) => `${team} ${won}`);
  if (sides.length === 1) results.push(bye ? "bye" : "no opponent");
  const undecided = sides[0]!.undecided > 0 ? ` (${sides[0]!.undecided} undecided)` : "";
  return {
    title: `${lanes === null ? "" : `Lanes ${lanes}: `}${results.join(", ")}${undecided}`,
    sides: sides.filter(({ games }) => games.length > 0).map((side) => sideSection(side, rules)),
  };
}

const KINDS: readonly (readonly [keyof HighScores, string])[] = [
  ["scratchGame", "scratch game"],
  ["scratchSeries", "scratch series"],
  ["handicapGame", "handicap game"],
  ["handicapSeries", "handicap series"],
];

/** Each list that has a score in it. A scratch league has no handicap lists. */
export function highScoreLists({
  teamHighs,
  bowlerHighs,
  teams,
}: Season): [title: string, scores: readonly HighScore[]][] {
  const hasHandicaps = teams.some(({ scratchPins, handicapPins }) => scratchPins !== handicapPins);
  return (
    [
      ["Team", teamHighs],
      ["Bowler", bowlerHighs],
    ] as const
  ).flatMap(([whose, highs]) =>
    KINDS.slice(0, hasHandicaps ? 4 : 2)
      .filter(([kind]) => highs[kind].length > 0)
      .map(([kind, title]): [string, readonly HighScore[]] => [`${whose} ${title}`, highs[kind]]),
  );
}

export function highScoreSection([title, scores]: [string, readonly HighScore[]]): Section {
  const columns: Column<HighScore>[] = [
    { title, isText: true, value: ({ name }) => name },
    { title: "Pins", value: ({ pins }) => pins },
    { title: "Week", value: ({ week }) => week },
  ];
  return section("", columns, scores);
}

export const BOWLER_FIGURES: readonly Column<SeasonBowler>[] = [
  { title: "Games", value: ({ games }) => games },
  { title: "Pins", value: ({ pins }) => pins },
  { title: "Average", value: ({ average }) => average },
  { title: "Handicap", value: ({ handicap }) => handicap },
  { title: "High game", value: ({ highGame }) => highGame },
  { title: "High series", value: ({ highSeries }) => highSeries },
];

/** A table for each team, with its handicap in the title, and one of the substitutes. */
export function handicapSections({ bowlers, teamHandicaps }: Season): Section[] {
  const [games, pins, , handicap, highGame, highSeries] = BOWLER_FIGURES;
  const columns: Column<SeasonBowler>[] = [
    { title: "Bowler", isText: true, value: ({ bowler, team }) => bowler ?? team },
    games!,
    pins!,
    { title: "Avg", value: ({ average, entering }) => (entering ? `*${average!}` : average) },
    { ...handicap!, title: "Hcp" },
    { ...highGame!, short: ["High", "game"] },
    { ...highSeries!, short: ["High", "series"] },
  ];
  return [...teamHandicaps, { team: null, average: null, handicap: null }].flatMap(
    ({ team, average, handicap }) => {
      const rows = bowlers.filter((bowler) => bowler.team === team);
      const terms = average === null ? "" : `: average ${average}, handicap ${handicap!}`;
      return rows.length === 0 ? [] : section(`${team ?? "Substitutes"}${terms}`, columns, rows);
    },
  );
}
