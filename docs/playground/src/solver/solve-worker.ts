import { TetrisError } from "@x/tetris-engine";
import { type SolveReport, solveReport, type SolveReportOptions } from "@x/tetris-engine/solve";

export type Reply =
  | { readonly done: number; readonly total: number }
  | { readonly report: SolveReport }
  | { readonly refusal: string };

const FAILURES_SENT = 40;
const PROGRESS_GAP_MS = 100;

const reply = (message: Reply) => postMessage(message);
let progressAt = -Infinity;

function onProgress(done: number, total: number): void {
  if (performance.now() - progressAt < PROGRESS_GAP_MS) return;
  progressAt = performance.now();
  reply({ done, total });
}

addEventListener("message", ({ data }: MessageEvent<SolveReportOptions>) => {
  try {
    const report = solveReport({ ...data, onProgress });
    reply({ report: { ...report, failures: report.failures.slice(0, FAILURES_SENT) } });
  } catch (error) {
    if (!(error instanceof TetrisError)) throw error;
    reply({ refusal: error.message });
  }
});
