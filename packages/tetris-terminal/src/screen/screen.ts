import { drawField, drawPreview, isInDanger } from "./board.js";
import { type Box, Cells, inside } from "./cells.js";
import { drawDialog } from "./dialogs.js";
import { BOARD, CONTROLS, HOLD, layOut, SCREEN } from "./layout.js";
import { drawCallouts, drawControls, drawScores } from "./panels.js";
import { narrow } from "./text.js";
import type { View } from "./view.js";

/** The whole 80 × 24 picture of a view. */
export function drawScreen({ title, game, controls, scores, dialog, notice }: View): Cells {
  const cells = new Cells(SCREEN.width, SCREEN.height);
  const layout = layOut(game);
  const window = (box: Box, label: string) => {
    cells.frame(box, label);
    return inside(box);
  };

  cells.frame(SCREEN);
  cells.centre(SCREEN, 0, ` ${title.join(" · ")} `);
  if (notice !== null) {
    const text = narrow(notice);
    cells.centre(
      SCREEN,
      SCREEN.height - 1,
      ` ${text.length > 76 ? `${text.slice(0, 73)}...` : text} `,
      "warning",
    );
  }

  cells.frame(BOARD, "Tetris", dialog === null && isInDanger(game) ? "Z" : "plain");
  drawField(cells, game, dialog !== null);
  if (dialog !== null) drawDialog(cells, dialog);

  if (game.hold !== null) {
    const box = window(HOLD, "Hold");
    if (game.hold.piece !== null) drawPreview(cells, box, game.hold.piece, !game.hold.usable);
  }
  game.figures.forEach(({ label, text }, index) => {
    const box = window(layout.figures[index]!, label);
    cells.centre(box, box.height >> 1, text, "strong");
  });
  const next = window(layout.next, "Next");
  game.next.forEach((piece, index) => {
    drawPreview(
      cells,
      game.previews > 1 ? { ...next, y: next.y + 3 * index, height: 2 } : next,
      piece,
    );
  });
  drawCallouts(cells, layout.callouts, game.callouts);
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
