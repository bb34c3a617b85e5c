import type { Action } from "../play/actions.js";
import type { Core } from "../play/core.js";
import { act } from "../play/moves.js";
import { spinOf } from "../play/spin.js";
import { SPINS } from "../rules/pieces.js";
import { packMove, type Start } from "./move.js";
import { activeStart, canonical } from "./reach.js";

/** Of routes that are equally short, this order picks one that turns first and drops last. */
const STEPS: readonly Action[] = [
  "rotateCw",
  "rotateCcw",
  "rotate180",
  "left",
  "right",
  "softDrop",
];

interface Visit {
  readonly position: Start;
  readonly action: Action | null;
  readonly previous: Visit | null;
}

const drops = (rows: number) => Array.from({ length: rows }, (): Action => "softDrop");

function actionsTo(last: Visit): Action[] {
  const actions: Action[] = [];
  for (let visit = last; visit.previous; visit = visit.previous) actions.push(visit.action!);
  return actions.reverse();
}

/**
 * The shortest inputs that make a move, or null if none do. It is a breadth-first search in which a
 * copy of the game takes each step, so a route can't disagree with the engine.
 */
export function routeTo(game: Core, hold: boolean, piece: number, move: number): Action[] | null {
  const core = game.clone();
  const { field, tables, rules } = core;
  if (hold && !act(core, "hold")) return null;
  const position = activeStart(core);
  if (position?.shape.piece !== piece) return null;
  const goal = canonical(tables, piece, move);

  const keyOf = ({ shape, left, bottom, lastMove }: Start) =>
    packMove(shape.rotation, left, bottom, rules.spins ? lastMove : 0);
  const seen = new Set([keyOf(position)]);
  const visits: Visit[] = [{ position, action: null, previous: null }];
  for (const visit of visits) {
    const { shape, left, bottom, lastMove } = visit.position;
    const moveThere = () => {
      core.shape = shape;
      core.left = left;
      core.bottom = bottom;
      core.lastMove = lastMove;
    };
    moveThere();
    const landing = field.landing(shape, left, bottom);
    const spin = SPINS.indexOf(landing === bottom ? spinOf(core, shape) : "none");
    if (canonical(tables, piece, packMove(shape.rotation, left, landing, spin)) === goal) {
      const ending: Action[] = rules.hardDrop ? ["hardDrop"] : drops(bottom - landing);
      return [...(hold ? (["hold"] as const) : []), ...actionsTo(visit), ...ending];
    }
    for (const action of STEPS) {
      if (!act(core, action)) continue;
      const next = activeStart(core)!;
      if (!seen.has(keyOf(next))) visits.push({ position: next, action, previous: visit });
      seen.add(keyOf(next));
      moveThere();
    }
  }
  return null;
}
