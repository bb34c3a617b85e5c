import { execFile } from "node:child_process";
import { mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { promisify } from "node:util";
import { afterAll, expect, it } from "vitest";
import getPort from "get-port";

const FISH_GAME = fileURLToPath(new URL("../dist/fish-game.js", import.meta.url));
const BOT = "exec:python3 bot.py";

const guide = readFileSync(new URL("../../../docs/fish-arena.md", import.meta.url), "utf8");
const cwd = mkdtempSync(join(tmpdir(), "fish-python-"));
writeFileSync(join(cwd, "bot.py"), /^```python file=bot\.py\n([^]*?)^```/m.exec(guide)[1]);
afterAll(() => rmSync(cwd, { recursive: true }));

async function fishGame(...args) {
  const argv = [FISH_GAME, ...args, "--time-limit", "60000", "--seed", "1", "--json"];
  return JSON.parse((await promisify(execFile)(process.execPath, argv, { cwd })).stdout);
}

it.each(["course", "retail"])("has the guide's Python bot pass the %s check", async (rules) => {
  expect(await fishGame("check", BOT, "--rules", rules)).toMatchObject({
    passed: true,
    findings: [],
  });
});

it("has it beat the random player", async () => {
  const [bot] = (await fishGame("match", BOT, "random", "--games", "20")).players;
  expect(bot.ejections).toBe(0);
  expect(bot.elo.low).toBeGreaterThan(0);
});

it("has it play a tournament, both on the server and as a client", async () => {
  const port = String(await getPort({ host: "127.0.0.1" }));
  const [{ names, winners, failures }, { won }] = await Promise.all([
    fishGame("serve", BOT, "--max-clients", "1", "--port", port),
    fishGame("connect", BOT, "--name", "Python", "--port", port),
  ]);
  expect({ names, failures }).toEqual({ names: [BOT, "Python"], failures: [] });
  expect(won).toBe(winners.includes(1));
});
