import { FishError, type FishErrorCode } from "@x/fish-tree";

/** Network errors come with a code alone. */
const NETWORK_CAUSES: Partial<Record<string, string>> = {
  EACCES: "permission denied",
  EADDRINUSE: "address already in use",
  EADDRNOTAVAIL: "address not available",
  ECONNREFUSED: "connection refused",
  ECONNRESET: "connection reset by peer",
  ENOTFOUND: "no such host",
};

/** The operating system's words for a failed call, or `undefined` for any other error. */
export function systemCause(error: unknown): string | undefined {
  const { code = "", syscall, message } = error as NodeJS.ErrnoException;
  if (syscall === undefined) return NETWORK_CAUSES[code];
  return NETWORK_CAUSES[code] ?? /^E\w+: ([^,]+)/.exec(message)?.[1] ?? code;
}

/** Puts a file's name before a fault in its text, or in the system's handling of it. */
export function aboutFile(path: string, error: unknown, code: FishErrorCode): unknown {
  if (error instanceof FishError) return new FishError(error.code, `${path}: ${error.message}`);
  const cause = systemCause(error);
  return cause === undefined ? error : new FishError(code, `${path}: ${cause}`, { cause: error });
}

export function withFile<T>(
  path: string,
  work: () => T,
  code: FishErrorCode = "invalid-option",
): T {
  try {
    return work();
  } catch (error) {
    throw aboutFile(path, error, code);
  }
}
