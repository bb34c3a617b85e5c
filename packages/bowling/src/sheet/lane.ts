import { type Lane, parseLane, whoIsUp } from "../lane/lane.js";
import { type Frame, scorecard } from "../scorecard.js";
import { fit } from "./width.js";

const NAME_WIDTH = 12;
/** The name, nine frames, the tenth and the total. With their borders they make 80 columns. */
const WIDTHS = [NAME_WIDTH, 5, 5, 5, 5, 5, 5, 5, 5, 5, 7, 3];

function rule(left: string, joint: string, right: string): string {
  return left + WIDTHS.map((width) => "─".repeat(width)).join(joint) + right;
}

/** `first` already has its width. */
function row(first: string, cells: readonly (string | number | null)[]): string {
  const padded = cells.map((cell, i) => {
    const width = WIDTHS[i + 1]!;
    return String(cell ?? "")
      .padStart(width - Number(i < 10))
      .padEnd(width);
  });
  return `│${[first, ...padded].join("│")}│`;
}

function ballsCell({ balls }: Frame, frame: number): string {
  const marks = balls.map(({ mark, split }) => (split ? `(${mark})` : mark));
  const spaced = marks.join(" ");
  return spaced.length <= WIDTHS[frame + 1]! ? spaced : marks.join("");
}

/**
 * Every bowler of a lane on one sheet of text that fits 80 columns, with `>` at the one who is up.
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
  const rows = parseLane(lane).bowlers.flatMap(({ name, game }, seat) => {
    const { frames, total, maxPossible, complete } = scorecard(game);
    const { text, width } = fit(name, NAME_WIDTH - 1);
    const label = (seat === up ? ">" : " ") + text + " ".repeat(NAME_WIDTH - 1 - width);
    const note = (complete ? "" : ` max ${maxPossible}`).padEnd(NAME_WIDTH);
    return [
      rule("├", "┼", "┤"),
      row(label, [...frames.map(ballsCell), ""]),
      row(note, [...frames.map(({ runningTotal }) => runningTotal), total]),
    ];
  });
  const head = row(" ".repeat(NAME_WIDTH), [...numbers, "Tot"]);
  return [rule("┌", "┬", "┐"), head, ...rows, rule("└", "┴", "┘")].join("\n");
}
