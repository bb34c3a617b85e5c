import {
  bottomOf,
  lastMoveOf,
  leftOf,
  packMove,
  pieceIndexOf,
  rotationOf,
  usesHold,
  withoutSpin,
} from "../movegen/move.js";
import type { Action } from "../play/actions.js";
import type { Core } from "../play/core.js";
import { act } from "../play/moves.js";
import { spinOf } from "../play/spin.js";
import { SPINS } from "../rules/pieces.js";
import { activeStart, canonical } from "./reach.js";

/** A key press: an action, or Left, Right or Soft drop held down until the piece stops. */
export type FinesseInput = Action | "holdLeft" | "holdRight" | "holdSoftDrop";

/** Of routes that are equally short, this order picks one that turns first and drops last. */
const TAPS: readonly Action[] = ["rotateCw", "rotateCcw", "rotate180", "left", "right", "softDrop"];
const PRESSES: readonly FinesseInput[] = [...TAPS, "holdLeft", "holdRight", "holdSoftDrop"];
const REPEATED = { holdLeft: "left", holdRight: "right", holdSoftDrop: "softDrop" } as const;

const isHeld = (input: FinesseInput): input is keyof typeof REPEATED =>
  input === "holdLeft" || input === "holdRight" || input === "holdSoftDrop";

function press(core: Core, input: FinesseInput): boolean {
  if (!isHeld(input)) return act(core, input);
  const moved = act(core, REPEATED[input]);
  while (act(core, REPEATED[input]));
  return moved;
}

interface Visit {
  /** Where the piece is, packed as a start. */
  readonly position: number;
  readonly input: FinesseInput | null;
  readonly previous: Visit | null;
}

function inputsTo(last: Visit): FinesseInput[] {
  const inputs: FinesseInput[] = [];
  for (let visit = last; visit.previous; visit = visit.previous) inputs.push(visit.input!);
  return inputs.reverse();
}

function drop({ rules }: Core, rows: number, finesse: boolean): FinesseInput[] {
  if (rules.hardDrop) return ["hardDrop"];
  return finesse && rows > 1 ? ["holdSoftDrop"] : Array.from({ length: rows }, () => "softDrop");
}

/**
 * The shortest inputs that make a cursor's move, or null if none do. It is a breadth-first search
 * in which a copy of the game takes each step, so a route can't disagree with the engine.
 */
export function routeTo(game: Core, move: number, finesse: false): Action[] | null;
export function routeTo(game: Core, move: number, finesse: boolean): FinesseInput[] | null;
export function routeTo(game: Core, move: number, finesse: boolean): FinesseInput[] | null {
  const core = game.clone();
  const { field, tables, rules } = core;
  const piece = pieceIndexOf(move);
  const opening: Action[] = usesHold(move) && !core.holdUsed ? ["hold"] : [];
  if (opening.length > 0 && !act(core, "hold")) return null;
  if (core.shape?.piece !== piece) return null;
  const goal = canonical(tables, piece, move);

  const keyOf = (position: number) => (rules.spins ? position : withoutSpin(position));
  const visits: Visit[] = [{ position: activeStart(core), input: null, previous: null }];
  const seen = new Set([keyOf(activeStart(core))]);
  for (const visit of visits) {
    const { position } = visit;
    const shape = tables.shapes[piece * 4 + rotationOf(position)]!;
    const [left, bottom] = [leftOf(position), bottomOf(position)];
    const moveThere = () => {
      core.shape = shape;
      core.left = left;
      core.bottom = bottom;
      core.lastMove = lastMoveOf(position);
    };
    moveThere();
    const landing = field.landing(shape, left, bottom);
    const spin = SPINS.indexOf(landing === bottom ? spinOf(core, shape) : "none");
    if (canonical(tables, piece, packMove(shape.rotation, left, landing, spin)) === goal) {
      return [...opening, ...inputsTo(visit), ...drop(core, bottom - landing, finesse)];
    }
    for (const input of finesse ? PRESSES : TAPS) {
      if (!press(core, input)) continue;
      const next = activeStart(core);
      if (!seen.has(keyOf(next))) visits.push({ position: next, input, previous: visit });
      seen.add(keyOf(next));
      moveThere();
    }
  }
  return null;
}
