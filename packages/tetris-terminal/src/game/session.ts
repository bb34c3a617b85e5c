import { bindingOf, type Command, isMove } from "../model/bindings.js";
import { change, type Choices, cycle, MENU } from "../model/choices.js";
import type { HighScore } from "../model/high-scores.js";
import type { TerminalSettings } from "../model/settings.js";
import type { Store } from "../model/store.js";
import { singleWidth } from "../model/text.js";
import type { View } from "../screen/view.js";
import type { KeyEvent } from "../terminal/key-decoder.js";
import type { Scene } from "../terminal/scene.js";
import { rankIn, scoreOf } from "./result.js";
import { Round } from "./round.js";
import {
  commandsAt,
  controlsAt,
  dialogAt,
  type MenuItem,
  menuItems,
  scoresAt,
  type Stage,
} from "./stages.js";

const PLAYING: Stage = { kind: "playing" };
const MAX_INITIALS = 3;
const NAMELESS = "???";
const MENU_KEYS = ["enter", "up", "down", "left", "right"];

/** The game as a player meets it: welcome, play, pause, result, initials, and round again. */
export class Session implements Scene {
  readonly #settings: TerminalSettings;
  readonly #store: Store;
  readonly #seed: number | undefined;
  #stage: Stage;
  /** On the welcome screen, this is the game that Enter will start. */
  #round: Round;
  #muted: boolean;
  #quit = false;
  #latest: HighScore | null = null;

  constructor(
    settings: TerminalSettings,
    store: Store,
    { seed, saved }: { seed?: number; saved?: Round },
  ) {
    this.#settings = settings;
    this.#store = store;
    this.#seed = seed;
    this.#muted = settings.mute;
    const fresh = this.#newRound(settings);
    this.#round = saved ?? fresh;
    this.#stage = saved ? { kind: "offer", chosen: "Continue" } : { kind: "welcome", row: "rules" };
  }

  frameRate(): number | null {
    return this.#stage.kind === "playing" ? this.#round.game.rules.framesPerSecond : null;
  }

  wantsMusic(): boolean {
    return !this.#muted && this.#stage.kind !== "paused";
  }

  hasQuit(): boolean {
    return this.#quit;
  }

  view(): Omit<View, "notice"> {
    const [stage, round] = [this.#stage, this.#round];
    const game = round.presenter.view();
    return {
      title: [round.choices.rules, round.choices.mode],
      game,
      controls: controlsAt(stage, this.#settings[round.choices.rules].keys, this.#muted),
      scores: scoresAt(stage, round, this.#store.tables(), this.#latest),
      dialog: dialogAt(stage, round),
    };
  }

  tick(): boolean {
    if (this.#stage.kind !== "playing") return false;
    const changed = this.#round.tick();
    if (this.#round.game.status() === "playing") return changed;
    this.#finish();
    return true;
  }

  key(event: KeyEvent, releasable: boolean): void {
    const { type, key } = event;
    const [stage, round] = [this.#stage, this.#round];
    const binding = bindingOf(this.#settings[round.choices.rules].keys, key);
    const isAnswer =
      stage.kind === "initials" ||
      (stage.kind !== "playing" && MENU_KEYS.includes(key) && binding !== "pause");
    if (type === "release") {
      round.heldKeys.release(key);
    } else if (isAnswer) {
      // A key that is still down from the screen before must not answer this one.
      if (type === "press" || (key !== "enter" && stage.kind === "welcome")) this.#answer(event);
    } else if (binding === undefined) {
      return;
    } else if (!isMove(binding)) {
      if (type === "press" && commandsAt(stage).includes(binding)) this.#obey(binding);
    } else if (stage.kind === "playing") {
      round.move(event, binding, releasable);
      if (round.game.status() !== "playing") this.#finish();
    }
  }

  pause(): void {
    this.releaseKeys();
    if (this.#stage.kind === "playing") this.#stage = { kind: "paused", chosen: "Resume" };
  }

  releaseKeys(): void {
    this.#round.heldKeys.releaseAll();
  }

  /** Keeps what is in hand as the program ends: a game in progress, or a score without its initials. */
  close(): void {
    const [stage, round] = [this.#stage, this.#round];
    if (stage.kind === "playing" || stage.kind === "paused") {
      this.#store.saveGame(round.recorder.replay(), round.savedAs);
    } else if (stage.kind === "initials") {
      this.#saveScore(stage.name);
    } else if (stage.kind === "result" && stage.rank !== null) {
      this.#saveScore("");
    }
  }

  #answer({ key, text }: KeyEvent): void {
    const stage = this.#stage;
    const step = key === "up" || key === "left" ? -1 : 1;
    const vertical = key === "up" || key === "down";
    switch (stage.kind) {
      case "welcome":
        if (key === "enter") this.#stage = PLAYING;
        else if (vertical) this.#stage = { ...stage, row: cycle(MENU, stage.row, step) };
        else this.#round = this.#newRound(change(this.#round.choices, stage.row, step));
        break;
      case "offer":
      case "paused":
        if (key === "enter") this.#select(stage.chosen);
        else if (vertical)
          this.#stage = { ...stage, chosen: cycle(menuItems(stage.kind), stage.chosen, step) };
        break;
      case "result":
        if (key !== "enter") break;
        if (stage.rank === null) this.#welcome(this.#round.choices);
        else
          this.#stage = {
            kind: "initials",
            rank: rankIn(this.#store.tables(), this.#round) ?? stage.rank,
            name: "",
          };
        break;
      case "initials":
        if (key === "enter") {
          this.#saveScore(stage.name);
          this.#welcome(this.#round.choices);
        } else if (key === "backspace") {
          this.#stage = { ...stage, name: stage.name.slice(0, -1) };
        } else if (/^[\p{L}\d]$/u.test(singleWidth(text))) {
          this.#stage = { ...stage, name: (stage.name + text).slice(0, MAX_INITIALS) };
        }
    }
  }

  #select(item: MenuItem): void {
    if (item === "New game") this.#dropSaved();
    if (item === "New game" || item === "Not now") this.#welcome(this.#settings);
    else if (item === "Restart") this.#obey("restart");
    else if (item === "End game") this.#finish();
    else if (item === "Save and quit") this.#obey("quit");
    else this.#stage = PLAYING;
  }

  #obey(command: Command): void {
    switch (command) {
      case "pause":
        if (this.#stage.kind === "paused") this.#stage = PLAYING;
        else this.pause();
        break;
      case "mute":
        this.#muted = !this.#muted;
        break;
      case "restart":
        this.#dropSaved();
        this.#round = this.#newRound(this.#round.choices);
        this.#stage = PLAYING;
        break;
      case "quit":
        this.#quit = true;
    }
  }

  #finish(): void {
    const rank = rankIn(this.#store.tables(), this.#round);
    this.#stage = { kind: "result", rank };
    if (rank === null) this.#dropSaved();
    this.#store.refreshScores();
  }

  #welcome(choices: Choices): void {
    this.#round = this.#newRound(choices);
    this.#stage = { kind: "welcome", row: "rules" };
  }

  #newRound(choices: Choices): Round {
    return Round.start(choices, this.#settings[choices.rules].handling, this.#seed);
  }

  #saveScore(name: string): void {
    const round = this.#round;
    this.#latest = scoreOf(round.game, name || NAMELESS);
    this.#store.saveScore(round.table, this.#latest, round.recorder.replay(), round.savedAs);
  }

  #dropSaved(): void {
    if (this.#round.savedAs !== null) this.#store.deleteGame(this.#round.savedAs);
  }
}
