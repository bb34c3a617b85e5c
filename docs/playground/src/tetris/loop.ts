import { FixedStep, type Game } from "@x/tetris-engine";
import type { Driver } from "./drivers.js";

/** Plays a game at its own frame rate, whatever the display's. Returns the function that stops it. */
export function runLoop(game: Game, drive: Driver, afterFrame: () => void): () => void {
  const step = new FixedStep(game.rules.framesPerSecond);
  let last = performance.now();
  let request = requestAnimationFrame(function frame(now) {
    request = requestAnimationFrame(frame);
    for (let ticks = step.advance(now - last); ticks > 0; ticks--) drive(game);
    last = now;
    afterFrame();
  });
  return () => cancelAnimationFrame(request);
}
