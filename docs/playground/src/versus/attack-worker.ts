import { Game, type Snapshot } from "@x/tetris-engine";
import { AttackBot } from "@x/tetris-engine/bot";

/** Each is answered with a placement, or null. */
export interface Question {
  readonly snapshot: Snapshot;
  readonly incoming: number;
  readonly nodes: number;
}

const bots = new Map<number, AttackBot>();

addEventListener("message", ({ data: { snapshot, incoming, nodes } }: MessageEvent<Question>) => {
  const bot = bots.get(nodes) ?? new AttackBot({ nodes });
  bots.set(nodes, bot);
  postMessage(bot.choose(Game.restore(snapshot), { incoming }));
});
