// One bowler's balls or frames, a line each, cut into games.
import { makeGame } from "../../game.js";
import type { Reading } from "../../marks/frames.js";
import { isFault, plainText } from "../../marks/mark.js";
import { FRAMES } from "../../rules.js";
import { scorecard } from "../../scorecard.js";
import type { Cell } from "../rows/cells.js";
import type { Collector } from "./collector.js";
import type { Entry } from "./entry.js";

/** A line with a ball or a frame. */
export interface Turn extends Cell {
  /** Whether an empty line came before it. */
  readonly afterBreak?: boolean;
  readonly bowler?: string | null;
}

/** More lines than any game has. */
const WINDOW = 32;
/** This many lines or fewer after a finished game are a mistake in it, not a game of their own. */
const MAX_SURPLUS = 3;

export function isOneBall(text: string): boolean {
  return /^[\s,;|]*(?:1[0-5]|\d|\(\d\)|S\d|[-XFG/①-⑨])!?[\s,;|]*$/.test(plainText(text));
}

/** Empty lines part games, unless they are all over the place, as in a double-spaced file. */
function breaksPartGames(turns: readonly Turn[]): boolean {
  const breaks = turns.filter(({ afterBreak }, i) => afterBreak && i > 0).length;
  return turns.length > 12 && breaks * 4 < turns.length;
}

/** Who threw the first ball of each frame. */
function frameBowlers({ rules }: Entry, balls: Turn[], reading: Reading): string[] {
  const { frames } = scorecard(makeGame(rules, reading.balls));
  return frames.flatMap((frame) => balls.splice(0, frame.balls.length)[0]?.bowler ?? []);
}

export function addTurns(owner: Entry, turns: readonly Turn[], out: Collector): void {
  const balls = turns.filter(({ text }) => isOneBall(text)).length;
  const longestGame = balls > 0.9 * turns.length ? FRAMES * owner.rules.ballsPerFrame + 1 : 12;
  // In a bowler's list of balls, a 0 after a strike is a ball that they bowled.
  const isBallALine = owner.bowler !== null && balls === turns.length;
  const format = out.settings.format ?? (isBallALine ? "balls" : undefined);
  const read = (lines: readonly Turn[]) => out.read(owner, lines, "\n", format);
  const useBreaks = breaksPartGames(turns);
  const isBoundary = (at: number) => at === turns.length || (useBreaks && turns[at]!.afterBreak);

  /** The line after the finished game that starts at `from`, if one does. */
  const endOfGame = (from: number, limit: number): number | undefined => {
    const to = Math.min(from + WINDOW, limit);
    const result = read(turns.slice(from, to));
    if (!isFault(result)) return result.complete ? to : undefined;
    if (result.reason !== "game-over") return undefined;
    let end = from;
    while (end + 1 < to && turns[end + 1]!.at <= result.at) end++;
    const before = end > from ? read(turns.slice(from, end)) : result;
    return (isFault(before) ? before.code === "ambiguous" : before.complete) ? end : undefined;
  };

  for (let from = 0, boundary = 0; from < turns.length;) {
    while (boundary <= from || !isBoundary(boundary)) boundary++;
    let end = endOfGame(from, boundary);
    if (end === undefined) {
      // A stray empty line may have cut a game in two.
      const further = boundary < turns.length ? endOfGame(from, turns.length) : undefined;
      end = further !== undefined && isBoundary(further) ? further : boundary;
    } else if (boundary - end <= MAX_SURPLUS) end = boundary;

    const rows = turns.slice(from, end).map(({ at }) => at);
    const entry = { ...owner, at: turns[from]!.at, rows };
    const lines = turns.slice(from, Math.min(end, from + WINDOW));
    const reading = isBallALine && read(lines);
    if (reading && !isFault(reading)) entry.frameBowlers &&= frameBowlers(entry, lines, reading);
    if (reading) out.add(entry, reading);
    else out.addMarks(entry, lines, "\n");
    if (end - from > longestGame + MAX_SURPLUS) {
      const cause =
        "after the mistake, later games can't be told apart without an empty line between";
      out.warn("skipped", turns[from + longestGame]!.at, cause);
    }
    from = end;
  }
}
