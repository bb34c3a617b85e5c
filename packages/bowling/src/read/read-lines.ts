// Reads a source without a header, and refuses one that only might hold games.
import { BowlingError, quote } from "../error.js";
import { scorecard } from "../scorecard.js";
import type { Settings } from "./contract/options.js";
import { Collector } from "./games/collector.js";
import { readGameLines } from "./layouts/game-per-line.js";
import { areTurns, readTurnLines } from "./layouts/turn-per-line.js";
import { countTitles, isProse, type Line, linesOf } from "./rows/lines.js";
import { Lookahead, SAMPLED_ROWS } from "./rows/lookahead.js";
import { hasWord } from "./rows/names.js";
import { isFilled, type Source } from "./rows/source.js";
import { roleOf } from "./table/titles.js";

const SHOWN_TITLES = 30;
const SUMMARY_WORDS = /\b(?:avg|average|hd?cp|gms|won|lost|pts|high)\b/gi;

/** The widest of the first rows that is mostly words, and has numbers under it. */
function titlesIn({ grids, isExport }: Source, { rules }: Settings): string[] {
  const isNumber = (text: string) => /^[-+$]?\d+(?:[.,]\d+)?%?$/.test(text);
  let best: string[] = [];
  for (const grid of grids) {
    const rows = new Lookahead(grid.rows(true)).peek(SAMPLED_ROWS);
    for (const [i, row] of rows.entries()) {
      const titles = row.filter(isFilled).map(({ text }) => text);
      if (isExport) return titles;
      const words = titles.filter((text) => hasWord(text, rules) && !/\d\W+[\dX]/.test(text));
      const below = rows
        .slice(i + 1, i + 3)
        .filter(
          (one) => one.length === row.length || one.filter(isFilled).length === titles.length,
        );
      const heads =
        below.flat().some(({ text }) => isNumber(text)) &&
        titles.filter(isNumber).length * 4 <= titles.length;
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

  const result = out.result();
  const { games, errors } = result;
  const whole = games.filter(({ game }) => game && scorecard(game).complete).length;
  // "frames: X 7/" among other keys is some format's field, not a bowler's game.
  const isKey = (name: string | null) => "rank" in (roleOf(name ?? "") ?? {});
  const keys = new Set(
    all
      .slice(0, SAMPLED_ROWS)
      .map(({ name }) => name)
      .filter(isKey),
  );
  if (keys.size > 1 && games.some(({ bowler }) => keys.has(bowler))) return undefined;
  if (whole * 2 > games.length + errors.length) return result;
  const prose = (whole > 0 ? lines : all).filter((line) => isProse(line, rules)).length;
  const bad = errors.filter(({ code }) => code === "invalid-marks").length;
  const words = Math.max(prose, bad && bad + result.warnings.length - 1);
  if (words > Math.max(1, games.length)) return undefined;
  // Under titles that we don't know, a number could as well be an average or a count as a game.
  const namesFigures = ({ whole }: Line) => (whole.text.match(SUMMARY_WORDS)?.length ?? 0) > 1;
  const isTable =
    titlesIn(source, settings).length > 0 || all.slice(0, titles.length + 1).some(namesFigures);
  return whole === 0 && (isTable || needsWholeGame) ? undefined : result;
}
