import fc from "fast-check";
import { describe, expect, test } from "vitest";
import {
  ballLeaving,
  correctBall,
  formatMarks,
  newGame,
  nextBall,
  parseGame,
  parseMarks,
  roll,
  scorecard,
} from "../src/index.js";
import { leagueFigures } from "../src/league/index.js";
import { leagueReport } from "../src/sheet/index.js";
import { games, thrown } from "./arbitraries.js";

/** A list stands for the ball that left those pins. */
const bowled = (balls, start = newGame()) =>
  balls.reduce(
    (game, ball) => roll(game, Array.isArray(ball) ? ballLeaving(game, ball) : ball),
    start,
  );
const leaving = (pins, options) => ballLeaving(newGame(options), pins);
const standingIn = (game) =>
  scorecard(game).frames.flatMap(({ balls }) => balls.map(({ standing }) => standing));

test("a scored ball says which pins it left, where that is known", () => {
  expect(standingIn(bowled([[10, 7], 0, 10, 7, 2, [5], 1]))).toEqual([
    [7, 10],
    [7, 10],
    [],
    null,
    null,
    [5],
    [],
  ]);
  expect(standingIn(bowled([0]))[0]).toHaveLength(10);
  expect(standingIn(bowled([0], newGame({ rules: "five-pin" })))[0]).toHaveLength(5);
});

test("they are the pins that the next ball faces", () => {
  fc.assert(
    fc.property(games({ detailed: true }), (game) => {
      const last = scorecard(game)
        .frames.flatMap(({ balls }) => balls)
        .at(-1);
      const next = nextBall(game);
      fc.pre(next?.ball > 1 && next.frame < 10 && !last.foul);
      expect(last.standing).toEqual(next.standing);
    }),
  );
});

describe("correcting the ball before one that was given by its pins", () => {
  test.each([
    ["a spare", [[10], []], leaving([6, 10]), "8{6,10}/"],
    ["a spare after a count", [9, []], 8, "8/{}"],
    ["a spare, with a count", [[10], []], 7, "7/{}"],
    ["a spare, with more pins down", [[6, 10], []], leaving([10]), "9{10}/"],
    ["a spare, with a foul", [[10], []], "F", "F/"],
    ["a leave", [[6, 10], [10]], leaving([3, 6, 10]), "7{3,6,10}2{10}"],
    ["a count", [9, 1], 8, "81"],
  ])("keeps %s", (_, balls, first, marks) => {
    const stored = parseGame(JSON.stringify(bowled(balls)));
    expect(formatMarks(correctBall(stored, 1, 1, first))).toBe(marks);
  });

  test("keeps a five-pin spare", () => {
    const options = { rules: "five-pin" };
    expect(
      scorecard(correctBall(bowled([5, []], newGame(options)), 1, 1, 2)).frames[0].marks,
    ).toEqual(["2", "/"]);
  });

  test("is refused if a pin would stand again, or the ball would face another rack", () => {
    const open = bowled([[6, 10], [10]]);
    expect(thrown(() => correctBall(open, 1, 1, leaving([7]))).reason).toBe("impossible-leave");
    const tenth = bowled([[10], [], 7], parseMarks("-- ".repeat(9)));
    expect(thrown(() => correctBall(tenth, 10, 1, 10)).reason).toBe("impossible-leave");
  });
});

describe("a bowler's leaves", () => {
  const records = [
    {
      bowler: "Red",
      game: parseMarks("9{10}/ 9{10}- 9{10}/ (8){7,10}1 9{7}/ 9/ -/ 8{6,10}/ X XX9{10}"),
    },
  ];

  test("come commonest first, with how often each was made", () => {
    expect(leagueFigures(records)[0]).toMatchObject({
      singlePins: { count: 4, chances: 5, percent: 80 },
      leaves: [
        { standing: [10], split: false, count: 2, chances: 3, percent: 66.7 },
        { standing: [7], count: 1, chances: 1 },
        { standing: [6, 10], count: 1, chances: 1 },
        { standing: [7, 10], split: true, count: 0, chances: 1 },
      ],
    });
  });

  test.each([
    ["text", /Red +10 +2 of 3 +66\.7\n[^]*7-10 split +0 of 1[^]*All single pins +4 of 5/],
    ["csv", /,80,"10: 2 of 3, 7: 1 of 1,/],
    ["html", /<h2>Commonest leaves<[^]*7-10 split/],
  ])("are in the report as %s", (format, pattern) => {
    expect([...leagueReport(records, format)].join("")).toMatch(pattern);
  });
});
