// Two fields side by side. The first keeps its place from the one-player screen.
import type { Control } from "../model/bindings.js";
import { singleWidth } from "../model/text.js";
import { drawBoard, drawHold, drawNext } from "./board.js";
import { type Box, type Cells, inside } from "./cells.js";
import { OPEN_BOARD } from "./layout.js";
import { drawCallouts, drawFigures } from "./panels.js";
import type { SeatView, View } from "./view.js";

const column = (x: number, y: number, height: number, width = 10): Box => ({ x, y, width, height });

const SEATS = [
  {
    board: OPEN_BOARD,
    hold: column(2, 1, 4),
    next: column(36, 1, 16),
    callouts: column(2, 14, 6),
    figures: column(3, 20, 3, 8),
  },
  {
    board: { ...OPEN_BOARD, x: 48 },
    hold: column(70, 1, 4),
    next: column(70, 5, 10),
    callouts: column(70, 15, 5),
    figures: column(71, 20, 3, 8),
  },
];
const KEYS = column(2, 6, 8, 11);
const TITLE = column(36, 18, 6, 11);

export const MATCH_FIELDS = SEATS.map(({ board }) => inside(board));

/** The waiting garbage stands beside the field, as high as it would push the stack. */
function drawGarbageBar(cells: Cells, field: Box, { ready, coming }: SeatView["garbage"]): void {
  for (let row = 0; row < Math.min(ready + coming, field.height); row++) {
    const [x, y] = [field.x - 2, field.y + field.height - 1 - row];
    if (row < ready) cells.write(x, y, "█", "Z");
    else cells.write(x, y, "▒", "O");
  }
}

/** There is no room for all of a player's keys, so the moves have their turn during the countdown. */
function keysToList({ game, controls: { moves, commands }, dialog }: View): readonly Control[] {
  if (dialog !== null) return commands;
  if (game.countdown !== undefined) return moves;
  return commands.length + moves.length > KEYS.height ? commands : [...commands, ...moves];
}

export function drawMatch(cells: Cells, view: View & { opponent: SeatView }): void {
  const { game, opponent, title, dialog } = view;
  [game, opponent].forEach((seat, index) => {
    const { board, hold, next, callouts, figures } = SEATS[index]!;
    drawBoard(cells, board, seat, { faded: dialog !== null });
    cells.centre(board, board.height - 1, ` ${singleWidth(seat.name).slice(0, 16)} `, "strong");
    drawGarbageBar(cells, inside(board), seat.garbage);
    drawHold(cells, hold, seat);
    drawNext(cells, next, seat);
    drawCallouts(cells, callouts, seat.callouts);
    drawFigures(cells, figures, seat.figures);
  });
  keysToList(view).forEach(({ keys, label, shortLabel = label }, row) => {
    const key = keys.split(" ")[0]!;
    cells.write(KEYS.x, KEYS.y + row, `${key} ${shortLabel}`.slice(0, KEYS.width), "faint");
    cells.write(KEYS.x, KEYS.y + row, key);
  });
  title.forEach((word, row) => cells.centre(TITLE, row, word, "faint"));
}
