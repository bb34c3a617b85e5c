import { spawnSync } from "node:child_process";
import { standardBoard } from "@x/fish-tree";
import { afterEach, expect, test } from "vitest";
import { analyze, levelPlayer } from "../src/players/index.js";
import { runGame } from "../src/referee/index.js";
import { SearchWorker } from "../src/worker/index.js";
import { scatter, stateOf, UNTIMED } from "./positions.js";

const worker = new SearchWorker();
afterEach(() => worker.close());

const state = scatter({ rows: 15, columns: 4, seats: 2, each: 4, seed: 1 });

test("a worker's players and analyses answer as those in this thread do", async () => {
  const play = (create) => {
    const players = [1, 3].map((level) => create({ level, seed: 7 }));
    return runGame({
      players,
      board: standardBoard({ seed: 1 }),
      rules: "retail",
      timeLimitMs: Infinity,
    });
  };
  const [game, ...analyses] = await Promise.all([
    play((options) => worker.player(options)),
    ...[3000, 100].map((nodes) => worker.analyze(state, { nodes })),
  ]);
  expect(game).toEqual(await play(levelPlayer));
  expect(analyses).toEqual([3000, 100].map((nodes) => analyze(state, { nodes })));
});

test("this thread runs on during a search, which closing ends, and a later call starts afresh", async () => {
  const player = worker.player({ thinkMs: 1e9 });
  await player.playingAs("red");
  const endless = player.takeTurn(state, UNTIMED);
  setTimeout(() => worker.close(), 20);
  await expect(endless).rejects.toMatchObject({ name: "FishError", code: "player-crashed" });
  expect(await player.takeTurn(state, { ...UNTIMED, remainingMs: () => 50 })).toHaveLength(2);
});

test("bad input is a FishError, on either side of the thread", async () => {
  const stuck = stateOf([[1]], [[0, 0]]);
  for (const [code, call] of [
    ["illegal-action", () => worker.player().takeTurn(stuck, UNTIMED)],
    ["invalid-option", () => worker.player().takeTurn(state)],
    ["invalid-option", () => worker.analyze(state, { nodes: -1 })],
    ["invalid-state", () => worker.analyze({ players: () => [] })],
  ]) {
    await expect(call()).rejects.toMatchObject({ name: "FishError", code });
  }
  expect(() => worker.player({ level: 0 })).toThrow("level: expected");
});

test("a browser's worker that doesn't load fails its calls", async () => {
  const target = new EventTarget();
  const postMessage = () => queueMicrotask(() => target.dispatchEvent(new Event("error")));
  const broken = new SearchWorker({
    createWorker: () => Object.assign(target, { postMessage, terminate() {} }),
  });
  await expect(broken.analyze(state)).rejects.toThrow(/its script did not load.*createWorker/);
});

test("a program waits for an answer, and then ends without closing its worker", () => {
  const script = `
    import { SearchWorker } from ${JSON.stringify(new URL("../dist/worker.js", import.meta.url))};
    new SearchWorker().analyze(${JSON.stringify(state)}, { nodes: 1 }).then((all) => console.log(all[0].exact));`;
  const options = { encoding: "utf8", timeout: 100_000 };
  const ran = spawnSync(process.execPath, ["--input-type=module", "-e", script], options);
  expect(ran).toMatchObject({ status: 0, stdout: "false\n", stderr: "" });
});
