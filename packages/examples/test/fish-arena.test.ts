import { spawnSync } from "node:child_process";
import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { dirname, join } from "node:path";
import { fileURLToPath } from "node:url";
import { describe, expect, it, onTestFinished } from "vitest";
import { main as fishGame } from "../src/fish/fish-game.js";
import { main as xclients } from "../src/fish/xclients.js";
import { main as xserver } from "../src/fish/xserver.js";
import getPort from "get-port";
import { runMain } from "./run-main.js";

const FISH_GAME = fileURLToPath(new URL("../dist/fish-game.js", import.meta.url));
const run = (main, line, options?) => runMain(main, line.split(" "), options);

describe("fish-game match", () => {
  it("prints JSON with the players in argument order", async () => {
    const { code, stdout, stderr } = await run(
      fishGame,
      "match random greedy --games 9 --seed 1 --json",
    );
    expect({ code, stderr }).toEqual({ code: 0, stderr: "" });
    const { games, players } = JSON.parse(stdout);
    expect([games, ...players.map(({ name }) => name)]).toEqual([9, "random", "greedy"]);
    expect(players.map(({ wins, draws, losses }) => wins + draws + losses)).toEqual([9, 9]);
  });

  it("prints a table, and takes a board from standard input", async () => {
    const stdin = "[[1,1,1,1,1,1,1,1]]";
    const { stdout } = await run(fishGame, "match greedy random --games 2 --board -", { stdin });
    expect(stdout).toMatch(/^greedy +0 +2 +0 +0 +0 /m);
  });

  it("stops a sequential test early", async () => {
    const { stdout } = await run(fishGame, "match greedy random --sprt -5,50 --seed 1 --json");
    expect(JSON.parse(stdout).sprt).toMatchObject({ verdict: "H1", elo0: -5, elo1: 50 });
  });

  it.each(["match", "league"])("and %s give the command that shows an ejection", async (kind) => {
    const bot = join(mkdtempSync(join(tmpdir(), "fish-show-")), "bot.mjs");
    onTestFinished(() => rmSync(dirname(bot), { recursive: true }));
    writeFileSync(
      bot,
      `import { randomPlayer } from "@x/fish-player-api/players";
      export default ({ seed }) => ({
        ...randomPlayer({ seed }),
        playingAs(color) { if (color === "white") throw new Error("seed " + seed); },
      });`,
    );
    const flags = "--games 2 --board - --time-limit 50000".split(" ");
    const stdin = "[[1,2,3,4],[4,3,2,1],[1,1,2,2]]";
    const { stdout } = await runMain(fishGame, [kind, bot, "greedy", ...flags], { stdin });
    const [, cause, line] = /(Error: seed \d+).*\n {2}To see it: fish-game (.*)/.exec(stdout);
    const words = line.match(/'[^']*'|\S+/g).map((word) => word.replaceAll("'", ""));
    expect((await runMain(fishGame, words)).stdout).toContain(cause);
  });

  it.skipIf(process.platform === "win32").each(["match", "league"])(
    "and %s print the standings so far when they are interrupted",
    async (kind) => {
      const interrupter = 'exec:kill -INT $ARENA; exec "$NODE" -e "setInterval(() => {}, 1000)"';
      const script = 'export ARENA=$$; exec "$NODE" "$@"';
      const words = [FISH_GAME, kind, "greedy", interrupter, "--jobs", "1"];
      const env = { ...process.env, NODE: process.execPath };
      const { status, stdout } = spawnSync("sh", ["-c", script, "sh", ...words], { env });
      expect(status).toBe(130);
      expect(String(stdout)).toMatch(/Wins +Draws[^]*nterrupted/);
    },
  );

  it.each([
    ["match greedy", 2, "name 2 to 4 players"],
    ["match greedy random --games 0", 2, "whole number"],
    ["match greedy nobody", 1, "fish-game: nobody: no such player"],
    ["match exec:./nope random", 1, "fish-game: exec:./nope: never started: exited with code"],
    ["match greedy random --sprt 5", 2, "two Elo leads"],
    ["match greedy random --show 1", 2, "--show needs the match's --seed"],
    ["league greedy", 1, "expected 2 to 200 bots, got 1"],
    ["league greedy ./absent.js", 1, "./absent.js: no such file"],
    ["worker greedy", 2, "--redis"],
  ])("refuses %j", async (line, code, message) => {
    expect(await run(fishGame, line)).toEqual({
      code,
      stdout: "",
      stderr: expect.stringContaining(message),
    });
  });
});

describe("fish-game serve and connect", () => {
  it("play a knock-out, and agree on who won", async () => {
    const shared = `--port ${await getPort({ host: "127.0.0.1" })} --time-limit 50000 --seed 1`;
    const [server, ann, bob] = await Promise.all([
      run(fishGame, `serve random --max-clients 2 --board standard ${shared}`),
      run(fishGame, `connect greedy --name Ann --json ${shared}`),
      run(fishGame, `connect random --name Bob ${shared}`),
    ]);
    expect(server.stdout).toMatch(/^3 players, seed 1\nRound 1\n.*\nWinners: .*\n$/);
    expect(server.stderr).toContain("listening on 127.0.0.1:");
    const winners = server.stdout.split("Winners: ")[1];
    expect(JSON.parse(ann.stdout)).toEqual({ won: winners.includes("Ann") });
    expect(bob.stdout).toBe(winners.includes("Bob") ? "Bob won.\n" : "Bob lost.\n");
  });

  it("can be watched, under the retail rules, and its games replay with their names", async () => {
    const line = "serve greedy random --max-clients 0 --rules retail --watch --time-limit 50000";
    const { stdout, stderr } = await run(fishGame, `${line} --json`);
    expect(stderr).toMatch(/round 1, game 1: white is random\n.*game 1: red places on/);
    const stdin = JSON.stringify(JSON.parse(stdout).rounds[0][0]);
    expect((await run(fishGame, "replay -", { stdin })).stdout).toMatch(/^red \(greedy\) .*tiles/m);
  });

  it.each([
    [5, 1],
    [6, 1],
    [7, 1],
    [8, 2],
    [9, 2],
  ])("give %i of the course's clients %i winners", async (clients, winners) => {
    const port = await getPort({ host: "127.0.0.1" });
    const [server] = await Promise.all([
      run(fishGame, `serve --port ${port} --max-clients ${clients} --time-limit 50000 --json`),
      run(xclients, `${clients} ${port}`),
    ]);
    expect(JSON.parse(server.stdout)).toMatchObject({ winners: { length: winners }, failures: [] });
  });
});

describe("xserver", () => {
  it("starts at once with ten xclients, and prints the two counts", async () => {
    const port = await getPort({ host: "127.0.0.1" });
    expect(
      await Promise.all([run(xserver, `${port}`), run(xclients, `10 ${port} 127.0.0.1`)]),
    ).toEqual([
      { code: 0, stdout: "[1,0]\n", stderr: "" },
      { code: 0, stdout: "", stderr: "" },
    ]);
  });
});
