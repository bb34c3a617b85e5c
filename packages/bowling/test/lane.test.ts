import fc from "fast-check";
import { expect, test } from "vitest";
import {
  enterOnLane,
  formatMarks,
  newLane,
  nextBall,
  rollOnLane,
  undoOnLane,
  whoIsUp,
} from "../src/index.js";
import { RULE_OPTIONS, thrown } from "./arbitraries.js";

const lane = newLane(["Red", "Blue"]);
const marksOf = ({ bowlers }) => bowlers.map(({ game }) => formatMarks(game));
const typed = (...lines) => marksOf(lines.reduce(enterOnLane, lane));

test("bowlers take turns, a frame each, and finish the tenth before the next is up", () => {
  const order = [];
  let now = lane;
  for (; whoIsUp(now) !== null; now = rollOnLane(now, 10)) order.push(whoIsUp(now));
  expect(order.join("")).toBe(`${"01".repeat(9)}000111`);
  expect(thrown(() => rollOnLane(now, 0)).reason).toBe("game-over");
});

test("undo goes back through every ball, across bowlers", () => {
  const picks = fc.array(fc.nat(20), { maxLength: 90, size: "max" });
  fc.assert(
    fc.property(fc.constantFrom(...RULE_OPTIONS), picks, (options, numbers) => {
      let now = newLane(["Red", "Blue", "Green"], options);
      expect(undoOnLane(now)).toEqual(now);
      for (const number of numbers) {
        if (whoIsUp(now) === null) break;
        const { legal } = nextBall(now.bowlers[whoIsUp(now)].game);
        const next = rollOnLane(now, legal[number] ?? legal.at(-1));
        expect(undoOnLane(next)).toEqual(now);
        now = next;
      }
    }),
    { numRuns: 30 },
  );
});

test("a scorer types balls, leaves, undo and fixes", () => {
  expect(typed("x", "7 /", "9-")).toEqual(["X 9-", "7/"]);
  expect(typed("10, 7/", "U", "2")).toEqual(["X", "72"]);
  expect(typed("leave 7-10", "leave")).toEqual(["(8){7,10}/", ""]);
  expect(typed("X X 8 1", "fix 1 1 9 /", "")).toEqual(["9/ 81", "X"]);
});

test.each(["7 5", "12", "fix 3 1 X", "fix 1 1 X", "fix", "leave 11", "undo 2", "strike"])(
  "%j is refused",
  (line) => {
    expect(thrown(() => enterOnLane(lane, line)).name).toBe("BowlingError");
  },
);

test.each([[[]], [[""]], ["Red"], [Array(101).fill("Red")]])("bad names are refused", (names) => {
  expect(thrown(() => newLane(names)).name).toBe("BowlingError");
});
