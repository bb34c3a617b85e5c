// Each bowler's average, as it moves from week to week.
import { tidy } from "../../record.js";
import { isAveraged, sum } from "../figures/figures.js";
import { type Handicapping, handicapOf, quotient, resolveHandicap } from "../rules/handicap.js";
import type { FullRules, RosterBowler } from "../rules/league-rules.js";
import { byName, type Entry, groupBy } from "./entries.js";
import type { SeasonBowler, TeamHandicap } from "./types.js";

interface Bowler {
  readonly name: string | null;
  /** The team of the latest week as a regular, and that week. The roster is week -1. */
  team: string | null;
  lastWeek: number;
  games: number;
  pins: number;
  /** The entering average of the roster, and of the sheet, which comes first. */
  rostered?: number | undefined;
  entered?: number;
  /** The average of the first night, while it is being bowled. */
  firstNight?: number;
}

export class Averages {
  /** The names of bowlers whose entering average isn't the same on every row. */
  readonly changing = new Set<string>();
  private readonly bowlers = new Map<string, Bowler>();
  private readonly rules: FullRules;
  private readonly terms: Handicapping;

  constructor(rules: FullRules) {
    this.rules = rules;
    this.terms = resolveHandicap({
      ...rules,
      ...(rules.teamBasis !== undefined && { maxHandicap: undefined }),
    });
  }

  enrol(key: string, team: string, { name, average }: RosterBowler): void {
    this.bowlers.set(key, {
      name: tidy(name),
      team,
      lastWeek: -1,
      games: 0,
      pins: 0,
      rostered: average,
    });
  }

  /** Calls `night` with the averages as they were before a week, and then adds that week's games. */
  during<Result>(week: readonly Entry[], night: () => Result): Result {
    // A score for the whole team is a bowler of sorts. An absence with no name is nobody.
    const named = week.filter(
      ({ record, bowler }) => isAveraged(record) || (bowler !== null && record.status === "blind"),
    );
    const totals = [...groupBy(named, ({ key }) => key)].map(([key, entries]) => {
      const bowler = this.meet(key, entries);
      const scores = entries.filter(({ record }) => isAveraged(record)).map(({ pins }) => pins!);
      if (scores.length > 0) bowler.firstNight ??= quotient(sum(scores), scores.length);
      return { bowler, scores };
    });
    const result = night();
    for (const { bowler, scores } of totals) {
      bowler.games += scores.length;
      bowler.pins += sum(scores);
    }
    return result;
  }

  private meet(key: string, entries: readonly Entry[]): Bowler {
    const bowler = this.bowlers.get(key) ?? {
      name: entries[0]!.bowler,
      team: null,
      lastWeek: -1,
      games: 0,
      pins: 0,
    };
    this.bowlers.set(key, bowler);
    const regular = entries.find(
      ({ record, team }) => team !== undefined && record.status !== "substitute",
    );
    if (regular) [bowler.team, bowler.lastWeek] = [regular.team!, regular.week];
    const given = entries.flatMap(({ record }) => record.enteringAverage ?? []);
    if (bowler.games === 0 && given.length > 0)
      bowler.entered ??= given.reduce((a, b) => Math.max(a, b));
    if (given.some((average) => average !== bowler.entered))
      this.changing.add(bowler.name ?? bowler.team ?? "");
    return bowler;
  }

  private enteringAverage({ games, entered, rostered }: Bowler): number | undefined {
    return games === 0 || games < this.rules.enteringGames ? (entered ?? rostered) : undefined;
  }

  private averageOf(bowler: Bowler): number | null {
    const { games, pins, firstNight = null } = bowler;
    return this.enteringAverage(bowler) ?? (games > 0 ? quotient(pins, games) : firstNight);
  }

  /** The average that a game is handicapped by. A vacancy's is its score. */
  of({ record, key, bowler, pins }: Entry): number | null {
    if (record.status === "vacant") return pins ?? this.rules.vacancyScore;
    const known =
      record.frameBowlers || (bowler === null && record.status === "blind")
        ? undefined
        : this.bowlers.get(key);
    return known ? this.averageOf(known) : (record.enteringAverage ?? null);
  }

  /** A bowler's handicap. In a scratch league it takes no average to know that. */
  handicap(average: number | null): number | null {
    if (this.terms.percent === 0) return 0;
    return average === null ? null : handicapOf(average, this.terms);
  }

  /** The handicap of a line-up with these averages. */
  teamHandicap(averages: readonly (number | null)[]): number | null {
    const { teamBasis, maxHandicap, percent } = this.rules;
    if (percent === 0) return 0;
    const known = averages.filter((average) => average !== null);
    if (known.length < averages.length) return null;
    if (teamBasis === undefined) return sum(known.map((average) => this.handicap(average)!));
    return handicapOf(sum(known), { ...this.terms, maxHandicap }, teamBasis);
  }

  /** Every bowler by key, with the average and the handicap for next week. */
  next(): Map<string, Omit<SeasonBowler, "highGame" | "highSeries">> {
    return new Map(
      Array.from(this.bowlers, ([key, bowler]) => {
        const { name, team, games, pins } = bowler;
        const average = this.averageOf(bowler);
        const entering = this.enteringAverage(bowler) !== undefined;
        return [
          key,
          { bowler: name, team, games, pins, average, entering, handicap: this.handicap(average) },
        ];
      }),
    );
  }

  nextForTeams(teams: readonly string[]): TeamHandicap[] {
    const { teamSize, vacancyScore } = this.rules;
    const members = groupBy(this.bowlers.values(), ({ team }) => team);
    return teams.map((team) => {
      const regulars = (members.get(team) ?? []).sort(
        (a, b) =>
          b.lastWeek - a.lastWeek || b.games - a.games || byName(a.name ?? "", b.name ?? ""),
      );
      if (regulars.length === 0) return { team, average: null, handicap: null };
      const averages = Array.from({ length: teamSize }, (_, i) =>
        regulars[i] ? this.averageOf(regulars[i]) : vacancyScore,
      );
      const average = averages.includes(null) ? null : sum(averages as number[]);
      return { team, average, handicap: this.teamHandicap(averages) };
    });
  }
}
