import { Command, CommanderError, InvalidArgumentError } from "commander";
import manifest from "../package.json" with { type: "json" };
import { type Io, printable, systemCause } from "./io.js";

/** A command: takes its arguments, and resolves to its exit code. */
export type Main = (argv: readonly string[], io: Io) => Promise<number>;

/** What a command's actions work with. */
export interface Context {
  readonly io: Io;
  /** Prints a line on stderr. */
  readonly warn: (message: string) => void;
  /** Sets the exit code, 1 by default, without stopping, and prints the message if there is one. */
  readonly fail: (message?: string, code?: number) => void;
}

// Matched by name, so that a command loads only its own game.
const BAD_INPUT = new Set(["InputError", "BowlingError", "TetrisError", "FishError"]);

function isBadInput(error: unknown): error is Error {
  return error instanceof Error && (BAD_INPUT.has(error.name) || systemCause(error) !== undefined);
}

/** Gives a command what they all share: `--version`, messages on stderr, and the exit codes. */
export function defineCommand(
  name: string,
  define: (program: Command, context: Context) => void,
): Main {
  return async (argv, io) => {
    let exitCode = 0;
    const warn = (message: string) => void io.stderr.write(`${name}: ${printable(message)}\n`);
    const fail = (message?: string, code = 1) => {
      if (message !== undefined) warn(message);
      exitCode = code;
    };
    const program = new Command(name)
      .version(manifest.version)
      .exitOverride()
      .enablePositionalOptions()
      .showHelpAfterError("Add --help for usage and examples.")
      .configureOutput({
        writeOut: (text) => io.stdout.write(text),
        writeErr: (text) => io.stderr.write(printable(text)),
      });
    define(program, { io, warn, fail });
    try {
      await program.parseAsync(argv, { from: "user" });
    } catch (error) {
      if (error instanceof CommanderError) return error.exitCode === 0 ? 0 : 2;
      if (!isBadInput(error)) throw error;
      fail(error.message);
    }
    return exitCode;
  };
}

/** The text for `addHelpText("after", ...)`. */
export function examples(...lines: string[]): string {
  return `\nExamples:\n${lines.map((line) => `  ${line}`).join("\n")}`;
}

/** A parser for an argument that is a whole number in a range. */
export function integer(min: number, max: number): (text: string) => number {
  return (text) => {
    const value = /^-?\d+$/.test(text) ? Number(text) : NaN;
    if (value >= min && value <= max) return value;
    throw new InvalidArgumentError(`Give a whole number from ${min} to ${max}.`);
  };
}

/** Runs a command as this process. */
export async function launch(main: Main): Promise<void> {
  process.stdout.on("error", (error: NodeJS.ErrnoException) => {
    // When a pipe closes the command goes on, so that its exit code still gives the verdict. A
    // terminal that hangs up sends SIGHUP too, and a game has to save before it heeds that.
    if (error.code === "EPIPE" || process.stdout.isTTY) return;
    process.stderr.write(`Could not write the output: ${systemCause(error) ?? error.message}\n`);
    process.exit(1);
  });
  // Warnings that nobody reads mustn't cut the result short.
  process.stderr.on("error", () => undefined);
  process.exitCode = await main(process.argv.slice(2), process);
}
