import { bowlerOfFrame, type Lane, type LaneBowler, parseLane } from "../lane/lane.js";
import { type LaneTotals, laneTotals } from "../lane/series.js";
import { whoIsUp } from "../lane/turns.js";
import { type Frame, scorecard } from "../scorecard.js";
import { padded } from "./writers/width.js";

const NAME_WIDTH = 12;
/** The name, nine frames, the tenth and the total. With their borders they make 80 columns. */
const WIDTHS = [NAME_WIDTH, 5, 5, 5, 5, 5, 5, 5, 5, 5, 7, 3];
const MAX_LISTED_GAMES = 5;

function rule(left: string, joint: string, right: string): string {
  return left + WIDTHS.map((width) => "─".repeat(width)).join(joint) + right;
}

/** `first` already has its width. */
function row(first: string, cells: readonly (string | number | null)[]): string {
  const texts = cells.map((cell, i) => {
    const width = WIDTHS[i + 1]!;
    return String(cell ?? "")
      .padStart(width - Number(i < 10))
      .padEnd(width);
  });
  return `│${[first, ...texts].join("│")}│`;
}

function ballsCell({ balls }: Frame, frame: number): string {
  const marks = balls.map(({ mark, split }) => (split ? `(${mark})` : mark));
  const spaced = marks.join(" ");
  return spaced.length <= WIDTHS[frame + 1]! ? spaced : marks.join("");
}

/** Who has each frame of a Baker game. */
function bakerRow(bowler: LaneBowler): string {
  const names = WIDTHS.slice(1, 11).map((width, i) => padded(bowlerOfFrame(bowler, i + 1), width));
  return `│${[padded("", NAME_WIDTH), ...names, "   "].join("│")}│`;
}

/** A line for each bowler, once there is more to add up than the sheet shows. */
function totalLines(bowlers: readonly LaneBowler[], totals: readonly LaneTotals[]): string[] {
  if (!bowlers.some(({ handicap, absent, earlier }) => handicap ?? absent ?? earlier)) return [];
  return totals.map(({ scores, scratch, handicap, total }, seat) => {
    const games = scores.map((score) => String(score ?? "-").padStart(3)).slice(-MAX_LISTED_GAMES);
    const series =
      scores.length > 1
        ? `${scores.length > games.length ? "… " : ""}${games.join(" ")}  series ${scratch}`
        : games[0]!;
    const sum = handicap === 0 ? "" : `  handicap ${handicap}  total ${total}`;
    return `  ${padded(bowlers[seat]!.name, NAME_WIDTH)}${series}${sum}`;
  });
}

/**
 * Every bowler of a lane on one sheet of text that fits 80 columns, with `>` at the one who is up.
 * Handicaps, blind scores and the earlier games of a series are added up under it.
 *
 * @example
 * ```ts
 * import { newLane, rollOnLane } from "@x/bowling";
 * import { drawLane } from "@x/bowling/sheet";
 *
 * console.log(drawLane([10, 7, 3, 9].reduce(rollOnLane, newLane(["Bowler 1", "Bowler 2"]))));
 * ```
 */
export function drawLane(lane: Lane): string {
  const up = whoIsUp(lane);
  const numbers = Array.from({ length: 10 }, (_, frame) => frame + 1);
  const { bowlers } = parseLane(lane);
  const rows = bowlers.flatMap((bowler, seat) => {
    const { name, game, absent, members } = bowler;
    const { frames, total, maxPossible, complete } = scorecard(game);
    const label = (seat === up ? ">" : " ") + padded(name, NAME_WIDTH - 1);
    const note = (complete ? "" : absent ? " absent" : ` max ${maxPossible}`).padEnd(NAME_WIDTH);
    return [
      rule("├", "┼", "┤"),
      row(label, [...frames.map(ballsCell), ""]),
      row(note, [...frames.map(({ runningTotal }) => runningTotal), total]),
      ...(members ? [bakerRow(bowler)] : []),
    ];
  });
  const head = row(" ".repeat(NAME_WIDTH), [...numbers, "Tot"]);
  return [
    rule("┌", "┬", "┐"),
    head,
    ...rows,
    rule("└", "┴", "┘"),
    ...totalLines(bowlers, laneTotals(lane)),
  ].join("\n");
}
