import { mkdtempSync, readdirSync, readFileSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { AttackBot, Bot } from "@x/tetris-engine/bot";
import { place } from "@x/tetris-engine/search";
import { verifyVersusReplay, Versus } from "@x/tetris-engine/versus";
import { afterAll, expect, test } from "vitest";
import { formatMatch, runMatch } from "../src/index.js";
import { summarizeMatch } from "../src/match/summary.js";

const folder = mkdtempSync(join(tmpdir(), "match-"));
afterAll(() => rmSync(folder, { recursive: true }));

const BOTS = ["survive", "attack"];
const QUICK = { nodes: 800, games: 2 };

test("each game is the one that the bots play from its seed, with any number of jobs", async () => {
  const bots = [new Bot(), new AttackBot({ nodes: 800 })];
  const expected = [0, 1, 0].map((first, index) => {
    const versus = new Versus({ seed: 4_000_000 + index });
    for (let seat = first; versus.winner() === null; seat = 1 - seat) {
      const game = versus.games[seat];
      place(game, bots[seat].choose(game, { incoming: versus.incoming(seat) }));
    }
    const [pieces, attack] = ["pieces", "attack"].map((key) =>
      [0, 1].map((it) => versus.stats(it)[key]),
    );
    const { seed } = versus;
    return {
      seed,
      first,
      winner: versus.winner(),
      ending: "top-out",
      forfeit: null,
      pieces,
      attack,
    };
  });
  for (const jobs of [1, 2]) {
    const { results } = await runMatch(BOTS, { ...QUICK, games: 3, seed: 4, jobs });
    expect(results).toEqual(expected);
  }
});

test("garbage that waits for frames still rises, and each replay plays back", async () => {
  const replays = join(folder, "new", "games");
  const reports = [];
  const options = { ...QUICK, rules: "tetrio-2", replays, onProgress: (it) => reports.push(it) };
  const { results, players } = await runMatch(BOTS, options);
  expect(players[1].wins).toBe(2);
  expect(reports.map(({ finished, wins }) => [finished, ...wins].join(""))).toEqual([
    "000",
    "101",
    "202",
  ]);
  for (const { replay, winner, pieces } of results) {
    const versus = verifyVersusReplay(JSON.parse(readFileSync(replay, "utf8")));
    expect([versus.winner(), versus.games.map((game) => game.placed)]).toEqual([winner, pieces]);
  }
  await runMatch(BOTS, { ...options, maxPieces: 1 });
  expect(readdirSync(replays)).toHaveLength(4);
});

test("a game that reaches the cap is a draw, and the report says so", async () => {
  const summary = await runMatch(["survive", "survive"], { games: 2, maxPieces: 30 });
  expect(summary).toMatchObject({ capped: 2, players: [{ draws: 2, score: 0.5 }, { losses: 0 }] });
  expect(formatMatch(summary)).toContain("Capped      2, drawn at 30 pieces\n");
});

test("a signal stops a match in mid-game", async () => {
  const signal = AbortSignal.timeout(100);
  const match = runMatch(["survive", "survive"], { games: 1e6, maxPieces: Infinity, signal });
  await expect(match).rejects.toMatchObject({ name: "TimeoutError" });
});

const game = (winner, forfeit = null) => ({
  ...{ seed: 1, first: 0, winner, ending: forfeit ? "forfeit" : "top-out", forfeit },
  ...{ pieces: [100, 100], attack: [80, 25] },
});

test("the report has Wilson's interval, and a verdict only where that gives one", () => {
  // Newcombe (1998) gives 0.2553 to 0.3662 for 81 in 263.
  const summary = summarizeMatch(
    ["a\x1b[2J", "b"],
    [...Array(81).fill(game(0)), ...Array(182).fill(game(1))],
  );
  expect(summary.players[0].interval.map((it) => it.toFixed(4))).toEqual(["0.2553", "0.3662"]);
  expect(formatMatch(summary).split("\n")).toEqual([
    "Won  Drawn  Lost  Score    95% interval  Attack a piece  Bot",
    " 81      0   182  30.8%  25.5% to 36.6%            0.80  1 a?[2J",
    "182      0    81  69.2%  63.4% to 74.5%            0.25  2 b",
    "",
    "Games       263, of 100 pieces each on average",
    "Bot 2 is stronger.",
    "",
  ]);
  expect(formatMatch(summarizeMatch(BOTS, [game(0), game(0), game(0)]))).toContain("don't show");
});

test("a lead that rests on forfeits is not called strength", () => {
  const forfeit = { reason: "timeout", message: "it was late" };
  const summary = summarizeMatch(BOTS, [...Array(19).fill(game(0, forfeit)), game(1)]);
  expect(summary.players.map(({ forfeits }) => forfeits)).toEqual([0, 19]);
  expect(formatMatch(summary)).toContain(
    "  seed 1, bot 2, piece 101: timeout: it was late\n  and 14 more\nBot 1 is ahead, but its lead rests on forfeits.\n",
  );
});

test.each([
  [["attack"], {}, "bots: expected two bots"],
  [["attack", "tbp: "], {}, 'bots[1]: expected "survive", "attack" or "tbp:" and a command'],
  [BOTS, { rules: "nes" }, "rules: a match needs a rule set with an attack table"],
  [BOTS, { nodes: 0 }, "nodes: expected an integer from 1 to 10000000"],
  [BOTS, { think: 1 }, "think: there is no such option"],
])("bad input %# is refused", async (bots, options, message) => {
  await expect(runMatch(bots, options)).rejects.toMatchObject({ code: "invalid-option", message });
});

test("a replay that can't be saved stops the match with the system's error", async () => {
  const replays = join(folder, "gone");
  const onProgress = () => rmSync(replays, { recursive: true });
  const match = runMatch(BOTS, { ...QUICK, maxPieces: 1, replays, onProgress });
  await expect(match).rejects.toMatchObject({ code: "ENOENT" });
});
