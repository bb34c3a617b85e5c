import { drawField, drawPreview, isInDanger } from "./board.js";
import { type Box, Cells, inside } from "./cells.js";
import { drawDialog } from "./dialogs.js";
import { BOARD, CONTROLS, HOLD, type Layout, layOut, SCREEN } from "./layout.js";
import { drawCallouts, drawControls, drawScores } from "./panels.js";
import { remember } from "./remember.js";
import { narrow } from "./text.js";
import type { View } from "./view.js";

/** What seldom changes in the course of a game. */
interface Backdrop extends Omit<View, "game" | "dialog"> {
  readonly layout: Layout;
  readonly figureLabels: readonly string[];
  readonly hasHold: boolean;
  readonly inDanger: boolean;
}

const drawBackdrop = remember((backdrop: Backdrop): Cells => {
  const { title, controls, scores, notice, layout } = backdrop;
  const cells = new Cells(SCREEN.width, SCREEN.height);
  const window = (box: Box, label: string) => {
    cells.frame(box, label);
    return inside(box);
  };

  cells.frame(SCREEN);
  cells.centre(SCREEN, 0, ` ${title.join(" · ")} `);
  if (notice !== null) {
    const text = narrow(notice);
    const shown = text.length > 76 ? `${text.slice(0, 73)}...` : text;
    cells.centre(SCREEN, SCREEN.height - 1, ` ${shown} `, "warning");
  }
  cells.frame(BOARD, "Tetris", backdrop.inDanger ? "Z" : "plain");
  if (backdrop.hasHold) cells.frame(HOLD, "Hold");
  backdrop.figureLabels.forEach((label, index) => cells.frame(layout.figures[index]!, label));
  cells.frame(layout.next, "Next");
  drawControls(cells, window(CONTROLS, "Controls"), controls);
  drawScores(cells, window(layout.highscores, "Highscores"), scores);
  return cells;
});

/** The whole 80 × 24 picture of a view. Most frames look like the last, and share its cells. */
export const drawScreen = remember(({ game, dialog, title, controls, scores, notice }: View) => {
  const layout = layOut(game);
  const cells = drawBackdrop({
    title,
    controls,
    scores,
    notice,
    layout,
    figureLabels: game.figures.map(({ label }) => label),
    hasHold: game.hold !== null,
    inDanger: dialog === null && isInDanger(game),
  }).copy();

  drawField(cells, game, dialog !== null);
  if (dialog !== null) drawDialog(cells, dialog);
  if (game.hold?.piece) drawPreview(cells, inside(HOLD), game.hold.piece, !game.hold.usable);
  game.figures.forEach(({ text }, index) => {
    const box = inside(layout.figures[index]!);
    cells.centre(box, box.height >> 1, text, "strong");
  });
  const next = inside(layout.next);
  game.next.forEach((piece, index) => {
    const box = game.previews > 1 ? { ...next, y: next.y + 3 * index, height: 2 } : next;
    drawPreview(cells, box, piece);
  });
  drawCallouts(cells, layout.callouts, game.callouts);
  return cells;
});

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
