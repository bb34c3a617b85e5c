import {
  BowlingError,
  enterOnLane,
  type Lane,
  newLane,
  nextBall,
  type Options,
  parseLane,
  whoIsUp,
} from "@x/bowling";
import { drawLane } from "@x/bowling/sheet";
import { existsSync } from "node:fs";
import { createInterface } from "node:readline";
import writeFileAtomic from "write-file-atomic";
import { InputError, type Io, printable, readInput, systemCause } from "../io.js";
import type { Context } from "../program.js";

const MAX_SAVED_BYTES = 1_000_000;
const HELP = `  7  X  /  -  F  (8)   a ball, or several with spaces between
  leave 7 10           the ball that left these pins
  undo, u              take back the last ball
  fix 2 5 9 /          make bowler 2's fifth frame 9 /
  quit, q              stop`;

type Flags = Options & { save?: string };

async function openLane(names: string[], { save, ...options }: Flags, io: Io): Promise<Lane> {
  if (save === undefined || !existsSync(save)) {
    return newLane(names.length > 0 ? names : ["Bowler"], options);
  }
  const text = (await readInput(io, save, MAX_SAVED_BYTES)).toString();
  let lane;
  try {
    lane = parseLane(text);
  } catch (error) {
    throw new InputError(
      `${save} can't be carried on, and is untouched: ${(error as Error).message}`,
    );
  }
  const { rules, noTap } = lane.bowlers[0]!.game;
  const isSame =
    (names.length === 0 || names.join() === lane.bowlers.map(({ name }) => name).join()) &&
    (options.rules ?? rules) === rules &&
    (options.noTap ?? noTap) === noTap;
  if (isSame) return lane;
  throw new InputError(`${save} holds other bowlers or rules; give --save a new file`);
}

function saveLane(lane: Lane, path: string): void {
  try {
    writeFileAtomic.sync(path, `${JSON.stringify(lane)}\n`);
  } catch (error) {
    throw new InputError(`${path}: not saved: ${systemCause(error) ?? String(error)}`);
  }
}

function promptFor(lane: Lane): string {
  const bowler = lane.bowlers[whoIsUp(lane) ?? -1];
  if (!bowler) return "Game over. Enter ends, or undo or fix: ";
  const { frame, ball, pinsLeft } = nextBall(bowler.game)!;
  return printable(`${bowler.name}, frame ${frame}, ball ${ball}, ${pinsLeft} standing: `);
}

/** On a terminal the sheet is shown after each entry. Piped entries get only the last one. */
export async function keepScore(names: string[], flags: Flags, context: Context): Promise<void> {
  const { io } = context;
  const { isTTY } = io.stdin;
  let lane = await openLane(names, flags, io);
  if (flags.save) saveLane(lane, flags.save);
  const lines = createInterface({ input: io.stdin, output: isTTY ? io.stderr : undefined });
  const show = (text: string) => {
    if (!isTTY) return;
    io.stderr.write(`${text}\n`);
    lines.setPrompt(promptFor(lane));
    lines.prompt();
  };
  show(`${drawLane(lane)}\n${HELP}`);
  let number = 0;
  for await (const line of lines) {
    number++;
    const entry = line.trim().toLowerCase();
    if (["q", "quit"].includes(entry) || (isTTY && entry === "" && whoIsUp(lane) === null)) break;
    try {
      if (entry !== "?" && entry !== "help") lane = enterOnLane(lane, line);
      if (flags.save) saveLane(lane, flags.save);
      show(entry === "?" || entry === "help" ? HELP : drawLane(lane));
    } catch (error) {
      if (!(error instanceof BowlingError || error instanceof InputError)) throw error;
      if (!isTTY) context.fail(`line ${number}: ${error.message}`);
      show(printable(error.message));
    }
  }
  lines.close();
  if (isTTY) io.stderr.write("\n");
  if (!isTTY || !io.stdout.isTTY) io.stdout.write(`${drawLane(lane)}\n`);
}
