import { parseState } from "@x/fish-tree";
import { drawSvg } from "@x/fish-tree/draw";
import { type CheckRecord, describeFault, type GameRecord } from "../games/records.js";
import { labelOf } from "../games/versions.js";
import type { LeagueStanding } from "../standings/league-table.js";
import { ranksOf } from "../standings/tally.js";
import { count, signed } from "../wording.js";
import { command, Html, html, name, page, printed } from "./html.js";
import { gamePath, type League, playerLink, points } from "./league.js";

/** The most ejections, and the most different outputs, that a page lists. Each game has the rest. */
const MAX_LISTED = 20;

/** A game from one player's side. */
interface OwnGame {
  readonly record: GameRecord;
  readonly side: number;
  readonly opponent: number;
}

const gameHref = (id: number) => `../${gamePath({ kind: "game", id })}`;

const gameLink = (league: League, { record, opponent }: OwnGame) =>
  html`<a href="${gameHref(record.game)}">Game ${record.game}</a>, against
    ${playerLink(league, opponent)}`;

const theRest = (total: number) =>
  total > MAX_LISTED &&
  html`<p class="muted">The games' own pages have ${total - MAX_LISTED} more.</p>`;

function summary(
  { rank, rating, low, high, wins, draws, losses, ejections }: LeagueStanding,
  size: number,
) {
  const tile = (title: string, figure: string | number, note = "") =>
    html`<div class="card">
      <dt>${title}</dt>
      <dd>${figure} <small>${note}</small></dd>
    </div>`;
  return html`<dl class="tiles">
    ${tile("Rank", rank, `of ${size}`)}
    ${rating === null ? tile("Rating", "–") : tile("Rating", signed(rating), `${signed(low!)} to ${signed(high!)}`)}
    ${tile("Wins, draws, losses", `${wins} · ${draws} · ${losses}`)} ${tile("Ejections", ejections)}
  </dl>`;
}

function brokenNotice(league: League, player: number, { broken, ejectionCommand }: LeagueStanding) {
  const hasGame = league.table.trials.get(player)?.fault?.call !== "load";
  const trial = html`<a href="../${gamePath({ kind: "trial", id: player })}"
    >See its first trial game.</a
  >`;
  return html`<section class="card notice">
    <p><span class="bad badge">Broken</span> ${broken}</p>
    <p>It finished no trial game, so it forfeited its games. ${hasGame && trial}</p>
    ${command(ejectionCommand)}
  </section>`;
}

function findings({ scenarios, findings: all }: CheckRecord): Html {
  const failed = new Set(all.map(({ scenario }) => scenario));
  const marks = scenarios.map((scenario) =>
    failed.has(scenario)
      ? html`<li class="bad badge">✗ ${scenario}</li>`
      : html`<li class="good badge">✓ ${scenario}</li>`,
  );
  // Findings with the same call and reason most likely come from one bug.
  const kinds = new Map(all.toReversed().map((one) => [`${one.call} ${one.reason}`, one]));
  const details = all
    .filter((finding) => [...kinds.values()].includes(finding))
    .map(({ scenario, answer, state, ...fault }) => {
      const board = new Html(drawSvg(parseState(state)));
      return html`<div class="card finding">
        <div>
          <h3>${scenario}</h3>
          <p>${describeFault(fault)}</p>
          ${answer !== undefined && html`<p>Its answer: <code>${answer}</code></p>`}
          <details>
            <summary>The state, as JSON</summary>
            ${printed(JSON.stringify(state))}
          </details>
        </div>
        ${board}
      </div>`;
    });
  return html`<p>
      It passed ${scenarios.length - failed.size} of the ${count(scenarios.length, "scenario")}
      tried.
    </p>
    <ul class="chips">
      ${marks}
    </ul>
    ${details}`;
}

function conformance(league: League, player: number): Html {
  const check = league.table.checks.get(player);
  if (!check)
    return html`<p class="muted">
      Not checked: the kit skips sample players, and bots that don't start.
    </p>`;
  const repeat = command(league.commandFor({ kind: "check", id: player }));
  return html`${findings(check)}${check.findings.length > 0 && repeat}`;
}

function ejections(league: League, games: readonly OwnGame[]): Html {
  const all = games.flatMap((game) =>
    game.record.ejections
      .filter(({ player }) => player === game.side)
      .map((fault) => ({ game, fault })),
  );
  if (all.length === 0) return html`<p class="muted">None.</p>`;
  const items = all.slice(0, MAX_LISTED).map(
    ({ game, fault }) =>
      html`<li>
        <p>${gameLink(league, game)}: ${describeFault(fault)}</p>
        ${command(league.commandFor({ kind: "game", id: game.record.game }))}
      </li>`,
  );
  return html`<ul class="card rows">
      ${items}
    </ul>
    ${theRest(all.length)}`;
}

function gameChip({ record, side }: OwnGame): Html {
  const ranks = ranksOf(record);
  const [own, other] = [ranks[side]!, ranks[1 - side]!];
  const [letter, kind] =
    own < 0 || own < other ? ["L", "bad"] : own > other ? ["W", "good"] : ["D", "level"];
  const scores = [side, 1 - side].map((player) => record.scores[player] ?? "out").join("–");
  return html`<li>
    <a class="${kind} badge" href="${gameHref(record.game)}" title="Game ${record.game}"
      ><b>${letter}</b> ${scores}</a
    >
  </li>`;
}

function meetings(league: League, player: number, games: readonly OwnGame[]): Html {
  const { table, result } = league;
  const place = (opponent: number) =>
    result.standings.findIndex((standing) => standing.name === table.names[opponent]);
  const all = table.meetings(player).sort((a, b) => place(a.opponent) - place(b.opponent));
  const rows = all
    .filter(({ isForfeit }) => !isForfeit)
    .map(
      ({ opponent, wins, draws, games: total }) =>
        html`<li id="against-${opponent}">
          <p>
            ${playerLink(league, opponent)}
            <span class="muted">${points(wins + draws / 2)} of ${total}</span>
          </p>
          <ul class="chips">
            ${games.filter((game) => game.opponent === opponent).map(gameChip)}
          </ul>
        </li>`,
    );
  const absent = all
    .filter(({ isForfeit }) => isForfeit)
    .map(({ opponent }, at) => [at > 0 && ", ", playerLink(league, opponent)]);
  const forfeits = absent.length > 0 && html`<li><p>Won by forfeit against ${absent}.</p></li>`;
  return html`<ul class="card rows">
    ${rows}${forfeits}
  </ul>`;
}

function output(league: League, player: number, games: readonly OwnGame[]): Html {
  const { trials, checks } = league.table;
  const texts = new Map<string, Html>();
  const note = (text: string | undefined, source: Html) => {
    if (text?.trim() && !texts.has(text)) texts.set(text, source);
  };
  note(trials.get(player)?.output, html`In its trial`);
  note(checks.get(player)?.output, html`In the conformance check`);
  for (const game of games) note(game.record.output?.[game.side], gameLink(league, game));
  if (texts.size === 0) return html`<p class="muted">It printed nothing.</p>`;
  const items = [...texts].slice(0, MAX_LISTED).map(
    ([text, source]) =>
      html`<li>
        <p>${source}</p>
        ${printed(text)}
      </li>`,
  );
  return html`<ul class="card rows">
      ${items}
    </ul>
    ${theRest(texts.size)}`;
}

export function playerPage(league: League, player: number): string {
  const { table, result, plan } = league;
  const standing = result.standings.find((one) => one.name === table.names[player])!;
  const games = [...table.games.values()]
    .filter(({ game }) => table.pairOf(game).includes(player))
    .sort((a, b) => a.game - b.game)
    .map((record) => {
      const pair = table.pairOf(record.game);
      const side = pair.indexOf(player);
      return { record, side, opponent: pair[1 - side]! };
    });
  const isBroken = standing.broken !== null;
  const body = html`<h1>${name(standing.name)}</h1>
    <p class="muted"><code>${labelOf(plan.players[player]!)}</code></p>
    ${isBroken && brokenNotice(league, player, standing)} ${summary(standing, table.names.length)}
    <h2>Conformance</h2>
    ${conformance(league, player)}
    ${
      !isBroken &&
      html`<h2>Ejections</h2>
        ${ejections(league, games)}
        <h2>Games</h2>
        ${meetings(league, player, games)}`
    }
    <h2>Output</h2>
    ${output(league, player, games)}`;
  return page(`${standing.name} · Fish league`, "../", body);
}
