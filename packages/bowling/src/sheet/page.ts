import type { BowlerFigures, BowlerGames } from "../league/figures/figures.js";
import { rulesLabel } from "../league/figures/identity.js";
import type { GameRecord } from "../record.js";
import { mixesRules, nameOf } from "./bowler-table.js";
import { scoreLine } from "./caption.js";
import { svgPlot } from "./plot.js";
import { drawSvg } from "./svg.js";
import { escapeXml } from "./writers/escape.js";

function sheetOf(record: GameRecord, index: number): string {
  const { game, date, frameBowlers } = record;
  const title = `Game ${index + 1}${frameBowlers ? " (Baker)" : ""}`;
  if (game) return drawSvg(game, { bowler: title, date });
  return `<p><b>${escapeXml(date ? `${title}, ${date}` : title)}</b>: ${scoreLine(record)}</p>`;
}

/** Each bowler's plot and sheets: those with figures in their order, and then the rest. */
export function* htmlSheets(
  bowlers: readonly BowlerGames[],
  ranked: ReadonlyMap<BowlerGames, BowlerFigures>,
): Generator<string> {
  const namesRules = mixesRules(bowlers.map(({ who }) => who));
  for (const games of new Set([...ranked.keys(), ...bowlers])) {
    const { who, records } = games;
    const figures = ranked.get(games);
    yield `<section>\n<h2>${escapeXml(nameOf(who))}${namesRules ? `, ${rulesLabel(who)}` : ""}</h2>\n`;
    if (figures) yield `${svgPlot(figures)}\n`;
    for (const [index, record] of records.entries()) yield `${sheetOf(record, index)}\n`;
    yield "</section>\n";
  }
}
