import type { LeagueStanding, Meeting } from "../standings/league-table.js";
import { count, signed } from "../wording.js";
import { type Html, html, page } from "./html.js";
import { type League, leagueNotes, playerLink, playerPath, points } from "./league.js";
import { ratingsPlot } from "./ratings-plot.js";

function standingRow(league: League, standing: LeagueStanding): Html {
  const { name, rank, wins, draws, losses, ejections, rating, low, high, broken } = standing;
  const player = playerLink(league, league.table.names.indexOf(name), "");
  const start = html`<td class="rank">${rank}</td>
    <th scope="row">${player}</th>`;
  if (broken !== null) {
    return html`<tr>
      ${start}
      <td class="cause" colspan="6"><span class="bad badge">Broken</span> ${broken}</td>
    </tr>`;
  }
  return html`<tr>
    ${start}
    <td class="rating">${rating === null ? "–" : signed(rating)}</td>
    <td class="wide muted">${rating !== null && `${signed(low!)} to ${signed(high!)}`}</td>
    <td>${wins}</td>
    <td>${draws}</td>
    <td>${losses}</td>
    <td class="${ejections > 0 ? "bad" : "muted"}">${ejections}</td>
  </tr>`;
}

function standingsTable(league: League): Html {
  const heading = (long: string, short: string) =>
    html`<th>
      <span class="wide">${long}</span><abbr class="narrow" title="${long}">${short}</abbr>
    </th>`;
  return html`<table class="standings">
    <thead>
      <tr>
        ${heading("Rank", "#")}
        <th class="name">Bot</th>
        <th>Rating</th>
        <th class="wide">95% interval</th>
        ${[heading("Wins", "W"), heading("Draws", "D"), heading("Losses", "L"), heading("Ejections", "Ej")]}
      </tr>
    </thead>
    <tbody>
      ${league.result.standings.map((standing) => standingRow(league, standing))}
    </tbody>
  </table>`;
}

function crossCell({ table }: League, player: number, meeting: Meeting | undefined): Html {
  if (!meeting || meeting.games === 0) return html`<td class="none"></td>`;
  const { opponent, games, wins, draws } = meeting;
  const own = wins + draws / 2;
  const lead = (2 * own) / games - 1;
  const title = `${table.names[player]!} against ${table.names[opponent]!}: ${own} of ${games}`;
  return html`<td
    class="${lead < 0 ? "behind" : "ahead"}"
    style="--lead: ${Math.abs(lead).toFixed(2)}"
  >
    <a href="${playerPath(player)}#against-${opponent}" title="${title}">${points(own)}</a>
  </td>`;
}

function crossTable(league: League, rated: readonly LeagueStanding[]): Html {
  const players = rated.map(({ name }) => league.table.names.indexOf(name));
  const rows = players.map((player, row) => {
    const meetings = new Map(league.table.meetings(player).map((one) => [one.opponent, one]));
    return html`<tr>
      <th scope="row"><span class="muted">${row + 1}</span> ${playerLink(league, player, "")}</th>
      ${players.map((opponent) => crossCell(league, player, meetings.get(opponent)))}
    </tr>`;
  });
  return html`<table class="cross">
    <thead>
      <tr>
        <td></td>
        ${rated.map(({ name }, at) => html`<th title="${name}">${at + 1}</th>`)}
      </tr>
    </thead>
    <tbody>
      ${rows}
    </tbody>
  </table>`;
}

function settingsLine({ plan, table }: League): string {
  const { league, board, rules = "course", timeLimitMs } = plan;
  const gauntlet = table.names[league?.gauntlet ?? -1];
  return [
    gauntlet === undefined ? "Round robin" : `Gauntlet of ${gauntlet}`,
    count(table.names.length, "bot"),
    `${count(table.gamesPerPair, "game")} a pair`,
    `${rules} rules`,
    typeof board === "string" && !board.startsWith("[") ? `${board} boards` : "one board",
    timeLimitMs === null ? "no time limit" : `${timeLimitMs} ms a call`,
  ].join(" · ");
}

export function standingsPage(league: League): string {
  const rated = league.result.standings.filter(({ rating }) => rating !== null);
  const comparisons =
    rated.length > 0 &&
    html`<h2>Ratings</h2>
      <p class="muted">
        Elo points above the average, each with its 95% interval. A lead of 200 predicts three wins
        in four. Where bars overlap widely, more games could change the order.
      </p>
      <div class="card">${ratingsPlot(rated)}</div>
      <h2>Cross table</h2>
      <p class="muted">
        Each row's points against each column, of ${league.table.gamesPerPair}. A draw is half a
        point. Choose a cell to see its games.
      </p>
      <div class="card scroll fit">${crossTable(league, rated)}</div>`;
  const body = html`<h1>Standings</h1>
    <p class="muted">${settingsLine(league)}</p>
    <div class="card scroll">${standingsTable(league)}</div>
    <p>
      ${leagueNotes(league.result).join(" ")} <a href="standings.csv">Get the standings as CSV.</a>
    </p>
    ${comparisons}`;
  return page("Fish league", "", body);
}
