import fc from "fast-check";
import { describe, expect, test } from "vitest";
import {
  correctBall,
  correctFrame,
  formatMarks,
  newGame,
  nextBall,
  parseBall,
  parseMarks,
  roll,
  scorecard,
  tryRoll,
  undo,
} from "../src/index.js";
import { choices, games, playOn, RULE_OPTIONS, thrown } from "./arbitraries.js";

test("frames stay pending until their bonus is bowled", () => {
  const { frames, total, complete } = scorecard(parseMarks("9- X X 7"));
  expect(
    frames.slice(0, 5).map(({ marks, score, runningTotal }) => [marks, score, runningTotal]),
  ).toEqual([
    [["9", "-"], 9, 9],
    [["X"], 27, 36],
    [["X"], null, null],
    [["7"], null, null],
    [[], null, null],
  ]);
  expect([frames.length, total, complete]).toEqual([10, 60, false]);
});

test("after a first ball of 7, the most is 290", () => {
  expect(scorecard(roll(newGame(), 7)).maxPossible).toBe(290);
});

test("the tenth's rack is set again only when it is cleared", () => {
  const tenth = (marks) => parseMarks(`${"-- ".repeat(9)}${marks}`);
  expect(nextBall(tenth("X6"))).toMatchObject({ frame: 10, ball: 3, pinsLeft: 4 });
  expect(nextBall(tenth("XX"))).toMatchObject({ ball: 3, pinsLeft: 10 });
  expect(scorecard(roll(tenth("X-"), 10)).frames[9].marks).toEqual(["X", "-", "/"]);
  expect(nextBall(tenth("54"))).toBeNull();
});

test("an illegal ball is an answer from tryRoll, and an error from roll", () => {
  const game = roll(newGame(), 7);
  expect(tryRoll(game, 4)).toEqual({
    legal: false,
    reason: "too-many-pins",
    message: "frame 1: a ball of 4 with only 3 standing",
  });
  expect(thrown(() => roll(game, 4))).toMatchObject({ code: "illegal-ball", frame: 1 });
  expect(game.balls).toEqual([7]);
});

test("a game shares nothing with the ball that it was given", () => {
  const ball = { pins: 8, standing: [10, 7] };
  const game = roll(newGame(), ball);
  ball.standing.pop();
  expect(game.balls).toEqual([{ pins: 8, standing: [7, 10] }]);
});

test("a typed ball is read where the game stands", () => {
  const typed = (marks, text) => parseBall(parseMarks(marks), text);
  expect([typed("", "x"), typed("7", "/"), typed("7", " – "), typed("", "f")]).toEqual([
    10,
    3,
    0,
    "F",
  ]);
  for (const text of ["/", "11", "", "7 2"])
    expect(thrown(() => typed("", text)).name).toBe("BowlingError");
});

describe.each(RULE_OPTIONS)("under %j", (options) => {
  const anyGame = games({ rules: fc.constant(options), detailed: true });
  const finish = (game, pick) =>
    nextBall(game) ? finish(roll(game, pick(nextBall(game))), pick) : game;

  test("maxPossible can be reached, and total is what misses give", () => {
    fc.assert(
      fc.property(anyGame, (game) => {
        const { maxPossible, total } = scorecard(game);
        expect(scorecard(finish(game, ({ legal }) => legal.at(-1))).total).toBe(maxPossible);
        expect(scorecard(finish(game, () => 0)).total).toBe(total);
      }),
    );
  });

  test("maxPossible is never passed: no legal ball raises it", () => {
    fc.assert(
      fc.property(anyGame, choices(30), (game, picks) => {
        const { maxPossible } = scorecard(game);
        for (const ball of nextBall(game) ? [...nextBall(game).legal, "F"] : []) {
          expect(scorecard(roll(game, ball)).maxPossible).toBeLessThanOrEqual(maxPossible);
        }
        expect(scorecard(playOn(game, picks, true)).total).toBeLessThanOrEqual(maxPossible);
      }),
    );
  });

  test("the legal balls are just those that tryRoll takes, and undo takes each back", () => {
    fc.assert(
      fc.property(anyGame, (game) => {
        const taken = Array.from({ length: 17 }, (_, pins) => pins).filter(
          (pins) => tryRoll(game, pins).legal,
        );
        expect(taken).toEqual(nextBall(game)?.legal ?? []);
        if (taken.length > 0) expect(undo(roll(game, taken.at(-1)))).toEqual(game);
      }),
      { numRuns: 50 },
    );
  });
});

describe("corrections", () => {
  const game = parseMarks("X 81 7/ 9");

  test.each([
    [2, 2, 2, "X 8/ 7/ 9"],
    [2, 1, 10, "X X 7/ 9"],
    [2, 1, "F", "X F1 7/ 9"],
    [4, 1, 10, "X 81 7/ X"],
  ])(
    "frame %i, ball %i becomes %s, and later balls keep their frames",
    (frame, place, ball, marks) => {
      expect(formatMarks(correctBall(game, frame, place, ball))).toBe(marks);
    },
  );

  test("a strike becomes two balls through correctFrame", () => {
    expect(thrown(() => correctBall(game, 1, 1, 9)).message).toBe(
      "frame 1: it would need another ball",
    );
    expect(formatMarks(correctFrame(game, 1, [9, 1]))).toBe("9/ 81 7/ 9");
  });

  test("a tenth loses the fill ball that it no longer earns", () => {
    const finished = parseMarks(`${"-- ".repeat(9)}7/9`);
    expect(scorecard(correctBall(finished, 10, 2, 2))).toMatchObject({ total: 9, complete: true });
  });

  test("one that makes the game impossible is refused", () => {
    expect(thrown(() => correctBall(game, 3, 1, 8)).reason).toBe("too-many-pins");
    expect(thrown(() => correctFrame(game, 2, [10, 3])).code).toBe("invalid-frame");
    expect(thrown(() => correctBall(game, 5, 1, 1)).code).toBe("invalid-option");
    expect(thrown(() => correctBall(game, 1, 2, 1)).code).toBe("invalid-option");
  });
});
