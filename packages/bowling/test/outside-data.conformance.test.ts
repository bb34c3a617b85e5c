import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { describe, expect, test } from "vitest";
import { BowlingError, newGame, roll, score, scorecard, tryRoll } from "../src/index.js";
import { scoreSeason } from "../src/league/index.js";
import { readGames } from "../src/read/index.js";
import { countGames } from "./count-games.js";

const folder = process.env.CONFORMANCE_DIR;
const file = (name) => readFileSync(join(folder, "bowling", name));
const rows = (name) =>
  String(file(name))
    .trim()
    .split(/\r?\n/)
    .slice(1)
    .map((line) => line.split(","));
const totalOf = ({ game, recordedTotal }) => (game ? scorecard(game).total : recordedTotal);

describe.skipIf(!folder)("data from other projects", () => {
  test("every file has a test here", () => {
    const names = readdirSync(join(folder, "bowling")).filter((name) => !name.endsWith("LICENSE"));
    expect(names.sort()).toEqual([
      "ball-per-line.txt",
      "exercism.json",
      "row-per-frame.csv",
      "row-per-game.csv",
      "score-distribution.csv",
      "team-league.csv",
      "team-league.json",
    ]);
  });

  test("all 31 of Exercism's cases", () => {
    const { cases } = JSON.parse(file("exercism.json"));
    expect(cases).toHaveLength(31);
    for (const { description, property, input, expected } of cases) {
      const game = input.previousRolls.reduce(roll, newGame());
      if (property === "roll") {
        expect(expected, description).toHaveProperty("error");
        expect(tryRoll(game, input.roll).legal, description).toBe(false);
      } else if (expected.error) {
        expect(() => score(game.balls), description).toThrow(BowlingError);
        expect(scorecard(game).complete, description).toBe(false);
      } else {
        expect([score(game.balls), scorecard(game).total], description).toEqual([
          expected,
          expected,
        ]);
      }
    }
  });

  test("the number of games with each of the 301 scores", () => {
    const expected = rows("score-distribution.csv").map(([total, n]) => [Number(total), BigInt(n)]);
    expect(expected).toHaveLength(301);
    expect(countGames()).toEqual(new Map(expected));
  });

  test("245 real games, a row each", () => {
    const { games, errors, warnings } = readGames(file("row-per-game.csv"));
    expect([errors, warnings]).toEqual([[], []]);
    expect(games).toHaveLength(245);
    expect(games.map((game) => [game.bowler, totalOf(game)])).toEqual(
      rows("row-per-game.csv").map((cells) => [cells[0], Number(cells[5])]),
    );
    expect(games.filter(({ game }) => game === null)).toHaveLength(10);
    expect(games.every(({ game }) => game === null || scorecard(game).complete)).toBe(true);
  });

  test("an app's export, a row to a frame, with leaves that became dates", () => {
    const { games, errors, warnings } = readGames(file("row-per-frame.csv"));
    expect([errors, warnings]).toEqual([[], []]);
    expect(games.map(totalOf)).toEqual([139, 137]);
    expect(games.map(({ game }) => scorecard(game).complete)).toEqual([true, true]);
    expect(games[0].game.balls).toContainEqual({ pins: 8, standing: [4, 7] });
    expect(games[0].game.balls).toContainEqual({ pins: 7, standing: [2, 4, 7] });
  });

  test("two weeks of a real team league", () => {
    const { records, errors } = readGames(file("team-league.csv"));
    const { teams } = scoreSeason(records, { seriesPoints: 0 });
    const figures = teams.map(({ team, won, scratchPins, handicapPins }) => [
      team,
      { won, scratchPins, handicapPins },
    ]);
    expect(errors).toEqual([]);
    expect(Object.fromEntries(figures)).toEqual(JSON.parse(file("team-league.json")));
  });

  test("two bowlers, a ball to a line", () => {
    const { games, errors } = readGames(file("ball-per-line.txt"));
    expect(errors).toEqual([]);
    expect(games.map((game) => `${game.bowler} ${totalOf(game)}`)).toEqual([
      "Jeff 167",
      "John 151",
    ]);
  });
});
