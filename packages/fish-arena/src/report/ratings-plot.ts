import type { LeagueStanding } from "../standings/league-table.js";
import { oneLine, signed } from "../wording.js";
import { type Html, html } from "./html.js";

const ROW_HEIGHT = 40;
const AXIS_HEIGHT = 28;
const STEPS = [10, 25, 50, 100, 200, 250, 500, 1000];
/** As many as have room for their labels on a phone. */
const MAX_TICKS = 6;

/** A dot for each rating, on a bar for its interval. Widths are shares, so it fits any screen. */
export function ratingsPlot(rated: readonly LeagueStanding[]): Html {
  const least = Math.min(...rated.map(({ low }) => low!));
  const most = Math.max(...rated.map(({ high }) => high!));
  const step = STEPS.find((size) => (most - least) / size <= MAX_TICKS) ?? STEPS.at(-1)!;
  const x = (elo: number) => `${(5 + (90 * (elo - least)) / (most - least)).toFixed(2)}%`;
  const bottom = rated.length * ROW_HEIGHT + 6;

  const ticks = [];
  for (let elo = Math.ceil(least / step) * step; elo <= most; elo += step) {
    const kind = elo === 0 ? "average" : "tick";
    ticks.push(
      html`<line class="${kind}" x1="${x(elo)}" x2="${x(elo)}" y1="0" y2="${bottom}" />
        <text class="axis" x="${x(elo)}" y="${bottom + 18}">${signed(elo)}</text>`,
    );
  }
  const rows = rated.map(({ name, rating, low, high }, row) => {
    const y = row * ROW_HEIGHT + 28;
    // A label starts at the end of its bar that is nearer the edge, and runs inwards.
    const isRight = rating! > (least + most) / 2;
    return html`<g>
      <title>${oneLine(name)}: ${signed(low!)} to ${signed(high!)}</title>
      <line class="interval" x1="${x(low!)}" x2="${x(high!)}" y1="${y}" y2="${y}" />
      <circle cx="${x(rating!)}" cy="${y}" r="5.5" />
      <text
        x="${x(isRight ? high! : low!)}"
        y="${y - 10}"
        text-anchor="${isRight ? "end" : "start"}"
        >${oneLine(name)}</text
      >
    </g>`;
  });
  const label = "Each bot's rating and its 95% interval";
  return html`<svg
    class="plot"
    width="100%"
    height="${bottom + AXIS_HEIGHT}"
    role="img"
    aria-label="${label}"
  >
    ${ticks}${rows}
  </svg>`;
}
