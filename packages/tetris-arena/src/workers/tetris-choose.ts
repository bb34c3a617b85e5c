// A thread of `startBot` and `runMatch`: each task is a position, for one of our bots.
import { Game } from "@x/tetris-engine";
import { AttackBot, type AttackBotOptions, Bot } from "@x/tetris-engine/bot";
import type { Placement } from "@x/tetris-engine/search";
import { workerData } from "piscina";
import type { Question } from "../bots/own-bots.js";

const survivor = new Bot();
const attacker = new AttackBot(workerData as AttackBotOptions);

export default function choose({ bot, snapshot, incoming }: Question): Placement | null {
  const game = Game.restore(snapshot);
  return bot === "attack" ? attacker.choose(game, { incoming }) : survivor.choose(game);
}
