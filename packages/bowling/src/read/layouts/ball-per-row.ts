// "Bowler, Ball", with the bowlers in turn. The balls' title may well be "Score".
import { nameKey } from "../../record.js";
import { type Entry, nightKey } from "../games/entry.js";
import { addTurns, isOneBall, type Turn } from "../games/turns.js";
import { filled } from "../rows/cells.js";
import type { Layout } from "./layout.js";

export const ballPerRow: Layout = {
  name: "ball-per-row",
  uses: ["ball"],
  fit({ columns, sample }) {
    const { boxes, frames, balls, games, total, marks, ball, standings, gameCount } = columns;
    const isOther = boxes.length + frames.length + balls.length + games.length > 0;
    if (isOther || (standings ?? gameCount) !== undefined) return undefined;
    if (marks !== undefined && total !== undefined) return undefined;
    const column = marks ?? total ?? ball;
    const cells = sample.flatMap((row) => filled(row, column) ?? []);
    const count = cells.filter(({ text }) => isOneBall(text)).length;
    // A list of names with a few points each is not a game: a bowler throws more than one ball.
    const names = new Set(sample.map((row) => row[columns.bowler ?? columns.team ?? -1]?.text));
    const isEnough = column === ball || (count > 5 && names.size < count);
    return count > 0.8 * cells.length && isEnough ? { ...columns, ball: column } : undefined;
  },
  read(rows, { columns }, out) {
    const runs = new Map<string, { entry: Entry; turns: Turn[] }>();
    for (const { cells, entry } of rows) {
      const owner = entry.frameBowlers ? "" : nameKey(entry.bowler);
      const key = owner + nightKey(entry, filled(cells, columns.game)?.text);
      const run = runs.get(key) ?? { entry, turns: [] };
      runs.set(key, run);
      out.checkLaterRow(run.entry, entry);
      const cell = filled(cells, columns.ball);
      if (cell) run.turns.push({ ...cell, bowler: entry.bowler });
      else out.skip(entry.at, "the row has no ball", "warn");
    }
    for (const { entry, turns } of runs.values()) addTurns(entry, turns, out);
  },
};
