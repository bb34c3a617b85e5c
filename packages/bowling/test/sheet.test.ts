import fc from "fast-check";
import Papa from "papaparse";
import { describe, expect, test } from "vitest";
import { parseMarks } from "../src/index.js";
import { drawLane, drawSvg, drawText, gamesReport, leagueReport } from "../src/sheet/index.js";
import { games, thrown } from "./arbitraries.js";

const game = parseMarks("X X X 72 (8)/ F9 X 7/ 9- XX8");
const joined = (pieces) => [...pieces].join("");

test("the text sheet has frames, balls, scores, running totals and the final score", () => {
  expect(`\n${drawText(game, { bowler: "Red", date: "Week 1" })}`).toBe(`
Red, Week 1
┌─────┬──────┬──────┬──────┬──────┬──────┬──────┬──────┬──────┬──────┬─────────┐
│Frame│    1 │    2 │    3 │    4 │    5 │    6 │    7 │    8 │    9 │      10 │
├─────┼──────┼──────┼──────┼──────┼──────┼──────┼──────┼──────┼──────┼─────────┤
│Balls│    X │    X │    X │  7 2 │(8) / │  F 9 │    X │  7 / │  9 - │   X X 8 │
│Score│   30 │   27 │   19 │    9 │   10 │    9 │   20 │   19 │    9 │      28 │
│Total│   30 │   57 │   76 │   85 │   95 │  104 │  124 │  143 │  152 │     180 │
└─────┴──────┴──────┴──────┴──────┴──────┴──────┴──────┴──────┴──────┴─────────┘
Final score: 180`);
});

test("any game's sheets fit 80 columns, with their borders in line", () => {
  const bowler = "A name that goes on ".repeat(9);
  fc.assert(
    fc.property(games({ detailed: true }), (game) => {
      const lane = { version: 1, bowlers: [{ name: bowler, game }] };
      for (const line of `${drawText(game, { bowler })}\n${drawLane(lane)}`.split("\n")) {
        if (line.startsWith("│")) expect(line).toHaveLength(80);
        else expect(line.length).toBeLessThanOrEqual(80);
      }
    }),
    { numRuns: 400 },
  );
});

test("wide characters keep the league table in line", () => {
  const records = ["名前", "Name"].map((bowler) => ({ bowler, recordedTotal: 100 }));
  const [wide, narrow] = joined(leagueReport(records, "text")).split("\n").slice(3);
  expect(wide.replace("名前", "Name")).toBe(narrow);
  expect(narrow).toHaveLength(80);
});

test("the SVG circles each split, and describes itself", () => {
  const svg = drawSvg(parseMarks("(8)/ 81 (7)2"));
  expect(svg.match(/<circle/g)).toHaveLength(2);
  expect(svg).toContain('aria-label="Score sheet: 8/ 81 72, 36 so far"');
});

test("the JSON has null for what a record doesn't give", () => {
  const { games } = JSON.parse(
    joined(gamesReport([{ game }, { bowler: "Red", recordedTotal: 143 }], "json")),
  );
  expect(games).toMatchObject([
    { bowler: null, total: 180, complete: true, recordedTotal: null },
    { bowler: "Red", total: 143, complete: true, recordedTotal: 143, frames: null },
  ]);
  expect(games[0].frames[4]).toEqual({ marks: ["8", "/"], score: 10, runningTotal: 95 });
});

test("the CSV has more columns only for a team league", () => {
  const titles = (record) =>
    joined(gamesReport([record], "csv"))
      .split("\n")[0]
      .split(",");
  expect(titles({ game, gameNumber: 1 })).toHaveLength(8);
  expect(titles({ game, gameNumber: 1, team: "Cats" }).slice(8)).toEqual(["team", "game_number"]);
});

test("the page has a plot for each bowler and a sheet for each game, and loads nothing", () => {
  const records = ["Red", "Blue", "red", "Blue"].map((bowler) => ({ bowler, game }));
  const page = joined(leagueReport(records, "html"));
  expect(page.match(/aria-label="Scores of/g)).toHaveLength(2);
  expect(page.match(/aria-label="Score sheet/g)).toHaveLength(4);
  expect(page).not.toMatch(/<script|src=|href=|url\(/);
});

describe("a name stays text", () => {
  const reports = (bowler, format) => {
    const records = [1, 2].map(() => ({ bowler, date: bowler, game }));
    return [gamesReport(records, format), leagueReport(records, format)].map(joined);
  };

  test.each(["=1+1", "+1", "-1", "@SUM(A1)", "\t=1", ' =HYPERLINK("x","y")'])(
    "%j in a spreadsheet",
    (name) => {
      for (const csv of reports(name, "csv"))
        expect(Papa.parse(csv).data[1][0]).toBe(`'${name.trim()}`);
    },
  );

  test("in a page and an SVG", () => {
    const name = '"><img onerror=x>&amp;';
    for (const markup of [...reports(name, "html"), drawSvg(game, { bowler: name })]) {
      expect(markup).toContain("&#34;&#62;&#60;img onerror=x&#62;&#38;amp;");
      expect(markup).not.toContain("<img");
    }
  });

  test.each(["text", "json", "csv", "html"])("in a terminal, as %s", (format) => {
    for (const text of reports("\x1b[2J\x9b\u202e\x07", format)) {
      expect(text).not.toMatch(/(?!\n)[\p{Cc}\u202e]/u);
    }
  });
});

test("an unknown format is refused before anything is written", () => {
  expect(thrown(() => gamesReport([], "pdf")).code).toBe("invalid-option");
});
