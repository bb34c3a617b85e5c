// Sheets are filled in from these schedules, so a later release must give the same ones.
import { twoRings } from "./two-rings.js";

/** One of four teams has to stay on its lanes. It is the last, which in a league of three is the bye. */
const FOUR_TEAMS = [
  [0, 1, 2, 3],
  [2, 0, 1, 3],
  [1, 2, 0, 3],
];

/**
 * The circle method: one team stays put, and the others move round a place each week. The team
 * that stays would never change lanes, so each week its match trades lanes with another. The trade
 * balances the lanes, unless three divides the number of teams that move.
 */
function circle(teamCount: number): number[][] {
  const moving = teamCount - 1;
  return Array.from({ length: moving }, (_, week) => {
    const matches = Array.from({ length: teamCount / 2 }, (_, pair) => [
      (week + pair) % moving,
      pair === 0 ? moving : (week - pair + moving) % moving,
    ]);
    const traded = Math.min((2 * week) % moving, moving - ((2 * week) % moving));
    return matches.with(0, matches[traded]!).with(traded, matches[0]!).flat();
  });
}

/**
 * The weeks in which an even number of teams all meet once, and none is on a pair of lanes more
 * than twice. A week is a list of teams, from 0, in the order
 * of their lanes, and the first is 0, 1, 2, 3 and so on.
 */
export function roundRobin(teamCount: number): number[][] {
  if (teamCount === 4) return FOUR_TEAMS;
  const weeks = teamCount % 3 === 1 ? twoRings(teamCount) : circle(teamCount);
  return weeks.map((week) => week.map((team) => weeks[0]!.indexOf(team)));
}
