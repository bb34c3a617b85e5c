import Papa from "papaparse";
import { expect, test } from "vitest";
import { leagueSchedule, scoreSeason } from "../src/league/index.js";
import { blankSheet, scheduleReport, standingsReport } from "../src/sheet/index.js";
import { thrown } from "./arbitraries.js";

function seasonOf(cats = "Cats", red = "Red") {
  const games = (week, team, bowler, ...scores) =>
    scores.map((recordedTotal) => ({
      week,
      team,
      bowler,
      enteringAverage: 150,
      ...(recordedTotal ? { recordedTotal } : { status: "blind" }),
    }));
  const records = [1, 2].flatMap((week) => [
    ...games(week, cats, red, 180, 150),
    ...games(week, cats, "Blue", 140, null),
    ...games(week, "Owls", "Green", 160, 140),
    ...games(week, "Owls", "Gold", 150, 150),
  ]);
  return scoreSeason(records, { name: `${cats} league`, teams: [cats, "Owls"], basis: 200 });
}
const report = (season, format, only) => [...standingsReport(season, format, { only })].join("");

test("the text has the standings, the next lanes, high scores, recaps and handicaps", () => {
  const text = report(seasonOf(), "text");
  expect(text).toMatch(/^Cats league\. After week 2\n[^]* 1 {2}Cats +5 +1 +1580 +1220\n/);
  expect(text).toMatch(/Next: week 3\n[^]*1-2 +Cats +Owls\n/);
  expect(text).toMatch(/Bowler scratch game +Pins +Week\n─+\nRed +180 +1\n/);
  expect(text).toMatch(/Lanes 1-2: Owls 0\.5, Cats 2\.5\n[^]*Blue +150 +45 +140 +b140 +280\n/);
  expect(text).toMatch(/Cats: average 300, handicap 90\n[^]*Red +4 +660 +\*150 +45 +180 +330\n/);
  expect(report(seasonOf(), "text", "teams")).not.toMatch(/Red/);
});

test("long names are cut, so that the tables fit 80 columns", () => {
  const lines = report(seasonOf("C".repeat(99), "R".repeat(99)), "text").split("\n");
  const rules = lines.filter((line) => line.startsWith("─"));
  expect(Math.max(...rules.map(({ length }) => length))).toBe(80);
});

test.each([
  [
    undefined,
    "place,team,won,lost,unearned,undecided,handicap_pins,scratch_pins\n1,Cats,5,1,0,0,1580,1220\n",
  ],
  [
    "recaps",
    "week,team,opponent,game,scratch,handicap,total,status,won\n1,Cats,Owls,1,320,90,410,complete,1\n",
  ],
  ["highs", "kind,name,pins,week\nTeam scratch game,Cats,320,1\n"],
  [
    "handicaps",
    "team,bowler,games,pins,average,handicap,high_game,high_series\nCats,Blue,2,280,150,45,140,\n",
  ],
])("the CSV of %s is one table", (only, start) => {
  expect(report(seasonOf(), "csv", only).slice(0, start.length)).toBe(start);
});

test("the JSON is the season, and makes the same page again", () => {
  const stored = JSON.parse(report(seasonOf(), "json"));
  expect(stored).toEqual(seasonOf());
  expect(report(stored, "html")).toBe(report(seasonOf(), "html"));
  expect(thrown(() => report({ ...stored, version: 2 }, "html")).code).toBe("unsupported-version");
});

test("the page has a plot, names what is unsettled, and loads nothing", () => {
  const page = report(seasonOf(), "html");
  expect(page.match(/<polyline/g)).toHaveLength(2);
  expect(page).not.toMatch(/<script|src=|href=|url\(|To be settled/);
  const alone = scoreSeason([{ team: "Cats", recordedTotal: 100 }]);
  expect(report(alone, "html")).toMatch(/To be settled[^]*Cats: no opponent/);
});

test.each(["text", "json", "csv", "html"])("names stay text, as %s", (format) => {
  const name = "=<img onerror=x>\x1b[2J\u202e";
  const schedule = leagueSchedule({ name, teams: [{ name, bowlers: [name] }, "Owls"] });
  const outputs = [
    ...["teams", "highs", "recaps", "handicaps"].map((only) =>
      report(seasonOf(name, name), format, only),
    ),
    [...scheduleReport(schedule, format)].join(""),
    ...(format === "csv" ? [[...blankSheet(schedule)].join("")] : []),
  ];
  for (const output of outputs) {
    expect(output).toContain("img onerror");
    expect(output).not.toMatch(/(?!\n)[\p{Cc}\u202e]/u);
    if (format === "html") expect(output).not.toContain("<img");
    if (format === "csv")
      expect(
        Papa.parse(output)
          .data.flat()
          .filter((cell) => cell.startsWith("=")),
      ).toEqual([]);
  }
});

test("what isn't a season, a schedule or a part is refused", () => {
  expect(thrown(() => report([], "text")).name).toBe("BowlingError");
  expect(thrown(() => report(seasonOf(), "text", "all")).code).toBe("invalid-option");
  expect(thrown(() => blankSheet({ version: 1 })).code).toBe("invalid-option");
});
