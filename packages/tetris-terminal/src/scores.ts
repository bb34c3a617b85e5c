import { join } from "node:path";
import stringWidth from "string-width";
import type { HighScore, HighScoreTables } from "./model/high-scores.js";
import { clock, printable } from "./model/text.js";
import { dataDirOf, type TerminalOptions } from "./options.js";
import { readTables, REPLAY_PATH } from "./storage/score-store.js";

/**
 * The top tens that have a score in them, each `replay` as a full path. `rules` and `mode` narrow
 * them down. It changes nothing on disk.
 *
 * @throws {@link TetrisError} with `invalid-scores`, `invalid-json` or `unsupported-version`.
 * @example
 * ```ts
 * import { readHighScores } from "@x/tetris-terminal";
 *
 * const tables = await readHighScores({ dataDir: "my-tetris" });
 * console.log(tables["classic/marathon"]?.[0]?.name ?? "nobody yet"); // => nobody yet
 * ```
 */
export async function readHighScores(
  options: Pick<TerminalOptions, "dataDir" | "rules" | "mode"> = {},
): Promise<HighScoreTables> {
  const folder = dataDirOf(options);
  const locate = ({ replay, ...score }: HighScore): HighScore =>
    replay !== undefined && REPLAY_PATH.test(replay)
      ? { ...score, replay: join(folder, replay) }
      : score;
  const wanted = Object.entries((await readTables(folder)) ?? {}).filter(([table, scores]) => {
    const [rules, mode] = table.split("/");
    return (
      scores.length > 0 && rules === (options.rules ?? rules) && mode === (options.mode ?? mode)
    );
  });
  return Object.fromEntries(wanted.map(([table, scores]) => [table, scores.map(locate)]));
}

type Column = readonly [
  heading: string,
  align: "padStart" | "padEnd",
  cell: (score: HighScore) => string | number | undefined,
];

const COLUMNS: readonly Column[] = [
  ["Name", "padEnd", ({ name }) => name.normalize()],
  ["Score", "padStart", ({ score }) => score],
  ["Lines", "padStart", ({ lines }) => lines],
  ["Level", "padStart", ({ level }) => level],
  ["Time", "padStart", ({ timeMs }) => (timeMs === undefined ? undefined : clock(timeMs, 2))],
  ["Date", "padEnd", ({ date }) => date?.slice(0, 10)],
  ["Replay", "padEnd", ({ replay }) => replay],
];

function formatTable(table: string, scores: readonly HighScore[]): string {
  const lines = ["   ", ...scores.map((_, index) => `${index + 1}.`.padStart(3))];
  for (const [heading, align, cell] of COLUMNS) {
    const texts = scores.map((score) => printable(String(cell(score) ?? "")));
    if (texts.every((text) => text === "")) continue;
    const width = Math.max(heading.length, ...texts.map((text) => stringWidth(text)));
    [heading, ...texts].forEach((text, row) => {
      lines[row]! += `  ${text[align](width + text.length - stringWidth(text))}`;
    });
  }
  return [printable(table.replace("/", " ")), ...lines]
    .map((line) => `${line.trimEnd()}\n`)
    .join("");
}

/**
 * The tables as text, a line for each score. A control character in a name becomes `?`.
 *
 * @example
 * ```ts
 * import { formatHighScores } from "@x/tetris-terminal";
 *
 * const text = formatHighScores({ "classic/marathon": [{ name: "AAA", score: 1200 }] });
 * console.log(text.split("\n")[2]?.trim()); // => 1.  AAA    1200
 * ```
 */
export function formatHighScores(tables: HighScoreTables): string {
  const texts = Object.entries(tables).map(([table, scores]) => formatTable(table, scores));
  return texts.length === 0 ? "No scores yet.\n" : texts.join("\n");
}
