import type { Control } from "../model/bindings.js";
import { NOBODY, PLACES, resultText } from "../model/high-scores.js";
import { singleWidth } from "../model/text.js";
import type { Box, Cells, Ink } from "./cells.js";
import type { Callout, Controls, Figure, Notes, ScoresView } from "./view.js";

const CALLOUT_INKS: Record<Callout["kind"], Ink> = {
  spin: "T",
  clear: "strong",
  streak: "L",
  attack: "warning",
  news: "success",
  detail: "plain",
};

export function drawCallouts(cells: Cells, box: Box, callouts: readonly Callout[]): void {
  const shown = callouts.slice(0, box.height);
  const top = (box.height - shown.length) >> 1;
  shown.forEach(({ text, kind }, row) => cells.centre(box, top + row, text, CALLOUT_INKS[kind]));
}

/** Draws a figure on each row of a box: its label at the left, and its text at the right. */
export function drawFigures(cells: Cells, box: Box, figures: readonly Figure[]): void {
  figures.forEach(({ label, text }, row) => {
    cells.write(box.x, box.y + row, label, "faint");
    cells.write(box.x + box.width - text.length, box.y + row, text, "strong");
  });
}

export function drawNotes(cells: Cells, box: Box, { lines, highlight }: Notes): void {
  const top = box.y + ((box.height - lines.length) >> 1);
  lines.forEach((line, row) => {
    cells.write(
      box.x + 1,
      top + row,
      line.padEnd(box.width - 2),
      row === highlight ? "chosen" : "plain",
    );
  });
}

function widest(controls: readonly Control[], part: "keys" | "label"): number {
  return Math.max(0, ...controls.map((control) => control[part].length));
}

/** Draws keys in one column, and what they do in the next. */
export function drawKeyList(cells: Cells, x: number, y: number, controls: readonly Control[]) {
  const labelX = x + widest(controls, "keys") + 1;
  controls.forEach(({ keys, label }, row) => {
    cells.write(x, y + row, keys, "strong");
    cells.write(labelX, y + row, label);
  });
}

export function listWidth(controls: readonly Control[]): number {
  return widest(controls, "keys") + 1 + widest(controls, "label");
}

/** The moves on the left and the commands on the right, with shorter labels if they would meet. */
export function drawControls(cells: Cells, box: Box, { moves, commands }: Controls): void {
  const right = box.x + box.width - 1;
  const [movesWidth, commandsWidth] = [listWidth(moves), listWidth(commands)];
  if (movesWidth + commandsWidth + 4 <= box.width) {
    drawKeyList(cells, box.x + 1, box.y, moves);
    drawKeyList(cells, right - commandsWidth, box.y, commands);
  } else {
    const short = moves.map(({ keys, label, shortLabel = label }) => ({ keys, label: shortLabel }));
    const x = box.x + listWidth(short) + 1;
    const keysWidth = widest(commands, "keys");
    drawKeyList(cells, box.x, box.y, short);
    commands.forEach(({ keys, label }, row) => {
      cells.write(x, box.y + row, `${keys.padEnd(keysWidth)} ${label}`.slice(0, right + 1 - x));
      cells.write(x, box.y + row, keys.slice(0, right + 1 - x), "strong");
    });
  }
  if (moves.length < box.height)
    cells.centre(box, box.height - 1, "Ctrl-C quits at any time", "faint");
}

export function drawScores(cells: Cells, box: Box, { table, scores, highlight }: ScoresView) {
  const width = box.width - 2;
  for (let place = 1; place <= PLACES; place++) {
    const score = scores[place - 1];
    const [x, y] = [box.x + 1, box.y + place - 1];
    const who = `${String(place).padStart(2)}. ${singleWidth(score?.name ?? NOBODY)
      .slice(0, 3)
      .padEnd(3)} `;
    const result = resultText(table, score);
    const chosen = place === highlight;
    const line = who + result.padStart(width - who.length);
    cells.write(x, y, line, chosen ? "chosen" : score ? "plain" : "faint");
    if (score?.lines === undefined) continue;
    const lines = `${String(score.lines).padStart(4)} ${score.lines === 1 ? "line " : "lines"}`;
    const room = width - who.length - result.length - 1;
    const detail = [`${lines}  level ${score.level ?? 0}`, lines].find(
      (text) => text.length <= room,
    );
    cells.write(x + who.length, y, detail ?? "", chosen ? "chosen" : "faint");
  }
}
