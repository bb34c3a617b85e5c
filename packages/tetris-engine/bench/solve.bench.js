// The time to find the rate of perfect clears over all 5,040 orders of a bag. Set SFINDER to the path
// of solution-finder's jar to time its search on one thread too. Each run of either is a new process,
// so both times include their compilers' warming up, and neither includes starting the runtime.
import { execFileSync } from "node:child_process";
import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join, resolve } from "node:path";
import { fileURLToPath } from "node:url";
import { formatFumen } from "@x/tetris-engine/fumen";
import { perfectClearRate } from "@x/tetris-engine/solve";

const PATTERN = "*p7";
const TARGET = 3;
// The counts are solution-finder's.
const CASES = [
  { board: "GGGG...... GGGG...... GGGG...... GGGG......", solved: 5040 },
  { board: "GG........ GG........ GGG......G GGGGGGG..G GGGGGG...G GGGGGGG.GG", solved: 5038 },
  { board: "G......... G.GG...... GGGG.G.... GGGGGGG...", solved: 3272 },
];

function ours(board) {
  const report = execFileSync(process.execPath, [fileURLToPath(import.meta.url), ...board]);
  return JSON.parse(report);
}

function solutionFinder(board) {
  const cwd = mkdtempSync(join(tmpdir(), "sfinder-"));
  const flags = ["-t", formatFumen([{ board }]), "-c", board.length, "-p", PATTERN, "-th", 1];
  try {
    const command = ["-jar", resolve(process.env.SFINDER), "percent", ...flags.map(String)];
    const report = execFileSync("java", command, { cwd, encoding: "utf8" });
    const [, solved] = /success = [\d.]+% \((\d+)\//.exec(report);
    const [, ms] = /avg\.time = (\d+) ms/.exec(report);
    return { solved: Number(solved), ms: Number(ms) };
  } finally {
    rmSync(cwd, { recursive: true });
  }
}

function compare({ board: rows, solved }) {
  const board = rows.split(" ");
  const own = ours(board);
  const row = { lines: board.length, solved: own.solved, ms: Math.round(own.ms) };
  if (own.solved !== solved) process.exitCode = 1;
  if (!process.env.SFINDER) return row;
  const peer = solutionFinder(board);
  if (peer.solved !== solved || peer.ms < TARGET * own.ms) process.exitCode = 1;
  return { ...row, "solution-finder's ms": peer.ms, times: Number((peer.ms / own.ms).toFixed(1)) };
}

const board = process.argv.slice(2);
if (board.length > 0) {
  const start = performance.now();
  const { solved } = perfectClearRate({ board, lines: board.length, pattern: PATTERN });
  console.log(JSON.stringify({ solved, ms: performance.now() - start }));
} else {
  console.table(CASES.map(compare));
  if (!process.env.SFINDER) console.log("Set SFINDER to solution-finder's jar to compare with it.");
}
