import type { ClearEvent, Game, Keys, LockEvent, PieceType, Rules } from "@x/tetris-engine";
import { clock } from "../model/text.js";
import type { Callout, Figure, GameView, Shape } from "../screen/view.js";

const FLASH_FRAMES = 15;
const CALLOUT_FRAMES = 120;
const MAX_PREVIEWS = 5;
const CLEARS = ["Single", "Double", "Triple", "Tetris!"];

export function elapsedMs(game: Game): number {
  return Math.round((game.frames * 1000) / game.rules.framesPerSecond);
}

function isTimed({ goal }: Game): boolean {
  return (goal.lines ?? goal.seconds ?? goal.garbage) !== undefined;
}

/** The time in tenths of a second, in a mode that shows a clock. */
function tenthsShown(game: Game): number | null {
  return isTimed(game) ? Math.floor(elapsedMs(game) / 100) : null;
}

function spawnsAbove({ shapes, spawn }: Rules): boolean {
  return Object.values(shapes).some(([cells]) => cells!.some(([, y]) => y + spawn.dy >= 0));
}

/** A match has narrower windows, and counts the rows of an attack in place of points. */
function calloutsFor(
  game: Game,
  event: LockEvent & Partial<ClearEvent>,
  inMatch: boolean,
): Callout[] {
  const { scoring } = game.rules;
  const { piece, spin, lines, points, combo = 0, attack = 0, backToBack, perfectClear } = event;
  const mini = inMatch ? "Mini spin" : `${piece.type}-spin mini`;
  // What the rules don't pay for is not called out.
  const candidates: [boolean | undefined, Callout["kind"], string][] = [
    [
      backToBack && scoring.backToBack > 1,
      "streak",
      inMatch ? `B2B x${game.backToBackChain - 1}` : "Back-to-back",
    ],
    [spin !== "none", "spin", spin === "mini" ? mini : `${piece.type}-spin`],
    [lines > 0, "clear", CLEARS[lines - 1] ?? ""],
    [combo > 0 && scoring.combo > 0, "streak", `Combo ${combo}`],
    [perfectClear && scoring.perfectClear[lines]! > 0, "spin", "All clear"],
    [!inMatch, "detail", `+${points}`],
    [inMatch && attack > 0, "attack", `Attack ${attack}`],
  ];
  return candidates.filter(([applies]) => applies).map(([, kind, text]) => ({ kind, text }));
}

/** Pieces a second. It is taken at each lock, so that the figure doesn't flicker as time passes. */
export function paceOf(game: Game): string {
  return (game.placed / Math.max(1, game.frames / game.rules.framesPerSecond)).toFixed(2);
}

/** The lines cleared, or in a dig race the rows of garbage, out of those that win. */
export function progressOf(game: Game): Figure {
  const { lines, garbage } = game.goal;
  if (garbage !== undefined)
    return { label: "Garbage", text: `${game.garbageCleared} / ${garbage}` };
  return {
    label: "Lines",
    text: lines === undefined ? `${game.lines}` : `${game.lines} / ${lines}`,
  };
}

function figuresOf(game: Game, pace: string): Figure[] {
  const { seconds } = game.goal;
  const figures = [
    progressOf(game),
    { label: "Level", text: `${game.level}` },
    { label: "Score", text: `${game.score}` },
  ];
  if (!isTimed(game)) return figures;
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
  readonly #spawnsAbove: boolean;
  #clear: { event: ClearEvent; frame: number } | null = null;
  #callouts: { list: readonly Callout[]; frame: number } | null = null;
  #pace: string;

  constructor(game: Game, { inMatch = false } = {}) {
    this.#game = game;
    this.#spawnsAbove = spawnsAbove(game.rules);
    this.#pace = paceOf(game);
    const callOut = (event: LockEvent) => {
      this.#callouts = { list: calloutsFor(game, event, inMatch), frame: game.frames };
    };
    game.on("lock", (event) => {
      this.#clear = null;
      this.#pace = paceOf(game);
      // In a match without frames, no call-out would ever run out.
      if (inMatch && game.frames === 0) this.#callouts = null;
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

  view(): { game: GameView } {
    const game = this.#game;
    const { rules, frames } = game;
    const playing = game.status() === "playing";
    const clear =
      playing && this.#clear && frames - this.#clear.frame < FLASH_FRAMES ? this.#clear : null;
    const callouts =
      this.#callouts && frames - this.#callouts.frame < CALLOUT_FRAMES ? this.#callouts.list : [];
    const held = game.held();
    const view = {
      // Where the rules wait after a clear, the stack stays up until the flash is over.
      rows: clear && game.active() === null ? withGaps(clear.event) : game.rows(),
      hiddenRows: game.hiddenRows(),
      spawnsAbove: this.#spawnsAbove,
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
    return { game: view };
  }
}
