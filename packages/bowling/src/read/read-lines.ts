// Reads a source without a header, and refuses one that only might hold games.
import { BowlingError, quote } from "../error.js";
import { scorecard } from "../scorecard.js";
import type { Settings } from "./contract/options.js";
import type { FileReading } from "./contract/result.js";
import { Collector } from "./games/collector.js";
import { readGameLines } from "./layouts/game-per-line.js";
import { areTurns, readTurnLines } from "./layouts/turn-per-line.js";
import { isFilled, NUMBER } from "./rows/cells.js";
import { countTitles, isProse, type Line, linesOf } from "./rows/lines.js";
import { hasWord } from "./rows/names.js";
import { SAMPLED_ROWS, type Source, take } from "./rows/source.js";
import { roleOf } from "./table/titles.js";

const SHOWN_TITLES = 30;
/** Two titles of a summary, in a line with single spaces. */
const SUMMARY = /(?:\b(?:avg|average|hd?cp|gms|won|lost|pts|high)\b.{0,99}){2}/i;

/** The widest of the first rows that is mostly words, and has numbers under it. */
function titlesIn(source: Source, { rules }: Settings): string[] {
  let best: string[] = [];
  for (const separator of source.separators) {
    const rows = take(source.rows(separator), SAMPLED_ROWS);
    const texts = rows.map((row) => row.filter(isFilled).map(({ text }) => text));
    if (source.isExport) return texts[0] ?? [];
    const numbers = texts.map((cells) => cells.filter((text) => NUMBER.test(text)).length);
    for (const [i, titles] of texts.entries()) {
      const words = titles.filter((text) => hasWord(text, rules) && !/\d\W+[\dX]/.test(text));
      const isWords = words.length > Math.max(1, titles.length / 2, 3 * numbers[i]!);
      const isData = (j: number) =>
        numbers[j] && (rows[j]!.length === rows[i]!.length || texts[j]!.length === titles.length);
      if (isWords && [i + 1, i + 2].some(isData) && titles.length > best.length) best = titles;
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

/** Whether the games are some format's fields, as "frames: X 7/" among other keys is. */
function areFields({ games }: FileReading, lines: readonly Line[]): boolean {
  const names = lines.slice(0, SAMPLED_ROWS).map(({ name }) => name ?? "");
  const keys = new Set(names.filter((name) => "rank" in (roleOf(name) ?? {})));
  return keys.size > 1 && games.some(({ bowler }) => keys.has(bowler ?? ""));
}

/** Gives undefined if the evidence is thin. A whole game is the best, and may be insisted on. */
export function readLines(source: Source, settings: Settings, needsWholeGame: boolean) {
  if (source.isExport ?? Object.keys(settings.columns).length > 0) return undefined;
  const [out, { rules }] = [new Collector(source, settings), settings];
  const all = linesOf(source.lines(), rules, ({ at }) => out.skip(at, "a comment or a ruled line"));
  const start = countTitles(all, rules);
  const lines = all.slice(start);
  for (const { whole } of all.slice(0, start)) out.skip(whole.at, "the line is above the marks");
  const isTurns = areTurns(lines, out);
  if (lines[0]) out.addTable(lines[0].whole.at, isTurns ? "turn-per-line" : "game-per-line");
  (isTurns ? readTurnLines : readGameLines)(lines, out);

  const reading = out.result();
  const { games, errors, warnings } = reading;
  const whole = games.filter(({ game }) => game && scorecard(game).complete).length;
  if (areFields(reading, all)) return undefined;
  if (whole * 2 > games.length + errors.length) return reading;
  // A document has more lines of words than games.
  const prose = (whole > 0 ? lines : all).filter((line) => isProse(line, rules)).length;
  const unread = errors.filter(({ code }) => code === "invalid-marks").length;
  const words = Math.max(prose, unread && unread + warnings.length - 1);
  if (words > Math.max(1, games.length)) return undefined;
  // Under titles that we don't know, a number could as well be an average or a count as a game.
  const isSummary = all.slice(0, start + 1).some((line) => SUMMARY.test(line.whole.text));
  const isTable = isSummary || titlesIn(source, settings).length > 0;
  return whole === 0 && (isTable || needsWholeGame) ? undefined : reading;
}
