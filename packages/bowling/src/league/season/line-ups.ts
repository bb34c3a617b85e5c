// Who bowled each game for a team in one match, and in what order.
import { type GameRecord, isAbsence, nameKey, tidy } from "../../record.js";
import { cached } from "../figures/identity.js";
import { MAX_SERIES_LENGTH, MAX_TEAM_SIZE } from "../rules/parse-rules.js";
import { byName, checkLimit, commonest, type Entry, groupBy, MAX_TEAMS } from "./entries.js";

const MAX_ENTRIES = 1000;

/** An entry, and the line of the recap that it is on. Two vacancies have a line each. */
export interface Slot extends Entry {
  readonly line: string;
}

export interface LineUp {
  readonly week: number;
  readonly team: string;
  /** What the sheet says of the match, if anything. */
  readonly opponent: string | undefined;
  readonly match: string | undefined;
  readonly lanes: string | undefined;
  /** The slots of each game, in the order of the sheet. */
  readonly games: readonly (readonly Slot[])[];
}

export const isBaker = ({ record }: Entry) => Boolean(record.frameBowlers);

/** The same for `Cats vs Owls` and `Owls v. Cats`. */
function matchKey(text: string): string {
  return nameKey(text)
    .split(/ (?:vs?\.?|versus|@) /)
    .sort()
    .join(" vs ");
}

/** The same for `3-4`, `4 & 3` and `Lanes 3/4`. A program may write lane 3 as `3.0`. */
function lanesKey(text: string): string {
  const numbers = /^(?:lanes?|pair)? ?(\d+)(?:(?: ?[^\w ] ?| and | )(\d+))?$/.exec(
    nameKey(text).replace(/\.0+$/, ""),
  );
  return (
    numbers
      ?.slice(1)
      .filter(Boolean)
      .map(Number)
      .sort((a, b) => a - b)
      .join("-") ?? tidy(text)
  );
}

/** A bowler's rows are games 1, 2 and 3 unless they say otherwise. */
function gamesOf(entries: readonly Entry[], firstNumber: number): Slot[][] {
  checkLimit(entries.length, MAX_ENTRIES, "scores for a team in one week");
  const games: Slot[][] = [];
  const gamesByRow = new Map<string, number[]>();
  for (const { record, week, team, key, bowler, pins } of entries) {
    // Only its position tells one row with no name from another.
    const row = bowler === null ? `${key}\n${record.position}` : key;
    const earlier = gamesByRow.get(row) ?? [];
    const game = (record.gameNumber ?? earlier.length + firstNumber) - firstNumber;
    checkLimit(game + 1, MAX_SERIES_LENGTH, "games in a match");
    const repeats = earlier.filter((other) => other === game).length;
    gamesByRow.set(row, [...earlier, game]);
    const line = repeats === 0 ? row : `${row}\n\n${repeats}`;
    (games[game] ??= []).push({ record, week, team, key, bowler, pins, line });
  }
  return Array.from(games, (slots: Slot[] | undefined) => slots ?? []);
}

/** Some sheets number games on through the season, so that the second week has 4, 5 and 6. */
function firstGameNumber(week: readonly Entry[]): number {
  const numbers = new Set(week.map(({ record }) => record.gameNumber ?? 1));
  const first = Math.min(...numbers);
  return first > numbers.size ? first : 1;
}

/** One week's line-ups. A team has more than one if the sheet gives it more than one match. */
export function lineUpsOf(
  week: readonly Entry[],
  teamNamed: (text: string | undefined) => string | undefined,
): LineUp[] {
  const [matchOf, lanesOf] = [cached(matchKey), cached(lanesKey)];
  const firstNumber = firstGameNumber(week);
  const labelOf = ({ record }: Entry) => matchOf(record.match) || teamNamed(record.opponent);
  const lineUps = [...groupBy(week, ({ team }) => team)].flatMap(([team, entries]) => {
    if (team === undefined) return [];
    const byLabel = groupBy(entries, labelOf);
    const isOneMatch = byLabel.size - Number(byLabel.has(undefined)) <= 1;
    return (isOneMatch ? [entries] : [...byLabel.values()]).map((own) => {
      const usual = (textOf: (record: GameRecord) => string | undefined) =>
        commonest(own.map(({ record }) => textOf(record) ?? "").filter(Boolean), byName);
      return {
        week: own[0]!.week,
        team,
        opponent: usual(({ opponent }) => teamNamed(opponent)),
        match: usual(({ match }) => matchOf(match)),
        lanes: usual(({ lanes }) => lanesOf(lanes)),
        games: gamesOf(own, firstNumber),
      };
    });
  });
  checkLimit(lineUps.length, MAX_TEAMS, "line-ups in one week");
  const sortKey = ({ team, match = "", opponent = "" }: LineUp) => `${team}\n${match}\n${opponent}`;
  return lineUps.sort((a, b) => byName(sortKey(a), sortKey(b)));
}

/** A place that is marked vacant for the whole season doesn't show that its team came to bowl. */
export function hasTurnedOut({ games }: LineUp, teamSize = Infinity): boolean {
  const isVacant = ({ record }: Slot) => record.status === "vacant";
  return games.some((slots) => slots.length >= teamSize || !slots.every(isVacant));
}

/** The commonest length of a match and size of a line-up. */
export function usualShape(lineUps: readonly LineUp[]): { seriesLength: number; teamSize: number } {
  const usual = (counts: readonly number[]) => commonest(counts, (a, b) => a - b);
  const matches = lineUps.filter((lineUp) => hasTurnedOut(lineUp)).map(({ games }) => games);
  const sizes = matches
    .flat()
    .filter((slots) => slots.length > 0 && !slots.some(isBaker))
    .map((slots) => withoutReplaced(slots).length);
  return {
    seriesLength: usual(matches.map((games) => games.length)) ?? 3,
    teamSize: Math.min(MAX_TEAM_SIZE, usual(sizes) ?? 1),
  };
}

/** A sheet may list an absent bowler beside whoever took the place, in that position or at all. */
function withoutReplaced(slots: readonly Slot[], teamSize?: number): readonly Slot[] {
  const present = slots.filter(({ record }) => !isAbsence(record));
  if (present.length === teamSize || present.length === slots.length) return present;
  const taken = new Set(present.map(({ record }) => record.position ?? undefined));
  return slots.filter(
    ({ record }) => !isAbsence(record) || !record.position || !taken.has(record.position),
  );
}

/**
 * The slots of each of `length` games, by position. Where the sheet gives none, the first game's
 * rows are the order, and a bowler who comes in later takes the place of one who left.
 */
export function inPosition(
  { games }: LineUp,
  length: number,
  teamSize: number,
): (readonly Slot[])[] {
  let before: readonly Slot[] = [];
  return Array.from({ length }, (_, game) => {
    const slots = withoutReplaced(games[game] ?? [], teamSize);
    if (slots.every(({ record }) => record.position)) {
      return (before = slots.toSorted(
        (a, b) => a.record.position! - b.record.position! || byName(a.line, b.line),
      ));
    }
    const staying = new Map(slots.map((slot) => [slot.line, slot]));
    const lines = new Set(before.map(({ line }) => line));
    const joining = slots.filter(({ line }) => !lines.has(line));
    const kept = before.flatMap(({ line }) => staying.get(line) ?? joining.shift() ?? []);
    return (before = [...kept, ...joining]);
  });
}
