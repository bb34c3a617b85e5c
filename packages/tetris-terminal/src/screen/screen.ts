import { singleWidth } from "../model/text.js";
import { drawMotion, drawPreview, drawStack, isInDanger } from "./board.js";
import { type Box, Cells, inside } from "./cells.js";
import { drawDialog } from "./dialogs.js";
import { BOARD, CONTROLS, HOLD, layOut, SCREEN } from "./layout.js";
import { drawCallouts, drawControls, drawScores } from "./panels.js";
import type { View } from "./view.js";

/** The whole 80 × 24 picture of a view. */
export function drawScreen({ game, dialog, title, controls, scores, notice }: View): Cells {
  const { rows, hold, next, previews, callouts, figures } = game;
  const layout = layOut(game);
  const faded = dialog !== null;
  const cells = new Cells(SCREEN.width, SCREEN.height);
  const window = (box: Box, label: string) => {
    cells.frame(box, label);
    return inside(box);
  };

  cells.frame(SCREEN);
  cells.centre(SCREEN, 0, ` ${title.join(" · ")} `);
  if (notice !== null) {
    const text = singleWidth(notice);
    const shown = text.length > 76 ? `${text.slice(0, 73)}...` : text;
    cells.centre(SCREEN, SCREEN.height - 1, ` ${shown} `, "warning");
  }
  cells.frame(BOARD, "Tetris", !faded && isInDanger(rows) ? "Z" : "plain");
  drawStack(cells, rows, faded);
  drawMotion(cells, game, faded);
  if (dialog !== null) drawDialog(cells, dialog);
  if (hold !== null) cells.frame(HOLD, "Hold");
  if (hold?.piece) drawPreview(cells, inside(HOLD), hold.piece, !hold.usable);
  figures.forEach(({ label, text }, index) => {
    const box = window(layout.figures[index]!, label);
    cells.centre(box, box.height >> 1, text, "strong");
  });
  const queue = window(layout.next, "Next");
  next.forEach((piece, index) => {
    const box = previews > 1 ? { ...queue, y: queue.y + 3 * index, height: 2 } : queue;
    drawPreview(cells, box, piece);
  });
  drawCallouts(cells, layout.callouts, callouts);
  drawControls(cells, window(CONTROLS, "Controls"), controls);
  drawScores(cells, window(layout.highscores, "Highscores"), scores);
  return cells;
}

export function fits(columns: number, rows: number): boolean {
  return columns >= SCREEN.width && rows >= SCREEN.height;
}

/** What a window that is too small shows instead. The size it needs is the last thing to go. */
export function drawTooSmall(columns: number, rows: number): Cells {
  const cells = new Cells(Math.min(columns, SCREEN.width), Math.min(rows, 4));
  const box = { x: 0, y: 0, width: cells.width, height: cells.height };
  const needs = `${SCREEN.width} x ${SCREEN.height}`;
  const lines = ["Paused", "Window too small", `Needs ${needs}`, `Has ${columns} x ${rows}`];
  const shown = rows >= lines.length && columns >= 16 ? lines : [needs];
  shown.forEach((text, row) =>
    cells.centre(box, row, text, text.endsWith(needs) ? "strong" : "plain"),
  );
  return cells;
}
