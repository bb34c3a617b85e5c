// A piece's way in and out of play: spawning, locking, clearing and topping out.
import { Outcome } from "../rules/outcome.js";
import { NO_PIECE, type Spin, SPINS } from "../rules/pieces.js";
import { levelAfter, pointsFor } from "../rules/scoring.js";
import { entryAt, locksOut, type Shape, toPiece } from "../rules/tables.js";
import { Core, NOT_TURNED } from "./core.js";
import type { Emitter } from "./emitter.js";
import type { EndReason, GameEvents, WipeEvent } from "./events.js";
import type { Setup } from "./options.js";

type TopOut = WipeEvent["reason"];

/** Every game shares it, since it is read before any listener can run. */
const outcome = new Outcome();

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

/** The lowest `bottom` from the given one up at which a shape fits, or -1 if there is none. */
function roomAbove({ field }: Core, shape: Shape, left: number, bottom: number): number {
  for (; bottom + shape.height <= field.rows; bottom++) {
    if (!field.overlaps(shape, left, bottom)) return bottom;
  }
  return -1;
}

export function spawn(core: Core, piece: number): void {
  const { tables, rules, field } = core;
  const shape = tables.shapes[piece * 4]!;
  const left = tables.spawnX - shape.centreX;
  let bottom = tables.spawnY - shape.centreY;
  if (bottom < field.top && field.overlaps(shape, left, bottom)) {
    const room = rules.clutch && core.streak > 0 ? roomAbove(core, shape, left, bottom) : -1;
    if (room >= 0) bottom = room;
    else if (rules.blockOut === "spawn" && !topOut(core, "block-out")) return;
  }
  if (rules.spawn.fall && !field.isGrounded(shape, left, bottom)) bottom--;
  core.shape = shape;
  core.left = left;
  core.bottom = core.lowest = core.lastBottom = bottom;
  core.lastMove = NOT_TURNED;
  core.fallProgress = core.lockTimer = core.resetsUsed = 0;
  core.softDropWait = core.softDropRun = 0;
}

/** Brings on the next piece. When a puzzle has no more, that is the held one, and then the end. */
export function spawnNext(core: Core): void {
  const { dealer, held } = core;
  if (!dealer.isSpent()) {
    spawn(core, dealer.deal());
  } else if (held === NO_PIECE) {
    end(core, "out-of-pieces");
  } else {
    core.held = NO_PIECE;
    spawn(core, held);
  }
}

/** A new game, with its first piece active. */
export function start(setup: Setup, emitter: Emitter<GameEvents> | null = null): Core {
  const core = Core.prepare(setup);
  core.emitter = emitter;
  spawnNext(core);
  return core;
}

/** Why locking the active piece here would top out, if it would. */
function topOutOnLock({ rules, field, left, bottom }: Core, shape: Shape): TopOut | null {
  if (rules.blockOut === "lock" && field.overlaps(shape, left, bottom)) return "block-out";
  return locksOut(rules, shape, bottom) ? "lock-out" : null;
}

function countGarbageRows({ field, bottom }: Core, full: number): number {
  let count = 0;
  for (let y = bottom; full !== 0; y++, full >>= 1) if (full & 1 && field.hasGarbage(y)) count++;
  return count;
}

/** Clears the `full` rows, pays for the lock, and tells the listeners. */
function clearAndScore(core: Core, shape: Shape, spin: Spin, full: number): void {
  const { tables, rules, field, emitter, bottom, level, streak, chain, frames } = core;
  const before = emitter && full !== 0 ? field.spell(rules.height) : null;
  const garbageRows = countGarbageRows(core, full);
  const lines = full === 0 ? 0 : field.removeRows(bottom, full);
  const spinIndex = SPINS.indexOf(spin);
  outcome.resolve(tables, streak, chain, lines, spinIndex, field.top === 0, garbageRows, frames);
  core.streak = outcome.streak;
  core.chain = outcome.chain;
  core.lines += lines;
  core.garbageCleared += garbageRows;
  core.level = levelAfter(rules.levels, core.setup.startLevel, core.lines);
  const paidLevel = rules.scoring.levelAt === "before" ? level : core.level;
  const points = pointsFor(rules.scoring, outcome, paidLevel);
  core.score += points;
  if (lines > 0) core.link?.cleared(outcome);

  if (!emitter) return;
  const locked = { piece: toPiece(shape, core.left, bottom), spin, lines, points };
  emitter.queue("lock", locked);
  if (before) {
    const { combo, backToBack, perfectClear, attack } = outcome;
    const rows = [0, 1, 2, 3].filter((dy) => (full >> dy) & 1).map((dy) => bottom + dy);
    const cleared = { rows, before, combo, backToBack, perfectClear, garbageRows, attack };
    emitter.queue("clear", { ...locked, ...cleared });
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
  const fault = topOutOnLock(core, shape);
  const full = core.field.stamp(shape, left, bottom);
  core.placed++;
  core.score += core.softDropRun * rules.scoring.softDrop;
  core.holdUsed = false;
  core.startWait = 0;

  if (fault !== null) {
    if (!lockOut(core, shape, fault)) return;
  } else if (full !== 0 || spin !== "none" || core.emitter !== null || tables.paysEveryLock) {
    clearAndScore(core, shape, spin, full);
    const { lines = Infinity, garbage = Infinity } = core.setup.goal;
    if (core.lines >= lines || core.garbageCleared >= garbage) {
      end(core, "goal");
      return;
    }
  } else {
    core.streak = 0;
  }

  if (core.link !== null && full === 0) {
    core.shape = null;
    core.link.raiseGarbage();
    if (core.ending !== null) return;
  }

  const wait = tables.hasDelays ? delayAfter(core, shape, full !== 0) : 0;
  if (wait === 0) {
    spawnNext(core);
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
  const bottom = roomAbove(core, shape, core.left, core.bottom);
  if (bottom < 0) {
    topOut(core, "garbage");
    return;
  }
  if (bottom !== core.bottom) core.lastMove = NOT_TURNED;
  core.lowest += bottom - core.bottom;
  core.bottom = core.lastBottom = bottom;
}
