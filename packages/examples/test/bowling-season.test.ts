import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { describe, expect, test } from "vitest";
import { main } from "../src/bowling/main.js";
import { runMain } from "./run-main.js";
import { scratchFolder } from "./tetris/pty.js";

const bowling = (line, stdin) =>
  runMain(main, typeof line === "string" ? line.split(" ") : line, { stdin });
const teamsOf = ({ stdout }) =>
  JSON.parse(stdout).teams.map(({ team, won, lost, scratchPins, handicapPins }) => [
    team,
    won,
    lost,
    scratchPins,
    handicapPins,
  ]);

const SHEET = `Week,Lanes,Team,Bowler,Average,Game 1,Game 2
1,1-2,Cats,Red,160,150,170
1,1-2,Cats,Blue,130,blind,blind
1,1-2,Owls,Green,190,200,150
1,1-2,Owls,Gold,100,100,100
`;

function saved(name, text) {
  const file = join(scratchFolder(), name);
  writeFileSync(file, text);
  return file;
}

describe("standings", () => {
  test("take their rules from flags", async () => {
    const result = await bowling(
      "standings - --json --basis 190 --percent 2/3 --game-points 2",
      SHEET,
    );
    expect(teamsOf(result)).toEqual([
      ["Cats", 3, 2, 560, 680],
      ["Owls", 2, 3, 550, 670],
    ]);
  });

  test("or from a file, which the flags override", async () => {
    const league = saved("league.json", '{ "percent": 0, "gamePoints": 2, "seriesPoints": 2 }');
    const result = await bowling(
      ["standings", "-", "--json", "--league", league, "--series-points", "0"],
      SHEET,
    );
    expect(teamsOf(result)).toEqual([
      ["Cats", 2, 2, 560, 560],
      ["Owls", 2, 2, 550, 550],
    ]);
  });

  test("name a fault in the rules' file", async () => {
    const league = saved("league.json", '{ "gamepoints": 2 }');
    expect(await bowling(["standings", "-", "--league", league], SHEET)).toMatchObject({
      code: 1,
      stdout: "",
      stderr: expect.stringMatching(/league\.json: rules: "gamepoints" is none of/),
    });
  });

  test("refuse rules whose names would be garbled", async () => {
    const league = saved("league.json", Buffer.from('{ "name": "Caf\u00e9" }', "latin1"));
    expect(await bowling(["standings", "-", "--league", league], SHEET)).toMatchObject({
      code: 1,
      stderr: expect.stringMatching(/league\.json: .*utf-8/),
    });
  });

  test("name a short line-up, which fails a check", async () => {
    const short = SHEET.replace("100,100,100", "100,100,");
    expect(await bowling("standings -", short)).toMatchObject({
      code: 0,
      stderr: expect.stringMatching(/Owls, game 2: 1 score for a line-up of 2/),
    });
    expect((await bowling("standings - --check", short)).code).toBe(1);
  });
});

test("a season runs from a blank sheet, through its position round", async () => {
  const teams = ["Cats", "Owls", "Bees"].map((name) => ({ name, bowlers: [`${name} lead`] }));
  const league = saved("league.json", JSON.stringify({ teams, percent: 0, positionRounds: [4] }));
  const blank = (await bowling(["schedule", "--league", league, "--blank-sheet"])).stdout;
  const standings = (sheet) =>
    bowling(["standings", "-", "--league", league, "--json", "--check"], sheet);
  expect(await standings(blank)).toMatchObject({
    code: 0,
    stderr: expect.stringMatching(/no scores yet/),
  });

  const scores = { Cats: 100, Owls: 150, Bees: 200 };
  const filled = await standings(
    blank.replace(/(\w+) lead,,,,/g, (_, team) => `${team} lead,${`,${scores[team]}`.repeat(3)}`),
  );
  expect(filled.code).toBe(0);
  expect(teamsOf(filled)).toEqual([
    ["Bees", 16, 0, 2400, 2400],
    ["Owls", 8, 8, 1800, 1800],
    ["Cats", 8, 8, 1200, 1200],
  ]);
});

test("schedule takes a number of teams, or their names", async () => {
  const { weeks } = JSON.parse(
    (await bowling("schedule 6 --weeks 7 --position-rounds 3,7 --json")).stdout,
  );
  expect(weeks.filter((week) => week.positionRound).map(({ week }) => week)).toEqual([3, 7]);
  expect((await bowling("schedule Cats Owls --csv")).stdout).toBe(
    "week,lane,team,opponent\n1,1,Cats,Owls\n1,2,Owls,Cats\n",
  );
});

test.each([
  "schedule",
  "schedule 4 --blank-sheet --json",
  "standings --game-points 0.3",
  "standings --percent 0.9",
  "league --percent 1,5",
])("%s is wrong usage", async (line) => {
  expect(await bowling(line)).toMatchObject({ code: 2, stdout: "" });
});
