import { singleWidth } from "../model/text.js";
import { drawBoard, drawHold, drawNext } from "./board.js";
import { type Box, Cells, inside } from "./cells.js";
import { drawDialog } from "./dialogs.js";
import { CONTROLS, HOLD, layOut, OPEN_BOARD, SCREEN } from "./layout.js";
import { drawMatch, MATCH_FIELDS } from "./match.js";
import { drawCallouts, drawControls, drawNotes, drawScores } from "./panels.js";
import { drawSettings } from "./settings.js";
import type { View } from "./view.js";

function drawOuterFrame(cells: Cells, title: readonly string[]): void {
  cells.frame(SCREEN);
  cells.centre(SCREEN, 0, ` ${title.join(" · ")} `);
}

/** The frame has a gap above an open well, and the title goes beside the gap. */
function drawOpenFrame(cells: Cells, title: readonly string[]): void {
  const { x, width } = OPEN_BOARD;
  const beside = { ...SCREEN, x: x + width, width: SCREEN.width - x - width - 1 };
  const words = title.join(" · ").length + 2 > beside.width ? title.slice(1) : title;
  cells.frame(SCREEN);
  cells.write(x, 0, `┐${" ".repeat(width - 2)}┌`, "faint");
  cells.centre(beside, 0, ` ${words.join(" · ")} `);
}

/** Draws one game with its windows, and gives the place of its field. */
function drawGame(cells: Cells, { game, dialog, title, controls, panel }: View): Box {
  const layout = layOut(game);
  const window = (box: Box, label: string) => {
    cells.frame(box, label);
    return inside(box);
  };

  if (game.spawnsAbove) drawOpenFrame(cells, title);
  else drawOuterFrame(cells, title);
  const isWelcome = dialog?.kind === "welcome";
  drawBoard(cells, layout.board, isWelcome ? { ...game, active: null } : game, {
    faded: dialog !== null,
    onFrame: game.spawnsAbove,
  });
  drawHold(cells, HOLD, game);
  game.figures.forEach(({ label, text }, index) => {
    const box = window(layout.figures[index]!, label);
    cells.centre(box, box.height >> 1, text, "strong");
  });
  drawNext(cells, layout.next, game);
  drawCallouts(cells, layout.callouts, game.callouts);
  drawControls(cells, window(CONTROLS, "Controls"), controls);
  if ("table" in panel) drawScores(cells, window(layout.panel, "Highscores"), panel);
  else drawNotes(cells, window(layout.panel, panel.title), panel);
  return inside(layout.board);
}

/** The whole 80 × 24 picture of a view. A `notice` of trouble with a file runs along the bottom. */
export function drawScreen(view: View, notice: string | null): Cells {
  const cells = new Cells(SCREEN.width, SCREEN.height);
  const { dialog } = view;
  if (dialog?.kind === "settings") {
    drawOuterFrame(cells, view.title);
    drawSettings(cells, dialog);
  } else if (view.opponent && dialog?.kind !== "welcome") {
    drawMatch(cells, view);
    if (dialog !== null) drawDialog(cells, MATCH_FIELDS, dialog);
  } else {
    const field = drawGame(cells, view);
    if (dialog !== null) drawDialog(cells, [field], dialog);
  }
  if (notice !== null) {
    const text = singleWidth(notice);
    const shown = text.length > 76 ? `${text.slice(0, 73)}...` : text;
    cells.centre(SCREEN, SCREEN.height - 1, ` ${shown} `, "warning");
  }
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
