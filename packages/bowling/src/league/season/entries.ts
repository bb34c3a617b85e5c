// From records, to games that know their week, their team and their bowler.
import { BowlingError, quote } from "../../error.js";
import { type GameRecord, isAbsence, nameKey, tidy } from "../../record.js";
import { resultsOf } from "../figures/figures.js";
import { cached, identifyBowlers, rulesLabel, rulesOfRecord } from "../figures/identity.js";
import { type LeagueRules, rostersOf } from "../rules/league-rules.js";
import { MAX_WEEKS } from "../rules/parse-rules.js";
import type { SeasonProblem } from "./types.js";
import { weekFinder } from "./weeks.js";

export const MAX_TEAMS = 1000;

/** One game of a season. */
export interface Entry {
  readonly record: GameRecord;
  readonly week: number;
  /** The team's name in its one spelling, or undefined for a game that is for no team. */
  readonly team: string | undefined;
  /** The same for all of one bowler's games. */
  readonly key: string;
  /** The bowler's name in its one spelling. */
  readonly bowler: string | null;
  /** The score, unless it is an absence that was given none. */
  readonly pins: number | null;
}

export interface Entries {
  /** The entries of each week in which somebody bowled, the earliest week first. */
  readonly weeks: readonly (readonly Entry[])[];
  /** The team that a name or a number stands for, in its one spelling. */
  readonly teamNamed: (text: string | undefined) => string | undefined;
  readonly keyOf: (record: GameRecord) => string;
  readonly problems: SeasonProblem[];
}

export function groupBy<Item, Key>(
  items: Iterable<Item>,
  keyOf: (item: Item) => Key,
): Map<Key, Item[]> {
  const groups = new Map<Key, Item[]>();
  for (const item of items) {
    const key = keyOf(item);
    if (!groups.get(key)?.push(item)) groups.set(key, [item]);
  }
  return groups;
}

const collator = new Intl.Collator("en", { numeric: true });

/** Alphabetical, with Team 2 before Team 10. Only equal texts tie. */
export function byName(a: string, b: string): number {
  return collator.compare(a, b) || Number(a > b) - Number(a < b);
}

/** The commonest value. A tie goes to the last in the given order, never to the first row. */
export function commonest<Value>(values: Iterable<Value>, order: (a: Value, b: Value) => number) {
  return [...groupBy(values, (value) => value)]
    .sort(([a, ofA], [b, ofB]) => ofA.length - ofB.length || order(a, b))
    .at(-1)?.[0];
}

export function checkLimit(count: number, limit: number, what: string): void {
  if (count > limit) throw new BowlingError("limit-exceeded", `over the limit of ${limit} ${what}`);
}

/** Gives each name in its commonest spelling, or tidied if it is none of `names`. */
function speller(names: readonly (string | null | undefined)[]) {
  const [keyOf, tidied] = [cached(nameKey), cached(tidy)];
  const spellings = groupBy(names.map(tidied), keyOf);
  return cached((name) =>
    keyOf(name) === ""
      ? undefined
      : (commonest(spellings.get(keyOf(name)) ?? [], byName) ?? tidy(name)),
  );
}

function checkOneRuleSet(records: readonly GameRecord[]): void {
  const ruleSets = new Set(records.map((record) => rulesLabel(rulesOfRecord(record))));
  if (ruleSets.size <= 1) return;
  const message = `a season has one rule set, and these games are ${[...ruleSets].sort().join(" and ")}`;
  throw new BowlingError("invalid-game", message);
}

function leftOut(records: readonly GameRecord[], cause: string): SeasonProblem[] {
  if (records.length === 0) return [];
  const names = [...new Set(records.map(({ bowler, team }) => tidy(bowler ?? team ?? "")))].sort(
    byName,
  );
  const whose = names.slice(0, 5).map(quote).join(", ") + (names.length > 5 ? " and others" : "");
  return [{ code: "left-out", message: `games ${cause}: ${records.length}, of ${whose}` }];
}

export function entriesOf(records: readonly GameRecord[], rules: LeagueRules): Entries {
  const results = resultsOf(records);
  checkOneRuleSet(records.filter((record) => !isAbsence(record)));
  const listed = new Map(rostersOf(rules).map(({ name }, i) => [String(i + 1), tidy(name)]));
  for (const name of [...listed.values()]) listed.set(nameKey(name), name);
  const spellTeam = speller(records.map(({ team }) => team));
  const teamNamed = cached((text) => listed.get(nameKey(text)) ?? spellTeam(text));
  const spellBowler = speller(records.map(({ bowler }) => bowler));
  const weekOf = weekFinder(records, rules.dateOrder);

  const unfinished = records.filter((record, i) => !results[i]!.complete && !isAbsence(record));
  const placed = records.flatMap((record, i) => {
    const { total, complete } = results[i]!;
    if (!complete && !isAbsence(record)) return [];
    const [week, team] = [weekOf(record), teamNamed(record.team)];
    return {
      record,
      week,
      team,
      bowler: spellBowler(record.bowler) ?? null,
      pins: complete ? total : null,
    };
  });
  const identify = identifyBowlers(placed);
  const entries = placed.flatMap(({ record, week, team, bowler, pins }) =>
    week === undefined
      ? []
      : { record, week, team, bowler, pins, key: identify({ bowler, team }).key },
  );
  const teams = new Set(entries.flatMap(({ team }) => team ?? []));
  if (teams.size === 0 && entries.length > 0) {
    throw new BowlingError(
      "no-games",
      "no game has a team; add a Team column, or map one with --column team=TITLE",
    );
  }
  // A week of nothing but absences was marked ahead of time.
  const weeks = [...groupBy(entries, ({ week }) => week).values()]
    .filter((week) => week.some(({ record }) => !isAbsence(record)))
    .sort((a, b) => a[0]!.week - b[0]!.week);
  checkLimit(teams.size, MAX_TEAMS, "teams");
  checkLimit(weeks.length, MAX_WEEKS, "weeks");

  const without = (field: "week" | "team") =>
    placed.filter((game) => game[field] === undefined).map(({ record }) => record);
  const problems = [
    ...leftOut(unfinished, "that are unfinished, and count for nothing"),
    ...leftOut(without("week"), "with no week, which count for nothing"),
    ...leftOut(without("team"), "with no team, which count only toward averages"),
  ];
  return { weeks, teamNamed, keyOf: (record) => identify(record).key, problems };
}
