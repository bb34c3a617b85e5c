// "Game, Frame, First ball, Second ball". In a Baker game, the bowler changes from row to row.
import { quote } from "../../error.js";
import { type Fault, isFault, type Mark } from "../../marks/mark.js";
import { nameKey } from "../../record.js";
import { FRAMES } from "../../rules.js";
import type { FrameFigures } from "../games/audit.js";
import { bowledBy, type Collector, type Entry, gameKey } from "../games/collector.js";
import { addFrameCells, marksInBoxes } from "../games/frame-cells.js";
import { readWithLeaves, withLeave } from "../games/leaves.js";
import { filled, flagIn, numberIn, unreadable } from "../rows/cells.js";
import type { Cell, Row } from "../rows/source.js";
import type { Columns } from "../table/header.js";
import type { Layout } from "./layout.js";
import { checkingFigure } from "./scores.js";

/** Frames 11 and 12 hold bonus balls, or padding. */
const MAX_FRAME = 12;
/** How many more games may start while a game of ten frames waits for those two, in memory. */
const PATIENCE = 100;
const FIGURES = ["running", "total", "frameScore"] as const;

/** A game's rows may be anywhere in the file, so this much of each is kept until it is done. */
interface Frame {
  readonly at: number;
  readonly bowler: string | null;
  readonly balls?: Mark[] | Fault;
  readonly marks?: Cell;
  /** One for each of `FIGURES`. */
  readonly figures: FrameFigures;
}

interface Game {
  readonly entry: Entry;
  readonly frames: (Frame | undefined)[];
}

function frameIn(cells: Row, entry: Entry, index: number, columns: Columns, out: Collector): Frame {
  const boxes = [...columns.balls].map((column) => filled(cells, column));
  const leaves = [filled(cells, columns.firstLeave), filled(cells, columns.secondLeave)];
  const isSplit = flagIn(cells, columns.split) === true;
  const plain = marksInBoxes(boxes, entry.rules, index);
  const balls = isFault(plain)
    ? plain
    : plain.map((mark, i) => withLeave(mark, leaves[i], isSplit && i === 0, out));
  const figures = FIGURES.map((kind) =>
    index < FRAMES ? checkingFigure(filled(cells, columns[kind]), out) : undefined,
  );
  const [{ at, bowler }, marks] = [entry, filled(cells, columns.marks)];
  return { at, bowler, balls: boxes.some(Boolean) ? balls : undefined, marks, figures };
}

function addGame({ entry: first, frames: sparse }: Game, columns: Columns, out: Collector): void {
  const frames = [...sparse];
  const rows = frames.filter(Boolean).map((frame) => frame!.at);
  const lists = FIGURES.map((_, kind) => frames.map((frame) => frame?.figures[kind]));
  const byFrame = lists.filter((figures) => figures.some(Boolean));
  const names = frames.slice(0, FRAMES).map((frame) => (frame?.bowler ? [frame.bowler] : []));
  const entry = bowledBy({ ...first, byFrame, rows }, names);
  // Nothing but the names says that this is a Baker game, so they must take turns.
  const turns = first.frameBowlers ? undefined : entry.frameBowlers;
  frames.length = frames.findLastIndex((frame) => frame?.balls ?? frame?.marks) + 1;
  if (turns?.some((name, i) => i > 0 && nameKey(name) === nameKey(turns[i - 1]))) {
    const cause = `the game's frames are under the names ${[...new Set(turns)].map(quote).join(", ")}; mend the name, or give a Baker game a column of game types`;
    out.fail({ ...entry, bowler: null }, { code: "invalid-row", cause, at: entry.at });
    return;
  }
  if (turns) out.warn("guessed", entry.at, "the bowlers take turns, so this is a Baker game");
  const [balls, marks] = [frames.map((one) => one?.balls ?? []), frames.map((one) => one?.marks)];
  if (frames.length === 0) {
    for (const at of rows)
      out.skip(at, "the game has no balls", at === entry.at ? "warn" : "quiet");
  } else if (columns.marks !== undefined) addFrameCells(entry, marks, out);
  else out.add(entry, balls.find(isFault) ?? readWithLeaves(balls as Mark[][], entry.rules, out));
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
    // Games are numbered as they start.
    const waiting = new Map<number, Game>();
    const latest = new Map<string, number>();
    let count = 0;
    let above: { entry: Entry; id?: string; night: string; game: number } | undefined;
    for (const { cells, entry: own } of rows) {
      const index = (numberIn(cells, columns.frame) ?? 0) - 1;
      if (index < 0 || index >= MAX_FRAME) {
        const cell = filled(cells, columns.frame) ?? { text: "", at: own.at };
        out.fail(own, unreadable(cell, "a frame's number"));
        continue;
      }
      // Merged cells leave the name, the date and the game on their first row alone.
      const { bowler = null, date = null } = above?.entry ?? {};
      const entry = Object.assign(own, { bowler: own.bowler ?? bowler, date: own.date ?? date });
      const id = filled(cells, columns.game)?.text ?? above?.id;
      const night = gameKey({ date: entry.date, team: entry.team }, id);
      const key = (entry.frameBowlers ? "" : nameKey(entry.bowler)) + night;
      let game = latest.get(key) ?? 0;
      if (!waiting.has(game) || waiting.get(game)!.frames[index]) {
        // A bowler with no game to go on with takes up the one above, if it has come to this frame.
        const isNext = above?.night === night && waiting.get(above.game)?.frames.length === index;
        game = isNext ? above!.game : ++count;
        if (!isNext) waiting.set(game, { entry, frames: [] });
        latest.set(key, game);
        const old = waiting.get(count - PATIENCE);
        if (old && old.frames.filter(Boolean).length >= FRAMES && game === count) {
          addGame(old, columns, out);
          waiting.delete(count - PATIENCE);
        }
      }
      const { entry: first, frames } = waiting.get(game)!;
      out.checkLaterRow(first, entry);
      frames[index] = frameIn(cells, entry, index, columns, out);
      above = { entry, id, night, game };
    }
    for (const game of waiting.values()) addGame(game, columns, out);
  },
};
