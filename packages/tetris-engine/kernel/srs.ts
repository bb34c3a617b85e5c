// The quarter turns of SRS, which most searches use. They are the same sums as in `turns.ts`, but
// with every kick a constant, so a view is a shuffle and a shift of registers, and not three loads.
import {
  BAND,
  down1,
  down2,
  down3,
  leftBy,
  or,
  PLANE,
  rightBy,
  up1,
  up2,
  up3,
  without,
} from "./bands";
import { REACHED } from "./tables";

const FROM_0: usize = REACHED;
const FROM_R: usize = REACHED + PLANE;
const FROM_2: usize = REACHED + 2 * PLANE;
const FROM_L: usize = REACHED + 3 * PLANE;

/** These must be inlined for their constants to fold, and only a method can ask for that. */
class Srs {
  /** A band of a plane, moved by up to three rows and columns. */
  @inline static view(band: usize, dx: i32, dy: i32): v128 {
    let set = v128.load(band);
    if (dy == -3) set = down3(set, v128.load(band, BAND));
    else if (dy == -2) set = down2(set, v128.load(band, BAND));
    else if (dy == -1) set = down1(set, v128.load(band, BAND));
    else if (dy == 1) set = up1(set, v128.load(band - BAND));
    else if (dy == 2) set = up2(set, v128.load(band - BAND));
    else if (dy == 3) set = up3(set, v128.load(band - BAND));
    return dx == 0 ? set : dx > 0 ? rightBy(set, dx) : leftBy(set, -dx);
  }

  /** Where a turn lands, given how its first test moves the corner, and what each kick adds. */
  // prettier-ignore
  @inline static turn(
    from: usize, fits: usize, x: i32, y: i32,
    x1: i32, y1: i32, x2: i32, y2: i32, x3: i32, y3: i32, x4: i32, y4: i32,
  ): v128 {
    const first = Srs.view(from, x, y);
    const second = without(Srs.view(from, x + x1, y + y1), Srs.view(fits, x1, y1));
    const third = without(
      Srs.view(from, x + x2, y + y2),
      or(Srs.view(fits, x2, y2), Srs.view(fits, x2 - x1, y2 - y1)),
    );
    const fourth = without(
      without(Srs.view(from, x + x3, y + y3), Srs.view(fits, x3, y3)),
      or(Srs.view(fits, x3 - x1, y3 - y1), Srs.view(fits, x3 - x2, y3 - y2)),
    );
    const fifth = without(
      without(Srs.view(from, x + x4, y + y4), Srs.view(fits, x4, y4)),
      or(
        or(Srs.view(fits, x4 - x1, y4 - y1), Srs.view(fits, x4 - x2, y4 - y2)),
        Srs.view(fits, x4 - x3, y4 - y3),
      ),
    );
    return or(or(or(first, second), or(third, fourth)), fifth);
  }
}

// Each of these gives where the two turns into a rotation lead, if the piece fits there. They are
// used only for rules whose kicks are these, and property tests hold them to the JavaScript tables.

export function commonInto0(fits: usize, at: i32): v128 {
  return or(
    Srs.turn(FROM_L + at, fits + at, 0, 1, -1, 0, -1, -1, 0, 2, -1, 2),
    Srs.turn(FROM_R + at, fits + at, -1, 1, 1, 0, 1, -1, 0, 2, 1, 2),
  );
}

export function commonIntoR(fits: usize, at: i32): v128 {
  return or(
    Srs.turn(FROM_0 + at, fits + at, 1, -1, -1, 0, -1, 1, 0, -2, -1, -2),
    Srs.turn(FROM_2 + at, fits + at, 1, 0, -1, 0, -1, 1, 0, -2, -1, -2),
  );
}

export function commonInto2(fits: usize, at: i32): v128 {
  return or(
    Srs.turn(FROM_R + at, fits + at, -1, 0, 1, 0, 1, -1, 0, 2, 1, 2),
    Srs.turn(FROM_L + at, fits + at, 0, 0, -1, 0, -1, -1, 0, 2, -1, 2),
  );
}

export function commonIntoL(fits: usize, at: i32): v128 {
  return or(
    Srs.turn(FROM_2 + at, fits + at, 0, 0, 1, 0, 1, 1, 0, -2, 1, -2),
    Srs.turn(FROM_0 + at, fits + at, 0, -1, 1, 0, 1, 1, 0, -2, 1, -2),
  );
}

export function iInto0(fits: usize, at: i32): v128 {
  return or(
    Srs.turn(FROM_L + at, fits + at, -1, 2, 1, 0, -2, 0, 1, -2, -2, 1),
    Srs.turn(FROM_R + at, fits + at, -2, 2, 2, 0, -1, 0, 2, 1, -1, -2),
  );
}

export function iIntoR(fits: usize, at: i32): v128 {
  return or(
    Srs.turn(FROM_0 + at, fits + at, 2, -2, -2, 0, 1, 0, -2, -1, 1, 2),
    Srs.turn(FROM_2 + at, fits + at, 2, -1, 1, 0, -2, 0, 1, -2, -2, 1),
  );
}

export function iInto2(fits: usize, at: i32): v128 {
  return or(
    Srs.turn(FROM_R + at, fits + at, -2, 1, -1, 0, 2, 0, -1, 2, 2, -1),
    Srs.turn(FROM_L + at, fits + at, -1, 1, -2, 0, 1, 0, -2, -1, 1, 2),
  );
}

export function iIntoL(fits: usize, at: i32): v128 {
  return or(
    Srs.turn(FROM_2 + at, fits + at, 1, -1, 2, 0, -1, 0, 2, 1, -1, -2),
    Srs.turn(FROM_0 + at, fits + at, 1, -2, -1, 0, 2, 0, -1, 2, 2, -1),
  );
}
