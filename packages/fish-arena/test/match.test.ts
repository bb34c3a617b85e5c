import { spawnSync } from "node:child_process";
import { appendFileSync, readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { replayLog } from "@x/fish-player-api/referee";
import fc from "fast-check";
import { describe, expect, it } from "vitest";
import { formatMatch, playMatchGame, runMatch } from "../src/index.js";
import { fixtureOf } from "../src/games/plan.js";
import { AMPLE_MS, expectGone, folder, hasShell, readPids, write, writeBot } from "./bots.js";
import getPort from "get-port";

const QUICK = { games: 12, seed: 1, board: "4x4", timeLimitMs: AMPLE_MS, jobs: 1 };

describe("a match", () => {
  it("gives each player each seat of each board once", () =>
    fc.assert(
      fc.property(fc.integer({ min: 2, max: 4 }), fc.nat(), fc.nat(999), (length, seed, board) => {
        const plan = { players: Array(length).fill({}), seed, board: "standard" };
        const games = Array.from({ length }, (_, turn) => fixtureOf(plan, board * length + turn));
        expect(new Set(games.map((game) => String(game.board))).size).toBe(1);
        expect(fixtureOf(plan, (board + 1) * length).board).not.toEqual(games[0].board);
        const seated = games.flatMap(({ seats }) =>
          seats.map(({ player }, at) => `${player}${at}`),
        );
        expect(new Set(seated).size).toBe(length ** 2);
      }),
    ));

  it("has the same result for any number of jobs, even with a bot that has state and chance", async () => {
    const pick =
      "const { moves } = createTree(state); return moves[(turns++ + Math.floor(Math.random() * 9)) % moves.length];";
    const players = [writeBot(`takeTurn(state) { ${pick} }`, "let turns = 0;"), "random", "greedy"];
    const result = await runMatch({ ...QUICK, players });
    expect(await runMatch({ ...QUICK, players, jobs: 3 })).toEqual(result);
    expect(result.players.map(({ name }) => name)).toEqual(players);
    expect(result.players.map(({ ejections }) => ejections)).toEqual([0, 0, 0]);
  });

  it("is level between copies of a player that uses no chance", async () => {
    const progress = [];
    const onProgress = (played) => progress.push(played);
    const { players } = await runMatch({ ...QUICK, players: ["greedy", "greedy"], onProgress });
    expect(players[0]).toEqual(players[1]);
    expect([progress[0], progress.at(-1)]).toEqual([0, 12]);
  });

  it("goes on past a bot that dies, and says how it first did", async () => {
    const bot = writeBot("playingAs(color) { if (color === 'white') process.exit(9); }");
    const { players } = await runMatch({ ...QUICK, games: 4, players: [bot, "greedy"] });
    expect(players).toMatchObject([
      { ejections: 2, firstEjection: "game 1, playingAs, crashed: exited with code 9" },
      { ejections: 0, firstEjection: null },
    ]);
  });

  it("stops if a bot is edited, rather than mix two versions", async () => {
    const bot = writeBot();
    const onProgress = (played) => played > 0 && appendFileSync(bot, "// better\n");
    await expect(runMatch({ ...QUICK, players: [bot, "greedy"], onProgress })).rejects.toThrow(
      "the file has changed in mid-match",
    );
  });

  it.runIf(hasShell)("ends a bot in mid-thought when it is abandoned", async () => {
    const log = join(folder, "abandoned");
    const stop = new AbortController();
    const players = [`exec:echo $$ > "${log}"; sleep 600`, "greedy"];
    const match = runMatch({ ...QUICK, players, signal: stop.signal });
    const pids = await readPids(log, 1);
    stop.abort(new Error("enough"));
    await expect(match).rejects.toThrow("enough");
    await expectGone(pids);
  });

  it.each([
    [{ players: ["greedy"] }, "players: expected 2 to 4, got 1"],
    [{ players: ["greedy", write("broken.js", "export (")] }, "could not load"],
    [{ games: 0 }, "games: expected a whole number"],
    [{ seed: -1 }, "seed: expected a whole number"],
    [{ jobs: 0.5 }, "jobs: expected a whole number"],
    [{ timeLimit: 5 }, "timeLimit: unknown option"],
    [{ board: "big" }, "board: expected standard"],
    [{ board: "2x2" }, "2 players need 8 tiles"],
    [{ sprt: { elo0: 5, elo1: 5 } }, "sprt.elo1: expected more than elo0"],
    [{ rules: "box" }, "rules: expected course or retail"],
    [{ rules: "retail", board: "5x5:2" }, "tiles"],
    [{ redis: "redis://:50%@127.0.0.1:1" }, "write it as %25"],
    [{ redis: "127.0.0.1" }, "redis: expected a URL"],
  ])("refuses bad options %#", async (options, message) => {
    await expect(runMatch({ ...QUICK, players: ["greedy", "random"], ...options })).rejects.toThrow(
      message,
    );
  });

  it("needs the Redis packages only with the option redis", async () => {
    const hooks = write(
      "no-redis.mjs",
      `export const resolve = (name, context, next) =>
        next(/^(bullmq|ioredis)$/.test(name) ? "not-installed" : name, context);`,
    );
    const port = await getPort({ host: "127.0.0.1" });
    const script = `
      import { register } from "node:module";
      import { pathToFileURL } from "node:url";
      register(pathToFileURL(${JSON.stringify(hooks)}));
      const { runMatch } = await import(${JSON.stringify(new URL("../dist/index.js", import.meta.url))});
      const match = { players: ["greedy", "random"], games: 1 };
      console.log("played " + (await runMatch(match)).games);
      await runMatch({ ...match, redis: "redis://127.0.0.1:${port}" }).catch((e) => console.log(e.message));`;
    const { stdout } = spawnSync(process.execPath, ["--input-type=module", "-e", script]);
    expect(String(stdout)).toMatch(/^played 1\n.*npm install bullmq ioredis\n$/);
  });
});

describe("a verdict", () => {
  it.each([
    [
      "a command that exits",
      `exec:"${process.execPath}" -e "process.exit(3)"`,
      "exited with code 3",
    ],
    [
      "a factory that throws",
      write("no.mjs", "export default () => null.x;"),
      "its factory failed",
    ],
  ])("is refused for %s, which leaves no results", async (_, player, cause) => {
    const output = write("unstarted.jsonl", "");
    await expect(runMatch({ ...QUICK, players: ["random", player], output })).rejects.toMatchObject(
      {
        code: "invalid-player",
        message: expect.stringContaining(`never started: ${cause}`),
      },
    );
    expect(readFileSync(output, "utf8")).toBe("");
  });

  it("is withheld if a player is ejected from every game, even by a sequential test", async () => {
    const players = ["random", writeBot("setup: () => 7")];
    const result = await runMatch({ ...QUICK, players, games: 50, sprt: { elo0: 0, elo1: 200 } });
    expect(result.sprt.llr).toBeGreaterThan(2.94);
    expect(result.sprt.verdict).toBeNull();
    expect(formatMatch(result)).toContain("No verdict: every game ejected");
  });

  it("takes games that repeat one another as one", async () => {
    const match = {
      ...QUICK,
      players: ["minimax:1", "greedy"],
      board: [...Array(6)].map((_, row) => [1 + (row % 5), 3, 2]),
    };
    const [many, two] = [
      await runMatch({ ...match, games: 40 }),
      await runMatch({ ...match, games: 2 }),
    ];
    expect(many.repeats).toBe(38);
    expect(many.players.map(({ elo }) => elo)).toEqual(two.players.map(({ elo }) => elo));
    expect(formatMatch(many)).toMatch(/Too close to call.*\n38 games repeated an earlier one/);
  });

  it("is withheld after an interrupt, which gives the standings so far", async () => {
    const stop = new AbortController();
    const onProgress = (played) => played >= 30 && stop.abort();
    const players = ["greedy", "random"];
    const result = await runMatch({
      ...QUICK,
      players,
      games: 1e5,
      onProgress,
      interrupt: stop.signal,
    });
    const { wins, draws, losses } = result.players[0];
    expect(result).toMatchObject({ interrupted: true, games: wins + draws + losses });
    expect(result.games).toBeGreaterThanOrEqual(30);
    expect(formatMatch(result)).toContain("Interrupted, so there is no verdict.");
  });
});

describe("a sequential test", () => {
  const SPRT = { ...QUICK, games: 5000, sprt: { elo0: 0, elo1: 50 } };

  it.each([
    [["greedy", "random"], "H1"],
    [["random", "greedy"], "H0"],
    [["greedy", "greedy"], "H0"],
  ])(
    "of %j stops early with %s, at the same game on any number of jobs",
    async (players, verdict) => {
      const result = await runMatch({ ...SPRT, players });
      expect(result.sprt.verdict).toBe(verdict);
      expect(result.games).toBeLessThan(200);
      expect(await runMatch({ ...SPRT, players, jobs: 2 })).toEqual(result);
    },
  );

  it("resumes to the same end, and is undecided if the games run out", async () => {
    const match = { ...SPRT, players: ["greedy", "random"], output: join(folder, "sprt.jsonl") };
    expect((await runMatch({ ...match, games: 4 })).sprt.verdict).toBeNull();
    expect(await runMatch(match)).toEqual(await runMatch({ ...match, output: undefined }));
  });

  it("gives up on games that only repeat", async () => {
    const result = await runMatch({ ...SPRT, players: ["greedy", "greedy"], board: "4x4:2" });
    expect(result).toMatchObject({ games: 102, repeats: 100, sprt: { verdict: null } });
  });
});

describe("a match's games", () => {
  const fails =
    "takeTurn: (state) => state.players[0].color === 'white' ? 7 : createTree(state).moves[0]";

  it("are kept as logs, to which an ejection points", async () => {
    const [logs, bot] = [join(folder, "logs"), writeBot(fails)];
    const { players } = await runMatch({ ...QUICK, games: 2, players: [bot, "random"], logs });
    expect(readdirSync(logs)).toEqual(["game-0.json", "game-1.json"]);
    const path = join(logs, "game-1.json");
    expect(players[0].ejectionCommand).toBe(`fish-game replay '${path}'`);
    const { log, result } = replayLog(JSON.parse(readFileSync(path, "utf8")));
    expect(log.players.map(({ name }) => name)).toEqual(["random", bot]);
    expect(result.ejections).toMatchObject([{ color: "white", reason: "malformed" }]);
  });

  it("can be played again one by one, under the retail rules too", async () => {
    const logs = join(folder, "retail");
    const match = {
      players: ["greedy", "random"],
      seed: 1,
      board: "8x5",
      rules: "retail",
      timeLimitMs: AMPLE_MS,
    };
    await runMatch({ ...match, games: 12, jobs: 1, logs });
    const { log } = await playMatchGame({ ...match, game: 11 });
    expect(log.rules).toBe("retail");
    expect(log).toEqual(JSON.parse(readFileSync(join(logs, "game-11.json"), "utf8")));
  });
});
