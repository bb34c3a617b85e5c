import type { RunningBot } from "@x/tetris-arena";
import { type Action, type Game, TetrisError } from "@x/tetris-engine";
import { inputsFor, type Placement } from "@x/tetris-engine/search";
import type { Forfeit } from "@x/tetris-engine/tbp";
import type { BotPace } from "../model/bot-levels.js";
import { draw } from "./random.js";

/** A piece's time is shared out as if it took this many keys. */
const KEYS_PER_PIECE = 8;
/** Past this many keys, gravity is undoing them, and the rest are pressed at once. */
const PATIENCE = 12;

/** The inputs that make a placement, or null if none do. */
function routeTo(game: Game, placement: Placement): Action[] | null {
  try {
    return inputsFor(game, placement);
  } catch (error) {
    if (error instanceof TetrisError && error.code === "illegal-placement") return null;
    throw error;
  }
}

/** The bot's work on one piece. */
interface Turn {
  readonly placed: number;
  frames: number;
  keys: number;
  nextKeyFrame: number;
  /** Where the piece stood after the last key. */
  y: number;
  plan: Placement | "thinking" | null;
}

/** Plays a game key by key, at a set pace, for a bot that thinks elsewhere. The game never waits for it. */
export class BotSeat {
  /** Why the bot stopped playing, if it has. */
  forfeit: Forfeit | null = null;
  readonly #game: Game;
  readonly #bot: Pick<RunningBot, "choose">;
  readonly #framesPerPiece: number;
  readonly #misdrops: number;
  #turn: Turn | null = null;
  #failure: { error: unknown } | null = null;

  constructor(game: Game, bot: Pick<RunningBot, "choose">, { piecesPerSecond, misdrops }: BotPace) {
    this.#game = game;
    this.#bot = bot;
    this.#framesPerPiece = game.rules.framesPerSecond / piecesPerSecond;
    this.#misdrops = misdrops;
  }

  /** Whether the bot is still thinking when it should be steering. */
  isLate(): boolean {
    return this.#turn?.plan === "thinking" && this.#turn.frames > this.#framesPerPiece / 2;
  }

  /** Forgets the piece in hand, after the game has started again. */
  reset(): void {
    this.#turn = this.forfeit = null;
  }

  /** Call before each frame, with the rows of garbage that wait for this game. */
  step(incoming: number): void {
    if (this.#failure) throw this.#failure.error;
    const { placed } = this.#game;
    const piece = this.#game.active();
    if (piece === null || this.forfeit) return;
    if (this.#turn?.placed !== placed) {
      this.#turn = { placed, frames: 0, keys: 0, nextKeyFrame: 0, y: piece.y, plan: null };
    }
    const turn = this.#turn;
    turn.frames++;
    if (turn.plan === null) void this.#ask(turn, incoming);
    else if (turn.plan !== "thinking" && turn.frames >= turn.nextKeyFrame)
      this.#steer(turn, turn.plan, turn.y - piece.y > 1);
  }

  async #ask(turn: Turn, incoming: number): Promise<void> {
    turn.plan = "thinking";
    try {
      const { placement, forfeit } = await this.#bot.choose(this.#game, { incoming });
      turn.plan = placement;
      if (turn === this.#turn) this.forfeit = forfeit;
    } catch (error) {
      turn.plan = null;
      this.#failure = { error };
    }
  }

  #steer(turn: Turn, plan: Placement, isFalling: boolean): void {
    const game = this.#game;
    const route = routeTo(game, plan);
    if (route === null) {
      // The piece has fallen past its way in.
      turn.plan = null;
      return;
    }
    const isHurried = isFalling || turn.keys >= PATIENCE;
    const isDue = turn.frames >= this.#framesPerPiece;
    const isTuck = route[0] === "softDrop";
    turn.nextKeyFrame =
      turn.frames + Math.max(1, Math.floor(this.#framesPerPiece / KEYS_PER_PIECE));
    // A piece waits in the air: on the stack, it would lock before its time.
    for (const action of isHurried || (isTuck && isDue) ? route : route.slice(0, 1)) {
      if (!isDue && (action === "hardDrop" || (isTuck && !isHurried))) {
        turn.nextKeyFrame = Math.min(turn.nextKeyFrame, this.#framesPerPiece);
        break;
      }
      this.#press(turn, plan, action);
    }
    turn.y = game.active()?.y ?? 0;
  }

  #press(turn: Turn, plan: Placement, action: Action): void {
    const game = this.#game;
    const chance = draw(game.seed, turn.placed) / this.#misdrops;
    if (action === "hardDrop" && chance < 1) game.act(chance < 0.5 ? "left" : "right");
    if (action === "hold") turn.plan = { ...plan, hold: false };
    game.act(action);
    turn.keys++;
  }
}
