import { TetrisError } from "@x/tetris-engine";
import * as v from "valibot";

export const integer = (min: number, max: number) =>
  v.message(
    v.pipe(v.number(), v.integer(), v.minValue(min), v.maxValue(max)),
    `expected an integer from ${min} to ${max}`,
  );

/** Refuses options that have a wrong value or an unknown key. */
export function checkOptions(entries: v.ObjectEntries, options: unknown): void {
  const schema = v.partial(v.strictObject(entries));
  const issue = v.safeParse(schema, options, { abortEarly: true }).issues?.[0];
  if (!issue) return;
  const cause = issue.expected === "never" ? "there is no such option" : issue.message;
  throw new TetrisError("invalid-option", `${v.getDotPath(issue) ?? "options"}: ${cause}`);
}
