import type { Plan } from "../games/plan.js";
import { type Task, taskName } from "../games/records.js";
import type { LeagueResult, LeagueTable } from "../standings/league-table.js";
import { count, repeatsNote } from "../wording.js";
import { type Html, html, name } from "./html.js";

/** All that a report shows. */
export interface League {
  readonly result: LeagueResult;
  readonly table: LeagueTable;
  readonly plan: Plan;
  /** The command that shows a game or a trial, or that repeats a check. */
  readonly commandFor: (task: Task) => string | null;
}

// A page is named by a number, since a bot's name may be anything.
export const playerPath = (player: number) => `players/${player}.html`;
export const gamePath = (task: Task) => `games/${taskName(task)}.html`;

/** A link to a bot's page, from a page in one of the report's folders unless `root` is empty. */
export function playerLink({ table }: League, player: number, root = "../"): Html {
  return html`<a href="${root}${playerPath(player)}">${name(table.names[player]!)}</a>`;
}

/** A number of points, in which a draw is half. */
export const points = (value: number) => String(value).replace(/^0?\.5$|\.5$/, "½");

/** What the standings rest on, and what they leave out. */
export function leagueNotes({
  games,
  seed,
  forfeits,
  repeats,
  interrupted,
}: LeagueResult): string[] {
  const forfeited = `Broken bots forfeited ${forfeits} of them, which no rating counts.`;
  return [
    `${count(games, "game")}, seed ${seed}.${forfeits > 0 ? ` ${forfeited}` : ""}`,
    ...(repeats > 0 ? [repeatsNote(repeats)] : []),
    ...(interrupted ? ["The league was interrupted, so these standings are not final."] : []),
  ];
}
