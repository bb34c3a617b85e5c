// The report is plain files that open from disk. Its pages fetch nothing, and load no module.
import { existsSync, mkdirSync, readFileSync } from "node:fs";
import { dirname, join } from "node:path";
import type { GameResult } from "@x/fish-player-api";
import { replayLog } from "@x/fish-player-api/referee";
import { FishError } from "@x/fish-tree";
import Papa from "papaparse";
import { fixtureOf } from "../games/plan.js";
import { trialMatch } from "../games/pairings.js";
import { type Task, taskName } from "../games/records.js";
import { RESULTS_FILE } from "../games/roster.js";
import { replaceFile } from "../replace-file.js";
import type { LeagueStanding } from "../standings/league-table.js";
import { withFile } from "../system-cause.js";
import { oneLine } from "../wording.js";
import { gamePage, type Sitter } from "./game-page.js";
import { html, page } from "./html.js";
import { gamePath, type League, playerPath } from "./league.js";
import { playerPage } from "./player-page.js";
import { standingsPage } from "./standings-page.js";
import { STYLE } from "./style.js";
import { viewerScript } from "./viewer.js";

export const GAMES_FOLDER = "games";
const TOP_FILES = ["index.html", "standings.csv", "report.css", "viewer.js"];
const CSV_FIELDS = [
  "rank",
  "name",
  "rating",
  "low",
  "high",
  "wins",
  "draws",
  "losses",
  "ejections",
  "broken",
];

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
  const quotes = (cell: unknown) => typeof cell === "string" && !CSV_FIELDS.includes(cell);
  const options = { quotes, escapeFormulae: /^\s*[=+\-@]/, newline: "\n" };
  return `${Papa.unparse({ fields: CSV_FIELDS, data }, options)}\n`;
}

function* games({ table }: League): Generator<[Task, Sitter[]]> {
  for (const { trial, fault, output } of table.trials.values()) {
    if (fault && fault.call !== "load")
      yield [{ kind: "trial", id: trial }, [{ player: trial, output }, {}]];
  }
  for (const { game, seats, output } of table.games.values()) {
    const sitters = seats.map((side) => ({
      player: table.pairOf(game)[side],
      output: output?.[side],
    }));
    yield [{ kind: "game", id: game }, sitters];
  }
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

  for (const [task, sitters] of games(league)) {
    const log = `${taskName(task)}.json`;
    const result = readResult(join(folder, GAMES_FOLDER, log));
    const lost = () => page(log, "../", html`<p>The log ${log} is missing or damaged.</p>`);
    write(gamePath(task), result ? gamePage(league, task, result, sitters) : lost());
  }
  for (const player of league.table.names.keys())
    write(playerPath(player), playerPage(league, player));
  write("viewer.js", viewerScript(fixtureOf(trialMatch(league.plan, 0), 0).board));
  write("report.css", STYLE);
  write("standings.csv", standingsCsv(league.result.standings));
  write("index.html", standingsPage(league));
}
