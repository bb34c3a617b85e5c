import type { Game } from "@x/tetris-engine";
import { bindingOf, type Control, describeCommand, type KeyBindings } from "../model/bindings.js";
import type { Choices } from "../model/choices.js";
import { type HighScoreTables, tableName } from "../model/high-scores.js";
import type { TerminalSettings } from "../model/settings.js";
import type { Dialog, View } from "../screen/view.js";
import type { KeyEvent } from "../terminal/key-decoder.js";
import type { Scene } from "../terminal/scene.js";
import { Presenter } from "./presenter.js";
import { outcomeOf, resultOf } from "./result.js";

/** Plays a game for a spectator, from a replay or by a bot. */
export interface GamePlayer {
  readonly game: Game;
  readonly choices: Choices;
  /** What it is, and how far it has got. */
  title(): string[];
  /** Whether nothing is left to play. */
  isOver(): boolean;
  /** Plays one frame. */
  step(): void;
  restart(): void;
  /** Jumps that many frames, forward or back. */
  readonly skip?: (frames: number) => void;
}

const SPEEDS = [0.25, 0.5, 1, 2, 4, 8, 16];
const SKIP_SECONDS = 5;

/** Watching a replay or the demo, with pause and speed. */
export class Spectator implements Scene {
  readonly #player: GamePlayer;
  readonly #keys: KeyBindings;
  readonly #tables: HighScoreTables;
  readonly #presenter: Presenter;
  #speed = 1;
  /** The part of a frame that a slow speed has earned so far. */
  #due = 0;
  #paused = false;
  #muted: boolean;
  #quit = false;

  constructor(player: GamePlayer, settings: TerminalSettings, tables: HighScoreTables) {
    this.#player = player;
    this.#keys = settings[player.choices.rules].keys;
    this.#muted = settings.mute;
    this.#tables = tables;
    this.#presenter = new Presenter(player.game);
  }

  frameRate(): number | null {
    return this.#paused || this.#player.isOver() ? null : this.#player.game.rules.framesPerSecond;
  }

  wantsMusic(): boolean {
    return !this.#muted && !this.#paused;
  }

  hasQuit(): boolean {
    return this.#quit;
  }

  view(): Omit<View, "notice"> {
    const player = this.#player;
    const keys = this.#keys;
    const table = tableName(player.choices);
    const moves: Control[] = [
      { keys: "Up", label: "Faster" },
      { keys: "Down", label: "Slower" },
    ];
    if (player.skip) {
      const span = this.#paused ? "frame" : `${SKIP_SECONDS} s`;
      moves.push({ keys: "Left", label: `Back ${span}` }, { keys: "Right", label: `On ${span}` });
    }
    const commands = [
      describeCommand(keys, "pause", this.#paused ? "Resume" : undefined),
      describeCommand(keys, "mute", this.#muted ? "Unmute" : undefined),
      describeCommand(keys, "restart"),
      describeCommand(keys, "quit"),
    ];
    return {
      title: [
        player.choices.rules,
        player.choices.mode,
        ...player.title(),
        this.#paused ? "paused" : `${this.#speed}x`,
      ],
      game: this.#presenter.view(),
      controls: { moves, commands },
      scores: { table, scores: this.#tables[table] ?? [], highlight: null },
      dialog: player.isOver() ? this.#ending(table) : null,
    };
  }

  tick(): boolean {
    for (this.#due += this.#speed; this.#due >= 1; this.#due--) this.#player.step();
    return true;
  }

  key({ type, key }: KeyEvent): void {
    if (type === "release") return;
    if (key === "up" || key === "down") {
      this.#speed = SPEEDS[SPEEDS.indexOf(this.#speed) + (key === "up" ? 1 : -1)] ?? this.#speed;
    } else if (key === "left" || key === "right") {
      this.#skip(key === "left" ? -1 : 1);
    } else if (type === "press") {
      const binding = bindingOf(this.#keys, key);
      if (binding === "pause") this.#paused = !this.#paused;
      else if (binding === "mute") this.#muted = !this.#muted;
      else if (binding === "quit") this.#quit = true;
      else if (binding === "restart") this.#restart();
    }
  }

  pause(): void {
    this.#paused = true;
  }

  #skip(direction: number): void {
    const { skip, game } = this.#player;
    if (!skip) return;
    skip(direction * (this.#paused ? 1 : Math.round(SKIP_SECONDS * game.rules.framesPerSecond)));
    this.#presenter.reset();
  }

  #restart(): void {
    this.#player.restart();
    this.#presenter.reset();
    this.#paused = false;
  }

  #ending(table: string): Dialog {
    const { game } = this.#player;
    const controls = [describeCommand(this.#keys, "restart"), describeCommand(this.#keys, "quit")];
    return {
      kind: "result",
      outcome: outcomeOf(game),
      result: resultOf({ game, table }),
      rank: null,
      controls,
    };
  }
}
