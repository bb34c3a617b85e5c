/** Keeps a name or a bot's message from forging a line of a report, or driving a terminal. */
export const oneLine = (text: string) => text.replace(/[\p{Cc}\u2028\u2029]+/gu, " ");

export const count = (number: number, noun: string) =>
  `${number} ${noun}${number === 1 ? "" : "s"}`;

/** A number rounded to a whole one, with its sign. */
export function signed(value: number): string {
  const whole = Number(value.toFixed(0));
  return whole > 0 ? `+${whole}` : String(whole);
}

export const repeatsNote = (repeats: number) =>
  `${count(repeats, "game")} repeated an earlier one move for move, and ` +
  "repeats are one piece of evidence. Vary the boards to learn more.";

/** As much of a long command as a log keeps for its name. */
export const logName = (name: string) => name.slice(0, 200);
