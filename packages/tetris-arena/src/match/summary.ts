import { formatNumber, listForfeits, sum } from "../report.js";
import type { MatchGame } from "./match-game.js";

/** How one bot did in a match. */
export interface MatchPlayer {
  /** The bot, as it was given. */
  readonly name: string;
  /** The games that it won. */
  readonly wins: number;
  /** The games that nobody won. */
  readonly draws: number;
  /** The games that it lost, forfeits included. */
  readonly losses: number;
  /** The games that it forfeited. */
  readonly forfeits: number;
  /** Its rows of attack before cancelling, over its pieces. */
  readonly attackPerPiece: number;
  /** Its share of the points, from 0 to 1, with a draw as half a win. */
  readonly score: number;
  /** Wilson's 95% interval for that share. Draws make it err on the wide side. */
  readonly interval: readonly [low: number, high: number];
}

/** What a match came to. */
export interface MatchSummary {
  /** How many games were played. */
  readonly games: number;
  /** How many were stopped at `maxPieces`, and drawn. */
  readonly capped: number;
  /** The two bots, in the order they were given. */
  readonly players: readonly MatchPlayer[];
  /** Each game, in the order of their seeds. */
  readonly results: readonly MatchGame[];
}

const Z_95 = 1.959964;

function wilsonInterval(share: number, games: number): [number, number] {
  const prior = Z_95 ** 2 / games;
  const centre = (share + prior / 2) / (1 + prior);
  const margin = Math.sqrt(prior * share * (1 - share) + prior ** 2 / 4) / (1 + prior);
  return [Math.max(centre - margin, 0), Math.min(centre + margin, 1)];
}

export function summarizeMatch(
  names: readonly string[],
  results: readonly MatchGame[],
): MatchSummary {
  const games = results.length;
  const count = (test: (game: MatchGame) => boolean) => results.filter(test).length;
  const draws = count(({ winner }) => winner === null);
  const players = names.map((name, seat) => {
    const wins = count(({ winner }) => winner === seat);
    const pieces = sum(results.map((game) => game.pieces[seat]!));
    const score = (wins + draws / 2) / games;
    return {
      name,
      wins,
      draws,
      losses: games - wins - draws,
      forfeits: count(({ winner, forfeit }) => forfeit !== null && winner !== seat),
      attackPerPiece: sum(results.map((game) => game.attack[seat]!)) / Math.max(pieces, 1),
      score,
      interval: wilsonInterval(score, games),
    };
  });
  return { games, capped: count(({ ending }) => ending === "capped"), players, results };
}

const percent = (share: number) => `${formatNumber(100 * share, 1)}%`;

/** A command may hold anything, and must not drive the terminal. */
const printable = (name: string) => name.replace(/[\p{C}\p{Zl}\p{Zp}]/gu, "?");

function verdictOf({ players }: MatchSummary): string {
  const leader = players.findIndex(({ interval }) => interval[0] > 0.5);
  if (leader < 0) return "These games don't show that either is stronger.";
  const { wins, draws, losses } = players[leader]!;
  const { forfeits } = players[1 - leader]!;
  const played = wins + draws + losses - forfeits;
  const isEarned =
    played > 0 && wilsonInterval((wins - forfeits + draws / 2) / played, played)[0] > 0.5;
  return `Bot ${leader + 1} is ${isEarned ? "stronger" : "ahead, but its lead rests on forfeits"}.`;
}

/**
 * A match as `tetris match` prints it.
 *
 * @example
 * ```ts
 * import { formatMatch, runMatch } from "@x/tetris-arena";
 *
 * const text = formatMatch(await runMatch(["survive", "survive"], { games: 2, maxPieces: 20 }));
 * console.log(text.split("\n").at(-2)); // => These games don't show that either is stronger.
 * ```
 */
export function formatMatch(summary: MatchSummary): string {
  const { games, capped, players, results } = summary;
  const table = [
    ["Won", "Drawn", "Lost", "Score", "95% interval", "Attack a piece"],
    ...players.map((it) => [
      ...[it.wins, it.draws, it.losses].map((count) => formatNumber(count)),
      percent(it.score),
      it.interval.map(percent).join(" to "),
      formatNumber(it.attackPerPiece, 2),
    ]),
  ];
  const widths = table[0]!.map((_, at) => Math.max(...table.map((row) => row[at]!.length)));
  // A command can be long, so the names come last.
  const names = ["Bot", ...players.map(({ name }, seat) => `${seat + 1} ${printable(name)}`)];
  const rows = table.map((row, y) =>
    [...row.map((cell, at) => cell.padStart(widths[at]!)), names[y]].join("  "),
  );
  const length = sum(results.map(({ pieces }) => sum(pieces))) / 2 / games;
  rows.push(
    "",
    `Games       ${formatNumber(games)}, of ${formatNumber(length)} pieces each on average`,
  );
  const cap = results.find(({ ending }) => ending === "capped")?.pieces[0] ?? 0;
  if (capped > 0)
    rows.push(`Capped      ${formatNumber(capped)}, drawn at ${formatNumber(cap)} pieces`);
  const forfeits = results.flatMap(({ seed, winner, pieces, forfeit }) =>
    forfeit
      ? [{ where: `seed ${seed}, bot ${2 - winner!}, piece ${pieces[1 - winner!]! + 1}`, forfeit }]
      : [],
  );
  return `${[...rows, ...listForfeits(forfeits), verdictOf(summary)].join("\n")}\n`;
}
