import { fileURLToPath } from "node:url";
import { benchmarkRules, runGames } from "@x/tetris-arena";
import { TUNED_BOT } from "@x/tetris-engine/bot";
import { expect, test } from "vitest";
import { main } from "../src/tetris/tetris.js";
import { runMain } from "./run-main.js";

const BIN = fileURLToPath(new URL("../dist/tetris.js", import.meta.url));
const tetris = (words, ...more) => runMain(main, [...words.split(" "), ...more]);
const LOW = "bot --games 3 --seed 2 --height 4 --randomizer uniform --preview 0";

test("tetris bot reports the mean of its games, as JSON or as text", async () => {
  const { code, stdout, stderr } = await tetris(`${LOW} --json`);
  const { games, meanLines, standardError, results } = JSON.parse(stdout);
  expect([code, stderr, games]).toEqual([0, "", 3]);
  expect(results.map(({ ending }) => ending)).toEqual(["lost", "lost", "lost"]);
  expect(meanLines).toBe((results[0].lines + results[1].lines + results[2].lines) / 3);
  expect((await tetris(LOW)).stdout).toContain(
    `${meanLines.toFixed(1)} +/- ${standardError.toFixed(1)}`,
  );
});

test("--tuned plays the tuned bot, with any changes that other flags make", async () => {
  const rules = benchmarkRules({ height: 4, randomizer: "uniform", preview: 0 });
  const bot = { ...TUNED_BOT, breadth: 2, weights: { ...TUNED_BOT.weights, wells: -1 } };
  const { stdout } = await tetris(`${LOW} --json --tuned --breadth 2 --weight wells=-1`);
  expect(JSON.parse(stdout)).toEqual(await runGames({ rules, games: 3, seed: 2, bot }));
});

test("--rules and --seed count before the word bot too", async () => {
  const run = "bot --games 1 --max-pieces 20 --json";
  const before = await tetris(`--rules nes --seed 5 ${run}`);
  expect(JSON.parse(before.stdout).results[0].seed).toBe(5_000_000);
  expect(before).toEqual(await tetris(`${run} --rules nes --seed 5`));
});

test("tetris tbp plays as tetris bot does, with the same flags", async () => {
  const [run, mind] = ["bot --games 1 --max-pieces 80 --json", "--lookahead 2 --weight holes=-4"];
  const command = `"${process.execPath}" "${BIN}" tbp ${mind}`;
  const outside = await tetris(`${run} --time-limit 50000 --tbp`, command);
  expect(outside).toEqual(await tetris(`${run} ${mind}`));
  expect(outside).not.toEqual(await tetris(run));
});

test("a bot that never plays is a failure, with its reason", async () => {
  const { code, stdout, stderr } = await tetris("bot --games 1 --tbp", "echo hello");
  expect(stdout).toContain(
    'seed 1000000, piece 1: invalid-message: line 1: expected JSON, got "hello"',
  );
  expect([code, stderr]).toEqual([1, "tetris: the bot never placed a piece\n"]);
});

test("tetris tbp stops at quit, and at a bad message, naming its line", async () => {
  const quit = await runMain(main, ["tbp"], { stdin: '{"type":"rules"}\n{"type":"quit"}\nmore' });
  expect(
    quit.stdout
      .trim()
      .split("\n")
      .map((line) => JSON.parse(line).type),
  ).toEqual(["info", "ready"]);
  expect(quit.code).toBe(0);
  const early = await runMain(main, ["tbp"], { stdin: '\n{"type":"suggest"}\n' });
  expect([early.code, early.stderr]).toEqual([
    1,
    'tetris: line 2: suggest: there has been no "start"\n',
  ]);
});

test.each([
  "--games 0",
  "--height 3",
  "--weight holes",
  "--tbp x --lookahead 2",
  "--rules sega",
  "--think 5",
])("tetris bot %s is wrong usage", async (flags) =>
  expect((await tetris(`bot ${flags}`)).code).toBe(2),
);

test("tetris match reports both bots in the order given, and either can be served", async () => {
  const match = "match --games 2 --nodes 200 --think 0 --time-limit 50000 --max-pieces 40";
  const served = `tbp:"${process.execPath}" "${BIN}" tbp attack --nodes 200`;
  const { code, stdout, stderr } = await tetris(`${match} --json survive`, served);
  const { games, players } = JSON.parse(stdout);
  expect([code, stderr, games]).toEqual([0, "", 2]);
  expect(players).toMatchObject([{ name: "survive" }, { name: served, forfeits: 0 }]);
  expect(players[1].attackPerPiece).toBeGreaterThan(players[0].attackPerPiece);
  expect((await tetris(`${match} survive attack`)).stdout).toMatch(
    /95% interval.*1 survive.*2 attack/s,
  );
});

test.each([
  ["bot --games 1 --tbp", "no-such-bot"],
  ["match survive", "tbp:no-such-bot"],
])("tetris %s with a command that can't start is an error, not a result", async (words, bot) => {
  const { code, stdout, stderr } = await tetris(words, bot);
  expect([code, stdout]).toEqual([1, ""]);
  expect(stderr).toMatch(/^tetris: \S+ did not start: .*no-such-bot/);
});

test("an outside bot under rules that the protocol doesn't expect gets a warning", async () => {
  const { stderr } = await tetris("bot --games 1 --rules classic --tbp", "echo hello");
  expect(stderr).toContain("tetris: the protocol assumes a hold, which these rules lack");
});

test.each([
  "match attack",
  "match attack defend",
  "match attack survive --rules nes",
  "tbp attack --lookahead 2",
  "tbp --nodes 9",
])("tetris %s is wrong usage", async (words) => expect((await tetris(words)).code).toBe(2));
