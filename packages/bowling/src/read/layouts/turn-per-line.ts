// Text with a frame or a ball to a line.
import { plainText } from "../../marks/mark.js";
import { nameKey } from "../../record.js";
import { FRAMES } from "../../rules.js";
import type { Collector } from "../games/collector.js";
import type { Entry } from "../games/entry.js";
import { addTurns, isOneBall, type Turn } from "../games/turns.js";
import type { Line } from "../rows/lines.js";
import { entryOf, isTotals } from "./game-per-line.js";

const SAMPLED_LINES = 200;

interface Run {
  readonly entry: Entry;
  readonly turns: Turn[];
}

/** Whether text is no longer than one frame. */
function isShort(text: string): boolean {
  const unlisted = plainText(text.slice(0, 200)).replace(/\{[^{}]*\}/g, "");
  const words = unlisted.match(/[^\s,;|[\]]+/g) ?? [""];
  if (words.length > 1) return words.length <= 3 && words.every(isOneBall);
  return words[0].replace(/1[0-5]|\(\d\)/g, "X").replace(/(?<=\w)-(?=\w)/g, "").length <= 3;
}

/** Whether most lines are a frame or a ball. Of those, only a tenth frame can look like a total. */
export function areTurns(lines: readonly Line[], { settings }: Collector): boolean {
  const texts = lines
    .slice(0, SAMPLED_LINES)
    .flatMap(({ isHeading, marks }) => (isHeading ? [] : marks.text));
  const totals = texts.filter((text) => isTotals(text, settings.rules));
  return texts.filter(isShort).length * 2 > texts.length && totals.length * FRAMES <= texts.length;
}

/** Each line names its bowler, and bowlers may take turns. */
function runsByName(lines: readonly Line[], out: Collector): Iterable<Run> {
  const runs = new Map<string, Run>();
  for (const [index, line] of lines.entries()) {
    const { at } = line.whole;
    if (line.name === null && !line.isHeading) {
      out.fail({ at, bowler: null }, { code: "invalid-row", cause: "the line has no name", at });
      continue;
    }
    const key = nameKey(line.name);
    if (line.isHeading && !runs.has(key)) {
      out.skip(at, "the line has no balls", index > 0 ? "warn" : "quiet");
      continue;
    }
    const run = runs.get(key) ?? { entry: entryOf(line, out), turns: [] };
    runs.set(key, run);
    // A known name with no ball stays in the game, as a mistake there.
    run.turns.push(line.isHeading ? line.whole : line.marks);
  }
  return runs.values();
}

/** A name on a line of its own, or before a first frame, heads one bowler's lines. */
function runsByHeading(lines: readonly Line[], out: Collector): Iterable<Run> {
  const runs: Run[] = [];
  for (const line of lines) {
    const { afterBreak, isSetApart, isHeading } = line;
    // A bare word in the middle of a game is a mistake there, and starts no game.
    const isBetweenGames = afterBreak || (runs.at(-1)?.turns.length ?? FRAMES) >= FRAMES;
    const heads = isSetApart || (isHeading && isBetweenGames);
    if (heads || runs.length === 0) {
      runs.push({ entry: entryOf(heads ? line : { ...line, name: null }, out), turns: [] });
    }
    const { text, at } = heads ? line.marks : line.whole;
    if (heads && isHeading) out.account("header", line.whole.at);
    else runs.at(-1)!.turns.push({ text, at, afterBreak });
  }
  return runs;
}

export function readTurnLines(lines: readonly Line[], out: Collector): void {
  const turns = lines.filter(({ isHeading }) => !isHeading);
  const areNamed = turns.filter(({ name }) => name !== null).length * 2 > turns.length;
  for (const { entry, turns } of (areNamed ? runsByName : runsByHeading)(lines, out)) {
    if (turns.length === 0) out.skip(entry.at, "the line has no balls", "warn");
    addTurns(entry, turns, out);
  }
}
