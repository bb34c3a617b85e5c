import { once } from "node:events";
import { TetrisError } from "@x/tetris-engine";
import type { AttackBot, BotOptions } from "@x/tetris-engine/bot";
import { TbpBot, type TbpMessage } from "@x/tetris-engine/tbp";
import * as v from "valibot";
import { checkOptions } from "../options.js";
import { readJsonLines } from "./json-lines.js";

/** Where {@link serveTbp} listens and answers, and how its bot thinks. */
export interface ServeOptions {
  /** The front end's messages. The default is standard input. */
  readonly input?: NodeJS.ReadableStream;
  /** Takes the bot's messages. The default is standard output. */
  readonly output?: NodeJS.WritableStream;
  /** How our survival bot thinks, or an `AttackBot` to serve in its place. */
  readonly bot?: BotOptions | AttackBot;
}

const OPTIONS = {
  input: v.custom((it) => Symbol.asyncIterator in Object(it), "expected a readable stream"),
  output: v.custom((it) => "write" in Object(it), "expected a writable stream"),
  bot: v.unknown(),
};

/**
 * Runs our bot for a front end of the Tetris Bot Protocol, until `quit` or the end of the input.
 *
 * @throws {@link TetrisError} `invalid-json`, `invalid-message` or `limit-exceeded`, with the line.
 * It stops there, since after a lost message it would be planning for the wrong board.
 * @example
 * ```ts no-run
 * import { serveTbp } from "@x/tetris-arena";
 *
 * await serveTbp({ bot: { lookahead: 3, weights: { holes: -1 } } });
 * ```
 */
export async function serveTbp(options: ServeOptions = {}): Promise<void> {
  checkOptions(OPTIONS, options);
  const { input = process.stdin, output = process.stdout } = options;
  const bot = new TbpBot(options.bot);
  const send = async (message: TbpMessage | null) => {
    if (message && !output.write(`${JSON.stringify(message)}\n`)) await once(output, "drain");
  };
  await send(bot.info);
  for await (const { number, value } of readJsonLines(input)) {
    try {
      await send(bot.receive(value));
    } catch (error) {
      if (!(error instanceof TetrisError)) throw error;
      throw new TetrisError(error.code, `line ${number}: ${error.message}`);
    }
    if ((value as TbpMessage).type === "quit") return;
  }
}
