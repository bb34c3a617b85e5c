// A move is packed as in `src/movegen/move.ts`.

// A start is packed as a move is, with how the piece got there in place of the spin.
export const NOT_TURNED = 0;
export const TURNED = 1;
export const TURNED_BY_FIFTH_TEST = 2;

export function leftOf(move: i32): i32 {
  return move & 31;
}

export function bottomOf(move: i32): i32 {
  return (move >> 5) & 63;
}

export function rotationOf(move: i32): i32 {
  return (move >> 11) & 3;
}
