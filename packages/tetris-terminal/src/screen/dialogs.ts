import type { Control } from "../model/bindings.js";
import { BOT_LEVELS } from "../model/bot-levels.js";
import { type GameMode, menuRows } from "../model/choices.js";
import { ordinal } from "../model/text.js";
import { drawPicture } from "./board.js";
import type { Box, Cells, Ink } from "./cells.js";
import { drawKeyList, listWidth } from "./panels.js";
import type { Dialog, Figure, Result } from "./view.js";

type Line = readonly [text: string, ink?: Ink];

// A "T" in the colours of the pieces.
const LOGO = ["ZZZZZZ", "LLLLLL", "..OO..", "..SS..", "..II..", "..TT.."];
const LINE_WIDTH = 18;

const MENU_LABELS = { rules: "Rules", mode: "Mode", level: "Level", botLevel: "Bot" };
const MODE_HINTS: Record<GameMode, string> = {
  marathon: "Last while you can",
  sprint: "40 lines, fast",
  ultra: "2 minutes to score",
  zen: "No rush, no end",
  dig: "Race to the floor",
  versus: "Bury the bot",
  practice: "Undo, retry, hints",
};

function drawAnswers(cells: Cells, field: Box, y: number, controls: readonly Control[]): void {
  drawKeyList(cells, field.x + ((field.width - listWidth(controls)) >> 1), y, controls);
}

function drawWelcome(cells: Cells, field: Box, dialog: Dialog & { kind: "welcome" }): void {
  const { choices, row, controls } = dialog;
  cells.blank(field);
  drawPicture(cells, field, 1, LOGO);
  cells.centre(field, 8, "Welcome to Tetris!", "strong");
  menuRows(choices.mode).forEach((item, index) => {
    const y = field.y + 10 + index;
    if (item === "settings") {
      cells.write(field.x + 1, y, "Settings...", item === row ? "chosen" : "faint");
      return;
    }
    const value = { x: field.x + 7, y, width: 13, height: 1 };
    const text =
      item === "botLevel" ? BOT_LEVELS[choices.botLevel - 1]!.name : String(choices[item]);
    cells.write(field.x + 1, y, MENU_LABELS[item], item === row ? "plain" : "faint");
    cells.centre(value, 0, item === row ? `< ${text} >` : text, item === row ? "strong" : "plain");
  });
  cells.centre(
    field,
    15,
    row === "settings" ? "Keys and handling" : MODE_HINTS[choices.mode],
    "faint",
  );
  drawAnswers(cells, field, field.y + 17, controls);
}

/** Draws a band across the field. */
function drawBand(cells: Cells, field: Box, lines: readonly Line[], controls: readonly Control[]) {
  const height = lines.length + controls.length + 5;
  const band = { ...field, y: field.y + ((field.height - height) >> 1), height };
  cells.blank(band);
  for (const row of [0, height - 1]) cells.centre(band, row, "─".repeat(band.width), "faint");
  lines.forEach(([text, ink], row) => cells.centre(band, row + 2, text, ink));
  drawAnswers(cells, field, band.y + lines.length + 3, controls);
}

function standing({ label, text }: Figure, rank: number | null): Line[] {
  const figure: Line = [`${label} ${text}`];
  return rank === null ? [figure] : [figure, [`${ordinal(rank)} place`, "strong"]];
}

function resultLines({ heading, tone, figure, details }: Result, rank: number | null): Line[] {
  const table = details.map(({ label, text }): Line => [
    label.padEnd(LINE_WIDTH - text.length) + text,
  ]);
  if (table.length > 0) table.unshift([""]);
  return [[heading, tone], [""], ...standing(figure, rank), ...table];
}

/** Draws a dialog inside the first field. The result of a match has a part for each field. */
export function drawDialog(
  cells: Cells,
  fields: readonly Box[],
  dialog: Exclude<Dialog, { kind: "settings" }>,
): void {
  const field = fields[0]!;
  const { controls } = dialog;
  switch (dialog.kind) {
    case "welcome":
      drawWelcome(cells, field, dialog);
      break;
    case "menu": {
      const items = dialog.items.map((item): Line =>
        item === dialog.chosen
          ? [`> ${item}`.padEnd(LINE_WIDTH), "chosen"]
          : [`  ${item}`.padEnd(LINE_WIDTH)],
      );
      drawBand(
        cells,
        field,
        [[dialog.title, "strong"], [""], ...items, [""], [dialog.hint, "faint"]],
        controls,
      );
      break;
    }
    case "result":
      dialog.results.forEach((result, seat) => {
        // Blank lines in place of the keys keep the two bands level.
        const keys = seat === 0 ? controls : controls.map(() => ({ keys: "", label: "" }));
        drawBand(cells, fields[seat]!, resultLines(result, dialog.rank), keys);
      });
      break;
    case "initials": {
      const name: Line = [` ${dialog.name.padEnd(3, "_")} `, "chosen"];
      const score = standing(dialog.figure, dialog.rank);
      drawBand(
        cells,
        field,
        [["New high score!", "success"], [""], ...score, [""], ["Your initials"], name],
        controls,
      );
    }
  }
}
