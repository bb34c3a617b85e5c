import { createTree } from "@x/fish-tree";

const tree = createTree({
  players: [{ color: "red", score: 0, places: [[0, 0]] }],
  board: [[3], [1], [2]],
});
for (const [action, child] of tree.children()) {
  console.log(action, child.state, child.isOver);
}
