// Fumen turns every piece about a cell, so its centres are not ours. Pieces cross over by their cells.
import { Mino } from "tetris-fumen";
import { tablesOf } from "../rules/derive-rules.js";
import {
  type Cell,
  type Piece,
  PIECE_TYPES,
  type PieceType,
  type Rotation,
} from "../rules/pieces.js";
import { toPiece } from "../rules/tables.js";

type Operation = ReturnType<Mino["operation"]>;

const ROTATION_NAMES = ["spawn", "right", "reverse", "left"] as const;

const inOrder = (cells: readonly Cell[]) => cells.toSorted(([x, y], [u, v]) => y - v || x - u);
const cellsOf = (mino: Mino) => inOrder(mino.positions().map(({ x, y }): Cell => [x, y]));

/** The SRS piece that covers the same cells. */
export function pieceOf(operation: Operation): Piece {
  const cells = cellsOf(Mino.from(operation));
  const piece = PIECE_TYPES.indexOf(operation.type as PieceType);
  const rotation = ROTATION_NAMES.indexOf(operation.rotation);
  const shape = tablesOf("guideline").shapes[piece * 4 + rotation]!;
  return toPiece(shape, Math.min(...cells.map(([x]) => x)), cells[0]![1]);
}

/** The operation that covers `cells`, if one does. The given rotation is tried first. */
export function operationOf(type: PieceType, cells: readonly Cell[], rotation: Rotation) {
  const wanted = inOrder(cells);
  const [x, y] = wanted[0]!;
  for (let turns = 0; turns < 4; turns++) {
    const name = ROTATION_NAMES[(rotation + turns) & 3]!;
    const [dx, dy] = cellsOf(new Mino(type, name, 0, 0))[0]!;
    const mino = new Mino(type, name, x - dx, y - dy);
    if (String(cellsOf(mino)) === String(wanted)) return mino.operation();
  }
  return undefined;
}
