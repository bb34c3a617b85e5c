import { BowlingError, invalidOption, isObject, isWhole, quote } from "../../error.js";
import { openStored, parseJson } from "../../game.js";
import { nameKey } from "../../record.js";
import { fractionOf, PERCENT } from "./handicap.js";
import { type LeagueRules, rostersOf } from "./league-rules.js";

export const MAX_WEEKS = 500;
export const MAX_SERIES_LENGTH = 30;
const MAX_SCHEDULED_TEAMS = 100;
const MAX_TEAM_SIZE = 99;

/** Gives a checked copy of the value at `path`, or throws. */
type Check = (value: unknown, path: string) => unknown;

const when =
  (expected: string, passes: (value: unknown) => boolean): Check =>
  (value, path) => {
    if (passes(value)) return value;
    throw invalidOption(path, expected, value);
  };
const whole = (min: number, max: number) =>
  when(`a whole number from ${min} to ${max}`, (value) => isWhole(value, min, max));
const oneOf = (...choices: unknown[]) =>
  when(choices.join(" or "), (value) => choices.includes(value));
const name = when("a name", (value) => typeof value === "string" && nameKey(value) !== "");
// Halves, and the quarters that a tie makes of them, add up exactly in floating point.
const points = when(
  "whole or half points, from 0 to 100",
  (value) => typeof value === "number" && isWhole(2 * value, 0, 200),
);

const listOf =
  (check: Check, min: number, max: number): Check =>
  (value, path) => {
    if (!Array.isArray(value)) throw invalidOption(path, "a list", value);
    if (!isWhole(value.length, min, max))
      throw invalidOption(path, `${min} to ${max} entries`, value.length);
    return Array.from(value, (item, index) => check(item, `${path}[${index}]`));
  };

/** A misspelt rule would otherwise leave its default in force without a word. */
function fields(
  value: unknown,
  checks: Record<string, Check>,
  path: string,
  required: string[] = [],
) {
  if (!isObject(value)) throw invalidOption(path, "an object", value);
  const given = Object.keys(value).filter((key) => value[key] !== undefined);
  const entries = [...new Set([...required, ...given])].map((key) => {
    if (Object.hasOwn(checks, key))
      return [key, checks[key]!(value[key], `${path}.${key}`)] as const;
    const message = `${path}: ${quote(key)} is none of ${Object.keys(checks).join(", ")}`;
    throw new BowlingError("invalid-option", message);
  });
  return Object.fromEntries(entries);
}

const nameOr =
  (checks: Record<string, Check>, ...required: string[]): Check =>
  (value, path) =>
    isObject(value)
      ? fields(value, { name, ...checks }, path, ["name", ...required])
      : name(value, path);
const bowler = nameOr({ average: whole(0, 450) });
const team = nameOr({ bowlers: listOf(bowler, 0, MAX_TEAM_SIZE) }, "bowlers");

/** JSON has no fractions, so two thirds may be the text `2/3` or `66 2/3`. */
const percent: Check = (value, path) => {
  const match = typeof value === "string" && /^(?:(\d+) )?(\d+)\/(\d+)%?$/.exec(value);
  const share = match ? Number(match[2]) / Number(match[3]) : NaN;
  const number = !match ? value : match[1] ? Number(match[1]) + share : 100 * share;
  const fraction = fractionOf(number);
  if (fraction) return fraction[0] / fraction[1];
  throw invalidOption(path, `${PERCENT}, or a share such as "2/3"`, value);
};

const CHECKS: Record<keyof LeagueRules, Check> = {
  version: oneOf(1),
  name,
  basis: whole(0, 450),
  percent,
  negative: oneOf(true, false),
  maxHandicap: whole(0, 9999),
  teamBasis: whole(0, 9999),
  seriesLength: whole(1, MAX_SERIES_LENGTH),
  teamSize: whole(1, MAX_TEAM_SIZE),
  minBowlers: whole(0, MAX_TEAM_SIZE),
  enteringGames: whole(0, 999),
  blindDeduction: whole(0, 450),
  blindPercent: whole(0, 100),
  vacancyScore: whole(0, 450),
  unopposed: oneOf("earn", "win"),
  earnDeduction: whole(0, 450),
  gamePoints: points,
  seriesPoints: points,
  bowlerGamePoints: points,
  bowlerSeriesPoints: points,
  secondHalf: whole(2, MAX_WEEKS),
  dateOrder: oneOf("month-first", "day-first"),
  teams: (value, path) =>
    (typeof value === "number"
      ? whole(2, MAX_SCHEDULED_TEAMS)
      : listOf(team, 2, MAX_SCHEDULED_TEAMS))(value, path),
  weeks: whole(1, MAX_WEEKS),
  positionRounds: listOf(whole(2, MAX_WEEKS), 0, MAX_WEEKS),
  firstLane: whole(1, 999),
  pairings: listOf(listOf(whole(0, MAX_SCHEDULED_TEAMS), 2, MAX_SCHEDULED_TEAMS), 1, MAX_WEEKS),
};

function checkTogether(rules: LeagueRules): void {
  const { weeks = MAX_WEEKS, teamSize = MAX_TEAM_SIZE, minBowlers = 0 } = rules;
  if (minBowlers > teamSize)
    throw invalidOption("rules.minBowlers", `at most the team size, ${teamSize}`, minBowlers);
  const late = rules.positionRounds?.find((week) => week > weeks);
  if (late) throw invalidOption("rules.positionRounds", `weeks up to ${weeks}`, late);

  const names = rostersOf(rules).map((roster) => roster.name);
  const keys = names.map(nameKey);
  const repeated = names.find((_, i) => keys.indexOf(keys[i]!) < i || keys[i] === "bye");
  if (repeated) throw invalidOption("rules.teams", "each name once, and no bye", repeated);
  const numbers = [...(names.length % 2 === 1 ? [0] : []), ...names.map((_, i) => i + 1)];
  for (const [index, week] of (rules.pairings ?? []).entries()) {
    if (week.toSorted((a, b) => a - b).join() === numbers.join()) continue;
    const expected =
      names.length > 0
        ? `each number from ${numbers[0]!} to ${names.length} once`
        : "teams to be given too";
    throw invalidOption(`rules.pairings[${index}]`, expected, week.join(", "));
  }
}

/**
 * Checks a league's rules, given as JSON text or as the value that it parses to. `percent` may
 * also be text for a fraction, such as `"2/3"` or `"66 2/3"`.
 *
 * @throws {@link BowlingError} that names the rule at fault, or one that isn't known.
 * @example
 * ```ts
 * import { handicap, parseLeagueRules } from "@x/bowling/league";
 *
 * const rules = parseLeagueRules('{ "basis": 190, "percent": "2/3", "gamePoints": 2 }');
 * console.log(handicap(130, rules)); // => 40
 * ```
 */
export function parseLeagueRules(json: unknown): LeagueRules {
  const value = typeof json === "string" ? parseJson(json, "rules") : json;
  if (isObject(value) && value.version !== undefined) openStored(value, "rules");
  const rules: LeagueRules = fields(value, CHECKS, "rules");
  checkTogether(rules);
  return rules;
}
