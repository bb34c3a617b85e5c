import { createReadStream } from "node:fs";

/** What a command may touch of its process. Tests pass streams of their own. */
export type Io = Pick<NodeJS.Process, "stdin" | "stdout" | "stderr" | "env">;

/** Input that a command can't use: its message is printed, and the exit code is 1. */
export class InputError extends Error {
  override readonly name = "InputError";
}

/** Spells out control characters other than newline, so that users' text can't drive a terminal. */
export function printable(text: string): string {
  return text.replace(
    /(?!\n)[\p{Cc}\u202a-\u202e\u2066-\u2069]/gu,
    (control) => `\\u${control.charCodeAt(0).toString(16).padStart(4, "0")}`,
  );
}

/** Writes to stdout, and waits for a slow reader. Resolves to false once the reader has gone. */
export function write(io: Io, text: string): Promise<boolean> {
  return new Promise((resolve) => io.stdout.write(text, (error) => resolve(!error)));
}

/** A value as one line. The escapes that `printable` adds are JSON's own. */
export const jsonLine = (value: unknown) => `${printable(JSON.stringify(value))}\n`;

export function printJson(io: Io, value: unknown): void {
  io.stdout.write(jsonLine(value));
}

/** Where a command draws: standard output, or standard error when a result needs the former. */
export interface Screen {
  readonly stdout: NodeJS.WriteStream;
  readonly env: Io["env"];
}

export function wantsColor(io: Screen): boolean {
  return io.stdout.isTTY && !io.env.NO_COLOR && io.env.TERM !== "dumb";
}

/** Overwrites one line on stderr, on a terminal only. Empty text clears it. */
export function showProgress(io: Io, text: string): void {
  if (io.stderr.isTTY) io.stderr.write(`\r${printable(text)}\x1b[K`);
}

/** The operating system's words for a failed call, or undefined for any other error. */
export function systemCause(error: unknown): string | undefined {
  if (!(error instanceof Error && "errno" in error)) return undefined;
  // The message has the form "ENOENT: no such file or directory, open 'games.csv'".
  return /\bE[A-Z]+: ([^,]+)/.exec(error.message)?.[1] ?? error.message;
}

/** Reads a file, or standard input for `-`, and stops as soon as it passes `maxBytes`. */
export async function readInput(io: Io, path: string, maxBytes: number): Promise<Buffer> {
  const name = path === "-" ? "standard input" : path;
  const source: AsyncIterable<Buffer> = path === "-" ? io.stdin : createReadStream(path);
  const chunks: Buffer[] = [];
  let size = 0;
  try {
    for await (const chunk of source) {
      size += chunk.length;
      if (size > maxBytes) throw new InputError(`${name}: over the limit of ${maxBytes} bytes`);
      chunks.push(chunk);
    }
  } catch (error) {
    const cause = systemCause(error);
    throw cause === undefined ? error : new InputError(`${name}: ${cause}`);
  }
  return Buffer.concat(chunks);
}
