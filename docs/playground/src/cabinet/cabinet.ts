import { FixedStep, type Keys, type Rules } from "@x/tetris-engine";
import { isDialogOpen } from "../page/dialogs.js";
import { byClass, element, isShortcut, onPress, part, setEnabled, setText } from "../page/dom.js";
import { isShown, onViewChange, type View } from "../page/views.js";
import { actionOf, keyHintsFor, keyName, padFor } from "./controls.js";
import { HeldKeys } from "./keys.js";
import { rowsShown } from "./screen.js";
import { copyOf, Seat } from "./seat.js";

/** A game or a match, as the cabinet runs it. */
export interface Round {
  readonly rules: Rules;
  /** Whether a person is at the controls. If not, the keys are left to the page. */
  readonly takesKeys: boolean;
  tick(keys: Keys): void;
  draw(): void;
  /** How it ended, or null while it goes on. The one that fills the screen at first has "". */
  ending(): string | null;
}

const isField = (target: EventTarget | null) =>
  target instanceof Element && target.matches("input, select");

/** The person's side of a Tetris view: the well, the keys, the pad, the clock and the pause. */
export class Cabinet {
  readonly seat: Seat;
  readonly #view: View;
  readonly #start: () => void;
  readonly #held = new HeldKeys();
  #round!: Round;
  /** The frame that has been asked for, while the clock runs. */
  #request: number | null = null;

  /** @param start - Starts a person's round, by calling {@link load} and {@link resume}. */
  constructor(view: View, start: () => void) {
    this.#view = view;
    this.#start = start;
    this.seat = new Seat(this.#part("seat"));
    this.#part("screen").append(copyOf("curtain"));
    this.seat.root.lastElementChild!.append(element("button", { className: "pause" }, "Pause"));
    Object.assign(this.#part("well"), {
      tabIndex: -1,
      role: "application",
      ariaLabel: "Your field",
    });
    this.#part("effects").ariaLive = "polite";
    onPress(this.#part("play"), start);
    onPress(this.#part("resume"), () => this.resume());
    onPress(this.#part("pause"), () => this.#pause());
    this.#listen();
  }

  /** Shows a round, with its clock stopped. */
  load(round: Round): void {
    this.#round = round;
    this.#part("cabinet").style.setProperty("--height", String(rowsShown(round.rules)));
    this.#part("pad").replaceChildren(...padFor(round.rules, this.#held));
    this.#part("keys").replaceChildren(...keyHintsFor(round.rules));
    round.draw();
    this.#stop();
  }

  resume(): void {
    const round = this.#round;
    if (this.#request !== null || round.ending() !== null) return;
    this.#held.releaseAll();
    this.#part("well").focus({ preventScroll: true });
    this.#part("curtain").hidden = true;
    this.#part("cabinet").scrollIntoView({ block: "nearest" });
    setEnabled(this.#part("pause"), true);

    // The game runs at its own frame rate, whatever the display's.
    const step = new FixedStep(round.rules.framesPerSecond);
    let last = performance.now();
    const frame = (now: number) => {
      this.#request = requestAnimationFrame(frame);
      for (let due = step.advance(now - last); due > 0; due--) round.tick(this.#held.nextFrame());
      last = now;
      round.draw();
      if (round.ending() !== null) this.#stop();
    };
    this.#request = requestAnimationFrame(frame);
  }

  #part(name: string): HTMLElement {
    return byClass(part(this.#view), name);
  }

  #stop(): void {
    if (this.#request !== null) cancelAnimationFrame(this.#request);
    this.#request = null;
    const ending = this.#round.ending();
    setText(this.#part("curtain-title"), ending ?? "Paused");
    this.#part("curtain").hidden = false;
    this.#part("resume").hidden = ending !== null;
    this.#part("play").classList.toggle("primary", ending !== null);
    setText(this.#part("play"), ending === null ? "New game" : "Play");
    setEnabled(this.#part("pause"), false);
  }

  #pause(): void {
    if (this.#request !== null) this.#stop();
  }

  /** The keys are heard on the whole page, so they work wherever the focus is. */
  #onKey(event: KeyboardEvent): void {
    if (!isShown(this.#view) || isShortcut(event) || isDialogOpen()) return;
    const isRunning = this.#request !== null;
    const [key, action] = [keyName(event), actionOf(event)];
    if (action && isRunning && this.#round.takesKeys) {
      event.preventDefault();
      // The engine does its own auto-repeat.
      if (!event.repeat) this.#held.press(event.code, action);
    } else if (event.repeat) return;
    else if (key === "p" || (key === "escape" && !isField(event.target))) {
      if (isRunning) this.#stop();
      else this.resume();
    } else if (key === "enter" && !(event.target as Element).matches("a, button, input, select")) {
      if (this.#round.ending() === null) this.resume();
      else this.#start();
    }
  }

  #listen(): void {
    const pausePerson = () => {
      if (this.#request !== null && this.#round.takesKeys) this.#stop();
    };
    addEventListener("keydown", (event) => this.#onKey(event));
    addEventListener("keyup", ({ code }) => this.#held.release(code));
    addEventListener("blur", pausePerson);
    // A menu or a dialog needs the keys for itself.
    addEventListener("focusin", ({ target }) => {
      if (isDialogOpen()) this.#pause();
      else if (isField(target)) pausePerson();
    });
    onViewChange(() => {
      if (!isShown(this.#view)) this.#pause();
    });
    // A press on the pad must not take the focus, or Space would press that button again.
    this.#part("cabinet").addEventListener("mousedown", (event) => event.preventDefault());
    this.#part("pad").addEventListener("contextmenu", (event) => event.preventDefault());
  }
}
