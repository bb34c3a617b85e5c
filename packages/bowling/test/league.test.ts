import { expect, test } from "vitest";
import { parseMarks } from "../src/index.js";
import { bakerFigures, handicap, leagueFigures } from "../src/league/index.js";
import { gamesReport, leagueReport } from "../src/sheet/index.js";
import { thrown } from "./arbitraries.js";

const totals = (bowler, scores, date) =>
  scores.map((recordedTotal) => ({ bowler, date, recordedTotal }));
const figuresOf = (marks) => leagueFigures([{ game: parseMarks(marks) }])[0];

test("the average and the handicap drop their fractions", () => {
  const [figures] = leagueFigures(totals("Red", [157, 143, 142]), { basis: 200, percent: 90 });
  expect(figures).toMatchObject({
    games: 3,
    pins: 442,
    average: 147,
    handicap: 47,
    highGame: 157,
    highSeries: 442,
  });
});

test("handicaps are exact where floating point is not", () => {
  expect(handicap(110, { basis: 200, percent: 70 })).toBe(63);
  for (let percent = 0; percent <= 100; percent++) {
    const ours = Array.from({ length: 221 }, (_, average) => handicap(average, { percent }));
    expect(ours).toEqual(
      ours.map((_, average) => Number((BigInt(220 - average) * BigInt(percent)) / 100n)),
    );
  }
});

test("above the basis the handicap is 0, unless it may be negative", () => {
  expect(handicap(215, { basis: 200 })).toBe(0);
  expect(handicap(215, { basis: 200, negative: true })).toBe(-13);
});

test("rates count every rack, and splits that got a second ball", () => {
  expect(figuresOf("X X X 72 (8)/ F9 X (7)1 9- XX(8)")).toMatchObject({
    strikes: { count: 6, chances: 12, percent: 50 },
    spares: { count: 1, chances: 5, percent: 20 },
    opens: { count: 4, chances: 10, percent: 40 },
    splitConversions: { count: 1, chances: 2, percent: 50 },
    firstBallAverage: 8.25,
  });
});

test("a tenth of X9/ counts its spare", () => {
  expect(figuresOf("-- -- -- -- -- -- -- -- -- X9/").spares.count).toBe(1);
});

test("a total alone counts toward the average but not the rates, and an unfinished game toward neither", () => {
  const records = [
    { game: parseMarks("X".repeat(12)) },
    { recordedTotal: 100 },
    { game: parseMarks("-- --") },
  ];
  expect(leagueFigures(records)).toMatchObject([
    { games: 2, average: 200, strikes: { percent: 100 } },
  ]);
  expect(leagueFigures([{ recordedTotal: 100 }])).toMatchObject([
    { strikes: { percent: null }, firstBallAverage: null },
  ]);
});

test("a series doesn't run across dates", () => {
  const records = [
    ...totals("Red", [100, 100, 200], "week 1"),
    ...totals("Red", [250, 250], "week 2"),
  ];
  expect(leagueFigures(records)[0].highSeries).toBe(400);
  expect(leagueFigures(records, { seriesLength: 2 })[0].highSeries).toBe(500);
  expect(leagueFigures(records, { seriesLength: 4 })[0].highSeries).toBeNull();
});

test("spellings of a name are one bowler, and the best average comes first", () => {
  const records = [
    ...totals("Zoë Red", [100]),
    ...totals("__proto__", [150]),
    ...totals(" zoe\u0308\u00a0 RED", [120]),
  ];
  expect(leagueFigures(records).map(({ bowler, games }) => [bowler, games])).toEqual([
    ["__proto__", 1],
    ["Zoë Red", 2],
  ]);
});

test("bad options and records are refused", () => {
  for (const options of [{ percent: 0.9 }, { basis: "200" }, { seriesLength: 0 }, null]) {
    expect(thrown(() => leagueFigures([], options)).code).toBe("invalid-option");
  }
  for (const record of [{ recordedTotal: 301 }, {}, null, { bowler: 7, recordedTotal: 1 }]) {
    expect(thrown(() => leagueFigures([record])).message).toMatch(/^records\[0\]/);
  }
});

test("a percentage needn't be whole, and a handicap may have a cap", () => {
  for (const [percent, numerator, denominator] of [
    [200 / 3, 2n, 3n],
    [(2 / 3) * 100, 2n, 3n],
    [87.5, 7n, 8n],
    [66.67, 6667n, 10_000n],
  ]) {
    const ours = Array.from({ length: 221 }, (_, average) => handicap(average, { percent }));
    expect(ours).toEqual(
      ours.map((_, average) => Number((BigInt(220 - average) * numerator) / denominator)),
    );
  }
  expect([100, 200].map((average) => handicap(average, { maxHandicap: 50 }))).toEqual([50, 18]);
});

test("each rule set has its own average and its own table", () => {
  const records = [
    { bowler: "Red", rules: "candlepin", recordedTotal: 100 },
    { bowler: "Red", rules: "five-pin", recordedTotal: 400 },
    { bowler: "Red", game: parseMarks("9".repeat(12), { noTap: 9 }) },
    { bowler: "Red", noTap: 9, recordedTotal: 200 },
    { bowler: "Red", recordedTotal: 150 },
  ];
  expect(
    leagueFigures(records).map(({ rules, noTap, average }) => [rules, noTap, average]),
  ).toEqual([
    ["candlepin", undefined, 100],
    ["five-pin", undefined, 400],
    ["ten-pin", 9, 250],
    ["ten-pin", undefined, 150],
  ]);
  expect([...leagueReport(records, "text")].join("")).toMatch(
    /^Under candlepin rules\n[^]*\n\nUnder five-pin rules\n/,
  );
});

test("a name is two bowlers only if it bowls for two teams in one week", () => {
  const red = (team, week, recordedTotal) => ({ bowler: "Red", team, week, recordedTotal });
  expect(leagueFigures([red("Cats", 1, 190), red("Heads", 2, 120)])).toMatchObject([{ games: 2 }]);
  const records = [red("Cats", 1, 190), red("Heads", 1, 120), red("cats", 2, 170)];
  expect(leagueFigures(records)).toMatchObject([
    { bowler: "Red", team: "Cats", average: 180 },
    { bowler: "Red", team: "Heads", average: 120 },
  ]);
  expect([...leagueReport(records, "html")].join("").match(/<h2>Red \(\w+\)/g)).toHaveLength(2);
});

test("games with a team and no bowler are the team's", () => {
  const records = [
    { team: "North", recordedTotal: 190 },
    { team: "South", recordedTotal: 120 },
  ];
  expect(leagueFigures(records).map(({ bowler }) => bowler)).toEqual(["North", "South"]);
});

test("blind, vacant and Baker games are in nobody's average, and a substitute's are", () => {
  const records = [
    { bowler: "Red", recordedTotal: 180 },
    { bowler: "Red", recordedTotal: 170, status: "substitute" },
    { bowler: "Red", recordedTotal: 120, status: "blind" },
    { status: "vacant" },
    {
      team: "Cats",
      game: parseMarks("X 9- X 9- X 9- X 9- X 9/X"),
      frameBowlers: Array(5).fill(["Red", "Blue"]).flat(),
    },
  ];
  expect(leagueFigures(records)).toMatchObject([{ bowler: "Red", games: 2, average: 175 }]);
  expect(bakerFigures(records)).toMatchObject([
    { bowler: "Red", team: "Cats", frames: 5, strikes: { count: 5, chances: 5 } },
    {
      bowler: "Blue",
      frames: 5,
      strikes: { count: 1, chances: 6 },
      spares: { count: 1, chances: 5 },
    },
  ]);
  expect([...leagueReport(records, "text")].join("")).toMatch(
    /Baker frames[^]*nobody's average: 2\.\nBaker games.*: 1\./,
  );
});

test("an app's own fields are ignored where they only share a name with a league's", () => {
  const own = { team: 3, week: "2025-W3", status: "done", handicap: 12.5, position: "anchor" };
  const plain = totals("Red", [157, 143, 142]);
  const records = plain.map((record) => ({ ...record, ...own, noTap: true, frameBowlers: 2 }));
  const text = (report, ...args) => [...report(...args)].join("");
  // These are the answers of the first release, which had none of those fields.
  expect(leagueFigures(records)).toMatchObject([
    { bowler: "Red", games: 3, average: 147, handicap: 65, highSeries: 442 },
  ]);
  expect(text(gamesReport, records, "csv").split("\n").slice(0, 2)).toEqual([
    "bowler,date,rules,no_tap,marks,total,complete,recorded_total",
    "Red,,ten-pin,,,157,true,157",
  ]);
  expect(text(leagueReport, records, "csv").split("\n")[1]).toBe("Red,3,147,65,157,442,,,,,");
  for (const report of [gamesReport, leagueReport]) {
    for (const format of ["text", "json", "csv", "html"]) {
      expect(text(report, records, format)).toBe(text(report, plain, format));
    }
  }
  expect(leagueFigures([{ ...plain[0], ...own, status: "blind" }])).toEqual([]);
  expect(thrown(() => bakerFigures(records)).message).toMatch(/^records\[0\]\.team: expected text/);
});
