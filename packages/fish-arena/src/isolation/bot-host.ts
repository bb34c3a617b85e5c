import { fileURLToPath } from "node:url";
import type { Player, Turn } from "@x/fish-player-api";
import { FishError, type Move, type Position, type State } from "@x/fish-tree";
import pTimeout from "p-timeout";
import { BOT_HOST } from "../entry-points.js";
import { type HostReply, type HostRequest, type Notice, systemTimeMs } from "./host-protocol.js";
import { SupervisedProcess, type Surroundings } from "./supervised-process.js";

/** Kept back from a bot's clock for its answer's trip between the processes. */
const REPLY_MARGIN_MS = 1;
/** How long a bot's `close` may take. */
const RELEASE_MS = 2000;

/** The arena's side of a Node process that runs one bot, one player at a time. */
export class BotHost {
  readonly #process: SupervisedProcess;
  #onReply: ((reply: HostReply) => void) | undefined;

  constructor(surroundings: Surroundings) {
    const { memoryMb, onOutput } = surroundings;
    const output = onOutput ? "pipe" : 2;
    const flags = [
      `--max-old-space-size=${memoryMb}`,
      // Node remarks on modules in a folder whose package.json doesn't announce them.
      "--disable-warning=MODULE_TYPELESS_PACKAGE_JSON",
      "--disable-warning=Warning",
    ];
    this.#process = new SupervisedProcess(
      process.execPath,
      [...flags, fileURLToPath(BOT_HOST)],
      { stdio: ["ignore", output, output, "ipc"] },
      surroundings,
    );
    const { stdout, stderr } = this.#process.child;
    if (onOutput)
      for (const pipe of [stdout, stderr]) pipe?.setEncoding("utf8").on("data", onOutput);
    this.#process.child.on("message", (message) => {
      const reply = message as HostReply | null;
      if (reply?.fishReply === "fatal") void this.#process.stop(reply.message);
      else if (reply?.fishReply && this.isRunning) this.#onReply?.(reply);
    });
    void this.ended.then((message) => this.#onReply?.({ fishReply: "fatal", message }));
  }

  get isRunning(): boolean {
    return this.#process.isRunning;
  }

  get ended(): Promise<string> {
    return this.#process.ended;
  }

  stop(): Promise<void> {
    return this.#process.stop();
  }

  async request(request: HostRequest): Promise<unknown> {
    if (!this.isRunning) throw new FishError("player-crashed", await this.ended);
    const { child } = this.#process;
    child.ref();
    const reply = await new Promise<HostReply>((resolve) => {
      this.#onReply = resolve;
      // If sending fails, the process has gone, and `ended` says why.
      child.send(request, () => undefined);
    });
    this.#onReply = undefined;
    // Between requests, a bot doesn't keep this process alive.
    if (this.#process.isRunning) child.unref();
    // Bun's channel has no such method.
    (child.channel as { unref?: () => void } | undefined)?.unref?.();
    switch (reply.fishReply) {
      case "value":
        return reply.value;
      case "threw":
        throw Object.assign(new Error(reply.message), { name: reply.name });
      case "malformed":
        throw new FishError("malformed-message", reply.message);
      case "fatal":
        throw new FishError("player-crashed", reply.message);
    }
  }

  /** Makes a player in the process. Closing it either stops the process or calls `onIdle`. */
  async createPlayer(seed: number, onIdle: () => void): Promise<Player> {
    const notices = (await this.request({ type: "create", seed })) as Notice[];
    let closing: Promise<void> | undefined;
    // After `close`, the process may be another player's.
    const send = (request: HostRequest) =>
      closing
        ? Promise.reject(new FishError("player-crashed", "was closed"))
        : this.request(request);
    const ask = (call: "setup" | "takeTurn", state: State, turn: Turn) => {
      const deadline = systemTimeMs() + turn.remainingMs() - REPLY_MARGIN_MS;
      const { movesSince } = turn;
      const limit = Number.isFinite(deadline) ? deadline : null;
      return send({ type: "question", call, state, movesSince, deadline: limit });
    };
    const player: Player = {
      setup: (state, turn) => ask("setup", state, turn) as Promise<Position>,
      takeTurn: (state, turn) => ask("takeTurn", state, turn) as Promise<Move>,
      close: () => (closing ??= this.#release(onIdle)),
    };
    for (const call of notices) {
      player[call] = async (...args: unknown[]) => {
        await send({ type: "notice", call, args });
      };
    }
    return player;
  }

  async #release(onIdle: () => void): Promise<void> {
    const isBusy = this.#onReply !== undefined;
    const release = () => this.request({ type: "release" }).catch(() => false);
    const limit = { milliseconds: RELEASE_MS, fallback: () => false };
    if (!isBusy && (await pTimeout(release(), limit)) === true) onIdle();
    else await this.stop();
  }
}
