import { spawn } from "node:child_process";
import { randomUUID } from "node:crypto";
import { once } from "node:events";
import { rm, writeFile } from "node:fs/promises";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { type Player, playersFor } from "./players.js";
import { SAMPLE_RATE, synthesise, wavFile } from "./tune.js";

/** A player that returns at once, as some do with no sound card, is not restarted any faster. */
const MIN_PASS_MS = 1000;

/** Loops the tune through the first of the system's players that works, or stays silent. */
export class Speaker {
  readonly #env: NodeJS.ProcessEnv;
  readonly #players: Player[];
  #samples: Int16Array | undefined;
  /** The sample at which the tune was stopped. */
  #position = 0;
  #playing: AbortController | null = null;
  #finished = Promise.resolve();

  constructor(env: NodeJS.ProcessEnv, platform = process.platform) {
    this.#env = env;
    this.#players = playersFor(platform);
  }

  play(): void {
    if (this.#playing !== null) return;
    const { signal } = (this.#playing = new AbortController());
    // Music is a nicety: with no room for its file, the game goes on without it.
    this.#finished = this.#finished.then(() => this.#loop(signal)).catch(() => undefined);
  }

  /** Resolves once the player has gone. */
  stop(): Promise<void> {
    this.#playing?.abort();
    this.#playing = null;
    return this.#finished;
  }

  async #loop(signal: AbortSignal): Promise<void> {
    while (this.#players[0] !== undefined) {
      signal.throwIfAborted();
      const samples = (this.#samples ??= synthesise());
      const started = performance.now();
      const played = await this.#pass(this.#players[0], samples, signal);
      const elapsedMs = performance.now() - started;
      if (signal.aborted) {
        const position = this.#position + Math.round((elapsedMs / 1000) * SAMPLE_RATE);
        this.#position = position < samples.length ? position : 0;
      } else if (played) {
        this.#position = 0;
        await sleep(Math.max(0, MIN_PASS_MS - elapsedMs), null, { signal });
      } else {
        this.#players.shift();
      }
    }
  }

  /** Plays to the end of the tune, and says whether the player did. */
  async #pass([command, ...args]: Player, samples: Int16Array, signal: AbortSignal) {
    const file = join(tmpdir(), `tetris-${randomUUID()}.wav`);
    const lengthMs = Math.ceil(((samples.length - this.#position) / SAMPLE_RATE) * 1000);
    try {
      await writeFile(file, wavFile(samples, this.#position), { flag: "wx" });
      signal.throwIfAborted();
      const child = spawn(command, args, {
        env: { ...this.#env, TETRIS_TUNE: file, TETRIS_TUNE_MS: String(lengthMs) },
        stdio: ["pipe", "ignore", "ignore"],
        // The watcher ends its whole process group, so it must have one of its own.
        detached: process.platform !== "win32",
        windowsHide: true,
      });
      const hangUp = () => child.stdin.destroy();
      signal.addEventListener("abort", hangUp);
      await once(child, "exit").finally(hangUp);
      signal.removeEventListener("abort", hangUp);
      return child.exitCode === 0;
    } finally {
      await rm(file, { force: true });
    }
  }
}
