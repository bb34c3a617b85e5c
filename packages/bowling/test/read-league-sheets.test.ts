import { describe, expect, test } from "vitest";
import { leagueFigures } from "../src/league/index.js";
import { readGames } from "../src/read/index.js";
import { gamesReport } from "../src/sheet/index.js";
import { thrown } from "./arbitraries.js";
import { G137, G167, read } from "./summary.js";

/** A table on one line, with `|` between its rows. */
const rows = (text) => text.replaceAll("|", "\n");
const scores = (text, options) =>
  read(rows(text), options).map((line) => line.replace(" only", ""));
const highSeries = (text) => leagueFigures(readGames(rows(text)).games)[0].highSeries;

describe("whose game it is, and of what day", () => {
  test.each([
    ["merged names", "Name,Week,Score|Red,1,150|,2,160"],
    ["ditto marks", 'Name,Week,Score|Red,wk 1,150|"""",Week 2,160'],
    ["a block to a week", "Week 1|Name,Score|Red,150||Week 2|Name,Score|Red,160"],
    ["a block in another order", "Name,Week,Score|Red,1,150|Score,Name,Week|160,Red,2"],
    ["a column to a week", "Name,Week 1,Week 2,Total,Average|Red,150,160,310,155"],
    ["weeks in the games' titles", "Name,W1 G1,W2 G1|Red,150,160"],
    ["weeks over their games", ",Week 1,,Week 2,|Name,G1,Total,G1,Total|Red,150,150,160,160"],
  ])("%s", (_, text) => {
    expect(scores(text)).toEqual(["Red, Week 1: 150", "Red, Week 2: 160"]);
  });

  test("a column to a date", () => {
    expect(scores("Name,9/2/25,9-Sep|Red,150,160")).toEqual([
      "Red, 9/2/25: 150",
      "Red, 9-Sep: 160",
    ]);
  });

  test("a week's title merged over its games", () => {
    expect(highSeries("Name,Week 1,,,Week 2,,|Red,150,160,170,151,161,171")).toBe(483);
  });

  test("one forgotten name is not taken for the name above", () => {
    expect(scores("Name,Score|Red,150|,160|Blue,170")).toEqual(["Red: 150", "160", "Blue: 170"]);
  });

  test("a game without a name comes back from our own CSV without one", () => {
    const records = [{ bowler: "Red", recordedTotal: 150 }, { recordedTotal: 160 }];
    expect(read([...gamesReport(records, "csv")].join(""))).toEqual(["Red: 150 only", "160 only"]);
  });

  test.each(["First,Last", "First name,Name", "Name,Surname"])("a name under %s", (titles) => {
    expect(scores(`${titles},Score|Dark,Red,150`)).toEqual(["Dark Red: 150"]);
  });
});

describe("which columns are games", () => {
  test.each([
    "Name,Score 1,Score 2,Score 3,Total|Red,90,80,70,240",
    "Name,1,2,3,Total|Red,90,80,70,240",
    "Name,Avg,Hdcp,1st,2nd,3rd,Series|Red,150,40,90,80,70,240",
    "Name,Game 1,Game 1 (hdcp),Game 2,Game 3|Red,90,130,80,70",
    "Name,Pins,Handicap,Total|Red,90,40,130|Red,80,40,120|Red,70,40,110",
  ])("%s", (text) => {
    expect(scores(text)).toEqual(["Red: 90", "Red: 80", "Red: 70"]);
  });

  test("a line of scores may end with their sum", () => {
    expect(scores("Red 90 80 110 280")).toEqual(["Red: 90", "Red: 80", "Red: 110"]);
  });

  test("a total of unknown columns is a doubt, which mapping settles", () => {
    const text = "Name,Spiel 1,Spiel 2,Total|Red,120,110,230";
    expect(thrown(() => scores(text))).toMatchObject({ code: "ambiguous" });
    const columns = { game1: "Spiel 1", game2: "Spiel 2" };
    expect(scores(text, { columns })).toEqual(["Red: 120", "Red: 110"]);
    expect(scores(text, { columns: { total: "Total" } })).toEqual(["Red: 230"]);
  });

  test("a table of averages holds no games", () => {
    const text = "Standings|Name,Average,High game|Red,150,201";
    expect(thrown(() => scores(text))).toMatchObject({ code: "no-games" });
  });
});

describe("rows that nobody bowled", () => {
  test.each([
    ",250,270,",
    "Team 1 total,250,270,",
    "Handicap,80,80,",
    "w/ hdcp,140,150,",
    ",140,150,Handicap",
    "League average,125,135,",
    "Vacant,120,120,",
    "Green (absent),140,140,",
    "Green,140,140,blind",
    "Green,b140,a140,",
  ])("%s is left out, with a warning", (row) => {
    expect(scores(`Name,Game 1,Game 2,Note|Red,150,160,|Blue,100,110,|${row}`).slice(4)).toEqual([
      expect.stringMatching(/^skipped: line 4/),
    ]);
  });

  test("so is a row that only adds the handicap", () => {
    expect(scores("Name,Hdcp,Game 1,Game 2|Red,30,150,160|,,180,190")).toEqual([
      "Red: 150",
      "Red: 160",
      expect.stringMatching(/^skipped: line 3.*adds the handicap/),
    ]);
  });

  test("a zero and a doubled row are counted, with a warning", () => {
    const text = "Name,Week,Game,Score|Red,1,1,150|Red,1,2,150|Red,1,2,150|Red,1,3,0";
    expect(scores(text).slice(4)).toEqual([
      expect.stringMatching(/^suspect: line 4.*repeats an earlier one/),
      expect.stringMatching(/^suspect: line 5.*a score of 0 counts/),
    ]);
  });
});

describe("series", () => {
  test.each([
    "Name,Game 1,Game 2,Game 3|Red,100,abs,250|Red,250,100,100",
    "Name,Game,Score|Red,1,100|Red,2,250|Red,1,250|Red,2,100|Red,3,100",
    "Red 100 250|Red 250 100 100",
  ])("never run on from a short night into the next: %s", (text) => {
    expect(highSeries(text)).toBe(450);
    expect(highSeries([...gamesReport(readGames(rows(text)).games, "json")].join(""))).toBe(450);
  });

  test("a date may be spelled in several ways", () => {
    expect(highSeries("Name,Date,Score|Red,9/2/2025,150|Red,09/02/2025,160|Red,9-2-25,170")).toBe(
      480,
    );
  });
});

test("the audit allows for a handicap, and adds up games that are marks", () => {
  expect(scores(`Name,Marks,Hdcp,Total|Red,${G167},30,197`)).toEqual(["Red: 167"]);
  expect(scores(`Name,Game 1,Game 2,Total|Red,${G167},${G137},314`).at(-1)).toMatch(
    /series is 314, but the games add up to 304/,
  );
});
