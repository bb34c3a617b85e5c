// "Bowler, Marks, Score": a game's marks in one cell, or its balls under "Ball 1" to "Ball 21".
import { MarksText } from "../games/marks-text.js";
import { filled } from "../rows/cells.js";
import type { Layout } from "./layout.js";
import { readGameRows } from "./scores.js";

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
  read(rows, header, out) {
    const { balls, marks } = header.columns;
    const ballColumns = marks === undefined ? balls : [marks];
    readGameRows(rows, header, out, ballColumns, (entry, cells) => {
      const written = ballColumns.flatMap((column) => filled(cells, column) ?? []);
      out.addMarks(entry, new MarksText(written, " ", entry.rules));
    });
  },
};
