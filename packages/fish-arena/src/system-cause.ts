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
