import { Game, type Snapshot } from "@x/tetris-engine";
import { AttackBot } from "@x/tetris-engine/bot";

/** Each is answered with a placement, or null. */
export interface Question {
  readonly snapshot: Snapshot;
  readonly incoming: number;
  readonly nodes: number;
}

addEventListener("message", ({ data: { snapshot, incoming, nodes } }: MessageEvent<Question>) => {
  postMessage(new AttackBot({ nodes }).choose(Game.restore(snapshot), { incoming }));
});
