// The attack bot's features, found the slow and obvious way: cell by cell, from a drawn board.
import { startOf } from "../src/bot/attack/tables.js";

const range = (length) => Array.from({ length }, (_, at) => at);
const clamp = (value, lowest, highest) => Math.max(lowest, Math.min(value, highest));
const count = (items, test) => items.filter(test).length;

/** @param rows - Rows of text, from the bottom. The walls and the floor count as filled. */
function boardOf(rows, width) {
  const columns = range(width);
  const isFilled = (x, y) => x < 0 || x >= width || y < 0 || (rows[y]?.[x] ?? ".") !== ".";
  const heights = columns.map((x) => rows.findLastIndex((_, y) => isFilled(x, y)) + 1);
  const isOpen = (x, y) => x >= 0 && x < width && y >= heights[x];
  const emptyIn = (y) => columns.filter((x) => !isFilled(x, y));
  return { rows, width, columns, heights, isFilled, isOpen, emptyIn };
}

/** The cells of a T that could spin in under a roof at height `y + 1`. */
function slotCellsAt({ columns, isFilled, isOpen }, y) {
  const sides = [1, -1];
  const isRoofed = (x) => !isFilled(x, y) && isFilled(x, y + 1);
  const isDouble = (x) =>
    isOpen(x, y - 1) &&
    sides.every((way) => isFilled(x + way, y - 1)) &&
    sides.some((way) => isRoofed(x - way) && isOpen(x + way, y));
  const centre = columns.find(isDouble);
  if (centre !== undefined)
    return [
      [centre, y - 1],
      [centre - 1, y],
      [centre, y],
      [centre + 1, y],
    ];
  for (const x of columns.filter(isRoofed)) {
    for (const way of sides) {
      const cells = [
        [x, y - 3],
        [x, y - 2],
        [x + way, y - 2],
        [x, y - 1],
      ];
      const corners = [y - 1, y - 3].flatMap((v) => sides.map((side) => [x + side, v]));
      const isEntered = isOpen(x + way, y) && isOpen(x + 2 * way, y);
      const fits = cells.every(([u, v]) => !isFilled(u, v));
      if (isEntered && fits && corners.every(([u, v]) => isFilled(u, v))) return cells;
    }
  }
  return null;
}

function highestSlot(board) {
  const heights = range(board.rows.length).reverse();
  const roofed = heights.find((y) => slotCellsAt(board, y));
  if (roofed === undefined) return null;
  const cells = slotCellsAt(board, roofed);
  const lines = [...new Set(cells.map(([, y]) => y))];
  const isPiece = (x, y) => cells.some(([u, v]) => u === x && v === y);
  const missing = lines.flatMap((y) => board.emptyIn(y).filter((x) => !isPiece(x, y)));
  const isSpoilt = missing.some((x) => !board.isOpen(x, roofed));
  return { lines, missing: isSpoilt ? 8 : Math.min(missing.length, 7) };
}

function* holeFeatures({ rows, heights, isFilled, isOpen, emptyIn }) {
  let buried = 0;
  for (const y of range(rows.length).reverse()) {
    for (const x of emptyIn(y).filter((it) => isFilled(it, y + 1))) {
      const depth = heights[x] - y - 1;
      const slides = (u, way) => !isFilled(u, y) && (isOpen(u, y) || slides(u + way, way));
      const way = [1, -1].find((it) => isOpen(x + it, y));
      if (slides(x, 1) || slides(x, -1)) {
        yield ["tuck", (way ? 6 : 0) + Math.min(depth, 6) - 1];
        if (!way) continue;
        const around = [
          [0, -1],
          [1, -1],
          [2, -1],
          [-1, 0],
          [2, 0],
          [2, 1],
          [0, -2],
          [1, -2],
          [0, 2],
        ];
        const bits = around.map(([dx, dy], at) => (isFilled(x + way * dx, y + dy) ? 2 ** at : 0));
        yield ["overhang", bits.reduce((sum, bit) => sum + bit)];
        continue;
      }
      const isReady = emptyIn(y).length === 1;
      yield ["buried", (Math.min(buried, 3) * 2 + Number(isReady)) * 8 + Math.min(depth, 8) - 1];
      if (buried++ > 0) continue;
      yield ["digging", Math.min(range(depth).flatMap((up) => emptyIn(y + 1 + up)).length, 23)];
      const shaft = range(5).find((down) => down === 4 || emptyIn(y - down).join() !== String(x));
      yield ["shaft", shaft * 5 + Math.min(depth, 5) - 1];
    }
  }
}

/** A window of columns as it reads from the nearer wall, or from both if it is central. */
function readings({ heights, width }, left, size, furthest) {
  const right = width - size - left;
  const window = heights.slice(left, left + size);
  const isCentral = left === right || Math.min(left, right) >= furthest;
  const ways = isCentral
    ? [window, window.toReversed()]
    : [left < right ? window : window.toReversed()];
  const steps = ways.map((way) => way.slice(1).map((height, at) => height - way[at]));
  return { place: Math.min(left, right), steps };
}

function* outlineFeatures(board, iDelay) {
  const { heights, width, emptyIn } = board;
  for (const left of range(width - 1)) {
    const { place, steps } = readings(board, left, 2, Infinity);
    yield ["step", Math.min(place, 4) * 17 + clamp(Math.max(...steps.flat()), -8, 8) + 8];
  }
  for (const left of range(width - 3)) {
    const { place, steps } = readings(board, left, 4, 2);
    const shapes = steps.map((three) =>
      parseInt(three.map((it) => clamp(it, -3, 3) + 3).join(""), 7),
    );
    yield ["surface", Math.min(place, 2) * 343 + Math.min(...shapes)];
  }
  const floor = Math.min(...heights);
  const well = heights.indexOf(floor);
  const depth = range(9).find((up) => up === 8 || emptyIn(floor + up).length > 1);
  const [next, after] = [0, 1].map((up) => Math.min(emptyIn(floor + depth + up).length - 1, 4));
  yield ["floor", Math.min(floor, 13)];
  yield ["well", iDelay * 9 + depth];
  yield ["wellPlace", Math.min(well, width - 1 - well, 4) * 5 + Math.min(depth, 4)];
  yield ["nextRows", (Math.min(depth, 4) * 5 + next) * 5 + after];
}

function* rowFeatures({ rows, isOpen, emptyIn }, { backToBack, combo }) {
  const heights = range(rows.length);
  const ready = count(heights, (y) => emptyIn(y).length === 1);
  const withHoles = count(heights, (y) => emptyIn(y).some((x) => !isOpen(x, y)));
  const gaps = rows.flatMap((row) => row.match(/\.+/g)).length;
  const cells = rows.join("").replaceAll(".", "").length;
  yield ["rowsWithHoles", (backToBack ? 16 : 0) + Math.min(withHoles, 15)];
  yield ["readyRows", Math.min(ready, 15)];
  yield ["combo", Math.min(combo, 7) * 4 + Math.min(Math.floor(ready / 3), 3)];
  yield ["extraGaps", Math.min(gaps - rows.length, 19)];
  yield ["cells", cells === 0 ? 0 : Math.min(Math.floor((2 * cells) / rows[0].length), 35)];
}

/** @param rows - Rows of text, from the bottom up to the highest that isn't empty. */
export function slowFeatures(rows, { width, height }, situation) {
  const { garbage, held, piecesBeforeT, tDelay, iDelay, backToBack } = situation;
  const headroomOver = (top) => clamp(height - top - garbage + 2, 0, 22);
  const features = [
    ["headroom", headroomOver(rows.length)],
    ["garbage", Math.min(garbage, 12)],
    ["supply", held * 8 + Math.min(piecesBeforeT, 7)],
    ["backToBack", (backToBack ? 4 : 0) + tDelay],
  ];
  let board = boardOf(rows, width);
  for (const nth of [0, 1]) {
    const slot = highestSlot(board);
    if (!slot) break;
    features.push(["slot", ((nth * 2 + slot.lines.length - 2) * 4 + tDelay) * 9 + slot.missing]);
    if (slot.missing > 0) break;
    board = boardOf(
      board.rows.filter((_, y) => !slot.lines.includes(y)),
      width,
    );
  }
  const spawnX = Math.floor((width - 1) / 2);
  const centre = Math.max(...board.heights.slice(spawnX - 1, spawnX + 3));
  features.push(
    ["centreHeadroom", headroomOver(centre + rows.length - board.rows.length)],
    ...rowFeatures(board, situation),
    ...holeFeatures(board),
    ...outlineFeatures(board, iDelay),
  );
  return features.map(([table, entry]) => startOf(table) + entry);
}
