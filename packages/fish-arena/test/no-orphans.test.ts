import { spawn } from "node:child_process";
import { once } from "node:events";
import { join } from "node:path";
import { text } from "node:stream/consumers";
import { describe, expect, it } from "vitest";
import { loadPlayer } from "../src/index.js";
import { expectGone, folder, hasProc, hasShell, readPids, writeBot } from "./bots.js";

const ARENA = new URL("../dist/index.js", import.meta.url);

/** Bots that note their own id and a child's, then ignore all that they can. */
const STUBBORN = {
  command: (log) => `exec:trap '' TERM INT HUP; sleep 600 & echo $$ $! > "${log}"; wait`,
  module: (log) =>
    writeBot(
      `start() {
        const child = spawn("sleep", ["600"], { detached: true, stdio: "ignore" });
        writeFileSync(${JSON.stringify(log)}, process.pid + " " + child.pid);
        for (;;);
      }`,
      'import { spawn } from "node:child_process"; import { writeFileSync } from "node:fs";',
    ),
};

function startHost(argument, then) {
  const script = `
    import { loadPlayer } from ${JSON.stringify(ARENA)};
    const bot = await loadPlayer(${JSON.stringify(argument)});
    const player = await bot.create({ seed: 1 });
    ${then}`;
  return spawn(process.execPath, ["--input-type=module", "-e", script]);
}

// The module's child leaves its process group, so only /proc can lead to it.
describe.each([...(hasShell ? ["command"] : []), ...(hasProc ? ["module"] : [])])(
  "a %s and its child",
  (kind) => {
    it("end when the bot is closed", async () => {
      const log = join(folder, `${kind}-close`);
      const bot = await loadPlayer(STUBBORN[kind](log));
      const call = (await bot.create({ seed: 1 })).start().catch((error) => error.code);
      const pids = await readPids(log, 2);
      await bot.close();
      expect(await call).toBe("player-crashed");
      await expectGone(pids);
    });

    it.each(["SIGINT", "SIGKILL"])("end when the host dies of %s", async (signal) => {
      const log = join(folder, `${kind}-${signal}`);
      const host = startHost(STUBBORN[kind](log), 'console.log("made"); await player.start();');
      // A command can note its ids before the host has started the lifeline that will end it.
      await once(host.stdout, "data");
      const pids = await readPids(log, 2);
      host.kill(signal);
      await expectGone(pids);
    });
  },
);

it("lets a host that forgets to close a module exit, with the bot's prints on stderr", async () => {
  const bot = writeBot("start() { console.log('pid ' + process.pid); }");
  const host = startHost(bot, "await player.start();");
  const [stdout, stderr, [code]] = await Promise.all([
    text(host.stdout),
    text(host.stderr),
    once(host, "exit"),
  ]);
  expect({ code, stdout }).toEqual({ code: 0, stdout: "" });
  expect(stderr).toMatch(/^pid \d+\n$/);
  await expectGone([Number(stderr.slice("pid ".length))]);
});
