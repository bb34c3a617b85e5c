import { PracticeRound } from "../game/practice-round.js";
import { counts, scoreOf } from "../game/result.js";
import type { Round } from "../game/round.js";
import { SoloRound } from "../game/solo-round.js";
import { type RoundSetup, startRound } from "../game/start-round.js";
import { bindingOf, type Command, isMove } from "../model/bindings.js";
import { change, type Choices, cycle, menuRows, playable } from "../model/choices.js";
import { type HighScore, rankOf, tableName, withScore } from "../model/high-scores.js";
import type { TerminalSettings } from "../model/settings.js";
import type { Store } from "../model/store.js";
import { singleWidth } from "../model/text.js";
import type { View } from "../screen/view.js";
import type { KeyEvent } from "../terminal/key-decoder.js";
import type { Scene } from "../terminal/scene.js";
import { panelFor } from "./panel.js";
import { SettingsEditor } from "./settings-editor.js";
import {
  commandsAt,
  controlsAt,
  dialogAt,
  discards,
  type MenuItem,
  menuItems,
  type Stage,
} from "./stages.js";

const PLAYING: Stage = { kind: "playing" };
const MAX_INITIALS = 3;
const NAMELESS = "???";
const MENU_KEYS = ["enter", "up", "down", "left", "right"];

interface SessionSetup extends RoundSetup {
  /** What the settings file alone gives, which the settings screen's changes are measured from. */
  readonly fileSettings: TerminalSettings;
  /** The saved game to offer. */
  readonly saved?: Round;
}

/** The game as a player meets it: welcome, play, pause, result, initials, and round again. */
export class Session implements Scene {
  readonly #store: Store;
  readonly #setup: SessionSetup;
  #settings: TerminalSettings;
  #stage: Stage;
  /** On the welcome screen, this is the game that Enter will start. */
  #round: Round;
  #muted: boolean;
  #quit = false;
  #hasReleases = false;
  #latest: HighScore | null = null;

  constructor(settings: TerminalSettings, store: Store, setup: SessionSetup) {
    this.#settings = settings;
    this.#store = store;
    this.#setup = setup;
    this.#muted = settings.mute;
    const fresh = startRound(settings, settings[settings.rules].handling, setup);
    this.#round = setup.saved ?? fresh;
    if (setup.saved) this.#stage = { kind: "offer", chosen: "Continue" };
    else
      this.#stage = setup.position ? PLAYING : { kind: "welcome", row: "rules", choices: settings };
  }

  frameRate(): number | null {
    return this.#stage.kind === "playing" ? this.#round.game.rules.framesPerSecond : null;
  }

  wantsMusic(): boolean {
    return !this.#muted && this.#mainStage().kind !== "paused";
  }

  hasQuit(): boolean {
    return this.#quit;
  }

  view(): View {
    const [stage, round] = [this.#stage, this.#round];
    const { choices } = round;
    const entry = stage.kind === "initials" ? scoreOf(round.game, stage.name.padEnd(3, "_")) : null;
    const tables = this.#store.tables();
    return {
      ...round.view(),
      title: [choices.rules, stage.kind === "settings" ? "settings" : choices.mode],
      controls: controlsAt(stage, choices, this.#settings[choices.rules].keys, this.#muted),
      panel: panelFor(
        choices,
        entry ? withScore(tables, tableName(choices), entry) : tables,
        entry ?? this.#latest,
      ),
      dialog: dialogAt(stage, round),
    };
  }

  tick(): boolean {
    if (this.#stage.kind !== "playing") return false;
    const changed = this.#round.tick();
    if (!this.#round.isOver()) return changed;
    this.#finish();
    return true;
  }

  key(event: KeyEvent, releasable: boolean): void {
    const { type, key } = event;
    const [stage, round] = [this.#stage, this.#round];
    const binding = bindingOf(this.#settings[round.choices.rules].keys, event);
    const isAnswer =
      stage.kind === "initials" ||
      (stage.kind !== "playing" &&
        MENU_KEYS.includes(key) &&
        (binding !== "pause" || stage.kind !== "paused"));
    this.#hasReleases = releasable;
    if (type === "release") {
      round.heldKeys.release(key);
    } else if (stage.kind === "settings") {
      stage.editor.key(event);
      if (stage.editor.isDone) this.#leaveSettings(stage);
    } else if (isAnswer) {
      // A key that is still down from the screen before must not answer this one.
      if (type === "press" || (key !== "enter" && stage.kind === "welcome")) this.#answer(event);
    } else if (stage.kind === "confirm" && key === "escape") {
      this.#stage = stage.back;
    } else if (binding === undefined) {
      return;
    } else if (!isMove(binding)) {
      if (type === "press" && commandsAt(stage, round.choices).includes(binding))
        this.#obey(binding);
    } else if (stage.kind === "playing") {
      round.move(event, binding, releasable);
      if (round.isOver()) this.#finish();
    }
  }

  pause(): void {
    this.releaseKeys();
    if (this.#stage.kind === "playing") this.#stage = { kind: "paused", chosen: "Resume" };
  }

  releaseKeys(): void {
    this.#round.heldKeys.releaseAll();
  }

  /** Keeps what is in hand as the program ends: new settings, a game in progress, or a score without its initials. */
  close(): void {
    if (this.#stage.kind === "settings") this.#leaveSettings(this.#stage);
    const [stage, round] = [this.#mainStage(), this.#round];
    round.close?.();
    if (stage.kind === "playing" || stage.kind === "paused") {
      const isUntouched = round instanceof PracticeRound && round.game.placed === 0;
      if (!isUntouched) this.#store.saveGame(round.replay(), round.savedAs);
    } else if (stage.kind === "initials") {
      this.#saveScore(stage.name);
    } else if (stage.kind === "result" && stage.rank !== null) {
      this.#saveScore("");
    }
  }

  /** The stage under a question or the settings screen. */
  #mainStage(): Stage {
    return "back" in this.#stage ? this.#stage.back : this.#stage;
  }

  #answer({ key, text }: KeyEvent): void {
    const stage = this.#stage;
    const step = key === "up" || key === "left" ? -1 : 1;
    const vertical = key === "up" || key === "down";
    switch (stage.kind) {
      case "welcome": {
        const { row, choices } = stage;
        if (key === "enter") this.#select(row === "settings" ? "Settings" : "Continue");
        else if (vertical)
          this.#stage = { ...stage, row: cycle(menuRows(choices.mode), row, step) };
        else if (row !== "settings") this.#welcome(change(choices, row, step), row);
        break;
      }
      case "offer":
      case "paused":
      case "confirm":
        if (key === "enter") this.#choose(stage.chosen);
        else if (vertical)
          this.#stage = { ...stage, chosen: cycle(menuItems(stage.kind), stage.chosen, step) };
        break;
      case "result":
        if (key !== "enter") break;
        if (stage.rank === null) this.#welcome(this.#round.choices);
        else this.#stage = { kind: "initials", rank: this.#rank() ?? stage.rank, name: "" };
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

  /** Does what a menu's item says, but asks first if that would lose a game. */
  #choose(item: MenuItem): void {
    const back = this.#stage;
    if (back.kind === "confirm") {
      this.#stage = back.back;
      if (item === "Yes") this.#select(back.asked);
    } else if (discards(item, this.#round)) {
      this.releaseKeys();
      this.#stage = { kind: "confirm", chosen: "No", asked: item, back };
    } else {
      this.#select(item);
    }
  }

  #select(item: MenuItem): void {
    if (item === "New game") this.#deleteSaved();
    if (item === "New game" || item === "Not now") this.#welcome(this.#settings);
    else if (item === "Restart") this.#restart();
    else if (item === "End game") this.#finish();
    else if (item === "Settings") this.#openSettings();
    else if (item === "Save and quit") this.#quit = true;
    else this.#stage = PLAYING;
  }

  #obey(command: Command): void {
    const round = this.#round;
    if (command === "pause" && this.#stage.kind === "paused") this.#stage = PLAYING;
    else if (command === "pause") this.pause();
    else if (command === "mute") this.#muted = !this.#muted;
    else if (command === "quit") this.#quit = true;
    else if (command === "restart" && this.#stage.kind === "result") this.#restart();
    else if (command === "restart") this.#choose("Restart");
    else if (round instanceof PracticeRound) {
      if (command === "undo") round.undo();
      else round.toggleHint();
      this.#stage = PLAYING;
    }
  }

  #restart(): void {
    const round = this.#round;
    if (round instanceof PracticeRound) {
      round.retry();
    } else {
      // A game that is over has already been kept or dropped.
      if (this.#stage.kind !== "result") this.#deleteSaved();
      this.#replaceRound(round.choices);
    }
    this.#stage = PLAYING;
  }

  #finish(): void {
    const round = this.#round;
    const rank = this.#rank();
    this.#stage = { kind: "result", rank };
    this.releaseKeys();
    round.close?.();
    if (round.choices.mode === "versus") this.#store.saveMatch(round.replay(), round.savedAs);
    else if (rank === null) this.#deleteSaved();
    this.#store.refreshScores();
  }

  #rank(): number | null {
    const round = this.#round;
    if (!(round instanceof SoloRound && counts(round.game, round.table))) return null;
    return rankOf(this.#store.tables(), round.table, scoreOf(round.game, ""));
  }

  #welcome(choices: Choices, row: keyof Choices = "rules"): void {
    this.#replaceRound(playable(choices));
    this.#stage = { kind: "welcome", row, choices };
  }

  #replaceRound(choices: Choices): void {
    this.#round.close?.();
    this.#round = startRound(choices, this.#settings[choices.rules].handling, this.#setup);
  }

  #openSettings(): void {
    const { rules } = this.#round.choices;
    const editor = new SettingsEditor(
      rules,
      this.#settings[rules],
      this.#setup.fileSettings[rules],
      this.#hasReleases,
    );
    this.#stage = { kind: "settings", editor, back: this.#stage };
  }

  #leaveSettings({ editor, back }: Stage & { kind: "settings" }): void {
    const { rules } = this.#round.choices;
    const changes = editor.changes();
    if (changes) this.#store.saveControls(rules, changes);
    this.#settings = { ...this.#settings, [rules]: editor.settings };
    if (back.kind === "welcome") this.#welcome(back.choices);
    else this.#stage = back;
  }

  #saveScore(name: string): void {
    const round = this.#round;
    this.#latest = scoreOf(round.game, name || NAMELESS);
    this.#store.saveScore(tableName(round.choices), this.#latest, round.replay(), round.savedAs);
  }

  #deleteSaved(): void {
    if (this.#round.savedAs !== null) this.#store.deleteGame(this.#round.savedAs);
  }
}
