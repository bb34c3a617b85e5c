import { describe, expect, it } from "vitest";
import { main as fishGame } from "../src/fish/fish-game.js";
import { main as xclients } from "../src/fish/xclients.js";
import { main as xserver } from "../src/fish/xserver.js";
import { freePort } from "../../../scripts/lib/free-port.js";
import { runMain } from "./run-main.js";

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

  it.each([
    ["match greedy", 2, "name 2 to 4 players"],
    ["match greedy random --games 0", 2, "whole number"],
    ["match greedy nobody", 1, "fish-game: nobody: no such player"],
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
    const shared = `--port ${await freePort()} --time-limit 50000 --seed 1`;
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

  it.each([
    [5, 1],
    [6, 1],
    [7, 1],
    [8, 2],
    [9, 2],
  ])("give %i of the course's clients %i winners", async (clients, winners) => {
    const port = await freePort();
    const [server] = await Promise.all([
      run(fishGame, `serve --port ${port} --max-clients ${clients} --time-limit 50000 --json`),
      run(xclients, `${clients} ${port}`),
    ]);
    expect(JSON.parse(server.stdout)).toMatchObject({ winners: { length: winners }, failures: [] });
  });
});

describe("xserver", () => {
  it("starts at once with ten xclients, and prints the two counts", async () => {
    const port = await freePort();
    expect(
      await Promise.all([run(xserver, `${port}`), run(xclients, `10 ${port} 127.0.0.1`)]),
    ).toEqual([
      { code: 0, stdout: "[1,0]\n", stderr: "" },
      { code: 0, stdout: "", stderr: "" },
    ]);
  });
});
