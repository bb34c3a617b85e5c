// "Bowler, 1, 2 … 10, Total", as on a paper sheet.
import { addFrameCells } from "../games/frame-cells.js";
import { areTenInOrder, type Layout } from "./layout.js";
import { gameRows } from "./scores.js";

export const framePerCell: Layout = {
  name: "frame-per-cell",
  uses: ["frames", "boxBowlers", "total", "scores"],
  fit({ columns, titles }) {
    const { frames, total } = columns;
    const isWorded = frames.some((column) => /^fr/i.test(titles[column!]!));
    const isFrames =
      isWorded || areTenInOrder(frames) || (total !== undefined && frames[0] !== undefined);
    return isFrames && frames.length > 1 ? columns : undefined;
  },
  read: gameRows(
    (columns) => columns.frames.map((column) => [column]),
    (entry, boxes, out) => {
      const frames = boxes.map(([cell]) => cell);
      addFrameCells(entry, frames, out);
    },
  ),
};
