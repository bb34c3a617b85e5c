import { legacyHookDecode } from "@exodus/bytes/encoding-lite.js";
import type { SolveReportOptions } from "@x/tetris-engine/solve";
import type { Command } from "commander";
import { printJson, readInput, showProgress } from "../io.js";
import { type Context, examples, integer } from "../program.js";

type Flags = Omit<SolveReportOptions, "board"> & { json?: true };

const MAX_BYTES = 200_000;
const FUMEN = /[vmdD]\d{3}(@|%40)/;
const EXAMPLES = examples(
  "tetris solve board.txt --pattern '*p7'",
  "tetris solve board.txt --pattern 'T,[^T]p4' --lines 6 --json",
  "tetris solve v115@9gE8DeG8CeH8BeG8CeA8JeAgH --pattern TIOJ",
);

/** Adds `tetris solve`. */
export function addSolveCommand(program: Command, { io }: Context): void {
  const solve = program
    .command("solve")
    .description("Find perfect clears, and the chance of one for a pattern of queues.")
    .argument("<board>", "a fumen, or a file (- for stdin) with one or with rows like XXXX......")
    .requiredOption("--pattern <queues>", "such as TIOL or *p7; at most 5,000,000 queues")
    .option("--lines <n>", "how many lines to clear", integer(1, 12), 4)
    .option("--no-hold", "play the pieces in order")
    .option(
      "--solutions <n>",
      "how many to draw, for the first queue with any",
      integer(0, 1000),
      3,
    )
    .option("--json", "print the result as JSON, with every queue that fails")
    .addHelpText("after", EXAMPLES);

  solve.action(async (source: string, { json, ...flags }: Flags) => {
    if ("rules" in program.opts()) solve.error("error: --rules is not an option of solve");
    const { formatSolveReport, solveReport } = await import("@x/tetris-engine/solve");
    const board = FUMEN.test(source)
      ? source
      : legacyHookDecode(await readInput(io, source, MAX_BYTES));
    const onProgress = (done: number, total: number) =>
      showProgress(io, `${done} of ${total} queues`);
    let report;
    try {
      report = solveReport({ ...flags, board, onProgress });
    } finally {
      showProgress(io, "");
    }
    if (json) printJson(io, report);
    else io.stdout.write(formatSolveReport(report));
  });
}
