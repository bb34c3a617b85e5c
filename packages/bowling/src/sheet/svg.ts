// Everything is drawn in currentColor but the accents, which show on white and on black alike.
// There is no stylesheet and no id, so any number of sheets can share a page.
import { follow, type Game } from "../game.js";
import { type Frame, type Scorecard, scorecard, type ScoredBall } from "../scorecard.js";
import { caption, type SheetOptions } from "./caption.js";
import { escapeXml } from "./writers/escape.js";
import { fit } from "./writers/width.js";

export const ACCENT = "var(--bowling-accent,#2f81f7)";
const ALERT = "var(--bowling-alert,#e5484d)";
const FONT = "system-ui,-apple-system,'Segoe UI',Roboto,sans-serif";

const FRAME_WIDTH = 66;
const TOTAL_WIDTH = 84;
const CAPTION_HEIGHT = 28;
const HEAD_HEIGHT = 22;
const BOX_HEIGHT = 28;
const HEIGHT = 92;

export function svgText(
  x: number,
  y: number,
  size: number,
  text: string | number,
  more = "",
): string {
  return `<text x="${x}" y="${y}" font-size="${size}"${more && ` ${more}`}>${text}</text>`;
}

export function svgLines(path: string, opacity: number): string {
  return `<path d="${path}" fill="none" stroke="currentColor" stroke-opacity="${opacity}"/>`;
}

/** `label` is already escaped. */
export function svgImage(width: number, height: number, label: string, body: string): string {
  return (
    `<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 ${width} ${height}" width="${width}" ` +
    `height="${height}" role="img" aria-label="${label}" font-family="${FONT}" ` +
    `fill="currentColor" text-anchor="middle" style="max-width:100%;height:auto">${body}</svg>`
  );
}

function drawBall({ mark, split, foul }: ScoredBall, left: number, width: number): string {
  const [x, y] = [left + width / 2, HEAD_HEIGHT + BOX_HEIGHT / 2];
  const isMark = mark === "X" || mark === "/";
  const color = foul ? ALERT : isMark ? ACCENT : undefined;
  const style = color ? `font-weight="700" style="fill:${color}"` : "";
  const circle = `<circle cx="${x}" cy="${y}" r="9.5" fill="none" stroke-width="1.5" style="stroke:${ALERT}"/>`;
  // A five-pin foul keeps its count, so it gets a small F as well.
  const flag = foul && mark !== "F" ? svgText(left + width - 4, y - 6, 8, "F", style) : "";
  return (split ? circle : "") + svgText(x, y + 5.5, 15, mark === "-" ? "–" : mark, style) + flag;
}

function drawFrame(
  frame: Frame,
  number: number,
  left: number,
  boxes: number,
  width: number,
): string {
  const [middle, box] = [left + width / 2, width / boxes];
  const dividers = Array.from(
    { length: boxes - 1 },
    (_, i) => `M${left + (i + 1) * box} ${HEAD_HEIGHT}v${BOX_HEIGHT}`,
  );
  // A lone strike goes in the last box, as on paper.
  const firstBox = number < 10 && frame.marks[0] === "X" ? boxes - 1 : 0;
  return [
    svgText(middle, 15, 11, number, 'font-weight="600" fill-opacity=".7"'),
    svgLines(`${dividers.join("")}M${left} ${HEAD_HEIGHT + BOX_HEIGHT}h${width}`, 0.15),
    svgLines(`M${left + width} 0v${HEIGHT}`, 0.35),
    ...frame.balls.map((ball, i) => drawBall(ball, left + (firstBox + i) * box, box)),
    frame.runningTotal === null
      ? ""
      : svgText(middle, HEIGHT - 14, 20, frame.runningTotal, 'font-weight="600"'),
  ].join("");
}

function drawTotal({ total, maxPossible, penalty, complete }: Scorecard, left: number): string {
  const middle = left + TOTAL_WIDTH / 2;
  const note = !complete ? `max ${maxPossible}` : penalty > 0 ? `fouls −${penalty}` : "";
  return [
    svgText(middle, 15, 11, "Total", 'font-weight="600" fill-opacity=".7"'),
    svgText(middle, note ? 61 : 68, 30, total, `font-weight="700" style="fill:${ACCENT}"`),
    note && svgText(middle, HEIGHT - 13, 12, note, 'fill-opacity=".7"'),
  ].join("");
}

/**
 * A score sheet as an SVG element, with splits circled and the frame in play tinted. Put in a
 * page, it takes the page's text colour, so it suits light and dark alike. The CSS variables
 * `--bowling-accent` and `--bowling-alert` set its other two colours.
 *
 * @example
 * ```ts
 * import { parseMarks } from "@x/bowling";
 * import { drawSvg } from "@x/bowling/sheet";
 *
 * const svg = drawSvg(parseMarks("X (8)/ 9-"), { bowler: "Bowler 1" });
 * console.log(svg.includes("<circle")); // => true
 * ```
 */
export function drawSvg(game: Game, options: SheetOptions = {}): string {
  const card = scorecard(game);
  const { frame: inPlay, rules } = follow(game);
  const { ballsPerFrame, bonusBalls } = rules;
  const title = escapeXml(fit(caption(options, game), 60).text);
  const tenthBoxes = bonusBalls ? 3 : ballsPerFrame;
  const tenthWidth = (FRAME_WIDTH / ballsPerFrame) * tenthBoxes;
  const width = 9 * FRAME_WIDTH + tenthWidth + TOTAL_WIDTH;
  const top = title ? CAPTION_HEIGHT : 0;

  const parts = [
    `<path d="M0 ${HEAD_HEIGHT}V8a8 8 0 0 1 8-8H${width - 8}a8 8 0 0 1 8 8V${HEAD_HEIGHT}z" fill-opacity=".07"/>`,
    card.complete
      ? ""
      : `<rect x="${inPlay * FRAME_WIDTH}" y="${HEAD_HEIGHT}" width="${inPlay === 9 ? tenthWidth : FRAME_WIDTH}" height="${HEIGHT - HEAD_HEIGHT}" rx="${inPlay === 0 ? 6 : 0}" fill-opacity=".14" style="fill:${ACCENT}"/>`,
    svgLines(`M0 ${HEAD_HEIGHT}h${width}`, 0.35),
    ...card.frames.map((frame, i) =>
      i < 9
        ? drawFrame(frame, i + 1, i * FRAME_WIDTH, ballsPerFrame, FRAME_WIDTH)
        : drawFrame(frame, i + 1, i * FRAME_WIDTH, tenthBoxes, tenthWidth),
    ),
    drawTotal(card, width - TOTAL_WIDTH),
    `<rect width="${width}" height="${HEIGHT}" rx="8" fill="none" stroke="currentColor" stroke-opacity=".5"/>`,
  ];

  const marks = card.frames
    .map((frame) => frame.marks.join(""))
    .join(" ")
    .trim();
  const result = card.complete ? `final score ${card.total}` : `${card.total} so far`;
  const label = `Score sheet: ${[title, marks, result].filter(Boolean).join(", ")}`;
  const heading = title && svgText(2, 18, 15, title, 'text-anchor="start" font-weight="600"');
  const body = `${heading}<g transform="translate(.5 ${top + 0.5})">${parts.join("")}</g>`;
  return svgImage(width + 1, top + HEIGHT + 1, label, body);
}
