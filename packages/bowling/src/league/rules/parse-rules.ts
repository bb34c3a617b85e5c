import * as v from "valibot";
import { BowlingError, invalidOption, isObject, isWhole, quote } from "../../error.js";
import { openStored, parseJson } from "../../game.js";
import { nameKey } from "../../record.js";
import { fractionOf, PERCENT } from "./handicap.js";
import { type LeagueRules, rostersOf } from "./league-rules.js";

export const MAX_WEEKS = 500;
export const MAX_SERIES_LENGTH = 30;
export const MAX_TEAM_SIZE = 99;
const MAX_TEAMS = 100;

// Each schema's message says what was expected.
const whole = (min: number, max: number) =>
  v.custom<number>((value) => isWhole(value, min, max), `a whole number from ${min} to ${max}`);
const name = v.custom<string>((value) => typeof value === "string" && !!nameKey(value), "a name");
// Halves, and the quarters that a tie makes of them, add up exactly in floating point.
const points = v.custom<number>(
  (value) => typeof value === "number" && isWhole(2 * value, 0, 200),
  "whole or half points, from 0 to 100",
);

function listOf<Item extends v.GenericSchema>(item: Item, min: number, max: number) {
  const expected = `a list of ${min} to ${max}`;
  return v.pipe(v.array(item, expected), v.minLength(min, expected), v.maxLength(max, expected));
}

function nameOr<Fields extends v.ObjectEntries>(fields: Fields) {
  return v.lazy((value) => (isObject(value) ? v.strictObject({ name, ...fields }) : name));
}

const bowler = nameOr({ average: v.optional(whole(0, 450)) });
const team = nameOr({ bowlers: listOf(bowler, 0, MAX_TEAM_SIZE) });

/** JSON has no fractions, so two thirds may be the text `2/3` or `66 2/3`. It is NaN if at fault. */
function percentOf(value: unknown): number {
  const text = typeof value === "string" ? value : "";
  const [, units, over, under] = /^(?:([\d.]+)(?: |%?$))?(?:(\d+)\/(\d+)%?)?$/.exec(text) ?? [];
  const share = over ? Number(over) / Number(under) : 0;
  const fraction = fractionOf(units ? Number(units) + share : over ? 100 * share : value);
  return fraction ? fraction[0] / fraction[1] : NaN;
}

const RULES = {
  version: v.literal(1),
  name,
  basis: whole(0, 450),
  percent: v.pipe(
    v.custom((value) => percentOf(value) >= 0, `${PERCENT}, or a share such as "2/3"`),
    v.transform(percentOf),
  ),
  negative: v.boolean("true or false"),
  maxHandicap: whole(0, 9999),
  teamBasis: whole(0, 9999),
  seriesLength: whole(1, MAX_SERIES_LENGTH),
  teamSize: whole(1, MAX_TEAM_SIZE),
  minBowlers: whole(0, MAX_TEAM_SIZE),
  enteringGames: whole(0, 999),
  blindDeduction: whole(0, 450),
  blindPercent: whole(0, 100),
  vacancyScore: whole(0, 450),
  unopposed: v.picklist(["earn", "win"], "earn or win"),
  earnDeduction: whole(0, 450),
  gamePoints: points,
  seriesPoints: points,
  bowlerGamePoints: points,
  bowlerSeriesPoints: points,
  secondHalf: whole(2, MAX_WEEKS),
  dateOrder: v.picklist(["month-first", "day-first"], "month-first or day-first"),
  teams: v.lazy((value) =>
    typeof value === "number" ? whole(2, MAX_TEAMS) : listOf(team, 2, MAX_TEAMS),
  ),
  weeks: whole(1, MAX_WEEKS),
  positionRounds: listOf(whole(2, MAX_WEEKS), 0, MAX_WEEKS),
  firstLane: whole(1, 999),
  pairings: listOf(listOf(whole(0, MAX_TEAMS), 2, MAX_TEAMS), 1, MAX_WEEKS),
} satisfies Record<keyof LeagueRules, v.GenericSchema>;
// It is strict, as a misspelt rule would otherwise leave its default in force without a word.
const SCHEMA = v.partial(v.strictObject(RULES));

function toError({ path, message, input, expected }: v.GenericIssue): BowlingError {
  const keys = path!.map(({ key }) => (typeof key === "string" ? `.${key}` : `[${Number(key)}]`));
  if (path!.at(-1)!.origin === "value")
    return invalidOption(`rules${keys.join("")}`, message, input);
  const known = keys.length > 1 ? "not known" : `none of ${Object.keys(RULES).join(", ")}`;
  const cause = expected === "never" ? `${quote(input)} is ${known}` : `${expected!} is missing`;
  return new BowlingError("invalid-option", `rules${keys.slice(0, -1).join("")}: ${cause}`);
}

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
  if (!isObject(value)) throw invalidOption("rules", "an object", value);
  if (value.version !== undefined) openStored(value, "rules");
  // A rule that is undefined mustn't hide its default.
  const given = Object.fromEntries(Object.entries(value).filter(([, rule]) => rule !== undefined));
  const result = v.safeParse(SCHEMA, given, { abortEarly: true });
  if (!result.success) throw toError(result.issues[0]);
  checkTogether(result.output);
  return result.output;
}
