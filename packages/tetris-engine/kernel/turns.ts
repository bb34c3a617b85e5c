// Turns under any rule set, from the views in its tables.
import { leftBy, none, or, without } from "./bands";
import { margin, RECORD, Shape, Turn, View } from "./tables";

function look(record: usize, at: i32): v128 {
  const view = changetype<View>(record);
  return i16x8.mul(v128.load(view.plane + at), view.factor);
}

/** Where one test of a turn leads from the reached positions, if the piece fits there, as a view. */
export function landingsOf(turn: usize, test: i32, at: i32): v128 {
  const source = turn + (1 + (test * (test + 1)) / 2) * RECORD;
  let landings = look(source, at);
  // This is written out so that, for a constant `test`, it compiles to no branch.
  if (test > 0) landings = without(landings, look(source + RECORD, at));
  if (test > 1) landings = without(landings, look(source + 2 * RECORD, at));
  if (test > 2) landings = without(landings, look(source + 3 * RECORD, at));
  if (test > 3) landings = without(landings, look(source + 4 * RECORD, at));
  if (test <= 4) return landings;
  for (let earlier = 5; earlier <= test; earlier++) {
    landings = without(landings, look(source + earlier * RECORD, at));
  }
  return landings;
}

/** Where all the tests of a turn but the fifth lead, as a view. */
export function landingsOfOthers(turn: usize, at: i32): v128 {
  let landings = or(landingsOf(turn, 0, at), landingsOf(turn, 1, at));
  landings = or(landings, or(landingsOf(turn, 2, at), landingsOf(turn, 3, at)));
  for (let test = 5; test < changetype<Turn>(turn).tests; test++) {
    landings = or(landings, landingsOf(turn, test, at));
  }
  return landings;
}

/** Where turns into a rotation lead from the reached positions, if the piece fits there. */
export function turnsInto(shape: Shape, at: i32): v128 {
  let landings = none();
  for (let turn = shape.turns; turn < shape.turnsEnd; turn = changetype<Turn>(turn).end) {
    landings = or(landings, or(landingsOfOthers(turn, at), landingsOf(turn, 4, at)));
  }
  return leftBy(landings, margin());
}
