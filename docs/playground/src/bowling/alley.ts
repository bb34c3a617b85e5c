import {
  type Ball,
  ballLeaving,
  type Game,
  type NextBall,
  nextBall,
  roll,
  scorecard,
  undo,
} from "@x/bowling";
import { button, element, onPress, part, setEnabled, setText } from "../dom.js";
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

/** Sets up the pins and the counts, which hand each new game to `onChange`. Returns their painter. */
export function createAlley(onChange: (game: Game) => void): (reading: Reading) => void {
  let game: Game;
  let pins: HTMLButtonElement[] = [];
  const bowl = (ball: Ball) => onChange(roll(game, ball));

  function tappedBall() {
    const standing = pins.flatMap((pin, index) => (pin.ariaPressed === "false" ? [index + 1] : []));
    return ballLeaving(game, standing);
  }

  function drawPins(standing: readonly number[] | null | undefined): void {
    const { spots, labels } = LANES[game.rules];
    pins = spots.map(([column, row], index) => {
      const stands = standing?.includes(index + 1) ?? false;
      const pin = element(
        "button",
        { className: "pin", ariaLabel: `Pin ${index + 1}`, disabled: !stands },
        element("span", {}, String(labels?.[index] ?? index + 1)),
      );
      pin.style.cssText = `--column: ${column}; --row: ${row}; z-index: ${Math.ceil(row)}`;
      pin.ariaPressed = String(!stands);
      onPress(pin, () => {
        pin.ariaPressed = String(pin.ariaPressed === "false");
        setText(button("bowl"), `Bowl ${tappedBall().pins}`);
      });
      return pin;
    });
    part("deck").dataset.rules = game.rules;
    part("deck").replaceChildren(...pins);
  }

  const counts = Array.from({ length: MAX_COUNT + 1 }, (_, count) => {
    const key = element("button", {}, String(count));
    onPress(key, () => bowl(count));
    return key;
  });
  part("counts").append(...counts);
  onPress(button("bowl"), () => bowl(tappedBall()));
  onPress(button("foul"), () => bowl("F"));
  onPress(button("undo"), () => onChange(undo(game)));

  return (reading) => {
    game = reading.game;
    const next = reading.mistake ? null : nextBall(game);
    const rack = nextBall({ ...game, balls: [] })!;
    drawPins(next?.standing);
    counts.forEach((key, count) => {
      key.hidden = !rack.legal.includes(count);
      setEnabled(key, next?.legal.includes(count) ?? false);
    });
    setText(part("next-ball"), promptFor(reading, next));
    setText(button("bowl"), "Bowl 0");
    setEnabled(button("bowl"), Boolean(next?.standing));
    setEnabled(button("foul"), next !== null);
    setEnabled(button("undo"), !reading.mistake && game.balls.length > 0);
  };
}
