export const FULL_GAME = 4;

/** Seats two or more entrants in order, in fours. One left over turns the last five into 3 + 2. */
export function allocate<T>(entrants: readonly T[]): T[][] {
  const games: T[][] = [];
  for (let next = 0; next < entrants.length;) {
    const size = entrants.length - next === FULL_GAME + 1 ? FULL_GAME - 1 : FULL_GAME;
    games.push(entrants.slice(next, next + size));
    next += size;
  }
  return games;
}
