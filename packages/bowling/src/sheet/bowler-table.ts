// The league table, in each form.
import type { BowlerFigures } from "../league/figures.js";
import { csvLine } from "./csv.js";
import { escapeXml } from "./escape.js";
import { PAGE_WIDTH } from "./text.js";
import { fit } from "./width.js";

export const NO_NAME = "(no name)";

interface Column {
  readonly title: string;
  /** The title in a terminal, on two lines. */
  readonly short: readonly [string, string];
  readonly key: string;
  readonly decimals?: number;
  readonly value: (figures: BowlerFigures) => number | null;
}

// prettier-ignore
const COLUMNS: readonly Column[] = [
  { title: "Games", short: ["", "Games"], key: "games", value: (f) => f.games },
  { title: "Average", short: ["", "Avg"], key: "average", value: (f) => f.average },
  { title: "Handicap", short: ["", "Hcp"], key: "handicap", value: (f) => f.handicap },
  { title: "High game", short: ["High", "game"], key: "high_game", value: (f) => f.highGame },
  { title: "High series", short: ["High", "series"], key: "high_series", value: (f) => f.highSeries },
  { title: "Strike %", short: ["Strike", "%"], key: "strike_percent", decimals: 1, value: (f) => f.strikes.percent },
  { title: "Spare %", short: ["Spare", "%"], key: "spare_percent", decimals: 1, value: (f) => f.spares.percent },
  { title: "Open %", short: ["Open", "%"], key: "open_percent", decimals: 1, value: (f) => f.opens.percent },
  { title: "Splits made %", short: ["Splits", "made %"], key: "split_conversion_percent", decimals: 1, value: (f) => f.splitConversions.percent },
  { title: "First ball", short: ["First", "ball"], key: "first_ball_average", decimals: 2, value: (f) => f.firstBallAverage },
];

const cellsOf = (figures: BowlerFigures) =>
  COLUMNS.map(({ value, decimals }) => value(figures)?.toFixed(decimals) ?? "-");

export function* textBowlerTable(bowlers: readonly BowlerFigures[]): Generator<string> {
  const rows = bowlers.map(cellsOf);
  const widths = COLUMNS.map(({ short }, i) =>
    rows.reduce(
      (width, cells) => Math.max(width, cells[i]!.length),
      Math.max(short[0].length, short[1].length),
    ),
  );
  const nameWidth = widths.reduce((room, width) => room - width - 1, PAGE_WIDTH);
  const line = (name: string, cells: readonly string[]) => {
    const { text, width } = fit(name, nameWidth);
    const figures = cells.map((cell, i) => cell.padStart(widths[i]! + 1)).join("");
    return `${text}${" ".repeat(nameWidth - width)}${figures}\n`;
  };
  yield line(
    "",
    COLUMNS.map(({ short }) => short[0]),
  );
  yield line(
    "Bowler",
    COLUMNS.map(({ short }) => short[1]),
  );
  yield `${"─".repeat(PAGE_WIDTH)}\n`;
  for (const [i, { bowler }] of bowlers.entries()) yield line(bowler ?? NO_NAME, rows[i]!);
}

export function* csvBowlerTable(bowlers: readonly BowlerFigures[]): Generator<string> {
  yield csvLine(["bowler", ...COLUMNS.map(({ key }) => key)]);
  for (const figures of bowlers) {
    yield csvLine([figures.bowler, ...COLUMNS.map(({ value }) => value(figures))]);
  }
}

export function* htmlBowlerTable(bowlers: readonly BowlerFigures[]): Generator<string> {
  const titles = ["Bowler", ...COLUMNS.map(({ title }) => title)];
  yield `<div class="wide"><table>\n<thead><tr>${titles.map((title) => `<th scope="col">${title}</th>`).join("")}</tr></thead>\n<tbody>\n`;
  for (const figures of bowlers) {
    const cells = cellsOf(figures).map((cell) => `<td>${cell}</td>`);
    yield `<tr><th scope="row">${escapeXml(figures.bowler ?? NO_NAME)}</th>${cells.join("")}</tr>\n`;
  }
  yield "</tbody>\n</table></div>\n";
}
