import { stripVTControlCharacters } from "node:util";
import fc from "fast-check";
import { expect, test } from "vitest";
import { drawSvg, drawText } from "../src/draw/index.js";
import { DIRECTIONS, neighbor, standardBoard, uniformBoard } from "../src/index.js";
import { refusal, stateOf, states } from "./states.js";

const state = stateOf(
  [
    [0, 2],
    [3, 4],
    [5, 1],
  ],
  [[0, 1]],
  [[2, 1]],
);
const lastMove = [
  [0, 0],
  [2, 1],
];

/** The attributes of each cell of an SVG. */
const cellsOf = (svg) =>
  [...svg.matchAll(/<g class="fish-cell" ([^>]*)>/g)].map(([, text]) =>
    Object.fromEntries([...text.matchAll(/([\w-]+)="([^"]*)"/g)].map((match) => match.slice(1))),
  );
const middleOf = (cell) => cell.transform.match(/[\d.]+/g).map(Number);

test("text shows hexagons, fish, penguins, the last move and the scores", () => {
  expect(`\n${drawText(state, { lastMove })}\n`).toMatchInlineSnapshot(`
    "
       --0-- --1--
             __
    0  .. __/R2\\__
    1  __/ 3\\__/ 4\\
    2 / 5\\__<W1>__/
      \\__/  \\__/

      R red     0
      W white   0
    "
  `);
});

test("the box layout turns the text a quarter", () => {
  expect(`\n${drawText(state, { lastMove, layout: "box" })}\n`).toMatchInlineSnapshot(`
    "
          1
        0   2
         / \\
    1   | 4 |
       / \\ / \\
    1 |R2 <W1 >
       \\ / \\ /
    0   | 3 |
         \\ / \\
    0  .. | 5 |
           \\ /

      R red     0
      W white   0
    "
  `);
});

test("the box layout gives the standard board its printed rows of 7 and 8 tiles", () => {
  const svg = drawSvg(stateOf(standardBoard({ seed: 1 })), { layout: "box" });
  const cells = cellsOf(svg).sort(
    (a, b) => middleOf(a)[1] - middleOf(b)[1] || middleOf(a)[0] - middleOf(b)[0],
  );
  const printed = [7, 8, 7, 8, 7, 8, 7, 8].flatMap((length, row) =>
    Array.from({ length }, (_, column) => `${2 * column + 1 - (row % 2)} ${(7 - row) >> 1}`),
  );
  expect(cells.map((cell) => `${cell["data-row"]} ${cell["data-column"]}`)).toEqual(printed);
  expect(refusal(() => drawSvg(state, { layout: "retail" }))).toMatch(
    "layout: expected course or box",
  );
});

test("a finished retail game shows the scores with the last tiles", () => {
  const over = { ...stateOf([[3, 2]], [[0, 0]]), rules: "retail" };
  expect(drawText(over)).toMatch(/red +3$/);
  expect(drawSvg(over)).toContain("Fish board. red 3");
});

test("colour adds only escape codes, and none is left open at the end of a line", () => {
  const colored = drawText(state, { lastMove, color: true });
  expect(colored).not.toBe(drawText(state, { lastMove }));
  expect(stripVTControlCharacters(colored)).toBe(drawText(state, { lastMove }));
  for (const line of colored.split("\n").filter(Boolean))
    expect(line.split("\x1b").at(-1)).toMatch(/^\[0m/);
});

test("the state can be read back from the SVG, and every cell lies inside it", () => {
  fc.assert(
    fc.property(states(8, 6), ({ players, board }) => {
      const svg = drawSvg({ players, board });
      const [width, height] = svg
        .match(/viewBox="0 0 (\S+) (\S+)"/)
        .slice(1)
        .map(Number);
      const cells = cellsOf(svg);
      expect(cells.map((cell) => Number(cell["data-fish"]))).toEqual(board.flat());
      for (const { color, places } of players) {
        const drawn = cells.filter((cell) => cell["data-penguin"] === color);
        expect(drawn.map((cell) => `${cell["data-row"]},${cell["data-column"]}`).sort()).toEqual(
          places.map(String).sort(),
        );
      }
      expect(cells.map(middleOf).every(([x, y]) => x + 40 < width && y + 35 < height)).toBe(true);
      for (const [, id] of svg.matchAll(/href="#([^"]+)"/g)) expect(svg).toContain(`id="${id}"`);
    }),
    { numRuns: 30 },
  );
});

test("a cell's six neighbours lie around it as those of a regular hexagon do", () => {
  const cells = cellsOf(drawSvg(stateOf(uniformBoard({ rows: 7, columns: 3 }))));
  const at = ([row, column]) => middleOf(cells[row * 3 + column]);
  DIRECTIONS.forEach((direction, way) => {
    const [x, y] = at(neighbor([3, 1], direction)).map((value, axis) => value - at([3, 1])[axis]);
    expect(x / 70).toBeCloseTo(Math.sin((way * Math.PI) / 3), 1);
    expect(y / 70).toBeCloseTo(-Math.cos((way * Math.PI) / 3), 1);
  });
});

test("the SVG marks the last move and chosen tiles, and may leave out the scores", () => {
  const svg = drawSvg(state, { lastMove, marked: [[1, 1]], scores: false });
  const marks = cellsOf(svg).map((cell) => cell["data-last-move"] ?? "data-marked" in cell);
  expect(marks).toEqual(["from", false, false, true, false, "to"]);
  expect(svg).not.toContain("fish-score");
  expect(drawSvg(state)).toContain('data-player="red" data-to-move');
  expect(drawSvg(state, { lastMove: false })).toBe(drawSvg(state));
});

test.each([[[]], [[[]]]])("the empty board %j is drawn", (board) => {
  expect(drawSvg(stateOf(board))).toMatch(/^<svg [^>]*viewBox="0 0 \d+ \d+"/);
  expect(drawText(stateOf(board, []))).toContain("R red");
});

test.each([
  [
    "lastMove: [9, 9] is off the board",
    () =>
      drawText(state, {
        lastMove: [
          [0, 0],
          [9, 9],
        ],
      }),
  ],
  ["marked[0]: [9, 9] is off the board", () => drawSvg(state, { marked: [[9, 9]] })],
  ["marked[0][0]: expected a whole number", () => drawSvg(state, { marked: [["<b>", 0]] })],
  ["color: expected true or false", () => drawText(state, { color: "yes" })],
  ["options: expected only", () => drawSvg(state, { colour: true })],
  ["players[0].color", () => drawSvg({ players: [{ color: '"><b>' }], board: [] })],
])("refused: %s", (message, call) => {
  expect(refusal(call)).toContain(message);
});
