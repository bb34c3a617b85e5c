// The live heap while ten million nodes of a tree are scanned with its root held. Needs --expose-gc.
import { createTree } from "@x/fish-tree";
import { opening } from "./opening.js";

const NODES = 10_000_000;
const NODES_PER_READING = 2_000_000;
const DEPTH = 6;

const readings = [];
let nodes = 0;

function read() {
  globalThis.gc();
  readings.push({ nodes, "live heap, kB": Math.round(process.memoryUsage().heapUsed / 1000) });
}

function scan(tree, depth) {
  for (const [, child] of tree.children()) {
    if (nodes === NODES) return;
    if (++nodes % NODES_PER_READING === 0) read();
    if (depth > 1) scan(child, depth - 1);
  }
}

const root = createTree(opening({ rows: 15, columns: 4 }));
read();
scan(root, DEPTH);
console.table(readings);
