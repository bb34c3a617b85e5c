import { spawnSync } from "node:child_process";
import { appendFileSync } from "node:fs";
import { join } from "node:path";
import fc from "fast-check";
import { describe, expect, it } from "vitest";
import { runMatch } from "../src/index.js";
import { fixtureOf } from "../src/games/plan.js";
import { AMPLE_MS, expectGone, folder, readPids, write, writeBot } from "./bots.js";
import { freePort } from "../../../scripts/lib/free-port.js";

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

  it("ends a bot in mid-thought when it is abandoned", async () => {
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
    const script = `
      import { register } from "node:module";
      import { pathToFileURL } from "node:url";
      register(pathToFileURL(${JSON.stringify(hooks)}));
      const { runMatch } = await import(${JSON.stringify(new URL("../dist/index.js", import.meta.url))});
      const match = { players: ["greedy", "random"], games: 1 };
      console.log("played " + (await runMatch(match)).games);
      await runMatch({ ...match, redis: "redis://127.0.0.1:${await freePort()}" }).catch((e) => console.log(e.message));`;
    const { stdout } = spawnSync(process.execPath, ["--input-type=module", "-e", script]);
    expect(String(stdout)).toMatch(/^played 1\n.*npm install bullmq ioredis\n$/);
  });
});
