// Pin leaves that a row gives beside its counts. The counts make the score, so a bad leave is dropped.
import { type Reading, readFrames } from "../../marks/frames.js";
import { type Fault, isFault, type Mark } from "../../marks/mark.js";
import type { Rules } from "../../rules.js";
import { type Cell, unreadable } from "../rows/cells.js";
import { pinsListed } from "../rows/dates.js";
import type { Collector } from "./collector.js";

const DROPPED = "so only its count is used";

export function withLeave(mark: Mark, cell: Cell | undefined, isSplit: boolean, out: Collector) {
  const pins = cell && pinsListed(cell.text);
  const fault = cell && !pins && unreadable(cell, "a ball's leave");
  if (fault) out.warn("skipped", fault.at, `${fault.cause}, ${DROPPED}`);
  if (mark.value === "F") return mark;
  if (pins?.some(Boolean)) return { ...mark, standing: pins };
  return isSplit ? { ...mark, split: true } : mark;
}

/** Reads frames of balls, each with its leave unless that contradicts the count. */
export function readWithLeaves(frames: Mark[][], rules: Rules, out: Collector): Reading | Fault {
  const result = readFrames(frames, rules, "padded-to-twelve");
  if (!isFault(result) || !/leave|split|invalid-ball/.test(result.reason ?? "")) return result;
  const culprit = frames.flat().find(({ at }) => at === result.at);
  if (!(culprit?.standing ?? culprit?.split)) return result;
  const cause = `this ball can't have left what the row says, ${DROPPED}`;
  out.warn("skipped", result.at, cause, result.frame);
  const plain = { ...culprit, standing: undefined, split: undefined };
  const mended = frames.map((frame) => frame.map((mark) => (mark === culprit ? plain : mark)));
  return readWithLeaves(mended, rules, out);
}
