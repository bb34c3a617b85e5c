import type { ClearEvent, Game, LockEvent, PieceType } from "@x/tetris-engine";
import { clock } from "../screen/text.js";
import type { Callout, Figure, GameView, Shape } from "../screen/view.js";

const FLASH_FRAMES = 15;
const CALLOUT_FRAMES = 120;
const MAX_PREVIEWS = 5;
const CLEARS = ["Single", "Double", "Triple", "Tetris!"];

export function elapsedMs(game: Game): number {
  return Math.round((game.frames * 1000) / game.rules.framesPerSecond);
}

function calloutsFor(game: Game, event: LockEvent & Partial<ClearEvent>): Callout[] {
  const { scoring } = game.rules;
  const { spin, lines, points, combo = 0, backToBack, perfectClear } = event;
  // What the rules don't pay for is not called out.
  const candidates: [boolean | undefined, Callout["kind"], string][] = [
    [backToBack && scoring.backToBack > 1, "streak", "Back-to-back"],
    [spin !== "none", "spin", spin === "mini" ? "T-spin mini" : "T-spin"],
    [lines > 0, "clear", CLEARS[lines - 1] ?? ""],
    [combo > 0 && scoring.combo > 0, "streak", `Combo ${combo}`],
    [perfectClear && scoring.perfectClear[lines]! > 0, "spin", "All clear"],
    [true, "detail", `+${points}`],
  ];
  return candidates.filter(([applies]) => applies).map(([, kind, text]) => ({ kind, text }));
}

function figuresOf(game: Game, lastLockFrame: number): Figure[] {
  const { lines, seconds } = game.goal;
  const figures = [
    { label: "Lines", text: lines === undefined ? `${game.lines}` : `${game.lines} / ${lines}` },
    { label: "Level", text: `${game.level}` },
    { label: "Score", text: `${game.score}` },
  ];
  if (lines === undefined && seconds === undefined) return figures;
  const ms = elapsedMs(game);
  const time =
    seconds === undefined
      ? clock(ms, game.status() === "playing" ? 1 : 2)
      : clock(game.status() === "won" ? 0 : Math.ceil(seconds - ms / 1000) * 1000, 0);
  // Measured at the last lock, so that the figure doesn't flicker as time passes.
  const pace = game.placed / Math.max(1, lastLockFrame / game.rules.framesPerSecond);
  return [...figures, { label: "Time", text: time }, { label: "Pieces/s", text: pace.toFixed(2) }];
}

/** The field after a clear, before the rows above have come down. */
function withGaps({ before }: ClearEvent): string[] {
  return before.map((row) => (row.includes(".") ? row : ".".repeat(row.length)));
}

/** Follows a game, and says how it looks: its state, and the flash and call-outs of its last clear. */
export class Presenter {
  readonly #game: Game;
  #clear: { event: ClearEvent; frame: number } | null = null;
  #callouts: { list: Callout[]; frame: number } | null = null;
  #lastLockFrame: number;

  constructor(game: Game) {
    this.#game = game;
    this.#lastLockFrame = game.frames;
    const callOut = (event: LockEvent) => {
      this.#callouts = { list: calloutsFor(game, event), frame: game.frames };
    };
    game.on("lock", (event) => {
      this.#clear = null;
      this.#lastLockFrame = game.frames;
      if (event.spin !== "none") callOut(event);
    });
    game.on("clear", (event) => {
      this.#clear = { event, frame: game.frames };
      callOut(event);
    });
    game.on("wipe", () => {
      this.#callouts = { list: [{ kind: "news", text: "Fresh start" }], frame: game.frames };
    });
    game.on("level", ({ level }) =>
      this.#callouts?.list.push({ kind: "news", text: `Level ${level}` }),
    );
  }

  /** Forgets the last clear, after the game has jumped to another moment. */
  reset(): void {
    this.#clear = this.#callouts = null;
    this.#lastLockFrame = this.#game.frames;
  }

  view(): GameView {
    const game = this.#game;
    const { rules, frames } = game;
    const playing = game.status() === "playing";
    const clear =
      playing && this.#clear && frames - this.#clear.frame < FLASH_FRAMES ? this.#clear : null;
    const callouts =
      this.#callouts && frames - this.#callouts.frame < CALLOUT_FRAMES ? this.#callouts.list : [];
    const piece = (type: PieceType): Shape => ({ type, cells: rules.shapes[type][0]! });
    const held = game.held();
    return {
      // Where the rules wait after a clear, the stack stays up until the flash is over.
      rows: clear && game.active() === null ? withGaps(clear.event) : game.rows(),
      active: game.active(),
      ghost: game.ghost(),
      flash: clear && { rows: clear.event.rows, progress: (frames - clear.frame) / FLASH_FRAMES },
      previews: rules.previews,
      next: game.next().slice(0, MAX_PREVIEWS).map(piece),
      hold: rules.hold ? { piece: held && piece(held), usable: game.canHold() } : null,
      figures: figuresOf(game, this.#lastLockFrame),
      callouts,
    };
  }
}
