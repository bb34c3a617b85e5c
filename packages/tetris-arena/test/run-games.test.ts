import { Game, RULE_SETS } from "@x/tetris-engine";
import { Bot } from "@x/tetris-engine/bot";
import { expect, test } from "vitest";
import { benchmarkRules, formatRun, runGames } from "../src/index.js";
import { summarize } from "../src/run/summary.js";

const low = benchmarkRules({ height: 5, randomizer: "uniform", preview: 0 });

test("each game is the one that the bot plays from its seed, with any number of jobs", async () => {
  const bot = { lookahead: 0, weights: { holes: -1 } };
  const expected = [0, 1, 2, 3, 4].map((index) => {
    const game = new Game({ rules: low, seed: 7_000_000 + index });
    new Bot(bot).play(game);
    const { seed, lines, score, placed: pieces } = game;
    return { seed, lines, score, pieces, ending: "lost", forfeit: null };
  });
  for (const jobs of [1, 3]) {
    expect((await runGames({ rules: low, games: 5, seed: 7, jobs, bot })).results).toEqual(
      expected,
    );
  }
});

test("a full-height game is capped by default, and progress counts up to the total", async () => {
  const reports = [];
  const onProgress = (progress) => reports.push(progress);
  const { capped, results } = await runGames({
    rules: "nes",
    games: 1,
    bot: { lookahead: 0, weights: {} },
    onProgress,
  });
  expect([capped, results[0].pieces]).toEqual([1, 10_000]);
  expect(reports[0].finished).toBe(0);
  expect(reports.at(-1)).toEqual({ finished: 1, lines: results[0].lines });
});

test("a lower game is not capped, and a signal stops it", async () => {
  const controller = new AbortController();
  const run = runGames({
    rules: benchmarkRules({ height: 19 }),
    games: 1,
    bot: { lookahead: 0 },
    signal: controller.signal,
    onProgress: ({ lines }) => lines > 5000 && controller.abort(new Error("enough")),
  });
  await expect(run).rejects.toThrow("enough");
});

test("the summary has the mean and its standard error", () => {
  const result = (lines) => ({ seed: lines, lines, pieces: 1000, ending: "lost", forfeit: null });
  const summary = summarize([result(2), result(4), result(9), result(1205)]);
  expect(summary.meanLines).toBe(305);
  expect(summary.standardError).toBeCloseTo(Math.sqrt(1_080_026 / 3) / 2);
  expect(formatRun(summary)).toBe(
    "Games       4\nMean lines  305.0 +/- 300.0 (standard error)\nRange       2 to 1,205\nPieces      4,000\n",
  );
  expect(summarize([result(2)]).standardError).toBeNull();
});

test.each(["classic", "guideline", "nes"])("given a height, %s spawns just above it", (name) => {
  const rules = benchmarkRules({ rules: name, height: 10 });
  const board = Array(10).fill("GGGGGGGGG.");
  for (const pieces of "IOTJLSZ") {
    const { cells } = new Game({ rules, board, pieces }).active();
    expect(Math.min(...cells.map(([, y]) => y))).toBeGreaterThanOrEqual(10);
    expect(Math.min(...cells.map(([, y]) => y))).toBeLessThanOrEqual(11);
  }
  expect(benchmarkRules({ rules: name })).toEqual(RULE_SETS[name]);
});

test("no preview means no hold", () => {
  expect(benchmarkRules({ preview: 0 })).toMatchObject({ previews: 0, hold: false });
  expect(benchmarkRules({ preview: 1 })).toMatchObject({ previews: 1, hold: true });
});

test.each([
  [{ games: 0 }, "games: expected an integer from 1 to 1000000"],
  [{ game: 1 }, "game: there is no such option"],
  [{ maxPieces: 1.5 }, /^maxPieces: expected/],
  [{ tbp: " " }, "tbp: expected a command"],
  [{ tbp: "true", bot: {} }, "bot: an outside bot takes none"],
  [{ bot: { weights: { tidiness: 1 } } }, 'weights: unknown key "tidiness"'],
  [{ tbp: "true", rules: benchmarkRules({ height: 30 }) }, "board is 10 by 40, not 10 by 50"],
  [
    { bot: { evaluator: { value: () => 0 } } },
    "bot.evaluator: a function can't be sent to a thread",
  ],
  [{ thinkMs: 5 }, "thinkMs: only an outside bot"],
  [null, /^options: /],
])("bad options %# are refused", async (options, message) => {
  const run = runGames(options);
  await expect(run).rejects.toThrow(message);
  await expect(run).rejects.toMatchObject({ name: "TetrisError", code: "invalid-option" });
});
