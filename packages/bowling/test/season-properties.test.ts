import fc from "fast-check";
import Papa from "papaparse";
import { expect, test } from "vitest";
import { leagueSchedule, scoreSeason } from "../src/league/index.js";
import { readGames } from "../src/read/index.js";
import { blankSheet, gamesReport } from "../src/sheet/index.js";

const halves = fc.nat(4).map((count) => count / 2);
const leagues = fc.record(
  {
    teams: fc.integer({ min: 2, max: 6 }),
    weeks: fc.integer({ min: 1, max: 4 }),
    teamSize: fc.integer({ min: 1, max: 4 }),
    seriesLength: fc.integer({ min: 1, max: 3 }),
    gamePoints: halves,
    seriesPoints: halves,
    bowlerGamePoints: halves,
    bowlerSeriesPoints: halves,
    percent: fc.constantFrom(0, 90, 200 / 3),
    teamBasis: fc.constant(800),
    enteringGames: fc.nat(6),
    unopposed: fc.constantFrom("earn", "win"),
    secondHalf: fc.constant(3),
  },
  { requiredKeys: ["teams", "weeks", "teamSize", "seriesLength", "percent"] },
);
const picks = fc.array(fc.noBias(fc.nat(39)), { minLength: 50, maxLength: 50 });

/** A season with ties, blinds, vacancies, substitutes, forfeits and byes, and with `gaps` lost rows. */
function recordsOf(rules, numbers, gaps) {
  let next = 0;
  const pick = () => (numbers[next % numbers.length] + Math.floor(next++ / numbers.length)) % 40;
  const gameOf = (bowler, number) => {
    if (number < 5) return { bowler, status: "blind" };
    if (number < 8) return { status: "vacant" };
    if (number < 10)
      return { bowler: `Sub for ${bowler}`, status: "substitute", recordedTotal: 130 };
    return { bowler, recordedTotal: 130 + 10 * (number % 4) };
  };
  const records = [];
  for (const { week, matches } of leagueSchedule(rules).weeks) {
    for (const team of matches.flatMap(({ teams }) => teams)) {
      for (let position = 1; position <= rules.teamSize; position++) {
        for (let gameNumber = 1; gameNumber <= rules.seriesLength; gameNumber++) {
          const number = pick();
          if (gaps && number === 39) continue;
          const game = gameOf(`${team}, ${position}`, number);
          records.push({
            week,
            team,
            position,
            gameNumber,
            enteringAverage: 140 + position,
            ...game,
          });
        }
      }
    }
  }
  return records;
}

const seasons = (gaps) =>
  fc.tuple(leagues, picks).map(([rules, numbers]) => [recordsOf(rules, numbers, gaps), rules]);
const sum = (items, key) => items.reduce((total, item) => total + item[key], 0);

test.each([false, true])("a match's points add up, with gaps in the sheet: %s", (gaps) => {
  fc.assert(
    fc.property(seasons(gaps), ([records, given]) => {
      const { rules, weeks, teams, halves, problems } = scoreSeason(records, given);
      const { seriesLength: games, teamSize } = rules;
      const stake =
        games * rules.gamePoints +
        rules.seriesPoints +
        teamSize * (games * rules.bowlerGamePoints + rules.bowlerSeriesPoints);
      const matches = weeks.flatMap((week) => week.matches);
      for (const { points, sides } of matches) {
        expect(points).toBe(stake);
        for (const { won, lost, unearned, undecided } of sides) {
          expect(won + lost + unearned + undecided).toBe(stake);
          if (problems.length === 0) expect(undecided).toBe(0);
        }
        // What one team won, the other lost. Both lose only what both forfeit.
        const [one, other] = sides;
        if (other && sides.some(({ series }) => series.status === "complete")) {
          expect([one.won + one.unearned, one.undecided]).toEqual([other.lost, other.undecided]);
        }
      }
      if (!gaps) expect(problems).toEqual([]);
      const won = sum(
        matches.flatMap(({ sides }) => sides),
        "won",
      );
      expect(sum(teams, "won")).toBe(won);
      if (rules.secondHalf) expect(sum(halves.flat(), "won")).toBe(won);
    }),
    { numRuns: 150 },
  );
});

const shuffled = (records) => fc.shuffledSubarray(records, { minLength: records.length });
const withShuffle = seasons(true).chain(([records, rules]) =>
  fc.tuple(fc.constant(records), shuffled(records), fc.constant(rules)),
);

test("the order of the rows doesn't matter", () => {
  fc.assert(
    fc.property(withShuffle, ([records, others, rules]) => {
      expect(scoreSeason(others, rules)).toEqual(scoreSeason(records, rules));
    }),
    { numRuns: 60 },
  );
});

test("nor, but for the order of a recap's lines, does it without positions or rules", () => {
  const figures = (records, { teams }) => {
    const season = scoreSeason(
      records.map((record) => ({ ...record, position: undefined })),
      { teams },
    );
    return { ...season, weeks: season.weeks.map((week) => week.teams) };
  };
  fc.assert(
    fc.property(withShuffle, ([records, others, rules]) => {
      expect(figures(others, rules)).toEqual(figures(records, rules));
    }),
    { numRuns: 60 },
  );
});

test("the season after a week is the season of the rows up to it", () => {
  fc.assert(
    fc.property(seasons(true), fc.nat(4), ([records, rules], week) => {
      const earlier = records.filter((record) => record.week <= week);
      expect(scoreSeason(records, rules, { week })).toEqual(scoreSeason(earlier, rules));
    }),
    { numRuns: 60 },
  );
});

test.each(["json", "csv"])(
  "records that are written as %s read back as the same season",
  (format) => {
    fc.assert(
      fc.property(seasons(false), ([records, rules]) => {
        fc.pre(records.some(({ recordedTotal }) => recordedTotal));
        const read = readGames([...gamesReport(records, format)].join(""));
        expect(scoreSeason(read.records, rules).teams).toEqual(scoreSeason(records, rules).teams);
      }),
      { numRuns: 20 },
    );
  },
);

test("a blank sheet, once filled in, reads back as the matches of its schedule", () => {
  fc.assert(
    fc.property(leagues, fc.nat(4), (rules, bowled) => {
      const schedule = leagueSchedule(rules);
      const [titles, ...rows] = Papa.parse([...blankSheet(schedule)].join("").trim()).data;
      const filled = rows.map((row) =>
        Number(row[0]) > bowled
          ? row
          : [...row.slice(0, 5), `${row[2]} no. ${row[4]}`, "", ...row.slice(7).fill(150)],
      );
      const { records, errors } = readGames(Papa.unparse([titles, ...filled]));
      const { weeks, problems } = scoreSeason(records);
      const met = (matches) =>
        matches.map(({ lanes, teams, sides }) => [
          lanes,
          ...(teams ?? sides.map(({ team }) => team)).toSorted(),
        ]);
      expect([errors, problems]).toEqual([[], []]);
      expect(weeks.map(({ matches }) => met(matches))).toEqual(
        schedule.weeks.slice(0, bowled).map(({ matches }) => met(matches)),
      );
    }),
    { numRuns: 30 },
  );
});
