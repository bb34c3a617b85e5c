// The search bot, on a thread of its own. Each message is a call, and each reply its answer.
import { searchPlayer } from "@x/fish-player-api/players";
import type { State } from "@x/fish-tree";

export interface BotCall {
  readonly method: "setup" | "takeTurn";
  readonly state: State;
  readonly thinkMs: number;
}

async function answer({ method, state, thinkMs }: BotCall): Promise<void> {
  const turn = { remainingMs: () => Infinity, movesSince: null };
  postMessage(await searchPlayer({ thinkMs })[method](state, turn));
}

addEventListener("message", ({ data }: MessageEvent<BotCall>) => {
  answer(data).catch(reportError);
});
