import { expect, test } from "vitest";
import { drawSvg } from "../src/draw/index.js";
import { createTree, seededRandom, tryAction } from "../src/index.js";
import { scatter } from "./states.js";

// After a change to the drawing, `vitest --update` draws the picture again.
test("the picture in the docs is what drawSvg draws", async () => {
  const random = seededRandom(2);
  let tree = createTree(scatter({ rows: 8, columns: 5, penguins: [2, 2, 2, 2], seed: 4 }));
  let lastMove;
  for (let ply = 0; ply < 6; ply++) {
    const longMoves = tree.moves.filter(([from, to]) => Math.abs(from[1] - to[1]) > 0);
    lastMove = longMoves[random(longMoves.length)] ?? tree.actions[0];
    tree = tryAction(tree, lastMove).tree;
  }
  const svg = drawSvg(tree.state, { lastMove });
  await expect(svg).toMatchFileSnapshot("../../../docs/images/fish.svg");
});
