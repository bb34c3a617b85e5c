import {
  bowlerOfFrame,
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
import fs from "node:fs";
import { createInterface } from "node:readline";
import { lock } from "proper-lockfile";
import { InputError, printable, readInput, systemCause } from "../io.js";
import type { Context } from "../program.js";

const MAX_SAVED_BYTES = 5_000_000;
// A run that is killed while it saves leaves its lock, which the retries outlast.
const LOCK = { realpath: false, stale: 4000, retries: { retries: 120, factor: 1, minTimeout: 50 } };
const HELP = `  7  X  /  -  F  (8)   a ball, or several with spaces between
  leave 7 10           the ball that left these pins, or leave none
  undo, u              take back the last ball
  fix 2 5 9 /          make bowler 2's fifth frame 9 /
  handicap 2 30        give bowler 2 a handicap of 30 a game
  absent 2 140         skip bowler 2, with a blind score or none, until present 2
  add Green            add a late bowler
  baker 1 Red, Blue    make game 1 a Baker game of these bowlers
  next                 start the next game of the series
  quit, q              stop`;

type Flags = Options & { save?: string };

function openLane(names: string[], { save, ...options }: Flags, text: string | undefined): Lane {
  if (text === undefined) return newLane(names.length > 0 ? names : ["Bowler"], options);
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
    names.every((name, seat) => name === lane.bowlers[seat]?.name) &&
    (options.rules ?? rules) === rules &&
    (options.noTap ?? noTap) === noTap;
  if (isSame) return lane;
  throw new InputError(`${save} holds other bowlers or rules; give --save a new file`);
}

/** Saves a lane, unless the file is no longer as this run last saw it. Says whether it did. */
function saver(given: string, seen: string | undefined): (lane: Lane) => Promise<boolean> {
  const path = fs.existsSync(given) ? fs.realpathSync(given) : given;
  return async (lane) => {
    let release;
    try {
      release = await lock(path, { ...LOCK, onCompromised: () => undefined });
      if (fs.existsSync(path) && fs.readFileSync(path, "utf8") !== seen) return false;
      const text = `${JSON.stringify(lane)}\n`;
      const mode = fs.statSync(path, { throwIfNoEntry: false })?.mode;
      // The temporary file has one name, so the next save takes away what a killed run left.
      fs.writeFileSync(`${path}.saving`, text, { flush: true, mode });
      fs.renameSync(`${path}.saving`, path);
      seen = text;
      return true;
    } catch (error) {
      throw new InputError(`${given}: not saved: ${systemCause(error) ?? String(error)}`);
    } finally {
      await release?.().catch(() => undefined);
    }
  };
}

function promptFor(lane: Lane): string {
  const bowler = lane.bowlers[whoIsUp(lane) ?? -1];
  if (!bowler) return "Game over. Enter ends, or next, undo or fix: ";
  const { frame, ball, pinsLeft } = nextBall(bowler.game)!;
  const name = bowlerOfFrame(bowler, frame);
  return printable(`${name}, frame ${frame}, ball ${ball}, ${pinsLeft} standing: `);
}

/** On a terminal the sheet is shown after each entry. Piped entries get only the last one. */
export async function keepScore(names: string[], flags: Flags, context: Context): Promise<void> {
  const { io } = context;
  const { isTTY } = io.stdin;
  const path = flags.save;
  const saved =
    path && fs.existsSync(path) ? String(await readInput(io, path, MAX_SAVED_BYTES)) : undefined;
  let lane = openLane(names, flags, saved);
  const save = path ? saver(path, saved) : () => Promise.resolve(true);
  await save(lane);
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
      if (!(await save(lane))) {
        context.fail(
          `${path} was changed by another run, so line ${number} is not saved; start again to carry on from the file`,
        );
        lines.close();
        return;
      }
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
