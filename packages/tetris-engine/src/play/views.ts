import type { Piece, PieceType } from "../rules/pieces.js";
import { type Shape, toPiece } from "../rules/tables.js";
import type { Core } from "./core.js";
import { unpackPieces } from "./dealer.js";

/** The view of one piece, rebuilt only when the piece has moved. */
class PieceView {
  private shape: Shape | null = null;
  private piece: Piece | null = null;

  of(shape: Shape, left: number, bottom: number): Piece {
    const { piece } = this;
    const same = piece?.x === left + shape.centreX && piece.y === bottom + shape.centreY;
    if (same && shape === this.shape) return piece;
    this.shape = shape;
    return (this.piece = toPiece(shape, left, bottom));
  }
}

/** The plain data that a game shows, each kept until what it shows changes. */
export class Views {
  readonly active = new PieceView();
  readonly ghost = new PieceView();
  private queue = -1;
  private previews: readonly PieceType[] = [];
  private revision = -1;
  private board: readonly string[] = [];
  private above: readonly string[] = [];

  next({ dealer, rules }: Core): readonly PieceType[] {
    if (dealer.queue !== this.queue) {
      this.queue = dealer.queue;
      this.previews = unpackPieces(dealer.queue, rules.previews);
    }
    return this.previews;
  }

  hiddenRows({ field, rules }: Core): readonly string[] {
    const above: string[] = [];
    for (let y = field.top - 1; y >= rules.height; y--) above.push(field.spellRow(y));
    if (above.join() !== this.above.join()) this.above = above;
    return this.above;
  }

  rows({ field, rules }: Core): readonly string[] {
    if (field.revision !== this.revision) {
      this.revision = field.revision;
      this.board = field.spell(rules.height);
    }
    return this.board;
  }
}
