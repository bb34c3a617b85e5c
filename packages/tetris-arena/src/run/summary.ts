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

const sum = (values: readonly number[]) => values.reduce((total, value) => total + value, 0);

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

const MAX_FORFEITS_SHOWN = 5;

const format = (value: number, digits = 0) =>
  value.toLocaleString("en-US", { minimumFractionDigits: digits, maximumFractionDigits: digits });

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
  const { games, meanLines, standardError, capped, forfeits, results } = summary;
  const lines = results.map((result) => result.lines).sort((a, b) => a - b);
  const error = standardError === null ? "" : ` +/- ${format(standardError, 1)} (standard error)`;
  const cap = results.find(({ ending }) => ending === "capped")?.pieces ?? 0;
  const rows = [
    `Games       ${format(games)}`,
    `Mean lines  ${format(meanLines, 1)}${error}`,
    `Range       ${format(lines[0]!)} to ${format(lines.at(-1)!)}`,
    `Pieces      ${format(sum(results.map(({ pieces }) => pieces)))}`,
  ];
  if (capped > 0) rows.push(`Capped      ${format(capped)}, still alive at ${format(cap)} pieces`);
  if (forfeits > 0) rows.push(`Forfeits    ${format(forfeits)}`);
  const shown = results.filter(({ forfeit }) => forfeit).slice(0, MAX_FORFEITS_SHOWN);
  for (const { seed, pieces, forfeit } of shown) {
    rows.push(`  seed ${seed}, piece ${pieces + 1}: ${forfeit!.reason}: ${forfeit!.message}`);
  }
  if (forfeits > shown.length) rows.push(`  and ${format(forfeits - shown.length)} more`);
  return `${rows.join("\n")}\n`;
}
