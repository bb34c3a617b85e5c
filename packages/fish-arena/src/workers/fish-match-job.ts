// A thread that referees a match's games, one at a time. `JobPool` is the other side.
import { parentPort, workerData } from "node:worker_threads";
import { FishError } from "@x/fish-tree";
import { type LoadedPlayer, loadPlayer } from "../isolation/load-player.js";
import type { Batch, JobReply, JobSetup } from "../match/job-pool.js";
import { type Contender, identify, isSameContender } from "../match/plan.js";
import { playGame } from "../match/play-game.js";

const port = parentPort!;
const { roster, isolation } = workerData as JobSetup;
const loaded = new Map<string, LoadedPlayer>();
const closing = new AbortController();

async function botFor(contender: Contender): Promise<LoadedPlayer> {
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

let playing = Promise.resolve();

async function close(): Promise<void> {
  closing.abort();
  await playing;
  await Promise.all([...loaded.values()].map((bot) => bot.close()));
  port.close();
}

port.on("message", (message: Batch | "close") => {
  if (message === "close") void close();
  else playing = play(message).then((reply) => port.postMessage(reply));
});
