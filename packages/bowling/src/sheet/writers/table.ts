// A table is described once, and written as text, CSV or HTML.
import { csvLine } from "./csv.js";
import { escapeXml } from "./escape.js";
import { fit, padded } from "./width.js";

export const PAGE_WIDTH = 80;
/** A name is cut no shorter than this, even if its line then runs over. */
const MIN_TEXT_WIDTH = 6;

export interface Column<Row> {
  readonly title: string;
  /** The title in a terminal, on two lines, if `title` is too wide. */
  readonly short?: readonly [string, string];
  /** The title in CSV, if it isn't `title` in lower case with underscores. */
  readonly key?: string;
  /** Text is set left, and cut to fit a terminal. Figures are set right. */
  readonly isText?: boolean;
  readonly decimals?: number;
  readonly value: (row: Row) => string | number | null;
}

/** A table with a title, whatever its rows are made of. */
export interface Section {
  readonly title: string;
  readonly text: () => Iterable<string>;
  readonly html: () => Iterable<string>;
}

export function section<Row>(
  title: string,
  columns: readonly Column<Row>[],
  rows: readonly Row[],
): Section {
  return { title, text: () => textTable(columns, rows), html: () => htmlTable(columns, rows) };
}

function shown<Row>({ value, decimals, isText }: Column<Row>, row: Row): string {
  const cell = value(row) ?? (isText ? "" : "-");
  return typeof cell === "number" && decimals ? cell.toFixed(decimals) : String(cell);
}

/** With `fill`, the first column takes whatever the others leave of the page. */
export function* textTable<Row>(
  columns: readonly Column<Row>[],
  rows: readonly Row[],
  fill = false,
): Generator<string> {
  const titles = [0, 1]
    .map((line) => columns.map(({ title, short = ["", title] }) => short[line]!))
    .filter((line) => line.some(Boolean));
  const cells = rows.map((row) => columns.map((column) => shown(column, row)));
  const widths = columns.map(({ isText }, i) =>
    [...titles, ...cells].reduce(
      (most, line) => Math.max(most, isText ? fit(line[i]!, PAGE_WIDTH).width : line[i]!.length),
      0,
    ),
  );
  const widthWith = (gap: number) => widths.reduce((all, width) => all + width + gap, -gap);
  const gap = fill || widthWith(2) > PAGE_WIDTH ? 1 : 2;
  while (widthWith(gap) > PAGE_WIDTH) {
    const textWidths = widths.map((width, i) => (columns[i]!.isText ? width : 0));
    const widest = Math.max(...textWidths);
    if (widest <= MIN_TEXT_WIDTH) break;
    widths[textWidths.indexOf(widest)]!--;
  }
  if (fill) widths[0]! += Math.max(0, PAGE_WIDTH - widthWith(gap));

  const line = (texts: readonly string[]) => {
    const set = texts.map((text, i) =>
      columns[i]!.isText ? padded(text, widths[i]!) : text.padStart(widths[i]!),
    );
    return `${set.join(" ".repeat(gap)).trimEnd()}\n`;
  };
  yield* titles.map(line);
  yield `${"─".repeat(widthWith(gap))}\n`;
  for (const texts of cells) yield line(texts);
}

export function* csvTable<Row>(
  columns: readonly Column<Row>[],
  rows: Iterable<Row>,
): Generator<string> {
  yield csvLine(columns.map(({ key, title }) => key ?? title.toLowerCase().replaceAll(" ", "_")));
  for (const row of rows) yield csvLine(columns.map(({ value }) => value(row)));
}

/** The first column of text heads its row. */
export function* htmlTable<Row>(
  columns: readonly Column<Row>[],
  rows: readonly Row[],
): Generator<string> {
  const heading = columns.findIndex(({ isText }) => isText);
  const classOf = ({ isText }: Column<Row>) => (isText ? ' class="text"' : "");
  const titles = columns.map(
    (column) => `<th scope="col"${classOf(column)}>${escapeXml(column.title)}</th>`,
  );
  yield `<div class="wide"><table>\n<thead><tr>${titles.join("")}</tr></thead>\n<tbody>\n`;
  for (const row of rows) {
    const cells = columns.map((column, i) => {
      const text = escapeXml(shown(column, row));
      return i === heading
        ? `<th scope="row" class="text">${text}</th>`
        : `<td${classOf(column)}>${text}</td>`;
    });
    yield `<tr>${cells.join("")}</tr>\n`;
  }
  yield "</tbody>\n</table></div>\n";
}
