// "f1_t1 … f10_t3", as apps export games, perhaps with a bowler to each ball.
import { readFrames } from "../../marks/frames.js";
import { isFault, type Mark } from "../../marks/mark.js";
import { marksInBoxes } from "../games/frame-cells.js";
import { areTenInOrder, type Layout } from "./layout.js";
import { gameRows } from "./scores.js";

export const ballPerCell: Layout = {
  name: "ball-per-cell",
  uses: ["boxes", "boxBowlers", "total", "scores"],
  fit({ columns, titles }) {
    const firsts = columns.boxes.map((frame) => frame?.[0]);
    const isWorded = firsts.some((column) => /^\D\D|^f\d/i.test(titles[column ?? -1] ?? ""));
    return isWorded || areTenInOrder(firsts) ? columns : undefined;
  },
  read: gameRows(
    (columns) => columns.boxes,
    (entry, boxes, out) => {
      const marks = boxes.map((balls, frame) => marksInBoxes(balls, entry.rules, frame));
      marks.length = boxes.findLastIndex((balls) => balls.some(Boolean)) + 1;
      const fault = marks.find(isFault);
      out.add(entry, fault ?? readFrames(marks as Mark[][], entry.rules, "padded-to-twelve"));
    },
  ),
};
