import { formatNumber, listForfeits, sum } from "../report.js";
import type { GameResult } from "./game-result.js";

/** What a run of games came to. */
export interface RunSummary {
  /** How many games were played. */
  readonly games: number;
  /** The mean of their lines. If any was `capped`, the bot's true mean is higher. */
  readonly meanLines: number;
  /** The sample standard deviation over the root of `games`. One game has none. */
  readonly standardError: number | null;
  /** How many were stopped at `maxPieces`. */
  readonly capped: number;
  /** How many an outside bot forfeited. */
  readonly forfeits: number;
  /** Each game, in the order of their seeds. */
  readonly results: readonly GameResult[];
}

export function summarize(results: readonly GameResult[]): RunSummary {
  const games = results.length;
  const meanLines = sum(results.map(({ lines }) => lines)) / games;
  const squares = sum(results.map(({ lines }) => (lines - meanLines) ** 2));
  return {
    games,
    meanLines,
    standardError: games > 1 ? Math.sqrt(squares / (games - 1) / games) : null,
    capped: results.filter(({ ending }) => ending === "capped").length,
    forfeits: results.filter(({ ending }) => ending === "forfeit").length,
    results,
  };
}

/**
 * A run as `tetris bot` prints it.
 *
 * @example
 * ```ts
 * import { formatRun, runGames } from "@x/tetris-arena";
 *
 * const text = formatRun(await runGames({ games: 2, maxPieces: 50 }));
 * console.log(text.split("\n")[0]); // => Games       2
 * ```
 */
export function formatRun(summary: RunSummary): string {
  const { games, meanLines, standardError, capped, results } = summary;
  const lines = results.map((result) => result.lines).sort((a, b) => a - b);
  const error =
    standardError === null ? "" : ` +/- ${formatNumber(standardError, 1)} (standard error)`;
  const cap = results.find(({ ending }) => ending === "capped")?.pieces ?? 0;
  const rows = [
    `Games       ${formatNumber(games)}`,
    `Mean lines  ${formatNumber(meanLines, 1)}${error}`,
    `Range       ${formatNumber(lines[0]!)} to ${formatNumber(lines.at(-1)!)}`,
    `Pieces      ${formatNumber(sum(results.map(({ pieces }) => pieces)))}`,
  ];
  if (capped > 0)
    rows.push(`Capped      ${formatNumber(capped)}, still alive at ${formatNumber(cap)} pieces`);
  const forfeits = results.flatMap(({ seed, pieces, forfeit }) =>
    forfeit ? [{ where: `seed ${seed}, piece ${pieces + 1}`, forfeit }] : [],
  );
  return `${[...rows, ...listForfeits(forfeits)].join("\n")}\n`;
}
