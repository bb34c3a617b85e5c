import {
  type Ball,
  ballLeaving,
  type DetailedBall,
  type Game,
  type NextBall,
  nextBall,
  roll,
  scorecard,
  undo,
} from "@x/bowling";
import { button, element, onPress, onSinglePress, part, setEnabled, setText } from "../page/dom.js";
import { LANES } from "./lanes.js";
import type { Reading } from "./marks.js";

/** The most that one ball can score, which is a full five-pin rack. */
const MAX_COUNT = 15;

function promptFor({ game, mistake }: Reading, next: NextBall | null): string {
  if (mistake) return "Mend the marks to bowl on.";
  if (!next) return `Game over: ${scorecard(game).total}.`;
  const task = next.standing ? "tap the pins that fall" : `${next.pinsLeft} left, so pick a count`;
  return `Frame ${next.frame}, ball ${next.ball}: ${task}.`;
}

/** The pins and the counts, which hand each new game to `onChange`. */
export class Alley {
  readonly #onChange: (game: Game) => void;
  readonly #counts: HTMLButtonElement[];
  #reading!: Reading;
  #next: NextBall | null = null;
  #pins: HTMLButtonElement[] = [];
  #tapped: readonly number[] = [];
  /** Whether Foul has been pressed, and waits for its count. */
  #isFouling = false;

  constructor(onChange: (game: Game) => void) {
    this.#onChange = onChange;
    this.#counts = Array.from({ length: MAX_COUNT + 1 }, (_, pins) => {
      const key = element("button", {}, String(pins));
      onSinglePress(key, () => this.#bowl({ pins, foul: this.#isFouling }));
      return key;
    });
    part("counts").append(...this.#counts);
    onSinglePress(button("bowl"), () => this.#bowl(this.#tappedBall()));
    onSinglePress(button("foul"), () => this.#foul());
    onPress(button("undo"), () => {
      const reading = this.#reading;
      if (this.#isMidBall()) this.show(reading);
      else onChange(undo(reading.game));
    });
  }

  /** The pins that are down for a ball that hasn't been bowled yet. */
  get tapped(): readonly number[] {
    return this.#tapped;
  }

  show(reading: Reading, tapped: readonly number[] = []): void {
    const { game } = (this.#reading = reading);
    const next = (this.#next = reading.mistake ? null : nextBall(game));
    const standing = next?.standing ?? [];
    const rack = nextBall({ ...game, balls: [] })!;
    this.#tapped = standing.filter((pin) => tapped.includes(pin));
    this.#isFouling = false;
    this.#counts.forEach((key, count) => {
      key.hidden = !rack.legal.includes(count);
      setEnabled(key, next?.legal.includes(count) ?? false);
    });
    this.#drawPins(standing);
    this.#update();
  }

  #drawPins(standing: readonly number[]): void {
    const { rules } = this.#reading.game;
    const { spots, labels } = LANES[rules];
    this.#pins = spots.map(([column, row], index) => {
      const number = index + 1;
      const pin = element(
        "button",
        { className: "pin", ariaLabel: `Pin ${number}`, disabled: !standing.includes(number) },
        element("span", {}, String(labels?.[index] ?? number)),
      );
      pin.style.cssText = `--column: ${column}; --row: ${row}; z-index: ${Math.ceil(row)}`;
      onPress(pin, () => {
        const others = this.#tapped.filter((other) => other !== number);
        this.#tapped = others.length < this.#tapped.length ? others : [...others, number];
        this.#update();
      });
      return pin;
    });
    part("deck").dataset.rules = rules;
    part("deck").replaceChildren(...this.#pins);
  }

  #update(): void {
    const [reading, next] = [this.#reading, this.#next];
    this.#pins.forEach((pin, index) => {
      pin.ariaPressed = String(pin.disabled || this.#tapped.includes(index + 1));
    });
    const prompt = this.#isFouling
      ? "A foul's pins count: pick a count."
      : promptFor(reading, next);
    setText(part("next-ball"), prompt);
    setText(button("bowl"), `Bowl ${next?.standing ? this.#tappedBall().pins : 0}`);
    setEnabled(button("bowl"), Boolean(next?.standing));
    setEnabled(button("foul"), next !== null);
    const hasBall = !reading.mistake && reading.game.balls.length > 0;
    setEnabled(button("undo"), hasBall || this.#isMidBall());
  }

  #isMidBall(): boolean {
    return this.#tapped.length > 0 || this.#isFouling;
  }

  #tappedBall(): DetailedBall {
    const standing = this.#next!.standing!.filter((pin) => !this.#tapped.includes(pin));
    return ballLeaving(this.#reading.game, standing);
  }

  /** Only in five-pin do a foul's pins count, and stay down. */
  #foul(): void {
    if (this.#reading.game.rules !== "five-pin") this.#bowl("F");
    else if (this.#next!.standing) this.#bowl({ ...this.#tappedBall(), foul: true });
    else {
      this.#isFouling = true;
      this.#update();
    }
  }

  #bowl(ball: Ball): void {
    this.#onChange(roll(this.#reading.game, ball));
  }
}
