import fc from "fast-check";
import { describe, expect, test } from "vitest";
import {
  addBowler,
  editOnLane,
  enterOnLane,
  formatMarks,
  laneRecords,
  laneTotals,
  newLane,
  nextBall,
  nextGame,
  parseLane,
  roll,
  rollOnLane,
  undoOnLane,
  updateBowler,
  whoIsUp,
} from "../src/index.js";
import { drawLane } from "../src/sheet/index.js";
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
  expect(typed("leave 7-10", "leave none")).toEqual(["(8){7,10}/", ""]);
  expect(typed("X X 8 1", "fix 1 1 9 /", "")).toEqual(["9/ 81", "X"]);
});

test.each([
  "7 5",
  "12",
  "fix 3 1 X",
  "fix 1 1 X",
  "fix",
  "leave 11",
  "undo 2",
  "strike",
  "leave",
  "leave X",
  "next",
  "add",
  "handicap 1",
  "handicap 1 x",
  "handicap 3 10",
  "absent 1 2 3",
  "present 1 5",
  "baker 1",
  "baker 1 Red,,Blue",
])("%j is refused", (line) => {
  expect(thrown(() => enterOnLane(lane, line)).name).toBe("BowlingError");
});

test.each([[[]], [[""]], ["Red"], [Array(101).fill("Red")]])("bad names are refused", (names) => {
  expect(thrown(() => newLane(names)).name).toBe("BowlingError");
});

describe("undo takes the ball that was bowled last", () => {
  test("after a fix that reopens a frame", () => {
    const lines = ["X", "7 2", "X", "fix 2 1 7", "3"];
    expect(typed(...lines, "undo")).toEqual(["X X", "7"]);
    expect(typed(...lines, "undo", "undo")).toEqual(["X", "7"]);
  });

  test("and not a ball that a fix put into an earlier frame", () => {
    expect(typed("X", "X", "8", "fix 2 1 9 /", "undo")).toEqual(["X", "9/"]);
  });

  test("whoever bowls out of turn, and through a save", () => {
    const turns = fc.array(fc.tuple(fc.nat(2), fc.nat(20)), { maxLength: 60, size: "max" });
    fc.assert(
      fc.property(fc.constantFrom(...RULE_OPTIONS), turns, (options, picks) => {
        const history = [newLane(["Red", "Blue", "Green"], options)];
        for (const [seat, number] of picks) {
          const legal = nextBall(history.at(-1).bowlers[seat].game)?.legal;
          if (!legal) continue;
          const ball = legal[number] ?? legal.at(-1);
          history.push(editOnLane(history.at(-1), seat, (game) => roll(game, ball)));
        }
        let now = history.pop();
        while (history.length > 0) {
          now = undoOnLane(parseLane(JSON.stringify(now)));
          expect(now).toEqual(history.pop());
        }
      }),
      { numRuns: 30 },
    );
  });

  test("of a lane whose app has swapped a game itself", () => {
    const outOfTurn = editOnLane(
      editOnLane(lane, 1, (game) => roll(game, 10)),
      0,
      (game) => roll(game, 7),
    );
    const bowlers = outOfTurn.bowlers.with(0, lane.bowlers[0]);
    expect(undoOnLane({ ...outOfTurn, bowlers })).toEqual(lane);
  });
});

test("fix takes leaves, and refuses one that runs into the next ball", () => {
  expect(typed("X X", "fix 1 1 leave 7 10 leave 10")).toEqual(["(8){7,10}1{10}", "X"]);
  expect(typed("X X", "fix 1 1 leave 6-10 /")).toEqual(["8{6,10}/", "X"]);
  expect(typed("X X", "fix 2 1 (8){7,10}/")).toEqual(["X", "(8){7,10}/"]);
  expect(thrown(() => typed("X", "fix 1 1 leave 7 10 1")).message).toMatch(/rising order/);
});

test("any line gives a lane or a BowlingError", () => {
  const words =
    "fix leave none handicap absent present add baker next undo 1 2 7 10 -3 X / - , {7} 7-10";
  const line = fc.array(fc.oneof(fc.constantFrom(...words.split(" ")), fc.string()), {
    maxLength: 5,
  });
  fc.assert(
    fc.property(fc.array(line, { maxLength: 20 }), (lines) => {
      let now = lane;
      for (const words of lines) {
        try {
          now = enterOnLane(now, words.join(" "));
        } catch (error) {
          expect(error.name).toBe("BowlingError");
        }
      }
      expect(parseLane(JSON.stringify(now))).toStrictEqual(now);
    }),
  );
});

test("an app's own data stays on its bowler", () => {
  const stored = newLane([{ name: "Red", data: { id: 7 }, shoe: 42 }]);
  const lines = [
    "7",
    "undo",
    "X ".repeat(12),
    "fix 1 1 9 /",
    "handicap 1 5",
    "add Blue",
    "absent 2",
    "next",
  ];
  expect(lines.reduce(enterOnLane, parseLane(JSON.stringify(stored))).bowlers[0]).toMatchObject({
    data: { id: 7 },
    shoe: 42,
  });
});

test("an app's own fields are dropped where they only share a name with a lane's", () => {
  const own = { handicap: 12.5, absent: "no", blindScore: null, members: 4, earlier: [157, 143] };
  const bowlers = lane.bowlers.map((bowler) => ({ ...bowler, ...own }));
  const apps = { ...lane, bowlers, order: "alphabetical" };
  // The first release, which had none of those fields, answers the same.
  expect(parseLane(JSON.stringify(apps))).toStrictEqual(lane);
  expect(rollOnLane(apps, 10)).toStrictEqual(rollOnLane(lane, 10));
  expect(drawLane(apps)).toBe(drawLane(lane));
  expect(thrown(() => newLane([{ name: "Red", ...own }])).message).toMatch(/\[0\]\.handicap/);
});

describe("a series", () => {
  const game = "9- ".repeat(10);
  const series = [
    "handicap 1 20",
    "handicap 2 30",
    "absent 2 140",
    game,
    "next",
    "present 2",
    "X 7 2",
  ].reduce(enterOnLane, lane);

  test("adds up games, blind scores and handicaps", () => {
    expect(laneTotals(series)).toEqual([
      { scores: [90, 10], scratch: 100, handicap: 40, total: 140 },
      { scores: [140, 9], scratch: 149, handicap: 60, total: 209 },
    ]);
    expect(drawLane(series)).toMatch(/Blue +140 +9 {2}series 149 {2}handicap 60 {2}total 209$/);
    expect(laneRecords(series).slice(2)).toMatchObject([
      { bowler: "Blue", gameNumber: 1, status: "blind", recordedTotal: 140, handicap: 30 },
      { bowler: "Blue", gameNumber: 2, game: { balls: [7, 2] } },
    ]);
  });

  test("goes back to the game before, and no further than its last ball", () => {
    const over = enterOnLane(newLane(["Red"]), game);
    expect(undoOnLane(nextGame(over))).toEqual(over);
    expect(thrown(() => nextGame(series)).code).toBe("unfinished-game");
  });

  test("a late bowler catches up, and has no score for a missed game", () => {
    const late = addBowler(enterOnLane(series, "X X"), "Green");
    expect([late, enterOnLane(late, "X"), enterOnLane(late, "X X")].map(whoIsUp)).toEqual([
      2, 2, 0,
    ]);
    expect(laneTotals(late)[2].scores).toEqual([null, 0]);
  });

  test("with everyone absent there is no ball to bowl", () => {
    const empty = updateBowler(newLane(["Red"]), 0, { absent: true });
    expect(thrown(() => rollOnLane(empty, 7)).reason).toBe("game-over");
  });
});

test("a Baker game credits each frame to its bowler", () => {
  const lines = ["baker 1 Red, Blue, Green, Gold, Mid Grey", "X 7/ 9- X - 8 8/ - 6 X X 9/ 8"];
  const baker = lines.reduce(enterOnLane, newLane(["Cats"]));
  const five = ["Red", "Blue", "Green", "Gold", "Mid Grey"];
  expect(laneRecords(baker)).toMatchObject([
    { bowler: null, team: "Cats", frameBowlers: [...five, ...five] },
  ]);
  expect(laneTotals(baker)[0].total).toBe(157);
  expect(drawLane(baker)).toContain("│Red  │Blue │Green│Gold │Mid …│Red  │");
});

test.each([
  { handicap: 2.5 },
  { absent: "yes" },
  { blindScore: -1 },
  { members: [] },
  { members: [" "] },
])("the detail %j is refused", (details) => {
  expect(thrown(() => updateBowler(lane, 1, details)).message).toMatch(/^lane\.bowlers\[1\]\./);
});
