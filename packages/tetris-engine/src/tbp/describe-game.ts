import type { Core } from "../play/core.js";
import { unpackPieces } from "../play/dealer.js";
import { CELL_LETTERS, PIECE_TYPES, type PieceType } from "../rules/pieces.js";
import { COLUMNS, ROWS, type TbpMessage } from "./messages.js";

/** The active piece, then the previews. */
export const queueOf = ({ shape, dealer, rules }: Core): PieceType[] => [
  PIECE_TYPES[shape!.piece]!,
  ...unpackPieces(dealer.queue, rules.previews),
];

/** The randomizer at the end of the queue, for the protocol's extension of that name. */
export function randomizerOf({ rules, dealer }: Core): TbpMessage {
  if (dealer.scriptAt < dealer.script.length || rules.randomizer === "nes")
    return { type: "unknown" };
  if (rules.randomizer === "uniform") return { type: "uniform" };
  const bag = dealer.bagSize === 0 ? PIECE_TYPES : unpackPieces(dealer.bag, dealer.bagSize);
  return { type: "seven_bag", bag_state: bag };
}

/** @param randomizer - The kind that the `rules` message named, which this one must repeat. */
export function startMessage(core: Core, randomizer: string): TbpMessage {
  const { field } = core;
  const cellAt = (x: number, y: number) =>
    field.isFilled(x, y) ? CELL_LETTERS[field.cellAt(x, y)] : null;
  return {
    type: "start",
    hold: PIECE_TYPES[core.held] ?? null,
    queue: queueOf(core),
    combo: core.streak,
    back_to_back: core.chain > 0,
    board: Array.from({ length: ROWS }, (_, y) =>
      Array.from({ length: COLUMNS }, (_, x) => cellAt(x, y)),
    ),
    randomizer: randomizer === "unknown" ? { type: randomizer } : randomizerOf(core),
  };
}
