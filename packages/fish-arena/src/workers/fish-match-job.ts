// A thread that referees a match's games, one at a time. `JobPool` is the other side.
import { parentPort } from "node:worker_threads";
import { FishError } from "@x/fish-tree";
import { Piscina } from "piscina";
import { type LoadedPlayer, loadPlayer } from "../isolation/load-player.js";
import type { Batch, JobReply, JobSetup } from "../games/job-pool.js";
import { type Contender, identify, isSameContender } from "../games/plan.js";
import { playGame } from "../games/play-game.js";

const CLOSING_CHECK_MS = 20;

const { roster, isolation, closing: flag } = Piscina.workerData as JobSetup;
const loaded = new Map<string, LoadedPlayer>();
const closing = new AbortController();

async function botFor(contender: Contender): Promise<LoadedPlayer> {
  closing.signal.throwIfAborted();
  const { name } = contender;
  const argument = roster.get(name);
  if (argument === undefined) throw new FishError("invalid-player", `${name}: not on the roster`);
  // A process that starts from now on would load the new text, and mix two versions' results.
  if (!isSameContender(contender, identify(argument))) {
    throw new FishError("invalid-player", `${name}: the file has changed in mid-match`);
  }
  const bot = loaded.get(name) ?? (await loadPlayer(argument, isolation));
  loaded.set(name, bot);
  return bot;
}

async function play({ plan, games }: Batch): Promise<JobReply> {
  try {
    const bots = [];
    for (const contender of plan.players) bots.push(await botFor(contender));
    const records = [];
    for (const game of games) records.push(await playGame(plan, game, bots, closing.signal));
    return { records };
  } catch (error) {
    if (error instanceof FishError) return { code: error.code, message: error.message };
    if (closing.signal.aborted) return { records: [] };
    throw error;
  }
}

let playing: Promise<JobReply> | undefined;

export default (batch: Batch) => (playing = play(batch));

async function close(): Promise<void> {
  clearInterval(watch);
  closing.abort();
  await playing?.catch(() => undefined);
  await Promise.all([...loaded.values()].map((bot) => bot.close()));
  parentPort!.postMessage("closed");
}

// The pool has no way to address each of its threads, busy or not.
const watch = setInterval(() => Atomics.load(flag, 0) && void close(), CLOSING_CHECK_MS);
