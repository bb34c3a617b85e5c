import type { ClearEvent, Game, Keys, LockEvent, PieceType } from "@x/tetris-engine";
import { clock } from "../model/text.js";
import type { Callout, Figure, GameView, Shape } from "../screen/view.js";

const FLASH_FRAMES = 15;
const CALLOUT_FRAMES = 120;
const MAX_PREVIEWS = 5;
const CLEARS = ["Single", "Double", "Triple", "Tetris!"];

export function elapsedMs(game: Game): number {
  return Math.round((game.frames * 1000) / game.rules.framesPerSecond);
}

/** The time in tenths of a second, in a mode that shows a clock. */
function tenthsShown(game: Game): number | null {
  const { lines, seconds } = game.goal;
  return lines === undefined && seconds === undefined ? null : Math.floor(elapsedMs(game) / 100);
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

/** Pieces a second. It is taken at each lock, so that the figure doesn't flicker as time passes. */
function paceOf(game: Game): string {
  return (game.placed / Math.max(1, game.frames / game.rules.framesPerSecond)).toFixed(2);
}

function figuresOf(game: Game, pace: string): Figure[] {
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
  figures.push({ label: "Time", text: time }, { label: "Pieces/s", text: pace });
  return figures;
}

/** The field after a clear, before the rows above have come down. */
function withGaps({ before }: ClearEvent): string[] {
  return before.map((row) => (row.includes(".") ? row : ".".repeat(row.length)));
}

/** Follows a game, and says how it looks: its state, and the flash and call-outs of its last clear. */
export class Presenter {
  readonly #game: Game;
  #clear: { event: ClearEvent; frame: number } | null = null;
  #callouts: { list: readonly Callout[]; frame: number } | null = null;
  #pace: string;

  constructor(game: Game) {
    this.#game = game;
    this.#pace = paceOf(game);
    const callOut = (event: LockEvent) => {
      this.#callouts = { list: calloutsFor(game, event), frame: game.frames };
    };
    game.on("lock", (event) => {
      this.#clear = null;
      this.#pace = paceOf(game);
      if (event.spin !== "none") callOut(event);
    });
    game.on("clear", (event) => {
      this.#clear = { event, frame: game.frames };
      callOut(event);
    });
    game.on("wipe", () => {
      this.#callouts = { list: [{ kind: "news", text: "Fresh start" }], frame: game.frames };
    });
    game.on("level", ({ level }) => {
      const earlier = this.#callouts?.list ?? [];
      const list = [...earlier, { kind: "news", text: `Level ${level}` } as const];
      this.#callouts = { list, frame: game.frames };
    });
  }

  /** Forgets the last clear, after the game has jumped to another moment. */
  reset(): void {
    this.#clear = this.#callouts = null;
    this.#pace = paceOf(this.#game);
  }

  /** Plays a frame, and says whether the view may have changed. Most frames change nothing. */
  tick(keys: Keys): boolean {
    const game = this.#game;
    const active = game.active();
    const rows = game.rows();
    const couldHold = game.canHold();
    const tenths = tenthsShown(game);
    game.tick(keys);
    return (
      game.active() !== active ||
      game.rows() !== rows ||
      game.canHold() !== couldHold ||
      tenthsShown(game) !== tenths ||
      (this.#clear !== null && game.frames - this.#clear.frame <= FLASH_FRAMES) ||
      (this.#callouts !== null && game.frames - this.#callouts.frame === CALLOUT_FRAMES)
    );
  }

  #shape(type: PieceType): Shape {
    return { type, cells: this.#game.rules.shapes[type][0]! };
  }

  view(): GameView {
    const game = this.#game;
    const { rules, frames } = game;
    const playing = game.status() === "playing";
    const clear =
      playing && this.#clear && frames - this.#clear.frame < FLASH_FRAMES ? this.#clear : null;
    const callouts =
      this.#callouts && frames - this.#callouts.frame < CALLOUT_FRAMES ? this.#callouts.list : [];
    const held = game.held();
    return {
      // Where the rules wait after a clear, the stack stays up until the flash is over.
      rows: clear && game.active() === null ? withGaps(clear.event) : game.rows(),
      active: game.active(),
      ghost: game.ghost(),
      flash: clear && { rows: clear.event.rows, progress: (frames - clear.frame) / FLASH_FRAMES },
      previews: rules.previews,
      next: game
        .next()
        .slice(0, MAX_PREVIEWS)
        .map((type) => this.#shape(type)),
      hold: rules.hold ? { piece: held && this.#shape(held), usable: game.canHold() } : null,
      figures: figuresOf(game, this.#pace),
      callouts,
    };
  }
}
