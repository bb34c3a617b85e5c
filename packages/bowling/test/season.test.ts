import { describe, expect, test } from "vitest";
import { parseMarks } from "../src/index.js";
import { scoreSeason } from "../src/league/index.js";
import { thrown } from "./arbitraries.js";

const ABSENCES = { b: "blind", v: "vacant" };

/** A bowler's row of a sheet. `b` and `v` are absences, which may have a score after them. */
function row(week, team, bowler, scores, more = { match: "1" }) {
  return scores.flatMap((score, game) => {
    if (score === null) return [];
    const status = ABSENCES[score[0]];
    const recordedTotal = status ? Number(score.slice(1)) || null : score;
    return {
      week,
      team,
      bowler,
      gameNumber: game + 1,
      recordedTotal,
      ...(status && { status }),
      ...more,
    };
  });
}
const entering = (enteringAverage, more) => ({ match: "1", enteringAverage, ...more });
const SCRATCH = { percent: 0 };
const table = ({ teams }) =>
  teams.map(({ team, won, lost, unearned, undecided }) =>
    [team, won, lost, unearned, undecided].join(" "),
  );
const sideOf = (season, team, week = 1) =>
  season.weeks[week - 1].matches.flatMap(({ sides }) => sides).find((side) => side.team === team);
const messages = ({ problems }) => problems.map(({ message }) => message);

describe("points", () => {
  const night = [
    ...row(1, "Cats", "Red", [150, 160, 170]),
    ...row(1, "Cats", "Blue", [100, 100, 100]),
    ...row(1, "Owls", "Green", [140, 160, 200]),
    ...row(1, "Owls", "Gold", [105, 100, 90]),
  ];

  test("go to the team with more pins, and a tie splits them", () => {
    expect(table(scoreSeason(night, SCRATCH))).toEqual(["Owls 2.5 1.5 0 0", "Cats 1.5 2.5 0 0"]);
    expect(table(scoreSeason(night, { ...SCRATCH, gamePoints: 2, seriesPoints: 0 }))).toEqual([
      "Owls 3 3 0 0",
      "Cats 3 3 0 0",
    ]);
  });

  test("are also bowled for by the bowlers in each position", () => {
    const rules = { ...SCRATCH, bowlerGamePoints: 1, bowlerSeriesPoints: 2 };
    const season = scoreSeason(night, rules);
    expect(sideOf(season, "Cats").bowlers.map(({ won }) => won)).toEqual([1.5, 3.5]);
    expect(table(season)).toEqual(["Owls 7.5 6.5 0 0", "Cats 6.5 7.5 0 0"]);
    const swapped = night.map((record) => ({
      ...record,
      position: ["Blue", "Green"].includes(record.bowler) ? 1 : 2,
    }));
    expect(sideOf(scoreSeason(swapped, rules), "Cats").bowlers).toMatchObject([
      { bowler: "Blue", won: 0 },
      { bowler: "Red", won: 5 },
    ]);
  });

  test("a bowler who comes in for the last game takes the place that was left", () => {
    const records = [
      ...night.filter(({ bowler, gameNumber }) => bowler !== "Red" || gameNumber < 3),
      ...row(1, "Cats", "Pink", [null, null, 199]),
    ];
    const { bowlers } = sideOf(scoreSeason(records, { ...SCRATCH, bowlerGamePoints: 1 }), "Cats");
    expect(bowlers.map(({ bowler, won }) => [bowler, won])).toEqual([
      ["Red", 1.5],
      ["Blue", 1.5],
      ["Pink", 0],
    ]);
  });

  test("a Baker game is the team's whole score, and in no average", () => {
    const baker = (team, marks) => ({
      week: 1,
      team,
      match: "1",
      gameNumber: 4,
      frameBowlers: [],
      game: parseMarks(marks),
    });
    const season = scoreSeason(
      [...night, baker("Cats", "X".repeat(12)), baker("Owls", "9-".repeat(10))],
      SCRATCH,
    );
    expect(table(season)).toEqual(["Cats 3.5 1.5 0 0", "Owls 1.5 3.5 0 0"]);
    expect(season.bowlers.map(({ games }) => games)).toEqual([3, 3, 3, 3]);
  });
});

describe("averages and handicaps", () => {
  const rules = { basis: 200, percent: 90 };
  const weeks = (red, more) =>
    red.flatMap((scores, i) => [
      ...row(i + 1, "Cats", "Red", scores, more),
      ...row(i + 1, "Owls", "Blue", [180, 180, 180]),
    ]);
  const scores = [
    [157, 143, 142],
    [170, 170, 170],
    [100, 100, 100],
  ];
  const used = (season) =>
    season.weeks
      .map((_, i) => sideOf(season, "Cats", i + 1))
      .map(({ bowlers, games }) => [bowlers[0].average, games[0].handicap]);

  test("a first night sets its own, and later ones go by the nights before", () => {
    const season = scoreSeason(weeks(scores), rules);
    expect(used(season)).toEqual([
      [147, 47],
      [147, 47],
      [158, 37],
    ]);
    expect(season.bowlers.find(({ bowler }) => bowler === "Red")).toMatchObject({
      games: 9,
      pins: 1252,
      average: 139,
      handicap: 54,
      highGame: 170,
      highSeries: 510,
    });
  });

  test("an entering average holds for a set number of games", () => {
    const records = weeks(scores, entering(190));
    expect(used(scoreSeason(records, { ...rules, enteringGames: 6 }))).toEqual([
      [190, 9],
      [190, 9],
      [158, 37],
    ]);
    expect(used(scoreSeason(records, rules))[2]).toEqual([190, 9]);
    const teams = [{ name: "Cats", bowlers: [{ name: "red", average: 110 }] }, "Owls"];
    expect(used(scoreSeason(weeks(scores), { basis: 200, percent: 70, teams }))[0]).toEqual([
      110, 63,
    ]);
  });

  test("correcting an early score corrects all that follows", () => {
    const corrected = scoreSeason(weeks(scores.with(0, [257, 143, 142])), rules);
    expect(used(corrected)).toEqual([
      [180, 18],
      [180, 18],
      [175, 22],
    ]);
    expect(sideOf(scoreSeason(weeks(scores), rules), "Cats", 2).won).toBe(4);
    expect(sideOf(corrected, "Cats", 2).won).toBe(0);
  });

  test("the sheet's own handicap stands, and unknown terms are named", () => {
    const records = weeks(scores, { match: "1", handicap: 5 });
    expect(used(scoreSeason(records, rules)).map(([, handicap]) => handicap)).toEqual([5, 5, 5]);
    expect(messages(scoreSeason(records, rules))).toEqual([]);
    expect(messages(scoreSeason(records))).toEqual([
      expect.stringMatching(/give the league's basis/),
    ]);
  });

  test("a team's comes from its bowlers', capped, or from a team basis", () => {
    const records = [
      ...row(1, "Cats", "Red", [100], entering(101)),
      ...row(1, "Cats", "Blue", [100], entering(210)),
    ];
    const handicapUnder = (more) => {
      const season = scoreSeason(records, { basis: 190, percent: 200 / 3, ...more });
      return [sideOf(season, "Cats").games[0].handicap, season.teamHandicaps[0].handicap];
    };
    expect(
      [{}, { maxHandicap: 50 }, { negative: true }, { teamBasis: 380 }].map(handicapUnder),
    ).toEqual([
      [59, 59],
      [50, 50],
      [46, 46],
      [46, 46],
    ]);
  });

  test("a substitute has one average, whatever the team", () => {
    const sub = { match: "1", status: "substitute" };
    const records = [
      ...row(1, "Cats", "Pink", [100], sub),
      ...row(1, "Owls", "Blue", [150]),
      ...row(2, "Cats", "Red", [150]),
      ...row(2, "Owls", "Pink", [140], sub),
    ];
    const season = scoreSeason(records, rules);
    expect(sideOf(season, "Owls", 2).games[0].handicap).toBe(90);
    expect(season.bowlers.at(-1)).toMatchObject({ bowler: "Pink", team: null, average: 120 });
  });
});

describe("missing bowlers", () => {
  const rules = { basis: 200, percent: 90 };
  const trio = (team, ...scores) =>
    scores.flatMap((own, i) => row(1, team, `${team} ${i + 1}`, own, entering(150)));
  const owls = trio("Owls", [140, 139], [140, 139], [140, 143]);
  const catsUnder = (third, more) =>
    sideOf(
      scoreSeason([...trio("Cats", [150, 150], [150, 150], third), ...owls], { ...rules, ...more }),
      "Cats",
    );

  test.each([
    ["b", {}, 140, 45],
    ["b", { blindDeduction: 5 }, 145, 45],
    ["b", { blindPercent: 10 }, 135, 45],
    ["b99", {}, 99, 45],
    ["v", {}, 120, 72],
    ["v", { vacancyScore: 130 }, 130, 63],
  ])("%s under %j scores %i, with a handicap of %i", (mark, more, pins, handicap) => {
    expect(catsUnder([mark, mark], more).bowlers[2].games[0]).toMatchObject({ pins, handicap });
  });

  test("a blind score is in no average and no high score", () => {
    const season = scoreSeason(
      [...trio("Cats", [150, 150], [150, 150], ["b290", 100]), ...owls],
      rules,
    );
    expect(season.bowlers.find(({ bowler }) => bowler === "Cats 3")).toMatchObject({
      games: 1,
      pins: 100,
      highGame: 100,
      highSeries: null,
    });
    expect(season.teams[0]).toMatchObject({ team: "Cats", scratchPins: 990 });
  });

  test("an absent bowler who is listed beside the substitute adds no blind score", () => {
    const records = [...trio("Cats", [150, 150], [150, 150], ["b", "b"], [100, 100]), ...owls];
    expect(sideOf(scoreSeason(records, { ...rules, teamSize: 3 }), "Cats").series).toMatchObject({
      scratch: 800,
      status: "complete",
    });
  });

  test("too few forfeit, and their opponent earns each point against its averages", () => {
    const records = [
      ...trio("Cats", [300, 300], ["b", "b"], ["v", "v"]),
      ...trio("Owls", [140, 139], [140, 140], [140, 140]),
    ];
    expect(table(scoreSeason(records, rules))).toEqual(["Owls 1 0 2 0", "Cats 0 3 0 0"]);
    expect(scoreSeason(records, rules).teams[1].scratchPins).toBe(0);
    expect(table(scoreSeason(records, { ...rules, earnDeduction: 11 }))[0]).toBe("Owls 3 0 0 0");
    expect(table(scoreSeason(records, { ...rules, unopposed: "win" }))[0]).toBe("Owls 3 0 0 0");
    expect(table(scoreSeason(records, { ...rules, minBowlers: 1 }))[0]).toBe("Cats 3 0 0 0");
  });

  test("a short line-up is named, and its points wait", () => {
    const season = scoreSeason(
      [...trio("Cats", [150, 150], [150, 150], [150, null]), ...owls],
      rules,
    );
    expect(table(season)).toEqual(["Cats 1 0 0 2", "Owls 0 1 0 2"]);
    expect(season.problems).toEqual([
      {
        code: "short-line-up",
        week: 1,
        team: "Cats",
        message:
          "week 1, Cats, game 2: 2 scores for a line-up of 3; mark each missing bowler blind or vacant",
      },
    ]);
  });

  test("so is a blind with no average, and a row typed twice", () => {
    const cats = trio("Cats", [150, 150], [150, 150]);
    const problemWith = (more) => messages(scoreSeason([...cats, ...more, ...owls], rules));
    expect(problemWith(row(1, "Cats", "Pink", ["b", "b"]))).toEqual([
      expect.stringMatching(/games 1, 2: no average for Pink/),
    ]);
    expect(problemWith(cats.slice(0, 2))).toEqual(["week 1, Cats, games 1, 2: Cats 1 twice"]);
  });
});

describe("opponents", () => {
  const TEAMS = ["Cats", "Owls", "Bees", "Ants"];
  const week = (number, fields, scores = [200, 190, 180, 170]) =>
    fields.flatMap((more, i) =>
      more ? row(number, TEAMS[i], `Bowler ${i}`, [scores[i]], more) : [],
    );
  const met = ({ weeks }) =>
    weeks
      .at(-1)
      .matches.map(
        ({ sides, bye }) =>
          sides
            .map(({ team }) => team)
            .sort()
            .join("-") + (bye ? "-bye" : ""),
      )
      .sort();
  const each = (key, ...values) => values.map((value) => ({ [key]: value }));

  test.each([
    ["an opponent", each("opponent", "bees", "Ants", "Cats", "Owls")],
    ["one side's opponent", each("opponent", "Bees", undefined, undefined, "Owls")],
    ["a match", each("match", "Cats vs Bees", "2", "Bees v. Cats", "2")],
    ["a pair of lanes", each("lanes", "1-2", "3 & 4", "2-1", "Lanes 3-4")],
    ["a lane each", each("lanes", "1", "3", "2.0", "4")],
    ["the number of a pair", each("lanes", "1", "2", "1", "2")],
  ])("come from %s", (_, fields) => {
    const season = scoreSeason(week(1, fields), SCRATCH);
    expect([met(season), season.problems]).toEqual([["Ants-Owls", "Bees-Cats"], []]);
  });

  test("come from the schedule, and in a position round from the standings", () => {
    const rules = { ...SCRATCH, teams: TEAMS, positionRounds: [2] };
    const first = week(1, [{}, {}, {}, {}]);
    expect(met(scoreSeason(first, rules))).toEqual(["Ants-Bees", "Cats-Owls"]);
    expect(scoreSeason(first, rules).nextWeek.matches).toEqual([
      { lanes: "1-2", teams: ["Cats", "Bees"] },
      { lanes: "3-4", teams: ["Owls", "Ants"] },
    ]);
    expect(met(scoreSeason([...first, ...week(2, [{}, {}, {}, {}])], rules))).toEqual([
      "Ants-Owls",
      "Bees-Cats",
    ]);
  });

  test("a team with the bye earns its points, or is given them", () => {
    const teams = TEAMS.slice(0, 3);
    const bowled = week(1, [{}, {}, { enteringAverage: 191 }]);
    expect(table(scoreSeason(bowled, { ...SCRATCH, teams }))).toContain("Bees 0 0 2 0");
    expect(table(scoreSeason(week(1, each("opponent", "Owls", "Cats", "BYE")), SCRATCH))).toContain(
      "Bees 2 0 0 0",
    );
    const stayedHome = scoreSeason(week(1, [{}, {}]), { ...SCRATCH, teams, unopposed: "win" });
    expect([table(stayedHome)[1], stayedHome.problems]).toEqual(["Bees 2 0 0 0", []]);
  });

  test("a team can have two matches in a week", () => {
    const records = [
      ["Cats", "Owls", 200],
      ["Owls", "Cats", 100],
      ["Cats", "Bees", 200],
      ["Bees", "Cats", 100],
    ].flatMap(([team, opponent, pins]) => row(1, team, team, [pins], { opponent }));
    expect(table(scoreSeason(records, SCRATCH))[0]).toBe("Cats 4 0 0 0");
  });

  test.each([
    [[{}, {}], /week 1, Cats: no opponent: add an Opponent, Match or Lanes column/],
    [each("opponent", "Owls"), /Owls has no scores; if that is a forfeit/],
    [each("opponent", "Cats"), /its own opponent/],
    [each("opponent", "Owls", "Bees", "Owls"), /it meets Owls, but Owls meets Bees/],
    [each("match", "1", "1", "1"), /3 teams share the match "1"/],
    [each("lanes", "1", "3"), /no other team has lanes 1-2/],
  ])("are never guessed: %j", (fields, message) => {
    const season = scoreSeason(week(1, fields), SCRATCH);
    expect(messages(season).join("\n")).toMatch(message);
    expect(season.teams.find(({ team }) => team === "Cats")).toMatchObject({
      won: 0,
      undecided: 2,
      scratchPins: 200,
    });
  });

  test("a postponed match and a misspelt team are named", () => {
    const records = [...week(1, [{}, {}]), ...row(1, "Bess", "Pink", [100], {})];
    expect(messages(scoreSeason(records, { ...SCRATCH, teams: TEAMS })).slice(1)).toEqual([
      "Ants has no scores in week 1",
      "Bees has no scores in week 1",
      "Bess is not one of the teams in the league's rules",
    ]);
  });
});

describe("weeks", () => {
  const night = (when, cats, owls) => [
    { ...when, team: "Cats", match: "1", recordedTotal: cats },
    { ...when, team: "Owls", match: "1", recordedTotal: owls },
  ];
  const dated = (...dates) => dates.flatMap((date, i) => night({ date }, 100 + i, 90));
  const order = (records, rules) =>
    scoreSeason(records, rules).weeks.map(({ matches }) => matches[0].sides[0].series.scratch);

  test.each([
    ["2026-01-06", "2025-12-30"],
    ["1/6/26", "12/30/25"],
    ["6.1.2026", "30.12.2025"],
    ["Tue, Jan 6, 2026", "30 December 2025 19:30"],
    ["Week 10", "week 9"],
  ])("%s comes after %s", (...dates) => {
    expect(order(dated(...dates))).toEqual([101, 100]);
  });

  test("dates that could come in either order are refused", () => {
    const records = dated("2/9/2025", "9/2/2025");
    expect(thrown(() => scoreSeason(records)).code).toBe("ambiguous");
    expect(order(records, { dateOrder: "day-first" })).toEqual([101, 100]);
    expect(thrown(() => scoreSeason(dated("Dec 30", "Jan 6"))).message).toMatch(/write its year/);
  });

  test("each half has its own standings, and any week's table can be had", () => {
    const records = [1, 2, 3].flatMap((week) => night({ week }, week < 3 ? 200 : 100, 150));
    const season = scoreSeason(records, { ...SCRATCH, secondHalf: 3 });
    expect(season.halves.map((teams) => table({ teams })[0])).toEqual([
      "Cats 4 0 0 0",
      "Owls 2 0 0 0",
    ]);
    expect(table(season)[0]).toBe("Cats 4 2 0 0");
    expect(table(scoreSeason(records, SCRATCH, { week: 1 }))[0]).toBe("Cats 2 0 0 0");
  });

  test("equal teams share a place", () => {
    expect(scoreSeason(night({}, 150, 150)).teams.map(({ place }) => place)).toEqual([1, 1]);
  });
});

test("the high scores list each bowler once, with those who tie for third", () => {
  const records = [
    [210, 205],
    [200, 100],
    [190, 100],
    [190, 110],
    [120, 100],
    [100, 100],
  ].flatMap((scores, i) =>
    row(1, i < 3 ? "Cats" : "Owls", `Bowler ${i}`, scores, {
      match: "1",
      handicap: i === 5 ? 120 : 0,
    }),
  );
  const { bowlerHighs, teamHighs } = scoreSeason(records);
  expect(bowlerHighs.scratchGame.map(({ pins }) => pins)).toEqual([210, 200, 190, 190]);
  expect(bowlerHighs.handicapSeries[0]).toEqual({ name: "Bowler 5", pins: 440, week: 1 });
  expect(teamHighs.scratchSeries.map(({ pins }) => pins)).toEqual([1005, 720]);
});

test("records that can't make a season are refused, and those left out are named", () => {
  const game = { team: "Cats", bowler: "Red", week: 1, recordedTotal: 100 };
  expect(thrown(() => scoreSeason([{ recordedTotal: 100 }])).message).toMatch(/no game has a team/);
  expect(thrown(() => scoreSeason([game, { ...game, rules: "duckpin" }])).message).toMatch(
    /one rule set/,
  );
  expect(thrown(() => scoreSeason(Array(31).fill(game))).code).toBe("limit-exceeded");
  const strays = [
    { ...game, week: undefined },
    { ...game, team: undefined },
    { ...game, game: parseMarks("X") },
  ];
  expect(
    scoreSeason([game, ...strays]).problems.filter(({ code }) => code === "left-out"),
  ).toHaveLength(3);
});

describe("a league with rosters", () => {
  const teams = [
    { name: "Cats", bowlers: ["Red", "Blue"] },
    { name: "Owls", bowlers: ["Green", "Gold"] },
    { name: "Bees", bowlers: ["Pink"] },
  ];
  const match = (second, more = {}) => [
    ...row(1, "Cats", "Red", [150], {}),
    ...row(1, "Cats", second, [150], more),
    ...row(1, "Owls", "Green", [140], {}),
    ...row(1, "Owls", "gold", [140], {}),
  ];

  test("names a regular who is on none, as a misspelt name is", () => {
    expect(messages(scoreSeason(match("Bleu"), { teams }))).toEqual([
      expect.stringContaining("Bleu is not on the roster of Cats"),
    ]);
    expect(messages(scoreSeason(match("Grey", { status: "substitute" }), { teams }))).toEqual([]);
  });

  test("doesn't take a vacancy that was typed in ahead for a team that came to bowl", () => {
    const season = scoreSeason([...match("Blue"), ...row(1, "Bees", null, ["v"], {})], { teams });
    expect([messages(season), season.weeks[0].matches.length]).toEqual([[], 1]);
  });
});
