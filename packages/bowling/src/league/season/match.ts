// Gives the points of one match, and writes its recap.
import { sum } from "../figures/figures.js";
import type { FullRules } from "../rules/league-rules.js";
import type { Averages } from "./averages.js";
import { groupBy } from "./entries.js";
import { inPosition, isBaker, type LineUp } from "./line-ups.js";
import type { Pairing } from "./pairings.js";
import {
  type Effort,
  FORFEIT,
  MISSING,
  type ScoredSlot,
  scoreGame,
  type TeamGame,
  together,
} from "./team-games.js";
import type { BowlerLine, Match, MatchSide, Points, SeasonProblem, TeamScore } from "./types.js";

/** A match, with what the season needs beyond its recap. */
export interface ScoredMatch {
  readonly match: Match;
  readonly problems: readonly SeasonProblem[];
  /** Every line of the recap, by its bowler's key. */
  readonly lines: readonly (readonly [key: string, line: BowlerLine])[];
}

export const NO_POINTS: Points = { won: 0, lost: 0, unearned: 0, undecided: 0 };

export function addPoints(a: Points, b: Points): Points {
  return {
    won: a.won + b.won,
    lost: a.lost + b.lost,
    unearned: a.unearned + b.unearned,
    undecided: a.undecided + b.undecided,
  };
}

/** The one rule for every point, a team's or a bowler's. A bye is an opponent who forfeits. */
function contest(stake: number, ours: Effort, theirs: Effort, rules: FullRules): Points {
  const all = (outcome: keyof Points) => {
    const points = { ...NO_POINTS };
    points[outcome] = stake;
    return points;
  };
  if (ours.status === "incomplete" || theirs.status === "incomplete") return all("undecided");
  if (ours.status === "forfeit") return all("lost");
  if (theirs.status === "forfeit") {
    if (rules.unopposed === "win") return all("won");
    if (ours.target === null) return all("undecided");
    return all(ours.scratch >= ours.target ? "won" : "unearned");
  }
  const lead = ours.scratch + ours.handicap - theirs.scratch - theirs.handicap;
  if (lead === 0) return { ...NO_POINTS, won: stake / 2, lost: stake / 2 };
  return all(lead > 0 ? "won" : "lost");
}

/** A bowler's effort stands or falls with the team's game. */
function effortAt({ effort, slots }: TeamGame, position: number): Effort {
  return effort.status === "complete" ? slots[position]!.effort : effort;
}

const hasBaker = ({ slots }: TeamGame) => slots.some(({ slot }) => isBaker(slot));

/** Each position's contests. The series' points go on the line of whoever bowled its last game. */
function bowlerContests(ours: readonly TeamGame[], theirs: readonly TeamGame[], rules: FullRules) {
  const { bowlerGamePoints, bowlerSeriesPoints, teamSize } = rules;
  const games = [...ours.keys()].filter(
    (game) => !hasBaker(ours[game]!) && !hasBaker(theirs[game]!),
  );
  if (games.length === 0 || bowlerGamePoints + bowlerSeriesPoints === 0) return [];
  return Array.from({ length: teamSize }, (_, position) => {
    const over = (stake: number, some: readonly number[]) => {
      const effortOf = (side: readonly TeamGame[]) =>
        together(some.map((game) => effortAt(side[game]!, position)));
      const line = ours[some.at(-1)!]!.slots[position]?.slot.line;
      return { line, points: contest(stake, effortOf(ours), effortOf(theirs), rules) };
    };
    return [
      ...games.map((game) => over(bowlerGamePoints, [game])),
      over(bowlerSeriesPoints, games),
    ];
  }).flat();
}

function teamScore({ scratch, handicap, status }: Effort, { won }: Points): TeamScore {
  return { scratch, handicap, total: scratch + handicap, status, won };
}

function scoreSide(
  team: string,
  ours: readonly TeamGame[],
  theirs: readonly TeamGame[],
  rules: FullRules,
) {
  const seriesOf = (games: readonly TeamGame[]) => together(games.map(({ effort }) => effort));
  const games = ours.map(({ effort }, game) =>
    contest(rules.gamePoints, effort, theirs[game]!.effort, rules),
  );
  const series = contest(rules.seriesPoints, seriesOf(ours), seriesOf(theirs), rules);
  const bowlers = bowlerContests(ours, theirs, rules);

  const wonBy = groupBy(bowlers, ({ line }) => line);
  const slots = ours.flatMap((game, number) =>
    game.slots.map((scored) => [number, scored] as const),
  );
  const lines = Array.from(
    groupBy(slots, ([, { slot }]) => slot.line),
    ([line, own]) => {
      const scores = new Map<number, ScoredSlot>(own);
      const { slot, average } = own[0]![1];
      const recap: BowlerLine = {
        bowler: slot.record.status === "vacant" ? null : slot.bowler,
        average,
        games: ours.map((_, game) => scores.get(game)?.score ?? null),
        won: sum((wonBy.get(line) ?? []).map(({ points }) => points.won)),
      };
      return [slot.key, recap] as const;
    },
  );
  const side: MatchSide = {
    team,
    ...[...games, ...bowlers.map(({ points }) => points)].reduce(addPoints, series),
    bowlers: lines.map(([, line]) => line),
    games: ours.map(({ effort }, game) => teamScore(effort, games[game]!)),
    series: teamScore(seriesOf(ours), series),
  };
  return { side, lines };
}

/** Games with the same fault are named together. */
function problemsOf({ week, team }: LineUp, games: readonly TeamGame[]): SeasonProblem[] {
  const faulty = [...games.entries()].filter(([, { fault }]) => fault);
  return Array.from(groupBy(faulty, ([, { fault }]) => fault!.message).values(), (same) => {
    const { code, message } = same[0]![1].fault!;
    const numbers = `${same.length === 1 ? "game" : "games"} ${same.map(([game]) => game + 1).join(", ")}`;
    return { code, message: `week ${week}, ${team}, ${numbers}: ${message}`, week, team };
  });
}

/** `isLengthSet` says that the rules give the games in a match, so that it can't run longer. */
export function scoreMatch(
  { lineUps, lanes, bye, fault }: Pairing,
  averages: Averages,
  rules: FullRules,
  isLengthSet: boolean,
): ScoredMatch {
  const { week, team } = lineUps[0]!;
  const longest = Math.max(...lineUps.map(({ games }) => games.length));
  const length = isLengthSet ? rules.seriesLength : Math.max(rules.seriesLength, longest);
  const games = lineUps.map((lineUp) =>
    inPosition(lineUp, length, rules.teamSize).map((slots) => scoreGame(slots, averages, rules)),
  );
  const nobody = games[0]!.map(() => ({ slots: [], effort: bye ? FORFEIT : MISSING }));
  const scored = lineUps.map((lineUp, i) =>
    scoreSide(lineUp.team, games[i]!, games[1 - i] ?? nobody, rules),
  );
  const sides = scored.map(({ side }) => side);

  const problems = lineUps.flatMap((lineUp, i) => problemsOf(lineUp, games[i]!));
  const report = (code: SeasonProblem["code"], about: string, cause: string) =>
    problems.push({ code, message: `week ${week}, ${about}: ${cause}`, week, team: about });
  if (fault) report("no-opponent", team, `no opponent: ${fault}`);
  const unexplained = problems.length === 0 && sides.find(({ undecided }) => undecided > 0);
  if (unexplained)
    report("no-average", unexplained.team, "no average to earn the points against; give one");
  for (const lineUp of lineUps.filter(({ games }) => games.length > length)) {
    report(
      "left-out",
      lineUp.team,
      `a match has ${length} games, so later ones count only toward averages`,
    );
  }
  const { won, lost, unearned, undecided } = sides[0]!;
  const match = { week, lanes, bye, points: won + lost + unearned + undecided, sides };
  return { match, problems, lines: scored.flatMap(({ lines }) => lines) };
}

/** The bye of a team that stayed at home, in a league that gives its points outright. */
export function idleBye(week: number, team: string, lanes: string, rules: FullRules): Match {
  const effort: Effort = { ...FORFEIT, status: "complete" };
  const { seriesLength, teamSize, gamePoints, seriesPoints, bowlerGamePoints, bowlerSeriesPoints } =
    rules;
  const points =
    seriesLength * (gamePoints + teamSize * bowlerGamePoints) +
    seriesPoints +
    teamSize * bowlerSeriesPoints;
  const series = teamScore(effort, { ...NO_POINTS, won: seriesPoints });
  return {
    week,
    lanes,
    bye: true,
    points,
    sides: [{ team, ...NO_POINTS, won: points, bowlers: [], games: [], series }],
  };
}
