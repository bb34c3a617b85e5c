// "Game, Frame, First ball, Second ball". In a Baker game, the bowler changes from row to row.
import { quote } from "../../error.js";
import { type Reading, readFrames } from "../../marks/frames.js";
import { type Fault, isFault, type Mark } from "../../marks/mark.js";
import { FRAMES } from "../../rules.js";
import type { Figure } from "../games/audit.js";
import { bowledBy, type Collector, type Entry, gameKey } from "../games/collector.js";
import { addFrameCells, marksInBoxes } from "../games/frame-cells.js";
import { filled, flagIn, numberIn, unreadable } from "../rows/cells.js";
import { pinsListed } from "../rows/dates.js";
import type { Cell, Row } from "../rows/source.js";
import type { Columns } from "../table/header.js";
import type { Layout } from "./layout.js";
import { checkingFigure } from "./scores.js";

/** Frames 11 and 12 hold bonus balls, or padding. */
const MAX_FRAME = 12;

/** A game's rows may be anywhere in the file, so this much of each is kept to the end. */
interface Game {
  readonly entry: Entry;
  /** These are by frame. */
  readonly rows: number[];
  readonly names: (string | null)[];
  readonly balls: (Mark[] | Fault | Cell | undefined)[];
  readonly byFrame: (Figure | undefined)[][];
}

const ONLY_COUNT = "so only its count is used";

/** A frame's balls, with what the row says that they left. */
function withLeaves(marks: Mark[], cells: Row, columns: Columns, out: Collector): Mark[] {
  return marks.map((mark, ball) => {
    const cell = filled(cells, [columns.firstLeave, columns.secondLeave][ball]);
    const pins = cell && pinsListed(cell.text);
    if (cell && !pins)
      out.warn(
        "skipped",
        cell.at,
        `can't read ${quote(cell.text)} as a ball's leave, ${ONLY_COUNT}`,
      );
    if (mark.value === "F") return mark;
    if (pins?.some(Boolean)) return { ...mark, standing: pins };
    return ball === 0 && flagIn(cells, columns.split) ? { ...mark, split: true } : mark;
  });
}

/** The counts make the score, so a leave that contradicts them is dropped. */
function readBalls(entry: Entry, marks: readonly Mark[][], out: Collector): Reading | Fault {
  const result = readFrames(marks, entry.rules, "padded-to-twelve");
  if (!isFault(result) || !/leave|split|invalid-ball/.test(result.reason ?? "")) return result;
  const culprit = marks.flat().find(({ at }) => at === result.at);
  if (!(culprit?.standing ?? culprit?.split)) return result;
  out.warn(
    "skipped",
    result.at,
    `this ball can't have left what the row says, ${ONLY_COUNT}`,
    result.frame,
  );
  const plain = { ...culprit, standing: undefined, split: undefined };
  return readBalls(
    entry,
    marks.map((frame) => frame.map((mark) => (mark === culprit ? plain : mark))),
    out,
  );
}

function addGame({ entry: first, byFrame, ...game }: Game, columns: Columns, out: Collector): void {
  const names = Array.from(game.names.slice(0, FRAMES), (name) => (name ? [name] : []));
  const entry = bowledBy({ ...first, byFrame, rows: Object.values(game.rows) }, names);
  if (entry.frameBowlers && !first.frameBowlers) {
    out.warn(
      "guessed",
      entry.at,
      "the bowler changes from frame to frame, so this is taken for a Baker game",
    );
  }
  const length = game.balls.findLastIndex((balls) => (Array.isArray(balls) ? balls[0] : balls)) + 1;
  const frames = Array.from(game.balls.slice(0, length));
  if (length === 0)
    for (const at of entry.rows!)
      out.skip(at, "the game has no balls", at === entry.at ? "warn" : "quiet");
  else if (columns.balls.length === 0) addFrameCells(entry, frames as (Cell | undefined)[], out);
  else {
    const marks = (frames as (Mark[] | Fault | undefined)[]).map((frame) => frame ?? []);
    out.add(entry, marks.find(isFault) ?? readBalls(entry, marks as Mark[][], out));
  }
}

export const framePerRow: Layout = {
  name: "frame-per-row",
  uses: [
    "frame",
    "balls",
    "marks",
    "running",
    "total",
    "frameScore",
    "split",
    "firstLeave",
    "secondLeave",
  ],
  fit({ columns }) {
    const { frame, balls, marks } = columns;
    if (frame === undefined || (balls.length === 0 && marks === undefined)) return undefined;
    return { ...columns, marks: balls.length > 0 ? undefined : marks };
  },
  /** Rows may come in any order. A frame that a bowler's game already has starts their next game. */
  read(rows, { columns }, out) {
    const figures = [columns.running, columns.total, columns.frameScore].filter(
      (at) => at !== undefined,
    );
    const games = new Set<Game>();
    const open = new Map<string, Game>();
    let above: Partial<Entry> & { id?: string; frame?: number; game?: Game } = {};
    for (const { cells, entry } of rows) {
      const frame = numberIn(cells, columns.frame) ?? 0;
      if (frame < 1 || frame > MAX_FRAME) {
        const cell = filled(cells, columns.frame) ?? { text: "", at: entry.at };
        out.fail(entry, unreadable(cell, "a frame's number"));
        continue;
      }
      // Merged cells leave the name, the date and the game on their first row alone.
      const [bowler, date] = [
        entry.bowler ?? above.bowler ?? null,
        entry.date ?? above.date ?? null,
      ];
      const [id, team, index] = [
        filled(cells, columns.game)?.text ?? above.id,
        entry.team,
        frame - 1,
      ];
      const key = gameKey({ bowler: entry.frameBowlers ? null : bowler, date, team }, id);
      let game = open.get(key);
      if (!game || index in game.rows) {
        // A bowler with no game to go on with takes up the one above, if it has come to this frame.
        const isNext =
          above.frame === index && id === above.id && date === above.date && team === above.team;
        const fresh = () => ({
          entry: { ...entry, bowler, date },
          rows: [],
          names: [],
          balls: [],
          byFrame: figures.map(() => []),
        });
        game = isNext && !(index in above.game!.rows) ? above.game! : fresh();
        open.set(key, game);
        games.add(game);
      }
      const marks = marksInBoxes(
        Array.from(columns.balls, (at) => filled(cells, at)),
        entry.rules,
        index,
      );
      game.rows[index] = entry.at;
      game.names[index] = bowler === game.entry.bowler ? game.entry.bowler : bowler;
      game.balls[index] =
        filled(cells, columns.marks) ??
        (isFault(marks) ? marks : marks[0] && withLeaves(marks, cells, columns, out));
      for (const [i, at] of figures.entries()) {
        if (frame <= FRAMES) game.byFrame[i]![index] = checkingFigure(filled(cells, at), out);
      }
      above = { bowler, date, team, id, frame, game };
    }
    for (const game of games) addGame(game, columns, out);
  },
};
