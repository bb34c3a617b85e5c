import type { GameResult } from "@x/fish-player-api";
import { formatPly } from "@x/fish-player-api/referee";
import { type GameRecord, taskOf, type TrialRecord } from "../games/records.js";
import { command, type Html, html, name, page, printed } from "./html.js";
import { type League, playerLink } from "./league.js";
import type { ViewerData } from "./viewer.js";

const CONTROLS = [
  ["first", "To the start", "M3 3h2v10H3zM13 3v10L6 8z"],
  ["back", "One ply back", "M11.5 3v10l-8-5z"],
  ["forward", "One ply forward", "M4.5 3v10l8-5z"],
  ["last", "To the end", "M11 3h2v10h-2zM3 3v10l7-5z"],
] as const;

const control = ([id, label, icon]: (typeof CONTROLS)[number]) =>
  html`<button id="${id}" aria-label="${label}" title="${label}">
    <svg viewBox="0 0 16 16"><path d="${icon}" /></svg>
  </button>`;

function outcome({ winners, ejections, scores }: GameResult, labels: readonly Html[]): Html {
  const { red, white } = scores;
  if (winners.length === 0) return html`Both were ejected.`;
  if (winners.length > 1) return html`A draw, with ${red} fish each.`;
  const winner = labels[winners[0] === "red" ? 0 : 1];
  if (ejections.length > 0) return html`${winner} won, as its opponent was ejected.`;
  if (red === white) return html`${winner} won on tiles, with ${red} fish each.`;
  return html`${winner} won, ${Math.max(red!, white!)} fish to ${Math.min(red!, white!)}.`;
}

export function gamePage(league: League, record: GameRecord | TrialRecord, result: GameResult) {
  const { board, plies, players } = result.log;
  const task = taskOf(record);
  const seats = league.table.seatsOf(record);
  const labels = seats.map((seat) =>
    seat.player === undefined ? name(seat.name) : playerLink(league, seat.player),
  );
  const data: ViewerData = { board, plies, scores: result.scores };
  const title = task.kind === "trial" ? "Trial game" : `Game ${task.id}`;
  const cards = players.map(
    ({ color }, seat) =>
      html`<div class="card seat" data-color="${color}">
        <i title="${color}"></i>${labels[seat]}<b></b>
      </div>`,
  );
  const faults = plies.map(
    (ply) => ply.type === "eject" && html`<p class="bad">${formatPly(ply)}</p>`,
  );
  const outputs = seats.map(
    ({ output }, seat) =>
      output?.trim() &&
      html`<h2>Output of ${labels[seat]}</h2>
        ${printed(output)}`,
  );
  const body = html`<h1>${title}</h1>
    <p>${outcome(result, labels)}</p>
    ${faults}
    <div class="viewer" id="viewer" data-game="${JSON.stringify(data)}">
      <div class="seats">${cards}</div>
      <div id="board"><noscript>The board needs JavaScript.</noscript></div>
      <div class="controls">
        ${CONTROLS.slice(0, 2).map(control)}<button id="play">Play</button
        >${CONTROLS.slice(2).map(control)}
        <input id="ply" type="range" min="0" max="${plies.length}" value="0" aria-label="Ply" />
        <p id="caption" aria-live="polite"></p>
      </div>
      <div class="card plies">
        <ol id="plies">
          ${plies.map((ply) => html`<li>${formatPly(ply)}</li>`)}
        </ol>
      </div>
    </div>
    ${command(league.commandFor(task))} ${outputs}
    <script src="../viewer.js"></script>`;
  return page(`${title}: ${seats[0]!.name} against ${seats[1]!.name}`, "../", body);
}
