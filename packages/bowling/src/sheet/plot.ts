import type { BowlerFigures } from "../league/figures/figures.js";
import type { SeasonWeek } from "../league/season/types.js";
import { escapeXml } from "./writers/escape.js";
import { fit } from "./writers/width.js";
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

/** Colours that show on white and on black. Every line ends at its name, so grey print reads too. */
const TEAM_COLORS = [
  "#2f81f7",
  "#e5484d",
  "#2a9d5c",
  "#d97706",
  "#9256d9",
  "#0e9aa7",
  "#d6409f",
  "#8a6d3b",
];
const MARKED_TEAMS = TEAM_COLORS.length;

/** Each team's row in the standings, week by week. The leaders are in colour, and the rest grey. */
export function svgPlaces(weeks: readonly SeasonWeek[]): string {
  const { teams } = weeks.at(-1)!;
  const rowHeight = teams.length > 16 ? 13 : teams.length > 8 ? 17 : 24;
  const [left, right, top] = [40, WIDTH - 200, 12];
  const bottom = top + (teams.length - 1) * rowHeight;
  const x = (week: number) => Math.round(left + (week / (weeks.length - 1)) * (right - left));
  const y = (row: number) => top + row * rowHeight;
  const faint = 'fill-opacity=".7"';

  const every = Math.ceil(weeks.length / MAX_LABELS);
  const grid = weeks.map(({ week }, i) =>
    (weeks.length - 1 - i) % every > 0
      ? ""
      : svgLines(`M${x(i)} ${top}V${bottom}`, 0.12) + svgText(x(i), bottom + 24, 11, week, faint),
  );
  const rowsByWeek = weeks.map((week) => new Map(week.teams.map(({ team }, row) => [team, row])));
  const lines = teams.map(({ team }, row) => {
    const isMarked = row < MARKED_TEAMS;
    const color = TEAM_COLORS[row] ?? "#999";
    const points = rowsByWeek.flatMap((rows, i) =>
      rows.has(team) ? [[x(i), y(rows.get(team)!)] as const] : [],
    );
    const dots = (isMarked && every === 1 ? points : points.slice(-1)).map(
      ([cx, cy]) => `<circle cx="${cx}" cy="${cy}" r="3.5" fill="${color}"/>`,
    );
    return [
      svgText(left - 14, y(row) + 4, 11, row + 1, `text-anchor="end" ${faint}`),
      `<polyline points="${points.join(" ")}" fill="none" stroke="${color}" stroke-width="${isMarked ? 2.2 : 1}" stroke-opacity="${isMarked ? 1 : 0.55}" stroke-linejoin="round"/>`,
      ...dots,
      svgText(
        right + 12,
        y(row) + 4,
        12,
        escapeXml(fit(team, 22).text),
        `text-anchor="start"${isMarked ? ' font-weight="600"' : ""}`,
      ),
    ].join("");
  });
  const axis = svgText(right + 12, bottom + 24, 11, "week", `text-anchor="start" ${faint}`);
  const label = `Each team's place, week by week. ${escapeXml(teams[0]!.team)} leads`;
  return svgImage(WIDTH, bottom + 30, label, [...grid, axis, ...lines.reverse()].join(""));
}
