import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { BowlingError } from "../src/index.js";
import { explainReading, readGames } from "../src/read/index.js";
import { thrown } from "./arbitraries.js";
import { G137, G167, read } from "./summary.js";

/** A table on one line, with `;` between its rows. */
const rows = (text) => text.replaceAll(";", "\n");
const TEN = [1, 2, 3, 4, 5, 6, 7, 8, 9, 10];
const BOXES = TEN.flatMap((f) => (f < 10 ? [1, 2] : [1, 2, 3]).map((b) => `Frame${f}Ball${b}`));

/** Each layout's header, then rows of its data. */
const ONE_ROW_GAMES = [
  ["Name,Week,Score,Blind", "Red,1,150,0", "Blue,2,160,1", ",,170,", "Sum,1,99,"],
  ["Team,Name,Game 1,Game 2,Total", "Cats,Red,150,160,310", ",Blue,abs,,", "Cats,Gold,,,"],
  ["Name,Week 1,Week 2", "Red,150,160", "Blue,b140,x"],
  ["Name,Marks,Score", `Red,${G167},167`, "Blue,X 7/ 85,", "Gold,,143"],
  [`Name,${BOXES}`, `Red,${"9,0,".repeat(10)}`, "Blue,10,,7,4"],
];
const LONGER_GAMES = [
  [`Name,${TEN}`, `Red,${G167.split(" ")}`, ",20,39,48,66,74,84,90,120,148,167"],
  ["Name,Frame,Ball 1,Ball 2", "Red,1,10,", "Red,2,7,3", "Blue,3,9,0", "Blue,1,,", ",4,8,5"],
  ["Name,Ball", "Red,10", "Red,7", "Blue,3", "Blue,"],
  [`Red: ${G167}`, `Blue ${G137} = 137`, "Gold 157 143", "X 7/ 85", "Green", "Total: 167"],
  ["8 1", "10", "6 4", "Red:", "Red 10", "Blue 7"],
];
const ODD_ROWS = [
  ...["", ",,", "Tuesday league", "Week 3", "# a note", "-----", "Total,310", "Handicap,40,40"],
  ...["Score,Name", "Team,Won,Lost", "Vacant,120,120", "?", "1,2,3,4,5,6,7,8,9,10,11,12,13"],
];

const tablesOf = (layouts) =>
  fc.constantFrom(...layouts).chain(([header, ...data]) => {
    const odd = fc.constantFrom(header, ...ODD_ROWS);
    const known = fc.constantFrom(...data);
    const damaged = fc
      .tuple(known, fc.nat(30), fc.constantFrom(",", "x", "7", " ", "#"))
      .map(([row, at, added]) => row.slice(0, at) + added + row.slice(at + 1));
    const body = fc.array(fc.oneof(known, known, known, odd, damaged), { maxLength: 25 });
    return fc
      .tuple(fc.array(odd, { maxLength: 2 }), body)
      .map(([above, below]) => [...above, header, ...below]);
  });

/** Runs a check on the tables that aren't refused as a whole, which must be most of them. */
function forTables(layouts, check) {
  let checked = 0;
  const property = fc.property(tablesOf(layouts), (lines) => {
    let reading;
    try {
      reading = readGames(lines.join("\n"));
    } catch (error) {
      if (error instanceof BowlingError) return;
      throw error;
    }
    checked++;
    check(
      reading,
      lines.flatMap((line, i) => (/[^\s,]/.test(line) ? i + 1 : [])),
    );
  });
  fc.assert(property, { numRuns: 500 });
  expect(checked).toBeGreaterThan(300);
}

describe("every row that isn't empty", () => {
  test("is counted once, as a header, a game, an error or a skip", () => {
    forTables([...ONE_ROW_GAMES, ...LONGER_GAMES], ({ rows }, filled) => {
      expect(rows.header + rows.read + rows.failed + rows.skipped).toBe(filled.length);
    });
  });

  test("is named by a game, an error or a skip, unless it is titles or a week's heading", () => {
    forTables(ONE_ROW_GAMES, ({ records, errors, skipped, rows }, filled) => {
      const named = new Set([...records, ...errors, ...skipped].map(({ line }) => line));
      expect(filled).toEqual(expect.arrayContaining([...named]));
      expect(filled.length - named.size).toBe(rows.header);
    });
  });
});

test("the reading says what each column was taken for, and what was left out", () => {
  const text =
    "Tuesday league;Kegler,Shoes,Game 1,Game 2;Red,9,150,160;Blue,8,abs,1O0;Total,,150,260";
  expect([...explainReading(readGames(rows(text), { columns: { bowler: "Kegler" } }))]).toEqual([
    "read 2 games as series-per-row; 1 blind or vacant score in no average; 1 row not understood; 2 rows left out",
    "line 2: series-per-row",
    '  column 1, "Kegler": bowler',
    '  column 2, "Shoes": not used',
    '  column 3, "Game 1": game1',
    '  column 4, "Game 2": game2',
    "left out: line 1, column 1: the row is above the header",
    'left out: line 5, column 1: "Total" labels figures, not games',
    "blind: line 4, Blue",
  ]);
});

describe("a header is made of titles", () => {
  test("so leaves that became dates don't make one of a row of data", () => {
    const header = `Event,${BOXES},${BOXES.map((title) => `${title}Pins`)}`;
    const row = `,${"8,1,".repeat(10)},${"7-Apr,7,".repeat(10)}`;
    expect(read([header, row, row].join("\n"))).toEqual(["90", "90"]);
  });

  test("a second table is read by its own", () => {
    expect(read(rows("Name,Score;Red,150;;Name,Avg,Game 1,Game 2;Blue,140,160,170"))).toEqual(
      ["Red: 150", "Blue: 160", "Blue: 170"].map((game) => `${game} only`),
    );
  });

  test("and standings under the games are left out, with a warning", () => {
    expect(read(rows("Name,Score;Red,150;Team,Won,Lost;Cats,30,12"))).toEqual([
      "Red: 150 only",
      expect.stringMatching(/^skipped: line 4.*name no games/),
    ]);
  });
});

describe("thin evidence is a refusal", () => {
  test.each([
    ["day,nick_name,win_points,gutter_1_count,gutter_2_count;2025-01-08,Red,151,1,0", "win_points"],
    ["# Trios;| POS | Name | Gms | Pins |;| - | - | - | - |;| 1 | Cats | 3 | 290 |", "Gms"],
    ["Team,Won,Lost,Points;Cats,30,12,90;Heads,12,30,36", "Won"],
    ["Team,Points;Cats,15;Heads,5", "Points"],
    ["Name,Total;Red,480;Blue,290;Gold,510", "Total"],
    ["Name,Frame,Score;Red,1,20;Red,2,39;Red,3,48", "Frame"],
    ["Name,Balls,Runs;Red,15,11;Blue,40,40", "Balls"],
  ])("%s lists its titles", (text, title) => {
    const { code, message } = thrown(() => read(rows(text)));
    expect(code).toBe("no-games");
    expect(message).toMatch(new RegExp(`"${title}".*--column`));
  });

  test.each([
    `---;date: 2025-04-30;games:;  - frames: ${G167}`,
    `name: Red;frames: ${G167}`,
    "Name Avg Hcp;Red 150 63;Blue 140 72",
    "function score(a, b) {;  print 6;  return a plus b;};Then we all went home;And that was all",
  ])("%s says what can be read", (text) => {
    expect(thrown(() => read(rows(text))).message).toMatch(/plain text.*CSV/);
  });

  test("which mapping a title overrules", () => {
    const options = { columns: { total: "Points" } };
    expect(read(rows("Name,Won,Points;Red,1,150"), options)).toEqual(["Red: 150 only"]);
  });

  test("a result of W or L isn't marks", () => {
    expect(read(rows("Name,Result,Score;Red,W,150"))).toEqual(["Red: 150 only"]);
  });
});

describe("a word that is a name too", () => {
  test("is a bowler, with a warning", () => {
    expect(read(rows("Name,Score;Red,150;Sum,171;Same,100;Mean,99"))).toEqual([
      ...["Red: 150", "Sum: 171", "Same: 100", "Mean: 99"].map((game) => `${game} only`),
      ...[3, 4, 5].map((line) => expect.stringMatching(`^suspect: line ${line}.*bowler's name`)),
    ]);
  });

  test("is a label where the figures bear it out", () => {
    expect(read(rows("Name,Score;Red,150;Blue,101;Sum,251;Mean,125.5")).slice(2)).toEqual([
      expect.stringMatching(/^skipped: line 4/),
      expect.stringMatching(/^skipped: line 5/),
    ]);
  });
});

test("a total on a line of its own is no second game", () => {
  expect(read(rows(`Red: ${G167};Total: 167`))).toEqual([
    "Red: 167",
    expect.stringMatching(/^skipped: line 2/),
  ]);
});

test('="180" is 180', () => {
  expect(read(rows('Name,Score;Red,="180";Blue,"=""170"""'))).toEqual([
    "Red: 180 only",
    "Blue: 170 only",
  ]);
});
