import { seededRandom } from "@x/fish-tree";
import { describe, expect, it } from "vitest";
import { formatMatch } from "../src/index.js";
import { Tally } from "../src/standings/tally.js";

const [WIN, DRAW, LOSS] = [
  [2, 1],
  [1, 1],
  [1, 2],
];

function standings(games, names = ["a", "b", "c", "d"].slice(0, games[0].length)) {
  const tally = new Tally(names.length, games.length);
  games.forEach((scores, game) => tally.add({ game, scores, ejections: [] }));
  return tally.standings(names);
}

const repeat = (times, ...games) => Array(times).fill(games).flat();
const eloOf = (games) => standings(games)[0].elo;

describe("standings", () => {
  it("count a shared top score as a draw, and an ejection as a loss too", () => {
    const counts = standings([
      [5, 5, 1],
      [0, null, null],
      [null, null, null],
    ]);
    expect(counts).toMatchObject([
      { wins: 1, draws: 1, losses: 1, ejections: 1 },
      { wins: 0, draws: 1, losses: 2, ejections: 2 },
      { wins: 0, draws: 0, losses: 3, ejections: 2 },
    ]);
  });

  it("print as a table, with no control character of a name", () => {
    const players = standings(repeat(50, WIN, WIN, WIN, LOSS), ["new\x1b\n.ts", "old.ts"]);
    expect(formatMatch({ games: 200, seed: 1, players }).split("\n")).toEqual([
      "Player   Wins  Draws  Losses  Ejections   Elo  95% interval",
      "new .ts   150      0      50          0  +191  +138 to +242",
      "old.ts     50      0     150          0  -191  -242 to -138",
      "",
      "200 games, seed 1. Stronger, with 95% confidence: new .ts.",
    ]);
  });
});

describe("the Elo difference", () => {
  it("is 400 log10 of the odds, with a draw as half a win", () => {
    expect(eloOf(repeat(10, WIN, DRAW)).difference).toBe(190.8);
    expect(eloOf([...repeat(10, WIN), LOSS]).difference).toBe(400);
    expect(eloOf([DRAW]).difference).toBe(0);
  });

  it("has only a lower bound after a clean sweep", () => {
    expect(eloOf(repeat(40, WIN))).toEqual({
      difference: null,
      low: expect.any(Number),
      high: null,
    });
  });

  it("proves nothing from one board", () => {
    expect(eloOf([WIN, WIN]).low).toBeLessThan(0);
  });

  it("has an interval that depends on how the same games pair up", () => {
    const seatDecides = eloOf(repeat(100, WIN, LOSS, LOSS, WIN));
    const boardDecides = eloOf(repeat(100, WIN, WIN, LOSS, LOSS));
    expect(seatDecides.high).toBeLessThan(10);
    // 200 independent trials at one half have a margin of 0.069 in score, which is 48 Elo.
    expect(boardDecides.high).toBeCloseTo(48, 0);
  });

  describe.each([10, 100])("on %i boards", (boards) => {
    // Each model gives the first player's chances in the two games on a board.
    it.each([
      ["the games are independent", 0.6, () => [0.6, 0.6]],
      ["the first seat mostly wins", 0.55, () => [0.95, 0.15]],
      ["the board decides both games", 0.7, (chance) => (chance() < 0.7 ? [1, 1] : [0, 0])],
      ["one player is far better", 0.95, () => [0.95, 0.95]],
    ])("covers the truth 95 times in 100 when %s", (_, score, model) => {
      const random = seededRandom(1);
      const chance = () => random(1e6) / 1e6;
      const truth = 400 * Math.log10(score / (1 - score));
      const covering = Array.from({ length: 2000 }, () => {
        const odds = Array.from({ length: boards }, () => model(chance)).flat();
        return eloOf(odds.map((toWin) => (chance() < toWin ? WIN : LOSS)));
      }).filter(({ low, high }) => (low ?? -Infinity) <= truth && truth <= (high ?? Infinity));
      // 2,000 trials measure a rate of 95% to within 1%.
      expect(covering.length / 2000).toBeGreaterThan(0.94);
    });
  });
});
