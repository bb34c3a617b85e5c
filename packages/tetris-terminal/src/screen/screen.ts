import { drawMotion, drawPreview, drawStack, isInDanger } from "./board.js";
import { type Box, Cells, inside } from "./cells.js";
import { drawDialog } from "./dialogs.js";
import { BOARD, CONTROLS, HOLD, type Layout, layOut, SCREEN } from "./layout.js";
import { drawCallouts, drawControls, drawScores } from "./panels.js";
import { remember } from "./remember.js";
import { narrow } from "./text.js";
import type { GameView, View } from "./view.js";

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

/** What changes only when a piece locks or is held. */
interface Still extends Pick<GameView, "rows" | "hold" | "next" | "previews" | "callouts"> {
  readonly backdrop: Omit<Backdrop, "hasHold" | "inDanger">;
  readonly faded: boolean;
}

const drawStill = remember(({ backdrop, faded, rows, hold, next, previews, callouts }: Still) => {
  const { layout } = backdrop;
  const inDanger = !faded && isInDanger(rows);
  const cells = drawBackdrop({ ...backdrop, hasHold: hold !== null, inDanger }).copy();
  drawStack(cells, rows, faded);
  if (hold?.piece) drawPreview(cells, inside(HOLD), hold.piece, !hold.usable);
  const queue = inside(layout.next);
  next.forEach((piece, index) => {
    const box = previews > 1 ? { ...queue, y: queue.y + 3 * index, height: 2 } : queue;
    drawPreview(cells, box, piece);
  });
  drawCallouts(cells, layout.callouts, callouts);
  return cells;
});

/** The whole 80 × 24 picture of a view. Each layer is drawn again only when its own data changes. */
export function drawScreen({ game, dialog, title, controls, scores, notice }: View): Cells {
  const { rows, hold, next, previews, callouts, figures } = game;
  const layout = layOut(game);
  const figureLabels = figures.map(({ label }) => label);
  const backdrop = { title, controls, scores, notice, layout, figureLabels };
  const faded = dialog !== null;
  const cells = drawStill({ backdrop, faded, rows, hold, next, previews, callouts }).copy();

  drawMotion(cells, game, faded);
  if (dialog !== null) drawDialog(cells, dialog);
  figures.forEach(({ text }, index) => {
    const box = inside(layout.figures[index]!);
    cells.centre(box, box.height >> 1, text, "strong");
  });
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
