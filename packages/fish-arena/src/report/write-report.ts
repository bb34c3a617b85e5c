// The report is plain files that open from disk. Its pages fetch nothing, and load no module.
import { existsSync, mkdirSync, readFileSync } from "node:fs";
import { dirname, join } from "node:path";
import type { GameResult } from "@x/fish-player-api";
import { replayLog } from "@x/fish-player-api/referee";
import { FishError } from "@x/fish-tree";
import Papa from "papaparse";
import { fixtureOf } from "../games/plan.js";
import { trialMatch } from "../games/pairings.js";
import { taskName, taskOf } from "../games/records.js";
import { RESULTS_FILE } from "../games/roster.js";
import { replaceFile } from "../replace-file.js";
import type { LeagueStanding } from "../standings/league-table.js";
import { withFile } from "../system-cause.js";
import { oneLine } from "../wording.js";
import { gamePage } from "./game-page.js";
import { html, page } from "./html.js";
import { gamePath, type League, playerPath } from "./league.js";
import { playerPage } from "./player-page.js";
import { standingsPage } from "./standings-page.js";
import { STYLE } from "./style.js";
import { viewerScript } from "./viewer.js";

export const GAMES_FOLDER = "games";
const TOP_FILES = ["index.html", "standings.csv", "report.css", "viewer.js"];
const CSV_HEADER = "rank,name,rating,low,high,wins,draws,losses,ejections,broken";

/** Refuses a folder in which the report would replace files that no league wrote. */
export function checkReportFolder(folder: string): void {
  const taken = TOP_FILES.find((file) => existsSync(join(folder, file)));
  if (taken === undefined || existsSync(join(folder, RESULTS_FILE))) return;
  const cause = `already holds ${taken}, and no league's results; name another folder`;
  throw new FishError("invalid-option", `${folder}: ${cause}`);
}

function standingsCsv(standings: readonly LeagueStanding[]): string {
  const data = standings.map((standing) => ({
    ...standing,
    name: oneLine(standing.name),
    broken: standing.broken && oneLine(standing.broken),
  }));
  // Some spreadsheets part cells at a semicolon too, so all text is quoted.
  const quotes = (cell: unknown) => typeof cell === "string";
  const options = { header: false, quotes, escapeFormulae: /^\s*[=+\-@]/, newline: "\n" };
  return `${CSV_HEADER}\n${Papa.unparse({ fields: CSV_HEADER.split(","), data }, options)}\n`;
}

/** A log that was deleted or damaged costs only its own page. */
function readResult(path: string): GameResult | null {
  try {
    return replayLog(JSON.parse(readFileSync(path, "utf8"))).result;
  } catch {
    return null;
  }
}

export function writeReport(folder: string, league: League): void {
  function write(file: string, text: string): void {
    const path = join(folder, file);
    withFile(path, () => {
      mkdirSync(dirname(path), { recursive: true });
      replaceFile(path, text);
    });
  }

  const { trials, games, names } = league.table;
  const failedTrials = [...trials.values()].filter(({ fault }) => fault && fault.call !== "load");
  for (const record of [...failedTrials, ...games.values()]) {
    const log = `${taskName(taskOf(record))}.json`;
    const result = readResult(join(folder, GAMES_FOLDER, log));
    const lost = () => page(log, "../", html`<p>The log ${log} is missing or damaged.</p>`);
    write(gamePath(taskOf(record)), result ? gamePage(league, record, result) : lost());
  }
  for (const player of names.keys()) write(playerPath(player), playerPage(league, player));
  write("viewer.js", viewerScript(fixtureOf(trialMatch(league.plan, 0), 0).board));
  write("report.css", STYLE);
  write("standings.csv", standingsCsv(league.result.standings));
  write("index.html", standingsPage(league));
}
