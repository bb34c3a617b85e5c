// A piece's way in and out of play: spawning, locking, clearing and topping out.
import type { Spin } from "../rules/pieces.js";
import { levelAfter, pointsFor } from "../rules/scoring.js";
import { entryAt, type Shape, toPiece } from "../rules/tables.js";
import { Core, NOT_TURNED } from "./core.js";
import type { Emitter, EndReason } from "./events.js";
import type { Setup } from "./options.js";

type TopOut = Exclude<EndReason, "goal">;

export function end(core: Core, reason: EndReason): void {
  core.shape = null;
  core.entryWait = 0;
  core.ending = reason;
  core.emitter?.queue("end", { status: reason === "goal" ? "won" : "lost", reason });
}

/** Ends the game, or empties the field of an endless one. Returns whether play goes on. */
function topOut(core: Core, reason: TopOut): boolean {
  if (!core.setup.endless) {
    end(core, reason);
    return false;
  }
  core.field.wipe();
  core.emitter?.queue("wipe", { reason });
  return true;
}

export function spawn(core: Core, piece: number): void {
  const { tables, rules, field } = core;
  const shape = tables.shapes[piece * 4]!;
  const left = tables.spawnX - shape.centreX;
  let bottom = tables.spawnY - shape.centreY;
  const blocked = bottom < field.top && field.overlaps(shape, left, bottom);
  if (blocked && rules.blockOut === "spawn" && !topOut(core, "block-out")) return;
  if (rules.spawn.fall && !field.isGrounded(shape, left, bottom)) bottom--;
  core.shape = shape;
  core.left = left;
  core.bottom = core.lowest = core.lastBottom = bottom;
  core.lastMove = NOT_TURNED;
  core.fallProgress = core.lockTimer = core.resetsUsed = 0;
  core.softDropWait = core.softDropRun = 0;
}

/** A new game, with its first piece active. */
export function start(setup: Setup, emitter: Emitter | null = null): Core {
  const core = Core.prepare(setup);
  core.emitter = emitter;
  spawn(core, core.dealer.deal());
  return core;
}

/** Why locking the active piece here would top out, if it would. */
function lockFault({ rules, field, left, bottom }: Core, shape: Shape): TopOut | null {
  if (rules.blockOut === "lock" && field.overlaps(shape, left, bottom)) return "block-out";
  if (bottom + shape.height <= rules.height || rules.lockOut === "none") return null;
  return rules.lockOut === "any" || bottom >= rules.height ? "lock-out" : null;
}

/** Clears the `full` rows, pays for the lock, and tells the listeners. */
function settle(core: Core, shape: Shape, spin: Spin, full: number): void {
  const { rules, field, emitter, bottom, level } = core;
  const before = emitter && full !== 0 ? field.spell(rules.height) : null;
  const lines = full === 0 ? 0 : field.removeRows(bottom, full);
  const difficult = lines === 4 || spin !== "none";
  const outcome = {
    lines,
    spin,
    combo: lines === 0 ? 0 : core.streak,
    backToBack: lines > 0 && difficult && core.backToBack,
    perfectClear: field.top === 0,
  };
  if (lines > 0) core.backToBack = difficult;
  core.streak = lines === 0 ? 0 : core.streak + 1;
  core.lines += lines;
  core.level = levelAfter(rules.levels, core.setup.startLevel, core.lines);
  const points = pointsFor(
    rules.scoring,
    outcome,
    rules.scoring.levelAt === "before" ? level : core.level,
  );
  core.score += points;

  if (!emitter) return;
  const piece = toPiece(shape, core.left, bottom);
  emitter.queue("lock", { piece, spin, lines, points });
  if (before) {
    const rows = [0, 1, 2, 3].filter((dy) => (full >> dy) & 1).map((dy) => bottom + dy);
    emitter.queue("clear", { piece, ...outcome, points, rows, before });
  }
  if (core.level !== level) emitter.queue("level", { level: core.level });
}

/** A lock that tops out clears nothing and pays nothing. Returns whether play goes on. */
function lockOut(core: Core, shape: Shape, fault: TopOut): boolean {
  core.streak = 0;
  core.emitter?.queue("lock", {
    piece: toPiece(shape, core.left, core.bottom),
    spin: "none",
    lines: 0,
    points: 0,
  });
  return topOut(core, fault);
}

function delayAfter({ rules, bottom, frames }: Core, shape: Shape, cleared: boolean): number {
  const { entry, clear } = rules.delays;
  return entryAt(entry, bottom + shape.centreY) + (cleared ? clear[frames % clear.length]! : 0);
}

/** Locks the active piece where it is, and brings on the next one or starts the wait for it. */
export function lock(core: Core, shape: Shape, spin: Spin): void {
  const { tables, rules, left, bottom } = core;
  const fault = lockFault(core, shape);
  const full = core.field.stamp(shape, left, bottom);
  core.placed++;
  core.score += core.softDropRun * rules.scoring.softDrop;
  core.holdUsed = false;
  core.startWait = 0;

  if (fault !== null) {
    if (!lockOut(core, shape, fault)) return;
  } else if (full !== 0 || spin !== "none" || core.emitter !== null || tables.paysEveryLock) {
    settle(core, shape, spin, full);
    if (core.lines >= (core.setup.goal.lines ?? Infinity)) {
      end(core, "goal");
      return;
    }
  } else {
    core.streak = 0;
  }

  const wait = tables.hasDelays ? delayAfter(core, shape, full !== 0) : 0;
  if (wait === 0) {
    spawn(core, core.dealer.deal());
    return;
  }
  core.shape = null;
  core.entryWait = wait;
}

/** Pushes garbage in under the stack, and the active piece up out of its way. */
export function addGarbage(core: Core, rows: number, hole: number): void {
  const { field, shape } = core;
  if (!field.raise(rows, hole)) topOut(core, "garbage");
  if (shape === null || core.ending !== null) return;
  let { bottom } = core;
  while (bottom + shape.height <= field.rows && field.overlaps(shape, core.left, bottom)) bottom++;
  if (bottom + shape.height > field.rows) {
    topOut(core, "garbage");
    return;
  }
  if (bottom !== core.bottom) core.lastMove = NOT_TURNED;
  core.lowest += bottom - core.bottom;
  core.bottom = core.lastBottom = bottom;
}
