import { TetrisError } from "@x/tetris-engine";
import { place, type Placement } from "@x/tetris-engine/search";
import type { Versus } from "@x/tetris-engine/versus";
import type { Question } from "./attack-worker.js";
// Inline, because a page opened from a file may not load a worker from another.
import AttackWorker from "./attack-worker.js?worker&inline";

export const LEVELS = [
  { name: "gentle", nodes: 1, piecesPerSecond: 0.35 },
  { name: "steady", nodes: 200, piecesPerSecond: 0.6 },
  { name: "brisk", nodes: 800, piecesPerSecond: 1 },
  { name: "fierce", nodes: 3200, piecesPerSecond: 1.7 },
  { name: "merciless", nodes: 30_000, piecesPerSecond: 3 },
] as const;

const SEAT = 1;
/** It is asked this long before its move is due, so that thinking doesn't slow its pace. */
const THINKING_FRAMES = 15;

/** A question that is out, by how many pieces had been placed, and then its answer. */
interface Asked {
  readonly placed: number;
  answer?: Placement | null;
}

/** The bot in a match's second seat. It thinks in a worker, while the match ticks on. */
export class Rival {
  readonly #versus: Versus;
  readonly #onFailure: (message: string) => void;
  #worker: Worker | undefined;
  /** The frame of its last lock. */
  #lockedAt: number;
  #asked: Asked | null = null;

  constructor(versus: Versus, onFailure: (message: string) => void) {
    this.#versus = versus;
    this.#onFailure = onFailure;
    this.#lockedAt = versus.frames;
    versus.games[SEAT].on("lock", () => (this.#lockedAt = versus.frames));
  }

  /** Call it after each tick. It moves only here, so a paused match stands still. */
  play({ nodes, piecesPerSecond }: (typeof LEVELS)[number]): void {
    const versus = this.#versus;
    const game = versus.games[SEAT];
    const [active, asked] = [game.active(), this.#asked];
    if (!active || versus.winner() !== null) return;
    const wait = this.#lockedAt + game.rules.framesPerSecond / piecesPerSecond - versus.frames;
    const isLanding = active.y - (game.ghost()?.y ?? 0) <= 1;
    if (!asked) {
      if (wait <= THINKING_FRAMES || isLanding) this.#ask(nodes);
    } else if (asked.answer !== undefined && (wait <= 0 || isLanding)) {
      this.#asked = null;
      if (asked.answer && asked.placed === game.placed) this.#place(asked.answer);
    }
  }

  close(): void {
    this.#worker?.terminate();
  }

  #ask(nodes: number): void {
    const game = this.#versus.games[SEAT];
    const asked: Asked = (this.#asked = { placed: game.placed });
    const worker = (this.#worker ??= new AttackWorker());
    worker.onmessage = ({ data }: MessageEvent<Placement | null>) => (asked.answer = data);
    worker.onerror = ({ message }) => this.#onFailure(message);
    const incoming = this.#versus.incoming(SEAT);
    worker.postMessage({ snapshot: game.snapshot(), incoming, nodes } satisfies Question);
  }

  #place(placement: Placement): void {
    try {
      place(this.#versus.games[SEAT], placement);
    } catch (error) {
      // The piece fell out of reach of that place while the bot thought, so it is asked again.
      if (!(error instanceof TetrisError && error.code === "illegal-placement")) throw error;
    }
  }
}
