// "Bowler, 1, 2 … 10, Total", as on a paper sheet.
import { addFrameCells } from "../games/frame-cells.js";
import { filled } from "../rows/cells.js";
import { areTenInOrder, type Layout } from "./layout.js";
import { readGameRows } from "./scores.js";
import { withBowlers } from "./ball-per-cell.js";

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
  read(rows, header, out) {
    readGameRows(rows, header, out, header.columns.frames, (entry, cells) => {
      const frames = Array.from(header.columns.frames, (column) => filled(cells, column));
      const boxes = frames.map((cell) => [cell]);
      addFrameCells(withBowlers(entry, cells, boxes, header.columns), frames, out);
    });
  },
};
