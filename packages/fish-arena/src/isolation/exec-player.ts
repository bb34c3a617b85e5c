import type { Player } from "@x/fish-player-api";
import { remotePlayer } from "@x/fish-player-api/wire";
import { FishError } from "@x/fish-tree";
import pTimeout from "p-timeout";
import { SupervisedProcess, type Surroundings } from "./supervised-process.js";

/** How long a bot has to exit by itself, once either of its pipes has closed. */
const EXIT_GRACE_MS = 500;

/** Starts a shell command, and speaks the wire protocol on its standard input and output. */
export function execPlayer(command: string, seed: number, surroundings: Surroundings): Player {
  const { onOutput } = surroundings;
  const env = { ...process.env, FISH_SEED: String(seed) };
  const bot = new SupervisedProcess(
    command,
    [],
    { shell: true, env, stdio: ["pipe", "pipe", onOutput ? "pipe" : "inherit"] },
    surroundings,
  );
  if (onOutput) bot.child.stderr?.setEncoding("utf8").on("data", onOutput);
  const stdin = bot.child.stdin!;
  const stdout = bot.child.stdout!;
  // A bot that has stopped reading is found out when its reply is due.
  stdin.on("error", () => undefined);
  // Without a listener, Node would discard what a bot wrote just before it exited.
  stdout.on("readable", () => undefined);

  const exit = () => pTimeout(bot.ended, { milliseconds: EXIT_GRACE_MS, message: false });

  async function* output(): AsyncGenerator<Uint8Array> {
    yield* stdout;
    const cause = await exit();
    if (cause !== undefined) throw new FishError("player-crashed", cause);
  }

  return remotePlayer({
    input: output(),
    send: (text) => void stdin.write(text),
    async close() {
      bot.survey();
      stdin.end();
      await exit();
      await bot.stop();
      stdout.destroy();
    },
  });
}
