import { quote } from "../error.js";
import { isAbsence } from "../record.js";
import type { FileReading } from "./contract/result.js";

const counted = (count: number, thing: string) => `${count} ${thing}${count === 1 ? "" : "s"}`;
const placeOf = (sheet?: string, line?: number | null) =>
  [sheet && `sheet ${quote(sheet)}`, line && `line ${line}`].filter(Boolean).join(", ");

/**
 * Says how a file was read. The first line sums it up, and the rest give each table's layout, what
 * each column was taken for, and all that was left out.
 *
 * @example
 * ```ts
 * import { explainReading, readGames } from "@x/bowling/read";
 *
 * const [summary] = explainReading(readGames("Bowler,Score\nRed,157\nBlue,143\nTotal,300"));
 * console.log(summary); // => read 2 games as score-per-row; 1 row left out
 * ```
 */
export function* explainReading(reading: FileReading): Generator<string, void> {
  const { games, records, rows, skipped, tables } = reading;
  const layouts = [...new Set(tables.map(({ layout }) => layout))].join(" and ");
  const others = [
    [records.length - games.length, "blind or vacant score", "in no average"],
    [games.filter((game) => game.frameBowlers).length, "Baker game", "in no average"],
    [rows.failed, "row", "not understood"],
    [rows.skipped, "row", "left out"],
    [skipped.filter(({ sheet, line }) => sheet && !line).length, "sheet", "left out"],
  ] as const;
  const notes = others.map(([count, thing, fate]) =>
    count ? `; ${counted(count, thing)} ${fate}` : "",
  );
  yield `read ${counted(games.length, "game")} as ${layouts}${notes.join("")}`;
  for (const { sheet, line, layout, columns } of tables) {
    yield `${placeOf(sheet, line) || "the file"}: ${layout}`;
    for (const [index, [title, use]] of columns.entries()) {
      if (title || use) yield `  column ${index + 1}, ${quote(title)}: ${use ?? "not used"}`;
    }
  }
  for (const { message } of skipped) yield `left out: ${message}`;
  for (const { bowler, date, status, line } of records.filter(isAbsence)) {
    yield `${status!}: ${[placeOf("", line), bowler, date].filter(Boolean).join(", ")}`;
  }
}
