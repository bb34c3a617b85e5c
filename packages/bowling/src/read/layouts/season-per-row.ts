// A season across the page: "Week 1", a date or "W1 G1" as a title, or a week over its games.
import { numberIn } from "../rows/cells.js";
import { dayNamed } from "../rows/dates.js";
import { clashIn } from "../table/header.js";
import { roleOf, titleKey } from "../table/titles.js";
import { hasBalls, type Layout } from "./layout.js";
import { hasNames, seriesPerRow, withGames } from "./series-per-row.js";

const WEEK_AND_GAME = /^w(?:ee)?k?(\d\d?)(?:game|gm|g)\d$/;

export const seasonPerRow: Layout = {
  ...seriesPerRow,
  name: "season-per-row",
  fit(header) {
    const { titles, roles, above, sample, columns } = header;
    if (!hasNames(header) || hasBalls(columns)) return undefined;
    const isSpanned = above.filter(({ text }) => dayNamed(text)).length > 1;
    let span: string | undefined;
    const gameDates = titles.map((title, column) => {
      const over = above[column]?.text;
      if (isSpanned && over) span = dayNamed(over);
      if (/^(?:games|scores|frames)$/.test(roles[column]?.kind ?? "")) return span;
      const week = WEEK_AND_GAME.exec(titleKey(title))?.[1];
      return week ? `Week ${Number(week)}` : dayNamed(title);
    });
    const holdsScores = (column: number) =>
      !roleOf(sample[0]?.[column]?.text ?? "") && sample.some((row) => numberIn(row, column));
    // A week's title may be merged over its games, which then have none.
    for (const [column, title] of titles.entries()) {
      if (title === "" && holdsScores(column)) gameDates[column] = gameDates[column - 1];
    }
    const games = gameDates.flatMap((date, column) => (date ? column : []));
    if (games.length < 2) return undefined;
    // Under their weeks, the same titles come again and again, and a figure is one week's.
    const weekly = clashIn(header) && { total: undefined, series: undefined, handicap: undefined };
    const corner = titles[0] === "" && !gameDates[0] ? 0 : undefined;
    return { ...withGames(header, games), gameDates, ...weekly, bowler: columns.bowler ?? corner };
  },
};
