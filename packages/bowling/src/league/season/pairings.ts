// Who met whom in one week.
import { nameKey } from "../../record.js";
import type { ScheduledWeek } from "../schedule/schedule.js";
import { byName, groupBy } from "./entries.js";
import type { LineUp } from "./line-ups.js";

/** Two line-ups, or one with the bye, or one and why it has no opponent. */
export interface Pairing {
  readonly lineUps: readonly LineUp[];
  readonly lanes: string | null;
  readonly bye: boolean;
  readonly fault?: string;
}

/** The line-up that was met, the bye, or why neither is known. */
type Found = LineUp | "bye" | { readonly fault: string };

const isLineUp = (found: Found | undefined): found is LineUp =>
  typeof found === "object" && "team" in found;

/** Lanes 3 and 4 are a pair, unless both teams are on the same number, which then names the pair. */
function pairOfLanes(lineUps: readonly LineUp[]): (lineUp: LineUp) => string | undefined {
  const sharing = groupBy(lineUps, ({ lanes }) => lanes);
  const numbersPairs = [...sharing].some(
    ([lanes, teams]) => /^\d+$/.test(lanes ?? "") && teams.length > 1,
  );
  return ({ lanes }) => {
    if (numbersPairs || !/^[1-9]\d*$/.test(lanes ?? "")) return lanes;
    const left = Number(lanes) - 1 + (Number(lanes) % 2);
    return `${left}-${left + 1}`;
  };
}

/** The sheet is believed first: its opponent, its match, and then its lanes. Then the schedule is. */
export function pairUp(
  lineUps: readonly LineUp[],
  scheduled: ScheduledWeek | undefined,
): Pairing[] {
  const lanesOf = pairOfLanes(lineUps);
  const byTeam = groupBy(lineUps, ({ team }) => team);
  const byOpponent = groupBy(lineUps, ({ opponent }) => opponent);
  const byMatch = groupBy(lineUps, ({ match }) => match);
  const byLanes = groupBy(lineUps, lanesOf);
  const fixtures = new Map(
    scheduled?.matches.flatMap((match) => match.teams.map((team) => [team, match])),
  );
  const isScheduledBye = ({ team }: LineUp) => fixtures.get(team)?.teams.length === 1;

  const named = (lineUp: LineUp, opponent: string): Found => {
    const theirs = byTeam.get(opponent) ?? [];
    if (opponent === lineUp.team) return { fault: "it is given as its own opponent" };
    if (theirs.length === 0) {
      if (nameKey(opponent) === "bye") return "bye";
      return {
        fault: `${opponent} has no scores; if that is a forfeit, mark each of its bowlers blind`,
      };
    }
    const meeting = theirs.filter((other) => other.opponent === lineUp.team);
    return meeting.find(({ match }) => match === lineUp.match) ?? meeting[0] ?? theirs[0]!;
  };
  const sharing = (lineUp: LineUp, group: readonly LineUp[], what: string): Found => {
    if (group.length > 2) return { fault: `${group.length} teams share ${what}` };
    const other = group.find((member) => member !== lineUp);
    if (other) return other.team === lineUp.team ? { fault: `it has ${what} twice` } : other;
    return isScheduledBye(lineUp) || /\bbye\b/i.test(what)
      ? "bye"
      : { fault: `no other team has ${what}; if that is a bye, give Bye as its opponent` };
  };
  const find = (lineUp: LineUp): Found => {
    const { team, opponent, match } = lineUp;
    const lanes = lanesOf(lineUp);
    if (opponent) return named(lineUp, opponent);
    if (match) return sharing(lineUp, byMatch.get(match)!, `the match "${match}"`);
    if (lanes) return sharing(lineUp, byLanes.get(lanes)!, `lanes ${lanes}`);
    const claims = byOpponent.get(team) ?? [];
    if (claims.length === 1) return claims[0]!;
    if (isScheduledBye(lineUp)) return "bye";
    const planned = fixtures.get(team)?.teams.find((other) => other !== team);
    if (planned) return named(lineUp, planned);
    return {
      fault: "add an Opponent, Match or Lanes column, or list the teams in the league's rules",
    };
  };

  const plannedSide = ({ team }: LineUp) => fixtures.get(team)?.teams.indexOf(team) ?? 0;
  const leftFirst = (a: LineUp, b: LineUp) =>
    byName(a.lanes ?? "", b.lanes ?? "") ||
    plannedSide(a) - plannedSide(b) ||
    byName(a.team, b.team);

  const found = new Map(lineUps.map((lineUp) => [lineUp, find(lineUp)]));
  const pairings = lineUps.flatMap((lineUp): Pairing | [] => {
    const other = found.get(lineUp)!;
    const fixture = fixtures.get(lineUp.team);
    const pairing = (sides: readonly LineUp[]) => {
      const isAsPlanned =
        fixture?.teams.length === sides.length &&
        sides.every(({ team }) => fixture.teams.includes(team));
      const lanes = sides.map(lanesOf).find(Boolean) ?? (isAsPlanned ? fixture.lanes : null);
      return { lineUps: sides, lanes, bye: other === "bye" };
    };
    if (other === "bye") return pairing([lineUp]);
    if (!isLineUp(other)) return { ...pairing([lineUp]), fault: other.fault };
    const theirs = found.get(other);
    if (theirs === lineUp) return leftFirst(lineUp, other) < 0 ? pairing([lineUp, other]) : [];
    const instead = isLineUp(theirs) ? `meets ${theirs.team}` : "doesn't meet it";
    return { ...pairing([lineUp]), fault: `it meets ${other.team}, but ${other.team} ${instead}` };
  });
  return pairings.sort((a, b) => byName(a.lanes ?? "", b.lanes ?? ""));
}
