// Reads a source without a header, and refuses one that only might hold games.
import { BowlingError, quote } from "../error.js";
import { scorecard } from "../scorecard.js";
import type { Settings } from "./contract/options.js";
import type { FileReading } from "./contract/result.js";
import { Collector } from "./games/collector.js";
import { readGameLines } from "./layouts/game-per-line.js";
import { areTurns, readTurnLines } from "./layouts/turn-per-line.js";
import { countTitles, isProse, linesOf } from "./rows/lines.js";
import { Lookahead, SAMPLED_ROWS } from "./rows/lookahead.js";
import { hasWord } from "./rows/names.js";
import { isFilled, type Source } from "./rows/source.js";
import { roleOf } from "./table/titles.js";

const SHOWN_TITLES = 30;

/** The widest of the first rows that is mostly words, and has a row as wide under it. */
function titlesIn({ grids, isExport }: Source, { rules }: Settings): string[] {
  let best: string[] = [];
  for (const grid of grids) {
    const rows = new Lookahead(grid.rows(true)).peek(SAMPLED_ROWS);
    for (const [i, row] of rows.entries()) {
      const titles = row.filter(isFilled).map(({ text }) => text);
      const words = titles.filter(
        (text) =>
          /^\W*\p{L}/u.test(text) && hasWord(text, rules) && !/\d\W+[\dX]|\d{3}$/.test(text),
      );
      const heads = isExport ? i === 0 : (rows[i + 1] ?? row).length >= titles.length;
      if (heads && words.length > Math.max(1, titles.length / 2) && titles.length > best.length)
        best = titles;
    }
  }
  return best;
}

/** The refusal of a source that has no games to be sure of. */
export function noGames(source: Source, settings: Settings): BowlingError {
  const titles = titlesIn(source, settings);
  const shown = titles.slice(0, SHOWN_TITLES).map(quote).join(", ");
  const seen = `the titles ${shown}${titles.length > SHOWN_TITLES ? " and more" : ""}`;
  const mapped = Object.values(settings.columns).map(quote).join(", ");
  if (mapped) {
    const message = `columns: no row has the titles ${mapped} along with a column of balls or scores`;
    return new BowlingError("invalid-option", shown ? `${message}; it has ${seen}` : message);
  }
  const message = shown
    ? `no games found under ${seen}; if a column holds one game's score or its balls, map it with the columns option (--column), as in "total=Your title"`
    : "no games found; give marks in plain text, JSON, or a CSV or .xlsx table with a header, whose unusual titles the columns option (--column) maps";
  return new BowlingError("no-games", message);
}

/** Gives undefined if the evidence is thin. A whole game is the best, and may be insisted on. */
export function readLines(source: Source, settings: Settings, needsWholeGame: boolean) {
  if (source.isExport ?? Object.keys(settings.columns).length > 0) return undefined;
  const { rules } = settings;
  const out = new Collector(source, settings);
  const all = linesOf(source, rules, out.skip.bind(out));
  const lines = all.slice(countTitles(all, rules));
  const titles = all.slice(0, all.length - lines.length);
  for (const { whole } of titles) out.skip(whole.at, "the line is above the first marks");
  const isTurns = areTurns(lines, out);
  (isTurns ? readTurnLines : readGameLines)(lines, out);
  const { sheet } = all[0] ? source.placeAt(all[0].whole.at) : {};
  out.tables.push({
    layout: isTurns ? "turn-per-line" : "game-per-line",
    columns: [],
    ...(sheet && { sheet }),
  });

  const result: FileReading = out.result();
  const whole = result.games.filter(({ game }) => game && scorecard(game).complete).length;
  if (whole * 2 > result.games.length + result.errors.length) return result;
  // Under titles that we don't know, a number could as well be an average or a count as a game.
  const isTable =
    titlesIn(source, settings).length > 0 ||
    titles.some(
      (line) =>
        line.whole.text
          .split(/\s+/, 50)
          .filter((word) =>
            /^(?:average|handicap|gameCount|standings)$/.test(roleOf(word)?.kind ?? ""),
          ).length > 1,
    );
  const prose = (whole > 0 ? lines : all).filter((line) => isProse(line, rules)).length;
  const isDocument = prose > 1 && prose * 2 >= all.filter(({ isHeading }) => !isHeading).length;
  return isDocument || (whole === 0 && (isTable || needsWholeGame)) ? undefined : result;
}
