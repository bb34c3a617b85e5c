import { oneLine } from "../one-line.js";
import type { MatchResult } from "./run-match.js";
import type { Standing } from "./tally.js";

const HEADINGS = ["Player", "Wins", "Draws", "Losses", "Ejections", "Elo", "95% interval"];

function signed(elo: number | null, unbounded: string): string {
  if (elo === null) return unbounded;
  const whole = Number(elo.toFixed(0));
  return whole > 0 ? `+${whole}` : String(whole);
}

function cells({ name, wins, draws, losses, ejections, elo }: Standing): string[] {
  return [
    oneLine(name),
    ...[wins, draws, losses, ejections].map(String),
    signed(elo.difference, wins > 0 ? "+inf" : "-inf"),
    `${signed(elo.low, "-inf")} to ${signed(elo.high, "+inf")}`,
  ];
}

function verdict({ players }: MatchResult): string {
  const stronger = players.filter(({ elo }) => (elo.low ?? 0) > 0).map(({ name }) => oneLine(name));
  if (stronger.length === 0) return "Too close to call at 95% confidence.";
  const field = players.length > 2 ? " than the field" : "";
  return `Stronger${field}, with 95% confidence: ${stronger.join(", ")}.`;
}

/**
 * A match's result as a table, with what it shows and why players were ejected.
 *
 * @example
 * ```ts
 * import { formatMatch, runMatch } from "@x/fish-arena";
 *
 * console.log(formatMatch(await runMatch({ players: ["greedy", "random"], games: 20 })));
 * ```
 */
export function formatMatch(result: MatchResult): string {
  const rows = [HEADINGS, ...result.players.map(cells)];
  const widths = HEADINGS.map((_, column) => Math.max(...rows.map((row) => row[column]!.length)));
  const align = (cell: string, column: number) =>
    column === 0 ? cell.padEnd(widths[column]!) : cell.padStart(widths[column]!);
  const ejections = result.players.flatMap(({ name, firstEjection }) =>
    firstEjection === null ? [] : [oneLine(`${name} was first ejected in ${firstEjection}`)],
  );
  return [
    ...rows.map((row) => row.map(align).join("  ")),
    "",
    `${result.games} ${result.games === 1 ? "game" : "games"}, seed ${result.seed}. ${verdict(result)}`,
    ...ejections,
  ].join("\n");
}
