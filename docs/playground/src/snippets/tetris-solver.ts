import { solveReport } from "@x/tetris-engine/solve";

const { solved, total, solutions } = solveReport({
  board: "XXXXXX....\nXXXXXX....",
  pattern: "*p3",
  lines: 2,
});
console.log(solved, total, solutions[0]?.drawing);
