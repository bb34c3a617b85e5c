import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import getPort from "get-port";
import { readManifest, root } from "./workspace.js";

// On a board of one column, the penguin at the top can go only south-east or south.
const board = [[1], [2], [3], [4], [5]];
const player = (color, place, score = 0) => ({ color, score, places: [place] });
const state = { players: [player("red", [0, 0]), player("white", [4, 0])], board };

const words = (text) => text.split(" ");
const jsonFrom = (bin) => async (name, args, input) => JSON.parse(await bin(name, args, input));

/** Gives each game's command real work, threads included. `bin` resolves to stdout. */
export async function tryEachGame(bin) {
  const json = jsonFrom(bin);
  const { games } = await json("bowling", ["-", "--json"], "X7/9-X-88/-6XXX81");
  assert.equal(games[0].total, 167);

  const botRun = await json("tetris", words("bot --games 2 --seed 1 --max-pieces 100 --json"));
  assert.ok(botRun.games === 2 && botRun.meanLines > 30);

  const match = await json("fish-game", words("match greedy random --games 4 --jobs 2 --json"));
  assert.equal(match.games, 4);
}

/** Runs every bin, with child processes and sockets too. */
export async function tryEveryBin(bin, project) {
  const json = jsonFrom(bin);
  const harness = (name, input) => json(name, [], JSON.stringify(input));

  for (const name of Object.keys(readManifest(root).bin)) {
    assert.match(await bin(name, ["--version"]), /^\d+\.\d+\.\d+/);
    assert.match(await bin(name, ["--help"]), /Examples:/);
  }

  await tryEachGame(bin);

  const sheet = "Week,Lanes,Team,Bowler,Game 1\n1,1-2,Cats,Red,200\n1,1-2,Owls,Blue,100\n";
  const { teams } = await json("bowling", words("standings - --percent 0 --json"), sheet);
  assert.deepEqual([teams[0].team, teams[0].won], ["Cats", 2]);
  assert.equal((await json("bowling", words("schedule 4 --json"))).weeks.length, 3);

  const rate = await json("tetris", words("solve - --pattern * --lines 1 --json"), "GGG....GGG");
  assert.deepEqual([rate.solved, rate.total], [1, 7]);
  const duel = await json("tetris", words("match attack survive --games 1 --nodes 500 --json"));
  assert.equal(duel.players[0].wins, 1);

  assert.equal(await harness("xboard", { position: [0, 0], board }), 3);
  assert.deepEqual((await harness("xstate", state)).players[1], player("red", [1, 0], 1));
  assert.deepEqual(await harness("xtree", { state, from: [0, 0], to: [2, 0] }), [
    [4, 0],
    [3, 0],
  ]);
  assert.deepEqual(await harness("xstrategy", [1, state]), [
    [0, 0],
    [1, 0],
  ]);
  const players = [
    ["a", 1],
    ["b", 1],
  ];
  assert.deepEqual(await harness("xref", { row: 4, column: 2, players, fish: 1 }), ["a", "b"]);

  await bin("fish-game", ["init", "bot.ts"]);
  const patient = "--time-limit 20000 --json";
  assert.equal((await json("fish-game", words(`check bot.ts ${patient}`))).passed, true);
  const league = `league bot.ts level:1 --games 2 --seed 1 --out report ${patient}`;
  const { standings } = await json("fish-game", words(league));
  assert.deepEqual(
    standings.map(({ ejections }) => ejections),
    [0, 0],
  );
  assert.match(readFileSync(join(project, "report", "index.html"), "utf8"), /bot\.ts/);

  const port = String(await getPort({ host: "127.0.0.1" }));
  const [counts] = await Promise.all([json("xserver", [port]), bin("xclients", ["10", port])]);
  assert.deepEqual(counts, [1, 0]);
}
