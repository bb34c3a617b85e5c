// "f1_t1 … f10_t3", as apps export games, perhaps with a bowler to each ball.
import { readFrames } from "../../marks/frames.js";
import { isFault, type Mark } from "../../marks/mark.js";
import { FRAMES } from "../../rules.js";
import { bowledBy, type Entry } from "../games/collector.js";
import { marksInBoxes } from "../games/frame-cells.js";
import { filled, labelIn } from "../rows/cells.js";
import type { Cell, Row } from "../rows/source.js";
import type { Columns } from "../table/header.js";
import { areTenInOrder, type Layout } from "./layout.js";
import { readGameRows } from "./scores.js";

type Boxes = readonly (readonly (Cell | undefined)[])[];

/** Credits a game to the names beside the balls that were thrown. */
export function withBowlers(
  entry: Entry,
  cells: Row,
  boxes: Boxes,
  { boxBowlers }: Columns,
): Entry {
  if (boxBowlers.length === 0) return entry;
  const names = boxes
    .slice(0, FRAMES)
    .map((balls, frame) =>
      balls.flatMap((ball, box) => (ball && labelIn(cells, boxBowlers[frame]?.[box])) ?? []),
    );
  return bowledBy(entry, names);
}

export const ballPerCell: Layout = {
  name: "ball-per-cell",
  uses: ["boxes", "boxBowlers", "total", "scores"],
  fit({ columns, titles }) {
    const firsts = columns.boxes.map((frame) => frame?.[0]);
    const isWorded = firsts.some((column) => /^\D\D|^f\d/i.test(titles[column ?? -1] ?? ""));
    return isWorded || areTenInOrder(firsts) ? columns : undefined;
  },
  read(rows, header, out) {
    const frames = Array.from(header.columns.boxes, (frame) => Array.from(frame ?? []));
    readGameRows(rows, header, out, frames.flat(), (row, cells) => {
      const boxes = frames.map((frame) => frame.map((column) => filled(cells, column)));
      const entry = withBowlers(row, cells, boxes, header.columns);
      const marks = boxes.map((balls, frame) => marksInBoxes(balls, entry.rules, frame));
      marks.length = boxes.findLastIndex((balls) => balls.some(Boolean)) + 1;
      out.add(
        entry,
        marks.find(isFault) ?? readFrames(marks as Mark[][], entry.rules, "padded-to-twelve"),
      );
    });
  },
};
