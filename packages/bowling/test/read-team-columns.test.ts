import { describe, expect, test } from "vitest";
import { scorecard } from "../src/index.js";
import { leagueFigures } from "../src/league/index.js";
import { readGames } from "../src/read/index.js";
import { gamesReport } from "../src/sheet/index.js";
import { G167, read } from "./summary.js";

/** A table on one line, with `|` between its rows. */
const open = (text, options?) => readGames(text.replaceAll("|", "\n"), options);
const averages = ({ games }) => leagueFigures(games).map((one) => [one.bowler, one.average]);
const TEN = [1, 2, 3, 4, 5, 6, 7, 8, 9, 10];
const FIVE = ["Red", "Blue", "Green", "Gold", "Grey"];

describe("a league's columns", () => {
  const sheet =
    "Week,Lanes,Match,Team,Opponent,Position,Bowler,Average,Hdcp,Game 1,Game 2|3,2-Jan,7,Cats,Heads,1,Red (sub),150.6,63,180,b140";
  const shared = {
    team: "Cats",
    opponent: "Heads",
    match: "7",
    lanes: "1-2",
    week: 3,
    position: 1,
  };

  test("are kept on each record, and a blind score is not among the games", () => {
    const { records, games, warnings } = open(sheet);
    const own = { ...shared, bowler: "Red", enteringAverage: 150, handicap: 63 };
    expect(records).toMatchObject([
      { ...own, gameNumber: 1, recordedTotal: 180, status: "substitute" },
      { ...own, gameNumber: 2, recordedTotal: 140, status: "blind" },
    ]);
    expect([games, warnings]).toEqual([[records[0]], []]);
  });

  test.each(["csv", "json"])("come back from %s", (format) => {
    const { records } = open(sheet);
    const back = readGames([...gamesReport(records, format)].join("")).records;
    expect(back).toEqual(records.map((record, i) => ({ ...record, line: back[i].line })));
  });

  test("may be mapped", () => {
    const columns = { bowler: "JUGADOR", team: "EQUIPO", total: "PUNTOS", blind: "CIEGO" };
    const text = "JUGADOR,EQUIPO,PUNTOS,CIEGO|Rojo,Gatos,180,0|Rojo,Gatos,160,0|Rojo,Gatos,130,1";
    expect(averages(open(text, { columns }))).toEqual([["Rojo", 170]]);
    const more = { opponent: "A", match: "B", lanes: "C", average: "D" };
    expect(open("Name,Score,A,B,C,D|Red,180,Heads,1,3,150", { columns: more }).games).toMatchObject(
      [{ opponent: "Heads", match: "1", lanes: "3", enteringAverage: 150 }],
    );
  });

  test("may be merged down, but a bye gets no opponent from above", () => {
    const text = "Team,Opponent,Name,Score|Cats,Heads,Red,150|,,Blue,160|Pins,,Gold,170|,,Grey,180";
    expect(open(text).games.map(({ team, opponent }) => [team, opponent])).toEqual([
      ["Cats", "Heads"],
      ["Cats", "Heads"],
      ["Pins", undefined],
      ["Pins", undefined],
    ]);
  });

  test("a name doesn't run on into another place in the line-up", () => {
    const text = "Team,Position,Name,Game 1|Cats,1,Red,150|Cats,1,,151|Cats,2,,160|Pins,2,,170";
    expect(open(text).games.map(({ bowler }) => bowler)).toEqual(["Red", "Red", null, null]);
  });

  test("the night's own average is no entering one, and a series' handicap is shared out", () => {
    const [game] = open("Name,G1,G2,Hdcp,Total,Average|Red,150,170,40,360,160").games;
    expect([game.enteringAverage, game.handicap]).toEqual([undefined, 20]);
    expect(open("Name,G1,G2,Average|Red,150,170,141").games[0].enteringAverage).toBe(141);
  });

  test("a series' handicap that can't be shared out isn't given whole to each game", () => {
    const { games, warnings } = open("Team,Name,G1,G2,G3,Hdcp,Total|Cats,Red,150,160,170,40,520");
    expect(games.map(({ handicap }) => handicap)).toEqual([undefined, undefined, undefined]);
    expect(warnings).toMatchObject([{ message: expect.stringMatching(/40.*evenly/) }]);
  });

  test("a cell that can't be read costs a warning, not the game", () => {
    expect(read("Name,Score,Blind\nRed,150,maybe")).toEqual([
      "Red: 150 only",
      expect.stringMatching(/^skipped: .*"maybe" as yes or no/),
    ]);
  });

  test("part one name on two teams, and name a team that has no bowlers", () => {
    const both = open("Week,Team,Bowler,G1,G2|1,Cats,Red,180,200|1,Heads,Red,110,130");
    expect(averages(both).map(([, average]) => average)).toEqual([190, 120]);
    expect(averages(open("match_id,school,game1,game2,tot|1,North,180,200,380"))).toEqual([
      ["North", 190],
    ]);
  });

  test("a team in a match may have a name that sounds like a label", () => {
    const text = "Team,Opponent,G1,G2|Below Average,Cats,150,160|Cats,Below Average,170,180";
    expect(averages(open(text))).toEqual([
      ["Cats", 175],
      ["Below Average", 155],
    ]);
  });

  test("a score sheet's rows wait quietly for their scores", () => {
    const blank = "Week,Team,Bowler,Game 1,Game 2|1,Cats,,,|1,Heads,,,";
    expect(open(blank)).toMatchObject({ records: [], warnings: [], rows: { skipped: 2 } });
    expect(open(`${blank}|2,Cats,Red,150,160`).games).toHaveLength(2);
  });
});

describe("an absence", () => {
  test.each([
    ["Blind", "Red,140,1", "blind", 140],
    ["Absent", "Red,,yes", "blind", null],
    ["Vacant", ",120,TRUE", "vacant", 120],
    ["Status", "Red,0,absent", "blind", null],
    ["Note", "Red,abs,", "blind", null],
    ["Note", "Red,140b,", "blind", 140],
    ["Note", "Red (blind),140,", "blind", 140],
    ["Note", "Vacant,120,", "vacant", 120],
    ["Note", "Red,v120,", "vacant", 120],
  ])("under %s, as in %s, is kept out of the games with a warning", (title, row, status, score) => {
    expect(open(`Name,Score,${title}|Blue,150,|${row}`)).toMatchObject({
      games: [{ bowler: "Blue" }],
      records: [{}, { status, recordedTotal: score }],
      warnings: [{ code: "skipped", line: 3 }],
    });
  });

  test("may be in a note beside a column of roles, and overrules a substitute's mark", () => {
    const { records } = open(
      "Name,Score,Role,Note|Red,150,lead,|Blue,160,lead,blind|Gold,9,sub,abs",
    );
    expect(records.map(({ status }) => status)).toEqual([undefined, "blind", "blind"]);
  });

  test.each(["Name,Frame,Marks,Blind|Red,1,X,0|Red,2,X,1", "Name,Ball,Blind|Red,10,0|Red,10,1"])(
    "from only part of a game is pointed out: %s",
    (text) => expect(open(text).warnings).toMatchObject([{ code: "suspect", line: 3 }]),
  );

  test("may show only as a series of 0", () => {
    const reading = open("Name,Week,G1,G2,G3,Series|Red,1,150,160,170,480|Red,2,150,150,150,0");
    expect(averages(reading)).toEqual([["Red", 160]]);
    expect(reading.warnings).toMatchObject([{ message: expect.stringMatching(/Week 2.*absence/) }]);
  });
});

describe("a bowler to each ball or frame", () => {
  const boxes = TEN.flatMap((f) => [`Frame${f}Ball1`, `Frame${f}Ball2`]);
  const header = `${boxes.map((title) => `${title}Bowler`)},${boxes}`;
  const row = (nameOf) => `${TEN.flatMap((f) => [nameOf(f), nameOf(f)])},${"7,2,".repeat(9)}7,2`;
  const inTurn = (frame) => FIVE[(frame - 1) % 5];
  const baker = { bowler: null, frameBowlers: [...FIVE, ...FIVE] };

  test("one name is that bowler's game, and several make a Baker game", () => {
    const reading = open(`${header}|${row(() => "Red")}|${row(inTurn)}`);
    expect(reading.games).toMatchObject([{ bowler: "Red" }, baker]);
    expect(leagueFigures(reading.games)).toMatchObject([{ bowler: "Red", games: 1, average: 90 }]);
  });

  test.each([
    ["Baker", []],
    ["", [{ code: "guessed" }, { code: "guessed" }]],
  ])("frame rows of the type %j are joined into Baker games", (type, warnings) => {
    const frames = G167.split(" ").map((marks, i) => `${type},${i + 1},${inTurn(i + 1)},${marks}`);
    const reading = open(["game_type,frame,bowler,marks", ...frames, ...frames].join("|"));
    expect(reading).toMatchObject({ games: [baker, baker], errors: [], warnings });
    expect(scorecard(reading.games[1].game).total).toBe(167);
  });

  test("so are ball rows", () => {
    const balls = TEN.flatMap((frame) => [7, 2].map((pins) => `Baker,${inTurn(frame)},${pins}`));
    expect(open(["Format,Bowler,Ball", ...balls].join("|")).games).toMatchObject([baker]);
  });

  test("a league that is named after a baker is no Baker game", () => {
    expect(open("Name,Type,Score|Red,Baker's Dozen,180").games).toMatchObject([{ bowler: "Red" }]);
  });

  test("a Baker game with only a total is its team's", () => {
    expect(open("Team,Name,Format,Score|Cats,Red,Baker,180").games).toMatchObject([
      { bowler: null, team: "Cats", frameBowlers: [] },
    ]);
  });
});

test("a name mistyped in one frame's row makes no Baker game", () => {
  const frames = G167.split(" ").map((marks, i) => `${i + 1},${i === 4 ? "Rde" : "Red"},${marks}`);
  expect(open(["frame,bowler,marks", ...frames].join("|"))).toMatchObject({
    games: [],
    errors: [{ message: expect.stringContaining('"Red", "Rde"') }],
  });
});
