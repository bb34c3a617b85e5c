// Which records belong to one bowler, and to one average.
import { type GameRecord, nameKey } from "../../record.js";
import type { RuleName } from "../../rules.js";

/** A function of text that works each answer out once, as a season repeats its names. */
export function cached<Answer>(
  answer: (text: string) => Answer,
): (text: string | null | undefined) => Answer {
  const answers = new Map<string, Answer>();
  return (given) => {
    const text = given ?? "";
    if (!answers.has(text)) answers.set(text, answer(text));
    return answers.get(text)!;
  };
}

/** The same for 9/2/25 and 09/02/2025 19:30. */
export function dayKey(date: string): string {
  return nameKey(date)
    .replace(/[ t]\d\d?:\d\d.*/, "")
    .replace(/\b20(?=\d\d\b)/, "")
    .replace(/\b0(?=\d)/g, "")
    .replace(/[-./]/g, " ");
}

/** The rules that a record was bowled under. Games under different rules share no average. */
export function rulesOfRecord(record: GameRecord): { rules: RuleName; noTap?: number } {
  const { rules = "ten-pin", noTap } = record.game ?? record;
  return noTap ? { rules, noTap } : { rules };
}

export function rulesLabel({ rules, noTap }: { rules: RuleName; noTap?: number }): string {
  if (!noTap) return rules;
  return `${rules === "ten-pin" ? "" : `${rules}, `}${noTap}-pin no-tap`;
}

/** Who bowled a record. */
export interface Identity {
  /** The same for all of one bowler's records. */
  readonly key: string;
  /** Whether the team is part of it, because the bowler has no name or shares one. */
  readonly byTeam: boolean;
}

/**
 * A name is one bowler, whatever the team. But nobody bowls for two teams in one week, so a name
 * that seems to is a bowler of each team. Games with a team and no name are that team's own.
 */
export function identifyBowlers(records: readonly GameRecord[]): (record: GameRecord) => Identity {
  const [keyOf, dayOf] = [cached(nameKey), cached(dayKey)];
  const teamThatWeek = new Map<string, string>();
  const shared = new Set([""]);
  for (const { bowler, team, week, date } of records) {
    const teamKey = keyOf(team);
    if (teamKey === "") continue;
    const key = `${keyOf(bowler)}\n${week ?? dayOf(date)}`;
    if ((teamThatWeek.get(key) ?? teamKey) !== teamKey) shared.add(keyOf(bowler));
    teamThatWeek.set(key, teamKey);
  }
  return ({ bowler, team }) => {
    const name = keyOf(bowler);
    const byTeam = shared.has(name) && keyOf(team) !== "";
    return { key: byTeam ? `${name}\n${keyOf(team)}` : name, byTeam };
  };
}
