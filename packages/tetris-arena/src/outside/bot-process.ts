import { type ChildProcessWithoutNullStreams, spawn, spawnSync } from "node:child_process";
import type { TbpConnection, TbpMessage } from "@x/tetris-engine/tbp";
import pTimeout from "p-timeout";
import { quote, readJsonLines } from "./json-lines.js";

/** How long a bot has to exit by itself, after `quit` or after closing its output. */
const GRACE_MS = 1000;
const MAX_STDERR = 2000;
const MAX_LAST_WORDS = 200;

// The bot runs in a process group of its own, beside a watchdog that waits on a pipe from us. When
// the pipe closes, the watchdog kills the group. So the bot goes even if we are killed outright,
// and a library needs no signal handlers.
const WATCHED = '{ read -r _ <&3; kill -s KILL 0; } >/dev/null 2>&1 & exec /bin/sh -c "$1" 3<&-';
const IS_WINDOWS = process.platform === "win32";

function launch(command: string): ChildProcessWithoutNullStreams {
  if (IS_WINDOWS) return spawn(command, { shell: true, windowsHide: true });
  const stdio = ["pipe", "pipe", "pipe", "pipe"] as const;
  return spawn("/bin/sh", ["-c", WATCHED, "sh", command], { detached: true, stdio: [...stdio] });
}

/** An outside bot, started by a shell command, with everything that it starts in turn. */
export class BotProcess implements TbpConnection {
  readonly #child: ChildProcessWithoutNullStreams;
  readonly #messages: ReturnType<typeof readJsonLines>;
  /** Resolves to how it ended. */
  readonly #exit: Promise<string>;
  readonly #stderrEnd: Promise<unknown>;
  #stderr = "";
  #isKilled = false;

  constructor(command: string) {
    const child = (this.#child = launch(command));
    this.#exit = new Promise((resolve) => {
      child.on("error", (error) => resolve(`could not be started: ${error.message}`));
      child.on("exit", (code, signal) => {
        resolve(signal ? `was killed by ${signal}` : `exited with code ${String(code)}`);
      });
    });
    // A bot that has gone shows as the end of its output, so a failed write adds nothing.
    for (const stream of child.stdio) stream?.on("error", () => undefined);
    child.stderr.setEncoding("utf8").on("data", (text: string) => {
      this.#stderr = (this.#stderr + text).slice(-MAX_STDERR);
    });
    this.#stderrEnd = new Promise((resolve) => child.stderr.on("close", resolve));
    this.#messages = readJsonLines(child.stdout);
  }

  send(message: TbpMessage): void {
    this.#child.stdin.write(`${JSON.stringify(message)}\n`);
  }

  async receive(): Promise<unknown> {
    const next = await this.#messages.next();
    if (!next.done) return next.value.value;
    await withinGrace(Promise.all([this.#exit, this.#stderrEnd]));
    const ending = await Promise.race([this.#exit, Promise.resolve("closed its output")]);
    const lastWords = this.#stderr.trim().slice(-MAX_LAST_WORDS);
    throw new Error(`it ${ending}${lastWords && `, saying ${quote(lastWords, MAX_LAST_WORDS)}`}`);
  }

  /** Gives a bot that has been told to quit a moment to do so. */
  async finish(): Promise<void> {
    this.#child.stdin.end();
    await withinGrace(this.#exit);
  }

  async kill(): Promise<void> {
    const { pid, stdio } = this.#child;
    if (pid !== undefined && !this.#isKilled) killTree(pid);
    this.#isKilled = true;
    for (const stream of stdio) stream?.destroy();
    await this.#exit;
  }
}

const withinGrace = (work: Promise<unknown>) =>
  pTimeout(work, { milliseconds: GRACE_MS, message: false });

function killTree(pid: number): void {
  if (IS_WINDOWS) {
    spawnSync("taskkill", ["/pid", String(pid), "/t", "/f"], { windowsHide: true });
    return;
  }
  try {
    process.kill(-pid, "SIGKILL");
  } catch {
    // The group has already gone.
  }
}
