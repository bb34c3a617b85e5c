// "Game, Frame, First ball, Second ball". In a Baker game, the bowler changes from row to row.
import { quote } from "../../error.js";
import { type Fault, isFault, type Mark } from "../../marks/mark.js";
import { nameKey } from "../../record.js";
import { FRAMES } from "../../rules.js";
import type { Collector } from "../games/collector.js";
import { credit, type Entry, type Figure, nightKey } from "../games/entry.js";
import { addFrameCells, marksInBoxes } from "../games/frame-cells.js";
import { readWithLeaves, withLeave } from "../games/leaves.js";
import { type Cell, filled, flagOf, numberIn, unreadable } from "../rows/cells.js";
import type { DataRow } from "../table/data-rows.js";
import type { Columns } from "../table/header.js";
import type { Layout } from "./layout.js";
import { checkingFigure } from "./scores.js";

/** Frames 11 and 12 hold bonus balls, or padding. */
const MAX_FRAME = 12;
/** How many games may be open before the oldest full one stops waiting for those two frames. */
const PATIENCE = 100;
const FIGURES = ["running", "total", "frameScore"] as const;

/** A game's rows may be anywhere in the file, so this much of each is kept, by its frame. */
interface OpenGame {
  readonly entry: Entry;
  readonly rows: number[];
  /** The names that differ from the first row's. */
  readonly names: string[];
  /** Balls with a cell each, or else the cell that they share. */
  readonly frames: (Mark[] | Fault | Cell | undefined)[];
  /** A list for each of `FIGURES`. */
  readonly figures: (Figure | undefined)[][];
}

function ballsIn({ cells, entry }: DataRow, index: number, columns: Columns, out: Collector) {
  const boxes = columns.balls.map((column) => filled(cells, column));
  const leaves = [filled(cells, columns.firstLeave), filled(cells, columns.secondLeave)];
  const isSplit = flagOf(filled(cells, columns.split)?.text ?? "0") === true;
  const balls = marksInBoxes(boxes, entry.rules, index);
  if (isFault(balls)) return balls;
  if (balls.length === 0) return undefined;
  return balls.map((mark, i) => withLeave(mark, leaves[i], isSplit && i === 0, out));
}

function addFrame(game: OpenGame, row: DataRow, index: number, columns: Columns, out: Collector) {
  const { cells, entry } = row;
  const frame = filled(cells, columns.marks) ?? ballsIn(row, index, columns, out);
  out.checkLaterRow(game.entry, entry);
  game.rows[index] = entry.at;
  if (frame) game.frames[index] = frame;
  if (entry.bowler !== game.entry.bowler) game.names[index] = entry.bowler!;
  FIGURES.forEach((kind, i) => {
    const cell = index < FRAMES && filled(cells, columns[kind]);
    if (cell) (game.figures[i] ??= [])[index] = checkingFigure(cell, out);
  });
}

/** Credits the frames. Where only the names show a Baker game, they must take turns. */
function creditFrames({ entry, rows, names }: OpenGame, out: Collector): Fault | undefined {
  const isMarked = entry.frameBowlers !== undefined;
  if (!isMarked && names.length === 0) return undefined;
  const bowlers = Array.from(rows.slice(0, FRAMES), (_, i) => [names[i] ?? entry.bowler]);
  credit(entry, bowlers);
  const turns = isMarked ? undefined : entry.frameBowlers;
  if (turns?.some((name, i) => i > 0 && nameKey(name) === nameKey(turns[i - 1]))) {
    const cause = `the game's frames are under the names ${[...new Set(turns)].map(quote).join(", ")}; mend the name, or give a Baker game a column of game types`;
    return { code: "invalid-row", cause, at: entry.at };
  }
  if (turns) out.warn("guessed", entry.at, "the bowlers take turns, so this is a Baker game");
  return undefined;
}

function addGame(game: OpenGame, out: Collector): void {
  const { entry, rows, frames, figures } = game;
  Object.assign(entry, { rows: rows.filter(Boolean), byFrame: figures });
  const fault = creditFrames(game, out) ?? frames.find((frame) => frame && isFault(frame));
  if (fault) out.fail(entry, fault as Fault);
  else if (frames.length === 0) {
    rows.forEach((at) => out.skip(at, "the game has no balls", at === entry.at ? "warn" : "quiet"));
  } else if ("text" in frames.at(-1)!) addFrameCells(entry, [...frames] as Cell[], out);
  else {
    const balls = Array.from(frames, (frame) => frame ?? []) as Mark[][];
    out.add(entry, readWithLeaves(balls, entry.rules, out));
  }
}

export const framePerRow: Layout = {
  name: "frame-per-row",
  uses: ["frame", "balls", "marks", "split", "firstLeave", "secondLeave", ...FIGURES],
  fit({ columns }) {
    const { frame, balls, marks } = columns;
    if (frame === undefined || (balls.length === 0 && marks === undefined)) return undefined;
    return { ...columns, marks: balls.length > 0 ? undefined : marks };
  },
  /** Rows may come in any order. A frame that a bowler's game already has starts their next game. */
  read(rows, { columns }, out) {
    const open = new Map<string, OpenGame>();
    let above: { entry: Entry; id?: string; night: string; game: OpenGame } | undefined;
    for (const row of rows) {
      const { cells, entry } = row;
      const index = (numberIn(cells, columns.frame) ?? 0) - 1;
      if (index < 0 || index >= MAX_FRAME) {
        const cell = filled(cells, columns.frame) ?? { text: "", at: entry.at };
        out.fail(entry, unreadable(cell, "a frame's number"));
        continue;
      }
      // Merged cells leave the name, the date and the game on their first row alone.
      entry.bowler ??= above?.entry.bowler ?? null;
      entry.date ??= above?.entry.date ?? null;
      const id = filled(cells, columns.game)?.text ?? above?.id;
      const night = nightKey(entry, id);
      const key = entry.frameBowlers ? night : nameKey(entry.bowler) + night;
      let game = open.get(key);
      if (!game || index in game.rows) {
        // A bowler with no game to go on with takes up the one above, if it has come to this frame.
        game = above?.night === night && above.game.rows.length === index ? above.game : undefined;
      }
      if (!game) {
        if (open.has(key)) addGame(open.get(key)!, out);
        open.set(key, (game = { entry, rows: [], names: [], frames: [], figures: [] }));
        // The oldest game leaves the queue, and joins it again unless it has its ten frames.
        const [oldest, waiting] = open.entries().next().value!;
        if (open.size > PATIENCE && open.delete(oldest)) {
          if (waiting.rows.filter(Boolean).length < FRAMES) open.set(oldest, waiting);
          else addGame(waiting, out);
        }
      }
      addFrame(game, row, index, columns, out);
      above = { entry, id, night, game };
    }
    for (const game of open.values()) addGame(game, out);
  },
};
