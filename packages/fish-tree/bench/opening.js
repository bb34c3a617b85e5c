import { createState, freeTiles, randomBoard, seededRandom, tryPlace } from "@x/fish-tree";

/** Two players with four penguins each, on random tiles of a board with no holes. */
export function opening(size) {
  const random = seededRandom(1);
  let state = createState(randomBoard({ ...size, maxFish: 3, seed: 1 }), 2);
  for (let penguin = 0; penguin < 8; penguin++) {
    const tiles = freeTiles(state);
    state = tryPlace(state, tiles[random(tiles.length)]).state;
  }
  return state;
}
