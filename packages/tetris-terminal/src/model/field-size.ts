import { type Rules, TetrisError } from "@x/tetris-engine";

const [MAX_WIDTH, MAX_HEIGHT] = [10, 20];

/** Refuses a recorded game whose field is larger than the screen shows. */
export function requireFit({ width, height }: Rules): void {
  if (width <= MAX_WIDTH && height <= MAX_HEIGHT) return;
  const cause = `a field of ${width} x ${height} is larger than the ${MAX_WIDTH} x ${MAX_HEIGHT} that the screen shows`;
  throw new TetrisError("limit-exceeded", `options.rules: ${cause}`);
}
