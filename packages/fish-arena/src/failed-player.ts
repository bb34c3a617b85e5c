import type { Player } from "@x/fish-player-api";
import { FishError } from "@x/fish-tree";

/** Takes the seat of a bot that couldn't be made, to be ejected at its first call. */
export function failedPlayer(error: unknown): Player {
  const fail = () => {
    throw new FishError("player-crashed", (error as Error).message);
  };
  return { start: fail, playingAs: fail, setup: fail, takeTurn: fail };
}
