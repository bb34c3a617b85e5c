import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { readGames } from "../src/read/index.js";
import { tenPinGames } from "./arbitraries.js";
import { G137, G167, G300, read } from "./summary.js";
import { WRITERS } from "./writers.js";

const F79 = "8 0\n7 2\n6 0\n6 2\n0 8\n6 1\n9 0\n8 0\n8 1\n5 2";
const F203 = "8 1\n10\n6 4\n8 1\n9 1\n10\n10\n10\n9 1\n10\n10\n8";
const A203 = "[nil, [8,1],[10],[6,4],[8,1],[9,1],[10],[10],[10],[9,1],[10],[10],[8]]";
const strikes = (name, count) => `${name} 10\n`.repeat(count);

describe("a game to a line", () => {
  test.each([
    [`${G167}\n${G137}\n`, ["167", "137"]],
    [
      `Red: ${G167}\nMary Blue ${G137}\nBowler 3 ${G300}`,
      ["Red: 167", "Mary Blue: 137", "Bowler 3: 300"],
    ],
    [
      `Red,${G167}\n"Blue, M.";${G137}\nLane 7 A\t${G300}`,
      ["Red: 167", "Blue, M.: 137", "Lane 7 A: 300"],
    ],
    [
      `Red,2025-09-02,${G167}\n2.9.2025 Blue ${G137}`,
      ["Red, 2025-09-02: 167", "Blue, 2.9.2025: 137"],
    ],
    [`Red\n${G167}\n${G137}\n\nBlue:\n${G300}`, ["Red: 167", "Red: 137", "Blue: 300"]],
    [`Red\nGame 1: ${G167}\nGame 2: ${G137}`, ["Red: 167", "Red: 137"]],
    [
      `Tuesday league\nExported on 2025-09-02 at 20:15\n\n# a note\nRed: ${G167} # turkey`,
      ["Red: 167"],
    ],
    [`Red: ${G167} = 167\nBlue: ${G137} 137`, ["Red: 167", "Blue: 137"]],
    ["X 7/ 9- X -8\n8/ -6 X X X81", ["167"]],
    ["X 7/ 9-", ["X 7/ 9-"]],
    [`Season report\n${G167}\n${G137}`, ["167", "137"]],
    [`Tuesday night\n\n${G167}`, ["167"]],
    [`\x1b[32mRed\x1b[0m: ${G167}`, ["Red: 167"]],
    [`Red: ${G167}\nBlue: 143`, ["Red: 167", "Blue: 143 only"]],
    ["Red,157,99\nBlue,81,72", ["Red: 157 only", "Red: 99 only", "Blue: 81 only", "Blue: 72 only"]],
    [`${A203}\n${A203}`, ["203", "203"]],
    [`game = ${A203.replaceAll("],", "],\n  ")}`, ["203"]],
    [`[${A203},\n ${A203}]`, ["203", "203"]],
    [JSON.stringify([G167, G137], null, 2), ["167", "137"]],
    [JSON.stringify(G167.split(" "), null, 2), ["167"]],
  ])("%j", (text, expected) => {
    expect(read(text)).toEqual(expected);
  });

  test("an array of games on one line has no limit of columns", () => {
    expect(readGames(JSON.stringify(Array(1500).fill(G167))).games).toHaveLength(1500);
  });

  test("a bad line is reported with its place, and the others are scored", () => {
    const text = `Red: ${G167}\nBlue: X 7/ 85\nGreen: ${G137} 81\nGold: X 7/ oops\nGrey: ${G300}`;
    expect(read(text)).toEqual([
      "Red: 167",
      "Grey: 300",
      'error: line 2, column 13, frame 3: a ball of 5 with only 2 standing (bowler "Blue")',
      'error: line 3, column 36, frame 10: the game is over (bowler "Green")',
      'error: line 4, column 12: can\'t read "oops" as balls (bowler "Gold")',
    ]);
    expect(readGames(text).games.map(({ line }) => line)).toEqual([1, 5]);
  });

  test("a mistake in the first line isn't taken for a title", () => {
    expect(read(`Red: X 7/ oops\nBlue: ${G167}`)).toEqual([
      "Blue: 167",
      expect.stringContaining("line 1"),
    ]);
    expect(read(`X7/9oX-88/-6XXX81\n${G167}`)).toEqual(["167", expect.stringContaining("line 1")]);
  });

  test("a doubt is settled by the recorded total, or by the file's other games", () => {
    const doubtful = "81 10 72 81 81 81 81 81 81 81";
    expect(read(doubtful)).toEqual([expect.stringContaining("more than one way")]);
    expect(read(`${doubtful} = 100`)).toEqual(["100"]);
    expect(read(`${doubtful}\nX 90 72 81 81 81 81 81 81 81`)).toEqual(["82", "100"]);
    expect(read(doubtful, { format: "marks-ten" })).toEqual(["100"]);
  });
});

describe("a frame or a ball to a line", () => {
  test.each([
    [F203, ["203"]],
    [`${F79}\n\n${F203}\n`, ["79", "203"]],
    [`${F203}\n${F79}\n${F203}`, ["203", "79", "203"]],
    [`Red\n${F79}\nBlue\n${F203}`, ["Red: 79", "Blue: 203"]],
    [F203.replaceAll("\n", "\n\n"), ["203"]],
    [`${F203.replace("6 4", "\n6 4")}\n\n${F79}`, ["203", "79"]],
    [`8 1\n7 2\n3 3\n\n${F203}`, ["81 72 33", "203"]],
    [G167.replaceAll(" ", "\n"), ["167"]],
    [
      `${strikes("Red", 12)}${strikes("blue", 3)}${strikes("RED", 12)}`,
      ["Red: 300", "blue: X X X", "Red: 300"],
    ],
    ["Red 10\nBlue 3\nBlue 7\nRed 0", ["Red: X -", "Blue: 3/"]],
    ["Red: 8 1\nBlue: 10\nRed: 7 3\nBlue: 9 0", ["Red: 81 7/", "Blue: X 9-"]],
  ])("%j", (text, expected) => {
    expect(read(text)).toEqual(expected);
  });

  test.each([
    [F79.replace("6 2", "6 5"), "line 4, column 3, frame 4: a ball of 5 with only 4 standing"],
    [F79.replace("6 2", "six"), 'line 4, column 1, frame 4: can\'t read "six" as balls'],
    [F79.replace("0 8", "O 8"), 'line 5, column 1, frame 5: can\'t read "O" as balls'],
    [F79.replace("8 0", "O 8"), 'line 1, column 1, frame 1: can\'t read "O" as balls'],
    [F79.replace("6 2", "6"), "line 4, column 1, frame 4: the frame needs another ball"],
    [F79.replace("6 2", "6 2 1"), "line 4, column 5, frame 4: the frame was over after 2 balls"],
    [`${F79}\n3 3`, "line 11, column 1, frame 10: the game is over"],
    [`${F203}\n1`, "line 13, column 1, frame 10: the game is over"],
    [strikes("Red", 13), 'line 13, column 5, frame 10: the game is over (bowler "Red")'],
  ])("an impossible game is refused with its line, frame and reason: %#", (text, message) => {
    expect(read(text)).toEqual([`error: ${message}`]);
  });

  test("a bad game costs neither the next one nor another bowler's", () => {
    expect(read(`${F79.replace("6 2", "6 5")}\n\n${F203}`)[0]).toBe("203");
    expect(read(`Blue 11\n${strikes("Red", 12)}`)[0]).toBe("Red: 300");
  });
});

test.each(Object.entries(WRITERS))(
  "several named games in %s come back",
  (_, { write, format }) => {
    fc.assert(
      fc.property(fc.array(tenPinGames, { minLength: 1, maxLength: 3 }), (games) => {
        const text = games.map((game, i) => `Bowler ${i}:\n${write(game)}\n`).join("\n");
        const expected = games.map((game, i) => [`Bowler ${i}`, game]);
        const named = (options) =>
          readGames(text, options).games.map(({ bowler, game }) => [bowler, game]);
        expect(named({ format })).toEqual(expected);
        if (readGames(text).errors.every(({ code }) => code === "ambiguous")) {
          expect(expected).toEqual(expect.arrayContaining(named()));
        } else expect.unreachable(text);
      }),
      { numRuns: 30 },
    );
  },
);
