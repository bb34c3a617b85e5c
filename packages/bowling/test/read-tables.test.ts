import { describe, expect, test } from "vitest";
import { parseMarks, scorecard } from "../src/index.js";
import { readGames } from "../src/read/index.js";
import { thrown } from "./arbitraries.js";
import { G137, G167, read } from "./summary.js";

const FRAMES = [1, 2, 3, 4, 5, 6, 7, 8, 9, 10];
const BOXES = "10,,7,3,9,0,10,,0,8,8,2,0,6,10,,10,,10,8,1";
const RUNNING = [20, 39, 48, 66, 74, 84, 90, 120, 148, 167];
const boxTitles = (title) =>
  FRAMES.flatMap((f) => (f < 10 ? [1, 2] : [1, 2, 3]).map((b) => title(f, b)));
const BOX_HEADER = `name,${boxTitles((f, b) => `f${f}_t${b}`)},score`;
const CELL_HEADER = `name,${FRAMES},total`;
const cells = (marks) => marks.replaceAll(" ", ",");
const table = (...rows) => rows.join("\n");

describe("a game to a row", () => {
  test.each([
    (f, b) => `f${f}_t${b}`,
    (f, b) => `Frame${f}Ball${b}`,
    (f, b) => `Frame ${f} - Roll ${b}`,
    (f, b) => `F${f}-${b}`,
    (f, b) => `${f}${"abc"[b - 1]}`,
    (f, b) => `Ball ${2 * f + b - 2}`,
  ])("a ball to a cell: %#", (title) => {
    expect(read(table(`Player,${boxTitles(title)}`, `Red,${BOXES}`))).toEqual(["Red: 167"]);
  });

  test.each([
    ["padded strikes", BOXES.replaceAll("10,,", "10,0,")],
    ["marks, with a strike in the second box", ",X,7,/,9,-,,x,G,8,(8),/,F,6,,X,,X,X,8,1"],
    ["numbers from a data frame", BOXES.replace(/\d+/g, "$&.0").replaceAll(",,", ",NaN,")],
  ])("%s", (_, boxes) => {
    expect(read(table(BOX_HEADER, `Red,${boxes},167`))).toEqual(["Red: 167"]);
  });

  test("frame titles merged over their balls, as on paper", () => {
    const upper = `Bowler,${boxTitles((f, b) => (b === 1 ? `Frame ${f}` : ""))},`;
    const lower = `,${boxTitles((_, b) => `Ball ${b}`)},Total`;
    expect(read(table(upper, lower, `Red,${BOXES},160`))).toEqual([
      "Red: 167",
      expect.stringContaining("160"),
    ]);
  });

  test("a frame to a cell, marks in one cell, and a total alone", () => {
    expect(read(table(CELL_HEADER, `Red,${cells(G167)},167`, "Blue,,,,,,,,,,,143"))).toEqual([
      "Red: 167",
      "Blue: 143 only",
    ]);
    expect(read(table("Date\tName\tMarks", `2025-09-02\tRed\t${G137}`))).toEqual([
      "Red, 2025-09-02: 137",
    ]);
    expect(read(table("First name,Last name,Week,Score", "Red,Sample,3,143"))).toEqual([
      "Red Sample, Week 3: 143 only",
    ]);
  });

  test("every bad row is reported, and the rest are scored", () => {
    const text = table(
      BOX_HEADER,
      `Red,${BOXES.replace("7,3", "7,4")},`,
      `Blue,${BOXES},167`,
      `Green,${BOXES.replace("9,0", "9,?")},`,
      `Gold,${BOXES.replace("7,3", ",")},`,
      `Grey${",".repeat(22)}301`,
      `Sample, Pink,${BOXES},167`,
      `"Teal,${BOXES},167`,
      "Plum",
    );
    expect(read(text)).toEqual([
      "Blue: 167",
      '"Teal: 167',
      'error: line 2, column 11, frame 2: a ball of 4 with only 3 standing (bowler "Red")',
      'error: line 4, column 17, frame 3: can\'t read "?" as a ball (bowler "Green")',
      'error: line 5, column 12, frame 2: the frame is missing (bowler "Gold")',
      'error: line 6, column 27: a game scores from 0 to 300, not 301 (bowler "Grey")',
      "error: line 7, column 57: the row has 24 cells, but the header has 23",
      'skipped: line 9, column 1: the row of "Plum" has no balls and no score',
    ]);
  });

  test("a row may name its own rules", () => {
    const text = table(
      "name,rules,no_tap,marks",
      "Red,World,,X X X X X X X X X X",
      "Blue,,9,9 9 9 9 9 9 9 9 9 999",
      "Green,bocce,,X",
    );
    expect(read(text)).toEqual(["Red: 300", "Blue: 300", expect.stringContaining('not "bocce"')]);
  });

  test("unusual titles are mapped by hand", () => {
    const text = table("Kegler;Name;Holz", "Red;Hall A;143");
    expect(read(text, { columns: { bowler: "kegler", total: "Holz" } })).toEqual(["Red: 143 only"]);
    expect(thrown(() => read(text, { columns: { total: "Punkte" } })).message).toContain(
      '"Punkte"',
    );
    expect(thrown(() => read(text, { columns: { wood: "Holz" } })).code).toBe("invalid-option");
    expect(thrown(() => read("Kegler;Holz;Bahn\nRed;143;7")).message).toContain("--column");
  });

  test("two columns with one meaning are refused", () => {
    expect(thrown(() => read(table("name,score,Score", "Red,100,120"))).code).toBe("invalid-file");
  });
});

test("a series to a row, with absences and a total row", () => {
  const text = table(
    "Name,Hcp,Game 1,Game 2,Game 3,Total",
    "Red,10,157,143,142,472",
    "Blue,0,ABS,150,,",
    "Green,0,100,100,100,310",
    "Total,,257,393,242,",
  );
  expect(read(text)).toEqual([
    ...["Red: 157", "Red: 143", "Red: 142", "Blue: 150", ...Array(3).fill("Green: 100")].map(
      (game) => `${game} only`,
    ),
    "mismatch: line 4, column 21: the recorded series is 310, but the games add up to 300",
  ]);
});

describe("a frame to a row", () => {
  const pairs = [
    "10,",
    "7,3",
    "9,0",
    "10,0",
    "0,8",
    "8,2",
    "0,6",
    "10,",
    "10,",
    "10,0",
    "8,1",
    "0,0",
  ];
  const rows = (name) => pairs.map((pair, i) => `${name},1,${i + 1},${pair}`);
  const header = "bowler,game_no,frame_no,first_ball,second_ball";

  test("bowlers may be interleaved, rows reversed, and names merged", () => {
    const mixed = rows("Red").flatMap((row, i) => [row, rows("Blue")[i]]);
    expect(read(table(header, ...mixed))).toEqual(["Red: 167", "Blue: 167"]);
    expect(read(table(header, ...rows("Red").reverse(), ...rows("Red")))).toEqual([
      "Red: 167",
      "Red: 167",
    ]);
    expect(read(table(header, rows("Red")[0], ...rows("").slice(1)))).toEqual(["Red: 167"]);
  });

  test("many games keep their bonus frames, whether sorted by game or by frame", () => {
    const games = Array.from({ length: 250 }, (_, i) => rows(`Bowler ${i}`));
    const expected = games.map((_, i) => `Bowler ${i}: 167`);
    const byFrame = pairs.flatMap((_, frame) => games.map((game) => game[frame]));
    expect(read(table(header, ...games.flat()))).toEqual(expected);
    expect(read(table(header, ...byFrame))).toEqual(expected);
  });

  test("a frame's marks may share a cell", () => {
    expect(
      read(table("frame,marks", ...G167.split(" ").map((marks, i) => `${i + 1},${marks}`))),
    ).toEqual(["167"]);
  });

  test("a missing row is a missing frame", () => {
    expect(read(table(header, ...rows("Red").toSpliced(2, 1)))).toEqual([
      expect.stringContaining("frame 3: the frame is missing"),
    ]);
  });

  test.each(["7-10", "7-Oct", "10-Jul", "Oct-07", "10/7/2025", "2025-07-10", "7, 10"])(
    "the leave %s is a split",
    (leave) => {
      const { games, warnings } = readGames(table("frame,ball 1,ball 2,leave", `1,8,1,"${leave}"`));
      expect([games[0].game.balls[0], warnings]).toEqual([{ pins: 8, standing: [7, 10] }, []]);
    },
  );

  test("a leave that contradicts its count is dropped, with a warning", () => {
    expect(read(table("frame,ball 1,ball 2,leave", "1,8,1,7"))).toEqual([
      "81",
      expect.stringMatching(/^skipped: line 2/),
    ]);
  });
});

test("a ball to a row, even under the title score", () => {
  const balls = parseMarks(G167).balls;
  expect(
    read(table("name,score", ...balls.flatMap((ball) => [`Red,${ball}`, `Blue,${ball}`]))),
  ).toEqual(["Red: 167", "Blue: 167"]);
});

describe("the audit", () => {
  const wrong = RUNNING.map((total, i) => (i < 3 ? total : total + 1));

  test("names a total that differs, and keeps both", () => {
    const { games, warnings } = readGames(table("name,marks,score", `Red,${G167},176`));
    expect([scorecard(games[0].game).total, games[0].recordedTotal]).toEqual([167, 176]);
    expect(warnings).toMatchObject([{ code: "mismatch", line: 2, column: 32 }]);
  });

  test.each([
    [
      "in columns",
      (totals) =>
        table(
          `${CELL_HEADER},${FRAMES.map((f) => `f${f}_score`)}`,
          `Red,${cells(G167)},${totals[9]},${totals}`,
        ),
    ],
    ["under the balls", (totals) => table(CELL_HEADER, `Red,${cells(G167)},`, `,${totals},`)],
    [
      "labelled under the balls",
      (totals) => table(CELL_HEADER, `Red,${cells(G167)},`, `Total,${totals},`),
    ],
    [
      "in frame rows",
      (totals) =>
        table(
          "frame,marks,score",
          ...G167.split(" ").map((marks, i) => `${i + 1},${marks},${totals[i]}`),
        ),
    ],
  ])("names the first frame whose running total differs, %s", (_, write) => {
    expect(readGames(write(RUNNING))).toMatchObject({
      games: [{ recordedTotal: 167 }],
      errors: [],
      warnings: [],
    });
    const { warnings } = readGames(write(wrong));
    expect(warnings).toMatchObject([{ code: "mismatch", frame: 4 }]);
    expect(warnings[0].message).toContain(
      "the recorded running total is 67, but the balls give 66",
    );
  });

  test("tells frame scores and a repeated total from running totals", () => {
    const withScores = (scores) =>
      table(
        "frame,marks,score",
        ...G167.split(" ").map((marks, i) => `${i + 1},${marks},${scores[i]}`),
      );
    expect(read(withScores([20, 19, 9, 18, 8, 10, 6, 30, 28, 19]))).toEqual(["167"]);
    expect(read(withScores(Array(10).fill(167)))).toEqual(["167"]);
    expect(read(withScores([20, 19, 9, 18, 8, 10, 6, 30, 20, 19]))[1]).toContain(
      "frame 9: the recorded frame score is 20",
    );
  });
});

describe("frames that a spreadsheet made dates of", () => {
  const row = (total) =>
    table(CELL_HEADER, `Red,2-Aug,5-May,10,Sep-00,2-Jul,2-Aug,10,2-Aug,1-Aug,7/3/2009,${total}`);

  test("are a doubt, until the order or the total is known", () => {
    expect(read(row(""))).toEqual([
      expect.stringMatching(/^error: line 2, column 5: .*8-2 5-5 10 9-0.*2-8 5-5.*--date-order/),
    ]);
    expect(read(row(""), { dateOrder: "month-first" })).toEqual(["Red: 158"]);
    expect(read(row(158))).toEqual(["Red: 158", expect.stringMatching(/^guessed/)]);
  });

  test("a tenth of 7/8 is a spare and a fill ball", () => {
    expect(read(table(CELL_HEADER, "Red,X,X,X,X,X,X,X,X,9-,8-Jul,255"))[0]).toBe("Red: 255");
  });

  test("a lost leading zero is named", () => {
    expect(read(table(CELL_HEADER, "Red,X,9,X,X,X,X,X,X,X,XXX,"))).toEqual([
      expect.stringContaining("write G9"),
    ]);
  });
});

test("other programs' JSON objects are rows", () => {
  const objects = [
    { name: "Red", rolls: parseMarks(G167).balls },
    { name: "Blue", rolls: [7, 5] },
    { name: "Green", score: 143 },
  ];
  const expected = [
    "Red: 167",
    "Green: 143 only",
    expect.stringMatching(/^error: \[1\]\.rolls, frame 1/),
  ];
  expect(read(JSON.stringify(objects))).toEqual(expected);
  expect(read(objects.map((object) => JSON.stringify(object)).join("\n"))).toEqual(expected);
  expect(thrown(() => read('{\n"name": "Red",,}'))).toMatchObject({
    code: "invalid-json",
    line: 2,
  });
});
