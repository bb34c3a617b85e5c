// Runs the `bowling` command on CSV files of 10,000 and 100,000 games, each in a process of its
// own, and gives its CPU time and peak memory. papaparse, only cutting the file up, is the peer.
import { spawnSync } from "node:child_process";
import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { formatMarks, scorecard } from "@x/bowling";
import { sampleGames } from "./games.js";

const SIZES = [10_000, 100_000];
const [MAX_GROWTH, MAX_MEGABYTES] = [11, 500];

const command = fileURLToPath(new URL("../../examples/dist/bowling.js", import.meta.url));
const reportUsage = `data:text/javascript,import { writeSync } from "node:fs";
  process.on("exit", () => writeSync(3, JSON.stringify(process.resourceUsage())));`;
const papaparse = `require("papaparse").parse(fs.readFileSync(process.argv[1], "utf8"))`;

const games = sampleGames(2000).map((game) => {
  const { frames, total } = scorecard(game);
  const boxes = frames.map(({ balls }, frame) =>
    Array.from({ length: frame < 9 ? 2 : 3 }, (_, ball) => balls[ball]?.points ?? ""),
  );
  return { boxes, total, marks: formatMarks(game) };
});
const boxTitles = games[0].boxes.map((balls, f) => balls.map((_, b) => `f${f + 1}_t${b + 1}`));

/** The titles after bowler and date, then the rest of each of a game's rows. */
const FORMS = {
  "a ball to a cell": [`${boxTitles},score`, ({ boxes, total }) => [`${boxes},${total}`]],
  "marks in a cell": ["marks,score", ({ marks, total }) => [`${marks},${total}`]],
  "a frame to a row": [
    "frame,ball 1,ball 2,ball 3",
    ({ boxes }) => boxes.map((balls, frame) => `${frame + 1},${balls}`),
  ],
};

function csv([titles, rowsOf], size) {
  const rows = Array.from({ length: size }, (_, i) =>
    rowsOf(games[i % games.length])
      .map((row) => `Bowler ${i % 500},Week ${Math.floor(i / 1500)},${row}\n`)
      .join(""),
  );
  return `bowler,date,${titles}\n${rows.join("")}`;
}

function measure(...args) {
  const { status, output } = spawnSync(process.execPath, ["--import", reportUsage, ...args], {
    cwd: fileURLToPath(new URL(".", import.meta.url)),
    stdio: ["ignore", "ignore", "inherit", "pipe"],
  });
  if (status !== 0) throw new Error(`${args.join(" ")} failed`);
  const { userCPUTime, systemCPUTime, maxRSS } = JSON.parse(output[3]);
  return { seconds: (userCPUTime + systemCPUTime) / 1e6, megabytes: Math.round(maxRSS / 1024) };
}

const folder = mkdtempSync(join(tmpdir(), "bowling-bench-"));
const results = [];
try {
  for (const [form, shape] of Object.entries(FORMS)) {
    const files = SIZES.map((size) => join(folder, `${size}.csv`));
    for (const [i, size] of SIZES.entries()) writeFileSync(files[i], csv(shape, size));
    const jobs = {
      "bowling --json": (file) => measure(command, "--json", file),
      "bowling league": (file) => measure(command, "league", file),
      papaparse: (file) => measure("-e", papaparse, file),
    };
    for (const [job, run] of Object.entries(jobs)) {
      const [small, large] = files.map(run);
      const growth = large.seconds / small.seconds;
      results.push({
        form,
        job,
        "10,000 (s)": Number(small.seconds.toFixed(2)),
        "100,000 (s)": Number(large.seconds.toFixed(2)),
        growth: Number(growth.toFixed(1)),
        "peak (MB)": large.megabytes,
      });
      const isOver = growth > MAX_GROWTH || large.megabytes >= MAX_MEGABYTES;
      if (isOver && job !== "papaparse") process.exitCode = 1;
    }
  }
} finally {
  rmSync(folder, { recursive: true });
}
console.table(results);
