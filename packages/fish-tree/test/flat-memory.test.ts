import { execFileSync } from "node:child_process";
import { expect, test } from "vitest";

const SCAN = `
  import { createTree, uniformBoard } from "${new URL("../dist/index.js", import.meta.url)}";
  const root = createTree({
    players: [
      { color: "red", score: 0, places: [[0, 0], [5, 1], [9, 3], [14, 0]] },
      { color: "white", score: 0, places: [[2, 3], [7, 2], [10, 0], [13, 2]] },
    ],
    board: uniformBoard({ rows: 15, columns: 4 }),
  });
  let nodes = 0;
  const visit = (tree, depth) => {
    for (const [, child] of tree.children()) {
      if (nodes === 1e7) return;
      nodes++;
      if (depth > 1) visit(child, depth - 1);
    }
  };
  visit(root, 6);
  console.log(nodes, root.isOver);
`;

// Keeping even four bytes of each node would overflow this heap.
test("ten million nodes are scanned in a 24 MiB heap, with the root held", () => {
  const flags = ["--max-old-space-size=24", "--input-type=module", "--eval", SCAN];
  const env = { ...process.env, FORCE_COLOR: "0" };
  expect(execFileSync(process.execPath, flags, { encoding: "utf8", env })).toBe("10000000 false\n");
}, 300_000);
