// Runs the `bowling` command on CSV files of 10,000 and 100,000 games, each in a process of its
// own, and gives its CPU time and peak memory. papaparse, only cutting the file up, is the peer.
import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { formatMarks, scorecard } from "@x/bowling";
import { sampleGames } from "./games.js";
import { measureCommand, measurePapaparse } from "./process.js";

const SIZES = [10_000, 100_000];
const [MAX_GROWTH, MAX_MEGABYTES] = [11, 500];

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

const folder = mkdtempSync(join(tmpdir(), "bowling-bench-"));
const results = [];
try {
  for (const [form, shape] of Object.entries(FORMS)) {
    const files = SIZES.map((size) => join(folder, `${size}.csv`));
    for (const [i, size] of SIZES.entries()) writeFileSync(files[i], csv(shape, size));
    const jobs = {
      "bowling --json": (file) => measureCommand("--json", file),
      "bowling league": (file) => measureCommand("league", file),
      papaparse: measurePapaparse,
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
