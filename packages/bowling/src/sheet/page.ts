import type { BowlerFigures } from "../league/figures.js";
import { type GameRecord, nameKey } from "../record.js";
import { escapeXml } from "./escape.js";
import { svgPlot } from "./plot.js";
import { NO_NAME } from "./bowler-table.js";
import { drawSvg } from "./svg.js";

const STYLE = `
:root { color-scheme: light dark; font: 15px/1.5 system-ui, sans-serif }
body { max-width: 780px; margin: 2rem auto; padding: 0 1rem }
h2 { margin: 2.5rem 0 .5rem; border-bottom: 1px solid #8886; overflow-wrap: anywhere; break-after: avoid }
svg { display: block; margin: .75rem 0; break-inside: avoid }
.wide { overflow-x: auto }
table { width: 100%; border-collapse: collapse; font-variant-numeric: tabular-nums }
th, td { padding: .3rem .5rem; border-bottom: 1px solid #8884; text-align: right }
thead th { font-size: .8rem; vertical-align: bottom }
th:first-child { min-width: 9rem; text-align: left }
@media print { :root { color-scheme: light } body { margin: 0 auto } }
`;

function sheetOf({ game, date, recordedTotal }: GameRecord, index: number): string {
  const title = `Game ${index + 1}`;
  if (game) return drawSvg(game, { bowler: title, date });
  return `<p><b>${escapeXml(date ? `${title}, ${date}` : title)}</b>: ${recordedTotal!} (total only)</p>`;
}

/** A page that needs no other file: `summary`, then each bowler's plot and sheets. */
export function* htmlPage(
  title: string,
  summary: Iterable<string>,
  records: readonly GameRecord[],
  bowlers: readonly BowlerFigures[],
): Generator<string> {
  yield `<!doctype html>\n<html lang="en">\n<head>\n<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<title>${title}</title>\n<style>${STYLE}</style>\n</head>\n<body>\n<h1>${title}</h1>\n`;
  yield* summary;

  const figuresByName = new Map(bowlers.map((figures) => [nameKey(figures.bowler), figures]));
  const gamesByName = new Map<string, GameRecord[]>(
    bowlers.map(({ bowler }) => [nameKey(bowler), []]),
  );
  for (const record of records) {
    const key = nameKey(record.bowler);
    if (!gamesByName.get(key)?.push(record)) gamesByName.set(key, [record]);
  }
  for (const [key, games] of gamesByName) {
    const figures = figuresByName.get(key);
    yield `<section>\n<h2>${escapeXml(key ? games[0]!.bowler! : NO_NAME)}</h2>\n`;
    if (figures) yield `${svgPlot(figures)}\n`;
    for (const [index, record] of games.entries()) yield `${sheetOf(record, index)}\n`;
    yield "</section>\n";
  }
  yield "</body>\n</html>\n";
}
