import { SPRT_BOUND, type SprtResult } from "../standings/sprt.js";
import type { Standing } from "../standings/tally.js";
import { textTable } from "../text-table.js";
import { count, oneLine, repeatsNote, signed } from "../wording.js";
import type { MatchResult } from "./run-match.js";

const HEADINGS = ["Player", "Wins", "Draws", "Losses", "Ejections", "Elo", "95% interval"];

const figure = (elo: number | null, unbounded: string) => (elo === null ? unbounded : signed(elo));

function cells({ name, wins, draws, losses, ejections, elo }: Standing): string[] {
  return [
    oneLine(name),
    ...[wins, draws, losses, ejections].map(String),
    figure(elo.difference, wins > 0 ? "+inf" : losses > 0 ? "-inf" : "-"),
    `${figure(elo.low, "-inf")} to ${figure(elo.high, "+inf")}`,
  ];
}

function sprtVerdict({ elo0, elo1, verdict }: SprtResult, name: string): string {
  if (verdict === "H1") return `H1 accepted: ${name} leads by more than ${elo0} Elo.`;
  if (verdict === "H0") return `H0 accepted: ${name} doesn't lead by as much as ${elo1} Elo.`;
  return "The sequential test is undecided.";
}

const sprtNote = ({ elo0, elo1, llr }: SprtResult) =>
  `SPRT of ${elo0} against ${elo1}: LLR ${llr.toFixed(2)}, bounds ±${SPRT_BOUND.toFixed(2)}.`;

function verdict({ games, players, sprt, interrupted }: MatchResult): string {
  const names = (standings: Standing[]) => standings.map(({ name }) => name).join(", ");
  const absent = players.filter(({ ejections }) => ejections === games && games > 0);
  if (absent.length > 0) return `No verdict: every game ejected ${names(absent)}.`;
  if (sprt) return sprtVerdict(sprt, players[0]!.name);
  // Stopping when the figures look good finds differences that aren't there.
  if (interrupted) return "Interrupted, so there is no verdict.";
  const stronger = players.filter(({ elo }) => (elo.low ?? 0) > 0);
  if (stronger.length === 0) return "Too close to call at 95% confidence.";
  const field = players.length > 2 ? " than the field" : "";
  return `Stronger${field}, with 95% confidence: ${names(stronger)}.`;
}

function ejectionLines({ name, firstEjection, ejectionCommand }: Standing): string[] {
  if (firstEjection === null) return [];
  const command = ejectionCommand === undefined ? [] : [`  To see it: ${ejectionCommand}`];
  return [`${name} was first ejected in ${firstEjection}`, ...command];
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
  const { games, seed, players, sprt, repeats } = result;
  const notes = [
    `${count(games, "game")}, seed ${seed}. ${verdict(result)}`,
    ...(sprt ? [sprtNote(sprt)] : []),
    ...(repeats ? [repeatsNote(repeats)] : []),
    ...players.flatMap(ejectionLines),
  ];
  return [...textTable([HEADINGS, ...players.map(cells)], 0), "", ...notes.map(oneLine)].join("\n");
}
