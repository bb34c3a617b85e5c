import fc from "fast-check";
import { readFileSync } from "node:fs";
import { expect, test } from "vitest";
import {
  BowlingError,
  formatMarks,
  laneTotals,
  parseGame,
  parseLane,
  scorecard,
  undoOnLane,
} from "../src/index.js";
import { readGames } from "../src/read/index.js";
import { games, thrown } from "./arbitraries.js";

const fixture = (name) => readFileSync(new URL(`fixtures/${name}`, import.meta.url), "utf8");
const marksIn = (name) =>
  readGames(fixture(name)).games.map(({ game }) => game && formatMarks(game));

test("version 1 of each format opens", () => {
  expect(scorecard(parseGame(fixture("game-v1.json"))).total).toBe(39);
  expect(parseLane(fixture("lane-v1.json")).bowlers.map(({ name }) => name)).toEqual([
    "Red",
    "Blue",
  ]);
  expect(marksIn("game-v1.json")).toEqual(["9 (8){7,10}/ F7! (6)3"]);
  expect(marksIn("lane-v1.json")).toEqual(["X 9-", "7/ 8"]);
  expect(marksIn("report-v1.json")).toEqual(["X 7/ 9-", null]);
});

test("a lane opens with its series, its details and the order of its balls", () => {
  const lane = parseLane(fixture("lane-v1-series.json"));
  expect(lane).toEqual(JSON.parse(fixture("lane-v1-series.json")));
  expect(laneTotals(lane).map(({ total }) => total)).toEqual([160, 100, 280]);
  expect(undoOnLane(lane).bowlers[1].game.balls).toEqual([7]);
});

test.each(["game-v1.json", "lane-v1.json", "report-v1.json"])("a newer %s is refused", (name) => {
  const newer = JSON.stringify({ ...JSON.parse(fixture(name)), version: 2 });
  for (const open of [parseGame, parseLane, readGames]) {
    expect(thrown(() => open(newer)).code).toBe("unsupported-version");
  }
});

test("a game comes back from JSON as it was", () => {
  fc.assert(
    fc.property(games({ detailed: true }), (game) => {
      expect(parseGame(JSON.parse(JSON.stringify(game)))).toStrictEqual(game);
    }),
  );
});

test.each([
  [
    { version: 1, rules: "ten-pin", balls: [7, 5] },
    "game.balls[1], frame 1: a ball of 5 with only 3 standing",
  ],
  [{ version: 1, rules: "ten-pin", noTap: 3, balls: [] }, "game.noTap: expected 7, 8 or 9, not 3"],
  [{ rules: "ten-pin", balls: [] }, "game.version: expected 1, not undefined"],
  [[], "game: expected an object, not an array"],
])("%j is refused with the path to the fault", (json, message) => {
  expect(thrown(() => parseGame(json)).message).toBe(message);
});

test("any JSON gives a game or a BowlingError", () => {
  const nearly = fc.record({
    version: fc.constant(1),
    rules: fc.oneof(fc.constant("five-pin"), fc.jsonValue()),
    balls: fc.array(
      fc.oneof(fc.jsonValue(), fc.record({ pins: fc.nat(15), standing: fc.jsonValue() })),
    ),
  });
  fc.assert(
    fc.property(fc.oneof(fc.jsonValue(), nearly), (json) => {
      let game;
      try {
        game = parseGame(json);
      } catch (error) {
        return error instanceof BowlingError;
      }
      return scorecard(game).frames.length === 10;
    }),
    { numRuns: 500 },
  );
});
