import type { BowlerFigures } from "../league/figures/figures.js";
import { escapeXml } from "./writers/escape.js";
import { ACCENT, svgImage, svgLines, svgText } from "./svg.js";

const [WIDTH, HEIGHT] = [778, 170];
const [LEFT, RIGHT, TOP, BOTTOM] = [40, WIDTH - 84, 18, HEIGHT - 24];
const GRID_STEP = 50;
/** With more games than this, their labels would run together. */
const MAX_LABELS = 24;

/** A bowler's scores in the order bowled, against a dashed line for the average. */
export function svgPlot({ bowler, scores, average, highGame }: BowlerFigures): string {
  const lowGame = scores.reduce((a, b) => Math.min(a, b));
  const low = Math.floor(lowGame / GRID_STEP) * GRID_STEP;
  const high = Math.max(low + GRID_STEP, Math.ceil(highGame / GRID_STEP) * GRID_STEP);
  const round = (length: number) => Math.round(length * 10) / 10;
  const x = (game: number) => round(LEFT + ((game + 0.5) / scores.length) * (RIGHT - LEFT));
  const y = (score: number) => round(BOTTOM - ((score - low) / (high - low)) * (BOTTOM - TOP));
  const faint = 'fill-opacity=".7"';

  const parts = [];
  for (let score = low; score <= high; score += GRID_STEP) {
    parts.push(
      svgLines(`M${LEFT} ${y(score)}H${RIGHT}`, 0.15),
      svgText(LEFT - 8, y(score) + 4, 11, score, `text-anchor="end" ${faint}`),
    );
  }
  const points = scores.map((score, game) => `${x(game)},${y(score)}`).join(" ");
  parts.push(
    `<g stroke-dasharray="4 4">${svgLines(`M${LEFT} ${y(average)}H${RIGHT}`, 0.6)}</g>`,
    svgText(RIGHT + 8, y(average) + 4, 11, `average ${average}`, `text-anchor="start" ${faint}`),
    `<polyline points="${points}" fill="none" stroke-width="2" stroke-linejoin="round" style="stroke:${ACCENT}"/>`,
  );
  const every = Math.ceil(scores.length / MAX_LABELS);
  for (let game = 0; game < scores.length; game += every) {
    parts.push(svgText(x(game), HEIGHT - 6, 11, game + 1, faint));
    if (every > 1) continue;
    const score = scores[game]!;
    parts.push(
      `<circle cx="${x(game)}" cy="${y(score)}" r="3.5" style="fill:${ACCENT}"/>`,
      svgText(x(game), y(score) - 8, 11, score, 'font-weight="600"'),
    );
  }
  const label = `Scores of ${escapeXml(bowler ?? "the bowler")}, game by game: ${lowGame} to ${highGame}`;
  return svgImage(WIDTH, HEIGHT, label, parts.join(""));
}
