// Runs `bowling standings` on a season of forty teams of five over 36 weeks, and on one ten times
// as long, each in a process of its own. papaparse, only cutting the file up, is the peer.
import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { scorecard } from "@x/bowling";
import { leagueSchedule } from "@x/bowling/league";
import { blankSheet } from "@x/bowling/sheet";
import { sampleGames } from "./games.js";
import { measureCommand, measurePapaparse } from "./process.js";

const MAX_SECONDS = 1.5;
const AVERAGE = 150;
const scores = sampleGames(1999).map((game) => scorecard(game).total);

function sheet(weeks) {
  const teams = Array.from({ length: 40 }, (_, team) => ({
    name: `Team ${team + 1}`,
    bowlers: Array.from({ length: 5 }, (_, i) => `Bowler ${5 * team + i}`),
  }));
  return Array.from(blankSheet(leagueSchedule({ teams, weeks })), (line, row) => {
    const games = [0, 1, 2].map((game) =>
      row % 23 === 0 ? "blind" : scores[(3 * row + game) % scores.length],
    );
    return line.replace(/,,,,\n$/, `,${AVERAGE},${games}\n`);
  }).join("");
}

const folder = mkdtempSync(join(tmpdir(), "bowling-bench-"));
const results = [];
try {
  for (const weeks of [36, 360]) {
    const file = join(folder, `${weeks}.csv`);
    writeFileSync(file, sheet(weeks));
    const standings = (format) =>
      measureCommand("standings", file, "--check", "--bowler-game-points", "1", format);
    const jobs = {
      "--html": standings("--html"),
      "--json": standings("--json"),
      papaparse: measurePapaparse(file),
    };
    for (const [job, { elapsed, seconds, megabytes }] of Object.entries(jobs)) {
      results.push({
        weeks,
        job,
        "time (s)": Number(elapsed.toFixed(2)),
        "CPU (s)": Number(seconds.toFixed(2)),
        "peak (MB)": megabytes,
      });
      if (weeks === 36 && elapsed > MAX_SECONDS) process.exitCode = 1;
    }
  }
} finally {
  rmSync(folder, { recursive: true });
}
console.table(results);
