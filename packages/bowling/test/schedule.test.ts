import { createHash } from "node:crypto";
import fc from "fast-check";
import { expect, test } from "vitest";
import { leagueSchedule } from "../src/league/index.js";
import { scheduleReport } from "../src/sheet/index.js";
import { thrown } from "./arbitraries.js";

const SIZES = Array.from({ length: 47 }, (_, i) => i + 2);
const numbered = (teams) => teams.map((team) => Number(team.slice("Team ".length)));
const tally = (items) =>
  items.reduce((all, item) => all.set(item, (all.get(item) ?? 0) + 1), new Map());

test.each(SIZES)("%i teams meet once in each half, and share the lanes", (count) => {
  const length = count % 2 === 1 ? count : count - 1;
  const { teams, weeks } = leagueSchedule({ teams: count, weeks: 2 * length });
  const teamsIn = ({ matches }) => matches.flatMap((match) => match.teams);
  expect(teamsIn(weeks[0])).toEqual(teams);
  for (const week of weeks) expect(teamsIn(week).sort()).toEqual(teams.toSorted());

  for (const half of [weeks.slice(0, length), weeks.slice(length)]) {
    const matches = half.flatMap((week) => week.matches);
    const meetings = new Set(matches.map((match) => match.teams.toSorted().join()));
    const byes = count % 2 === 1 ? count : 0;
    expect([meetings.size, matches.length]).toEqual(
      Array(2).fill((count * (count - 1)) / 2 + byes),
    );
    const visits = tally(
      matches.flatMap(({ lanes, teams }) => teams.map((team) => `${team} ${lanes}`)),
    );
    // Four teams can't all meet unless one of them stays on its lanes.
    if (count === 4) continue;
    expect(visits.size).toBe(count * Math.ceil(count / 2));
    expect(Math.max(...visits.values())).toBeLessThanOrEqual(2);
  }
  const onLeft = tally(
    weeks.flatMap(({ matches }) =>
      matches.filter((match) => match.teams.length === 2).map((match) => match.teams[0]),
    ),
  );
  expect(new Set(onLeft.values())).toEqual(new Set([count - 1]));
});

test("one round robin is the default, and four teams even out their lanes over two", () => {
  expect([4, 5, 6].map((teams) => leagueSchedule({ teams }).weeks.length)).toEqual([3, 5, 5]);
  const firstPair = leagueSchedule({ teams: 4, weeks: 6 }).weeks.flatMap(
    ({ matches }) => matches[0].teams,
  );
  expect([...tally(firstPair).values()]).toEqual([3, 3, 3, 3]);
});

test("the schedules never change, since sheets are filled in from them", () => {
  const all = SIZES.map((teams) => leagueSchedule({ teams, weeks: 2 * teams }).weeks);
  expect(createHash("sha256").update(JSON.stringify(all)).digest("hex")).toMatchInlineSnapshot(
    `"720afc455f15c40fba031389c3fb02c630ce27c70bfe321e5f721840c6e623e3"`,
  );
});

test("position rounds go between the weeks of the round robin", () => {
  const rounds = fc.uniqueArray(fc.integer({ min: 2, max: 12 }), { maxLength: 4 });
  fc.assert(
    fc.property(fc.integer({ min: 2, max: 18 }), rounds, (teams, positionRounds) => {
      const { weeks } = leagueSchedule({ teams, weeks: 12, positionRounds });
      const plain = leagueSchedule({ teams, weeks: 12 - positionRounds.length }).weeks;
      const matchesOf = (some) => some.map(({ matches }) => matches);
      expect(matchesOf(weeks.filter((week) => !week.positionRound))).toEqual(matchesOf(plain));
      for (const week of positionRounds)
        expect(weeks[week - 1].matches[0].teams).toEqual(["1st", "2nd"]);
    }),
    { numRuns: 30 },
  );
});

test("a league's own pairings and lanes are used as given", () => {
  const { weeks } = leagueSchedule({
    teams: 3,
    weeks: 3,
    firstLane: 11,
    pairings: [
      [3, 1, 0, 2],
      [1, 2, 3, 0],
    ],
  });
  expect(weeks.map(({ matches }) => matches.map(({ teams }) => numbered(teams)))).toEqual([
    [[3, 1], [2]],
    [[1, 2], [3]],
    [[3, 1], [2]],
  ]);
  expect(weeks[0].matches.map(({ lanes }) => lanes)).toEqual(["11-12", "13-14"]);
});

test("the text has the teams' numbers, and fits 80 columns", () => {
  const text = (rules) => [...scheduleReport(leagueSchedule(rules), "text")].join("");
  expect(text({ teams: ["Cats", "Owls", "Bees"] })).toMatch(
    / 3 {2}Bees\n[^]*\n +1 +1 v 2 +3 v bye\n/,
  );
  const lines = text({ teams: 48, positionRounds: [2] }).split("\n");
  expect(Math.max(...lines.map(({ length }) => length))).toBeLessThanOrEqual(80);
});

test("a schedule needs teams", () => {
  expect(thrown(() => leagueSchedule({})).message).toMatch(/^rules\.teams/);
});
