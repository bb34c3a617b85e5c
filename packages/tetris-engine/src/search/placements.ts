import { Checker, checkOption } from "../errors/check.js";
import { coreOf, type Game } from "../game.js";
import type { Action } from "../play/actions.js";
import type { Core } from "../play/core.js";
import { place as lockAt } from "../play/moves.js";
import { type Piece, PIECE_TYPES, ROTATIONS, type Spin, SPINS } from "../rules/pieces.js";
import { type Tables, toPiece } from "../rules/tables.js";
import {
  bottomOf,
  leftOf,
  pieceIndexOf,
  rotationOf,
  spinIndexOf,
  tagFor,
  usesHold,
} from "../movegen/move.js";
import { findMove, reachOf } from "./reach.js";
import { type FinesseInput, routeTo } from "./route.js";

/** Where a piece can lock, and how it gets there as far as the rules care. */
export interface Placement extends Piece {
  /** The spin that it scores. The same cells may be listed with more than one. */
  readonly spin: Spin;
  /** Whether the piece is the one that `"hold"` brings, rather than the active one. */
  readonly hold: boolean;
}

/** A {@link Placement} as {@link place} and {@link inputsFor} take it, so it can be typed by hand. */
export type PlacementInput = Pick<Placement, "type" | "rotation" | "x" | "y"> & Partial<Placement>;

const check: Checker = new Checker("illegal-placement");
const KEYS = ["type", "cells", "rotation", "x", "y", "spin", "hold"];

/** A cursor's move as plain data. */
export function toPlacement(tables: Tables, move: number): Placement {
  const shape = tables.shapes[pieceIndexOf(move) * 4 + rotationOf(move)]!;
  const { type, cells, rotation, x, y } = toPiece(shape, leftOf(move), bottomOf(move));
  return { type, cells, rotation, x, y, spin: SPINS[spinIndexOf(move)]!, hold: usesHold(move) };
}

/**
 * Plays a cursor's move that is known to be reachable. Listeners hear of its hold before the piece
 * locks, as they do with inputs. If one of them then changes the game, it stops and returns false.
 */
export function playMove(game: Game, move: number): boolean {
  const core = coreOf(game);
  if (usesHold(move)) {
    const { revision } = core;
    game.act("hold");
    if (coreOf(game) !== core || core.revision > revision + 1) return false;
  }
  const { rotation, centreX, centreY } =
    core.tables.shapes[pieceIndexOf(move) * 4 + rotationOf(move)]!;
  const spin = SPINS[spinIndexOf(move)]!;
  lockAt(core, rotation, leftOf(move) + centreX, bottomOf(move) + centreY, spin);
  return true;
}

function parsePlacement(core: Core, value: unknown): number {
  const given = check.object(value, "placement", KEYS);
  const type = check.oneOf(given.type, "placement.type", PIECE_TYPES);
  const rotation = check.oneOf(given.rotation, "placement.rotation", ROTATIONS);
  const x = check.integer(given.x, "placement.x", -100, 100);
  const y = check.integer(given.y, "placement.y", -100, 100);
  const spin = check.oneOf(given.spin ?? "none", "placement.spin", SPINS);
  const hold = check.boolean(given.hold ?? false, "placement.hold");

  if (core.shape === null) {
    check.fail("placement", core.ending === null ? "no piece is active" : "the game is over");
  }
  const reach = reachOf(core, hold);
  if (reach === null) check.fail("placement.hold", "a hold brings no known, playable piece now");
  const expected = PIECE_TYPES[reach.piece]!;
  if (type !== expected) {
    const which = hold ? "piece that a hold brings" : "active piece";
    check.fail("placement.type", `the ${which} is ${expected}, not ${type}`);
  }
  const move = findMove(core.tables, reach, { rotation, x, y, spin });
  if (move !== undefined) return move | tagFor(reach.piece, hold);
  const other = SPINS.find(
    (it) => findMove(core.tables, reach, { rotation, x, y, spin: it }) !== undefined,
  );
  const where = `${type} in rotation ${rotation} at (${x}, ${y})`;
  if (other) check.fail("placement.spin", `${where} can lock with spin "${other}", not "${spin}"`);
  return check.fail("placement", `no inputs bring ${where} to rest`);
}

/**
 * Every placement that inputs can reach from where the piece is now, tucks and spins included.
 * Time is left out: the piece may shift, turn and soft-drop without limit.
 *
 * Each set of cells is listed once for each spin that it can score. The active piece's placements
 * come first, then those of the piece that a hold would bring, if the player can see it. The order
 * is the same for the same position. The list is empty only while no piece is active.
 *
 * @example
 * ```ts
 * import { Game } from "@x/tetris-engine";
 * import { placements } from "@x/tetris-engine/search";
 *
 * const all = placements(new Game({ pieces: "OI" }));
 * console.log(all.filter(({ hold }) => !hold).length); // => 9
 * console.log(all.filter(({ hold }) => hold).length); // => 17
 * ```
 */
export function placements(game: Game): Placement[] {
  const core = coreOf(game);
  const found: Placement[] = [];
  for (const hold of [false, true]) {
    const reach = reachOf(core, hold);
    if (reach === null) continue;
    const tag = tagFor(reach.piece, hold);
    for (const move of reach.moves) found.push(toPlacement(core.tables, move | tag));
  }
  return found;
}

/**
 * The shortest list of actions that makes a placement, to be passed to {@link Game.act} with no
 * tick between them. It ends in `"hardDrop"`; under rules without one, it leaves the piece at rest
 * for a tick to lock. An I, O, S or Z may arrive in another rotation that has the same cells.
 *
 * @throws {@link TetrisError} `illegal-placement`.
 * @example
 * ```ts
 * import { Game } from "@x/tetris-engine";
 * import { inputsFor } from "@x/tetris-engine/search";
 *
 * const game = new Game({ pieces: "T" });
 * const inputs = inputsFor(game, { type: "T", rotation: 1, x: 3, y: 1 });
 * console.log(inputs.join(" ")); // => rotateCw left hardDrop
 * ```
 */
export function inputsFor(game: Game, placement: PlacementInput): Action[];
/**
 * With `finesse`, the fewest key presses that make a placement: a shift or a soft drop that is held
 * until the piece stops counts as one.
 *
 * @example
 * ```ts
 * import { Game } from "@x/tetris-engine";
 * import { inputsFor } from "@x/tetris-engine/search";
 *
 * const game = new Game({ pieces: "O" });
 * const inputs = inputsFor(game, { type: "O", rotation: 0, x: 0, y: 0 }, { finesse: true });
 * console.log(inputs.join(" ")); // => holdLeft hardDrop
 * ```
 */
export function inputsFor(
  game: Game,
  placement: PlacementInput,
  options: {
    /** Whether a held key counts as one input. The default is false. */
    readonly finesse?: boolean;
  },
): FinesseInput[];
export function inputsFor(game: Game, placement: PlacementInput, options: unknown = {}) {
  const core = coreOf(game);
  const move = parsePlacement(core, placement);
  const { finesse = false } = checkOption.object(options, "options", ["finesse"]);
  return routeTo(core, move, checkOption.boolean(finesse, "finesse"))!;
}

/**
 * Makes a placement at once. It scores and sends events as its inputs would, but earns no drop
 * points, and the next piece is active when it returns. A replay records it.
 *
 * @throws {@link TetrisError} `illegal-placement`, and then the game is unchanged, unless it was a
 * listener of the hold that made it so.
 * @example
 * ```ts
 * import { Game } from "@x/tetris-engine";
 * import { place } from "@x/tetris-engine/search";
 *
 * const game = new Game({ pieces: "I", board: ["....GGGGGG"] });
 * place(game, { type: "I", rotation: 0, x: 1, y: 0 });
 * console.log(game.lines); // => 1
 * ```
 */
export function place(game: Game, placement: PlacementInput): void {
  const move = parsePlacement(coreOf(game), placement);
  if (!playMove(game, move)) place(game, { ...placement, hold: false });
}
