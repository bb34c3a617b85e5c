import type { Position } from "@x/fish-tree";
import { oneLine } from "../describe.js";
import type { Failure, GameResult, Ply } from "../player-interface.js";

function spell([row, column]: Position): string {
  return `[${row}, ${column}]`;
}

/** The facts of a failed call, one to a line. */
export function failureLines(failure: Omit<Failure, "call"> & { call: string }): string[] {
  const { call, reason, rule, message, answer, elapsedMs } = failure;
  return [
    `call    ${call}, after ${elapsedMs} ms`,
    ...(answer === undefined ? [] : [`answer  ${answer}`]),
    `reason  ${reason}${rule === undefined ? "" : ` (${rule})`}`,
    `cause   ${message}`,
  ].map(oneLine);
}

/**
 * A ply as one line of words. An ejection can quote the player, with control characters spelled out.
 *
 * @example
 * ```ts
 * import { formatPly } from "@x/fish-player-api/referee";
 *
 * const caption = formatPly({ type: "place", color: "red", position: [2, 1] });
 * console.log(caption); // => red places on [2, 1]
 * ```
 */
export function formatPly(ply: Ply): string {
  switch (ply.type) {
    case "place":
      return `${ply.color} places on ${spell(ply.position)}`;
    case "move":
      return `${ply.color} moves from ${spell(ply.move[0])} to ${spell(ply.move[1])}`;
    case "skip":
      return `${ply.color} is stuck`;
    case "eject":
      return oneLine(`${ply.color} is ejected in ${ply.call} (${ply.reason}): ${ply.message}`);
  }
}

function verdict(winners: readonly string[]): string {
  if (winners.length === 0) return "Nobody wins.";
  if (winners.length === 1) return `The winner is ${winners[0]!}.`;
  return `The winners are ${winners.slice(0, -1).join(", ")} and ${winners.at(-1)!}.`;
}

/**
 * A result as lines of text: each seat's score or the report on its ejection, then who won. Control
 * characters in names and messages are spelled out.
 *
 * @example
 * ```ts
 * import { greedyPlayer } from "@x/fish-player-api/players";
 * import { formatResult, runGame } from "@x/fish-player-api/referee";
 *
 * const players = [greedyPlayer(), greedyPlayer()];
 * const result = await runGame({ players, board: [[1, 1, 1, 1, 1, 1, 1, 1]] });
 * console.log(formatResult(result)); // => The winners are red and white.
 * ```
 */
export function formatResult({ winners, scores, tiles, ejections, log }: GameResult): string {
  const seats = log.players.map(({ color, name }) => ({
    color,
    label: name === undefined ? color : `${color} (${oneLine(name)})`,
  }));
  const width = Math.max(...seats.map(({ label }) => label.length));
  const lines = seats.flatMap(({ color, label }) => {
    const ejection = ejections.find((ejected) => ejected.color === color);
    const fish = `${String(scores[color]).padStart(3)} fish${tiles ? ` on ${tiles[color]} tiles` : ""}`;
    const standing = ejection ? "ejected" : fish;
    const report = ejection ? failureLines(ejection).map((line) => `    ${line}`) : [];
    return [`${label.padEnd(width)}  ${standing}`, ...report];
  });
  const won = seats.filter(({ color }) => winners.includes(color)).map(({ label }) => label);
  return [...lines, verdict(won)].join("\n");
}
