// "Bowler, Marks, Score": a game's marks in one cell, or its balls under "Ball 1" to "Ball 21".
import { filled } from "../rows/cells.js";
import type { Layout } from "./layout.js";
import { gameRows } from "./scores.js";

export const marksPerRow: Layout = {
  name: "marks-per-row",
  uses: ["marks", "balls", "total", "scores"],
  fit({ columns, sample, isExport }) {
    if (columns.balls.length > 1) return { ...columns, marks: undefined };
    if (columns.marks === undefined) return undefined;
    // "Result" may hold W and L, and "Balls" how many were thrown.
    const cells = sample.flatMap((row) => filled(row, columns.marks) ?? []);
    const holdsMarks = cells.some(({ text }) =>
      /(?:[-\dX/]\W*){4}|^X+$|\d\/|X\W*[-\dX]/i.test(text),
    );
    return isExport || holdsMarks || cells.length === 0 ? { ...columns, balls: [] } : undefined;
  },
  read: gameRows(
    ({ balls, marks }) => [marks === undefined ? balls : [marks]],
    (entry, boxes, out) => {
      const written = boxes[0]!.filter((cell) => cell !== undefined);
      out.addMarks(entry, written);
    },
  ),
};
