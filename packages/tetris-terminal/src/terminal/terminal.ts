import { TetrisError } from "@x/tetris-engine";
import type { ReadStream, WriteStream } from "node:tty";
import type { Cells } from "../screen/cells.js";
import { type Input, KeyDecoder } from "./key-decoder.js";
import type { Renderer, Size } from "./renderer.js";

/** The streams and the environment of a terminal. `process` has them. */
export interface TerminalIo {
  /** The keyboard. */
  readonly stdin: ReadStream;
  /** The screen. */
  readonly stdout: WriteStream;
  /** Where trouble with files is spelled out, after the game has left the screen. */
  readonly stderr: NodeJS.WritableStream;
  /** Says which colours there are, and where to look for a music player. */
  readonly env: NodeJS.ProcessEnv;
}

// The alternate screen, no cursor, no wrapping at the margin, and reports of focus.
const ENTER = "\x1b[?1049h\x1b[?25l\x1b[?7l\x1b[?1004h";
const LEAVE = "\x1b[0m\x1b[?1004l\x1b[?7h\x1b[?25h\x1b[?1049l";
// Every terminal answers the second question, and only one with the kitty protocol the first.
const ASK_KITTY = "\x1b[?u\x1b[c";
// Every key as a sequence, with its release, its shifted form and its place on a US keyboard.
const PUSH_KITTY = "\x1b[>15u";
const POP_KITTY = "\x1b[<u";
const ESCAPE_WAIT_MS = 50;

export function requireTerminal({ stdin, stdout, env }: TerminalIo): void {
  const refuse = (message: string) => new TetrisError("no-terminal", message);
  if (!stdin.isTTY) throw refuse("standard input: not a terminal, and the game needs one");
  if (!stdout.isTTY) throw refuse("standard output: not a terminal, and the game needs one");
  if (env.TERM === "dumb") throw refuse("TERM: the game needs a terminal that can move its cursor");
}

/** Takes a terminal over, and hands it back as it was. */
export class Terminal {
  readonly #io: TerminalIo;
  readonly #renderer: Renderer;
  readonly #onInput: (inputs: Input[]) => void;
  readonly #decoder = new KeyDecoder();
  #escapeTimer: NodeJS.Timeout | undefined;
  #entered = false;
  #kitty = false;

  constructor(io: TerminalIo, renderer: Renderer, onInput: (inputs: Input[]) => void) {
    this.#io = io;
    this.#renderer = renderer;
    this.#onInput = onInput;
  }

  /** Whether the terminal says when a key is let go. */
  get reportsReleases(): boolean {
    return this.#kitty;
  }

  /** A terminal that doesn't know its size, as over a serial line, is taken to be 80 × 24. */
  size(): Size {
    return { columns: this.#io.stdout.columns || 80, rows: this.#io.stdout.rows || 24 };
  }

  enter(): void {
    const { stdin, stdout } = this.#io;
    this.#entered = true;
    stdin.setRawMode(true).setEncoding("utf8").on("data", this.#read).resume();
    stdout.write(ENTER + ASK_KITTY);
    this.#renderer.reset();
  }

  leave(): void {
    if (!this.#entered) return;
    const { stdin, stdout } = this.#io;
    stdout.write((this.#kitty ? POP_KITTY : "") + LEAVE);
    this.#entered = this.#kitty = false;
    clearTimeout(this.#escapeTimer);
    stdin.off("data", this.#read).pause().setRawMode(false);
  }

  show(cells: Cells): void {
    if (!this.#entered) return;
    const changes = this.#renderer.render(cells, this.size());
    if (changes !== "") this.#io.stdout.write(changes);
  }

  readonly #read = (chunk: string): void => {
    const inputs = this.#decoder.decode(chunk);
    if (!this.#kitty && inputs.some(({ type }) => type === "kitty")) {
      this.#kitty = true;
      this.#io.stdout.write(PUSH_KITTY);
    }
    clearTimeout(this.#escapeTimer);
    if (chunk.endsWith("\x1b")) {
      this.#escapeTimer = setTimeout(() => this.#onInput(this.#decoder.flush()), ESCAPE_WAIT_MS);
    }
    this.#onInput(inputs);
  };
}
