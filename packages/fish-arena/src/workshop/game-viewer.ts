import { setImmediate, setTimeout as sleep } from "node:timers/promises";
import type { Ply } from "@x/fish-player-api";
import { formatPly, type Observer, type Replay } from "@x/fish-player-api/referee";
import type { State } from "@x/fish-tree";
import { type DrawOptions, drawText } from "@x/fish-tree/draw";
import * as v from "valibot";
import { callback, checkOptions, wholeNumber } from "../options.js";
import { describeMistake, type Mistake } from "./worst-moves.js";

const VIEWER = {
  write: callback,
  color: v.optional(v.unknown()),
  layout: v.optional(v.picklist(["course", "box"], "course or box")),
  delayMs: v.optional(wholeNumber(0, 2 ** 31 - 1), 0),
};

/** How a {@link GameViewer} draws. */
export interface ViewerOptions {
  /** Takes each picture, which ends in a newline. */
  readonly write: (text: string) => unknown;
  /** Whether to use ANSI colours. The default is not to. */
  readonly color?: boolean;
  /** Which way up to draw the board, as for `drawText`. */
  readonly layout?: DrawOptions["layout"];
  /** The least milliseconds between two pictures. 0 by default. */
  readonly delayMs?: number;
}

/** Draws one game, a picture for each ply. */
export interface GameViewer {
  /** Draws a game as it is played. The game doesn't wait, so the pictures may lag behind it. */
  readonly observer: Observer;
  /** Resolves once every ply that the observer has seen is drawn. */
  caughtUp(): Promise<void>;
  /**
   * Draws a finished or unfinished log: the state after one ply, or by default after each. Any
   * `mistakes` are marked under their plies' captions.
   */
  replay(replay: Replay, ply?: number, mistakes?: readonly Mistake[]): Promise<void>;
}

/**
 * Makes a viewer for a terminal. Its pictures scroll, so that what bots print stays readable.
 *
 * @example
 * ```ts
 * import { gameViewer, hostGame } from "@x/fish-arena/workshop";
 *
 * const viewer = gameViewer({ write: (text) => process.stdout.write(text) });
 * await hostGame({ players: ["greedy", "random"], board: "4x3", observers: [viewer.observer] });
 * await viewer.caughtUp();
 * ```
 */
export function gameViewer(options: ViewerOptions): GameViewer {
  const { delayMs, layout } = checkOptions(VIEWER, options);
  const { write, color = false } = options;
  let drawnAt = -Infinity;
  let queue = Promise.resolve();
  let plies = 0;

  async function draw(
    number: number,
    ply: Ply | undefined,
    state: State,
    mistake?: Mistake,
  ): Promise<void> {
    const earlyMs = drawnAt + delayMs - performance.now();
    if (earlyMs > 0) await sleep(earlyMs);
    const lastMove = ply?.type === "move" ? ply.move : null;
    const caption = ply ? formatPly(ply) : "the board";
    const mark = mistake ? `?? This ${describeMistake(mistake)}\n` : "";
    write(`Ply ${number}: ${caption}\n${mark}${drawText(state, { lastMove, color, layout })}\n\n`);
    drawnAt = performance.now();
  }

  return {
    observer(event, state) {
      if (event.type === "over") return undefined;
      const number = plies++;
      const ply = event.type === "start" ? undefined : event;
      return (queue = queue.then(() => draw(number, ply, state)));
    },
    caughtUp: () => queue,
    async replay(replay, ply, mistakes = []) {
      const { plies: all } = replay.log;
      for (const number of ply === undefined ? Array(all.length + 1).keys() : [ply]) {
        const mistake = mistakes.find((one) => one.ply === number);
        await draw(number, all[number - 1], replay.stateAt(number), mistake);
        // Only a turn of the event loop brings word of a closed pipe.
        await setImmediate();
      }
    },
  };
}
