// The process in which a bot runs. `BotHost` is the other side.
import { setImmediate } from "node:timers/promises";
import type { Player, PlayerFactory } from "@x/fish-player-api";
import { seededRandom } from "@x/fish-tree";
import { builtInFactory } from "../isolation/built-in.js";
import {
  type HostReply,
  type HostRequest,
  NOTICES,
  systemTimeMs,
} from "../isolation/host-protocol.js";
import { describeThrown, importBot } from "../isolation/import-bot.js";
import type { HostedSource } from "../isolation/player-source.js";
import { overMemoryCap } from "../isolation/supervised-process.js";

const MAX_ANSWER_LENGTH = 2 ** 16;
/** A process that has grown by this share of its cap is not used again. */
const REUSABLE_GROWTH = 1 / 8;
/** Without the hooks, only a new process gets a new copy of a module. */
const HAS_MODULE_HOOKS = !("Bun" in globalThis || "Deno" in globalThis);

const send = process.send!.bind(process);
const residentMb = () => process.memoryUsage.rss() / 2 ** 20;

/** What a game could leave behind for the next one to find. */
const traces = () => ({
  globals: Reflect.ownKeys(globalThis).length,
  tasks: process.getActiveResourcesInfo().length,
  memoryMb: residentMb(),
});

let source: HostedSource;
let memoryMb = Infinity;
let pristine: ReturnType<typeof traces>;
/** A copy of the bot that has played no game yet. */
let unused: PlayerFactory | undefined;
let player: Player;

/** A bot that draws on `Math.random` can then repeat a game too. */
function seedMathRandom(seed: number): void {
  const random = seededRandom(seed);
  Math.random = () => (random(2 ** 32) * 2 ** 21 + random(2 ** 21)) / 2 ** 53;
}

async function loadFactory(): Promise<PlayerFactory> {
  seedMathRandom(-1);
  return source.kind === "module" ? importBot(source.path) : builtInFactory(source);
}

async function create(seed: number): Promise<string[]> {
  const factory = unused ?? (await loadFactory());
  unused = undefined;
  seedMathRandom(seed);
  const made = (await factory({ seed })) as Partial<Player> | null | undefined;
  if (typeof made?.setup !== "function" || typeof made.takeTurn !== "function") {
    throw new TypeError("it must return an object with the methods setup and takeTurn");
  }
  player = made as Player;
  return NOTICES.filter((notice) => player[notice] !== undefined);
}

async function release(): Promise<boolean> {
  await player.close?.();
  await setImmediate();
  const now = traces();
  return (
    (source.kind !== "module" || HAS_MODULE_HOOKS) &&
    now.globals === pristine.globals &&
    now.tasks <= pristine.tasks &&
    now.memoryMb - pristine.memoryMb < memoryMb * REUSABLE_GROWTH
  );
}

async function perform(request: HostRequest): Promise<unknown> {
  switch (request.type) {
    case "load":
      ({ source, memoryMb } = request);
      await setImmediate();
      pristine = traces();
      unused = await loadFactory();
      return null;
    case "create":
      return create(request.seed);
    case "notice":
      await (player[request.call] as (...args: unknown[]) => unknown)(...request.args);
      return null;
    case "question": {
      const deadline = request.deadline ?? Infinity;
      const remainingMs = () => Math.max(0, deadline - systemTimeMs());
      return player[request.call](request.state, { remainingMs, movesSince: request.movesSince });
    }
    case "release":
      return release();
  }
}

function fitsInMessage(value: unknown): boolean {
  try {
    return JSON.stringify([value]).length <= MAX_ANSWER_LENGTH;
  } catch {
    return false;
  }
}

async function replyTo(request: HostRequest): Promise<HostReply> {
  try {
    const value = await perform(request);
    if (residentMb() > memoryMb) return { fishReply: "fatal", message: overMemoryCap(memoryMb) };
    if (fitsInMessage(value)) return { fishReply: "value", value };
    return { fishReply: "malformed", message: "the answer is not a small JSON value" };
  } catch (error) {
    return { fishReply: "threw", ...describeThrown(error) };
  }
}

// Opening both streams now also keeps them from counting as something that a game left behind.
for (const stream of [process.stdout, process.stderr]) stream.on("error", () => undefined);
process.on("uncaughtException", (error) => {
  const { name, message } = describeThrown(error);
  send({ fishReply: "fatal", message: `uncaught ${name}: ${message}` } satisfies HostReply);
});
process.on("message", (request: HostRequest) => {
  // If sending fails, the arena has gone, and this process is about to be ended.
  void replyTo(request).then((reply) => send(reply, () => undefined));
});
