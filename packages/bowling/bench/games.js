// The same league-like games for every benchmark: about a third of racks are strikes.
import { newGame, nextBall, roll } from "@x/bowling";

export function sampleGames(count) {
  let state = 1;
  const random = (bound) => {
    state = (Math.imul(state, 1664525) + 1013904223) >>> 0;
    return Math.floor((state / 2 ** 32) * bound);
  };
  return Array.from({ length: count }, () => {
    let game = newGame();
    for (let next; (next = nextBall(game));) {
      game = roll(game, random(3) === 0 ? next.pinsLeft : random(next.pinsLeft + 1));
    }
    return game;
  });
}
