import { getSystemErrorMap } from "node:util";

/** The operating system's words for a failed call, or `undefined` for any other error. */
export function systemCause(error: unknown): string | undefined {
  return getSystemErrorMap().get((error as NodeJS.ErrnoException).errno ?? 0)?.[1];
}
