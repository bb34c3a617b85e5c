import type { Game } from "../game.js";
import { type Frame, type Scorecard, scorecard } from "../scorecard.js";
import { caption, type SheetOptions } from "./caption.js";
import { PAGE_WIDTH } from "./writers/table.js";
import { fit } from "./writers/width.js";

const LABEL_WIDTH = 5;
const FRAME_WIDTH = 6;
const TENTH_WIDTH = 9;

const widthAt = (frame: number) => (frame === 9 ? TENTH_WIDTH : FRAME_WIDTH);

function rule(left: string, joint: string, right: string): string {
  const spans = Array.from({ length: 10 }, (_, frame) => "─".repeat(widthAt(frame)));
  return left + ["─".repeat(LABEL_WIDTH), ...spans].join(joint) + right;
}

/** Cells are set right, a space clear of the border if they have the room. */
function row(label: string, cells: readonly (string | number | null)[]): string {
  const padded = cells.map((cell, frame) => {
    const text = String(cell ?? "");
    return text.padStart(widthAt(frame) - 1).padEnd(widthAt(frame));
  });
  return `│${label}│${padded.join("│")}│`;
}

function ballsCell({ balls }: Frame, frame: number): string {
  const text = balls.map(({ mark, split }) => (split ? `(${mark})` : mark)).join(" ");
  return text.length > widthAt(frame) ? text.replace(") ", ")") : text;
}

function lastLine({ frames, total, maxPossible, penalty, complete }: Scorecard): string {
  const fouled = frames.flatMap(({ balls }, frame) =>
    balls.some(({ foul }) => foul) ? frame + 1 : [],
  );
  const fouls = penalty > 0 ? `Fouls in frame ${fouled.join(", ")}: ${penalty} off\n` : "";
  const result = complete
    ? `Final score: ${total}`
    : `Unfinished: ${total} so far, ${maxPossible} still possible`;
  return fouls + result;
}

/**
 * A score sheet as lines of text that fit 80 columns. Splits are in brackets.
 *
 * @example
 * ```ts
 * import { parseMarks } from "@x/bowling";
 * import { drawText } from "@x/bowling/sheet";
 *
 * console.log(drawText(parseMarks("X X X 72 (8)/ F9 X 7/ 9- XX8"), { bowler: "Bowler 1" }));
 * ```
 */
export function drawText(game: Game, options: SheetOptions = {}): string {
  const card = scorecard(game);
  const { frames } = card;
  const title = fit(caption(options, game), PAGE_WIDTH).text;
  const lines = [
    rule("┌", "┬", "┐"),
    row(
      "Frame",
      frames.map((_, frame) => frame + 1),
    ),
    rule("├", "┼", "┤"),
    row("Balls", frames.map(ballsCell)),
    row(
      "Score",
      frames.map(({ score }) => score),
    ),
    row(
      "Total",
      frames.map(({ runningTotal }) => runningTotal),
    ),
    rule("└", "┴", "┘"),
    lastLine(card),
  ];
  return (title ? [title, ...lines] : lines).join("\n");
}
