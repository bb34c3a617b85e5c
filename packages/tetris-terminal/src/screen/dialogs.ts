import type { Control } from "../model/bindings.js";
import { MENU, type GameMode } from "../model/choices.js";
import { ordinal } from "../model/text.js";
import { drawBlock, FIELD } from "./board.js";
import type { Box, Cells, Ink, Mino } from "./cells.js";
import { drawKeyList, listWidth } from "./panels.js";
import type { Dialog, Outcome } from "./view.js";

type Line = readonly [text: string, ink?: Ink];

// A "T" in the colours of the pieces.
const LOGO = ["ZZZZZZ", "LLLLLL", "..OO..", "..SS..", "..II..", "..TT.."];

const MENU_LABELS = { rules: "Rules", mode: "Mode", level: "Level" };
const MODE_HINTS: Record<GameMode, string> = {
  marathon: "Last while you can",
  sprint: "40 lines, fast",
  ultra: "2 minutes to score",
  zen: "No rush, no end",
};

const OUTCOMES: Record<Outcome, Line> = {
  won: ["You win!", "success"],
  lost: ["Game over", "warning"],
  ended: ["Well played", "strong"],
};

function drawAnswers(cells: Cells, y: number, controls: readonly Control[]): void {
  drawKeyList(cells, FIELD.x + ((FIELD.width - listWidth(controls)) >> 1), y, controls);
}

function blank(cells: Cells, { x, y, width, height }: Box): void {
  for (let row = 0; row < height; row++) cells.write(x, y + row, " ".repeat(width));
}

function drawWelcome(cells: Cells, { choices, row, controls }: Dialog & { kind: "welcome" }) {
  blank(cells, FIELD);
  LOGO.forEach((line, y) => {
    for (let x = 0; x < line.length; x++) {
      if (line[x] === ".") continue;
      const left = FIELD.x + FIELD.width / 2 - line.length;
      drawBlock(cells, left + 2 * x, FIELD.y + 1 + y, line[x] as Mino, x + y);
    }
  });
  cells.centre(FIELD, 8, "Welcome to Tetris!", "strong");
  MENU.forEach((item, index) => {
    const y = FIELD.y + 10 + index;
    const value = { x: FIELD.x + 7, y, width: 13, height: 1 };
    const text = String(choices[item]);
    cells.write(FIELD.x + 1, y, MENU_LABELS[item], item === row ? "plain" : "faint");
    cells.centre(value, 0, item === row ? `< ${text} >` : text, item === row ? "strong" : "plain");
  });
  cells.centre(FIELD, 14, MODE_HINTS[choices.mode], "faint");
  drawAnswers(cells, FIELD.y + 17, controls);
}

function linesOf(dialog: Exclude<Dialog, { kind: "welcome" }>): Line[] {
  if (dialog.kind === "menu") {
    const items = dialog.items.map((item): Line =>
      item === dialog.chosen ? [`> ${item}`.padEnd(18), "chosen"] : [`  ${item}`.padEnd(18)],
    );
    return [[dialog.title, "strong"], [""], ...items, [""], [dialog.hint, "faint"]];
  }
  const { result, rank } = dialog;
  const figure: Line = [`${result.label} ${result.text}`];
  const place: Line[] = rank === null ? [] : [[`${ordinal(rank)} place`, "strong"]];
  if (dialog.kind === "result") {
    return [OUTCOMES[dialog.outcome], [""], figure, ...place];
  }
  const name: Line = [` ${dialog.name.padEnd(3, "_")} `, "chosen"];
  return [["New high score!", "success"], [""], figure, ...place, [""], ["Your initials"], name];
}

/** Draws a dialog inside the Tetris window. All but the welcome are a band across the field. */
export function drawDialog(cells: Cells, dialog: Dialog): void {
  if (dialog.kind === "welcome") {
    drawWelcome(cells, dialog);
    return;
  }
  const lines = linesOf(dialog);
  const height = lines.length + dialog.controls.length + 5;
  const band = { ...FIELD, y: FIELD.y + ((FIELD.height - height) >> 1), height };
  blank(cells, band);
  for (const row of [0, height - 1]) cells.centre(band, row, "─".repeat(band.width), "faint");
  lines.forEach(([text, ink], row) => cells.centre(band, row + 2, text, ink));
  drawAnswers(cells, band.y + lines.length + 3, dialog.controls);
}
