import type { Game } from "@x/tetris-engine";
import { bindingOf, type Control, describeCommands, type KeyBindings } from "../model/bindings.js";
import type { Choices } from "../model/choices.js";
import type { HighScoreTables } from "../model/high-scores.js";
import type { TerminalSettings } from "../model/settings.js";
import type { Playfields, Result, View } from "../screen/view.js";
import type { KeyEvent } from "../terminal/key-decoder.js";
import type { Scene } from "../terminal/scene.js";
import { panelFor } from "./panel.js";

/** Plays a game or a match for a spectator, from a replay or by bots. */
export interface GamePlayer {
  /** The game, or the first of a match's two. */
  readonly game: Game;
  readonly choices: Choices;
  readonly presenter: { view(): Playfields; reset(): void };
  /** What it is, and how far it has got. */
  title(): string[];
  /** How it ended for each field, or null while there is more to play. */
  results(): Result[] | null;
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
  }

  frameRate(): number | null {
    return this.#paused || this.#player.results() ? null : this.#player.game.rules.framesPerSecond;
  }

  wantsMusic(): boolean {
    return !this.#muted && !this.#paused;
  }

  hasQuit(): boolean {
    return this.#quit;
  }

  view(): View {
    const player = this.#player;
    const moves: Control[] = [
      { keys: "Up", label: "Faster" },
      { keys: "Down", label: "Slower" },
    ];
    if (player.skip) {
      const span = this.#paused ? "frame" : `${SKIP_SECONDS} s`;
      moves.push(
        { keys: "Left", label: `Back ${span}`, shortLabel: "Back" },
        { keys: "Right", label: `On ${span}`, shortLabel: "On" },
      );
    }
    const commands = describeCommands(this.#keys, ["pause", "mute", "restart", "quit"], {
      pause: this.#paused ? "Resume" : undefined,
      mute: this.#muted ? "Unmute" : undefined,
    });
    const results = player.results();
    const answers = describeCommands(this.#keys, ["restart", "quit"]);
    const { rules, mode } = player.choices;
    return {
      ...player.presenter.view(),
      title: [rules, mode, ...player.title(), this.#paused ? "paused" : `${this.#speed}x`],
      controls: { moves, commands },
      panel: panelFor(player.choices, this.#tables),
      dialog: results && { kind: "result", results, rank: null, controls: answers },
    };
  }

  tick(): boolean {
    for (this.#due += this.#speed; this.#due >= 1; this.#due--) this.#player.step();
    return true;
  }

  key(event: KeyEvent): void {
    const { type, key } = event;
    if (type === "release") return;
    if (key === "up" || key === "down") {
      this.#speed = SPEEDS[SPEEDS.indexOf(this.#speed) + (key === "up" ? 1 : -1)] ?? this.#speed;
    } else if (key === "left" || key === "right") {
      this.#skip(key === "left" ? -1 : 1);
    } else if (type === "press") {
      const binding = bindingOf(this.#keys, event);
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
    this.#player.presenter.reset();
  }

  #restart(): void {
    this.#player.restart();
    this.#player.presenter.reset();
    this.#paused = false;
  }
}
