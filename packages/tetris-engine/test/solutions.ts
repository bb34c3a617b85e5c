// The slow, obvious search that the solver is held to, with nothing but a game's public methods.
import { Game } from "../src/index.js";
import { place, placements } from "../src/search/index.js";

function gameOf({ board, queue, held, holdUsed, rules, endAfterPieces }) {
  const options = { board, rules, endAfterPieces, seed: 1 };
  if (!holdUsed) return new Game({ ...options, held, pieces: queue });
  const game = new Game({ ...options, pieces: held + queue });
  game.act("hold");
  return game;
}

/** Plays a solution on a game. Returns the lines that it cleared, or 0 if cells are left. */
export function playOut(puzzle, solution) {
  const game = gameOf(puzzle);
  for (const placement of solution) place(game, placement);
  return /^\.*$/.test(game.rows().join("")) ? game.lines : 0;
}

export const keyOfSolution = (solution) =>
  solution.map(({ type, cells }) => `${type} ${cells.toSorted().join(" ")}`).join("; ");

/** The keys of all of a puzzle's solutions. */
export function plainSolutions(puzzle) {
  const found = new Set();
  const search = (game, played) => {
    if (game.lines === puzzle.lines) found.add(keyOfSolution(played));
    for (const placement of placements(game)) {
      if (placement.hold && !puzzle.hold) continue;
      if (placement.cells.some(([, y]) => y >= puzzle.lines - game.lines)) continue;
      const next = game.clone();
      place(next, placement);
      search(next, [...played, placement]);
    }
  };
  search(gameOf({ ...puzzle, endAfterPieces: true }), []);
  return [...found];
}
