// One frame: hold, shift, turn, hard drop, then gravity and the lock delay.
import type { Rules } from "../rules/rules.js";
import { entryAt, FRAME, rampAt, type Shape } from "../rules/tables.js";
import {
  HARD_DROP,
  HOLD,
  LEFT,
  RIGHT,
  ROTATE_180,
  ROTATE_CCW,
  ROTATE_CW,
  SOFT_DROP,
} from "./actions.js";
import type { Core } from "./core.js";
import { end, lock, spawnNext } from "./lock.js";
import { fall, hardDrop, hold, shift, turn } from "./moves.js";
import { spinOf } from "./spin.js";

/** How the keys that are down, and those just `pressed`, move the piece sideways and down. */
interface Controls {
  /** Called between pieces too. */
  shift(core: Core, pressed: number): void;
  /** Returns how many rows the piece fell, or `NOT_DUE` if it didn't try to. */
  drop(core: Core, shape: Shape, pressed: number): number;
}

const NOT_DUE = -1;
const SIDEWAYS = LEFT | RIGHT;
const NES_SOFT_DROP_FRAMES = 2;
/** What a soft drop multiplies where there is no gravity. */
const WEIGHTLESS_PERIOD = 60 * FRAME;

const keyFor = (direction: number) => (direction < 0 ? LEFT : RIGHT);

/** Shifts for a key that has been held long enough. Returns whether the piece moved. */
function autoShift(core: Core, shape: Shape, direction: number): boolean {
  const { autoShiftRepeat } = core.setup.handling;
  core.shiftWait = autoShiftRepeat;
  const moved = shift(core, shape, direction);
  if (autoShiftRepeat === 0) while (shift(core, shape, direction));
  return moved;
}

/** The parts of a frame that a row takes now, under rules with gravity. */
function gravityPeriod({ tables, rules, level, frames }: Core): number {
  const period = entryAt(tables.gravity, level);
  const added = rules.gravityRamp ? rampAt(rules.gravityRamp, frames, rules.framesPerSecond) : 0;
  return added === 0 ? period : Math.max(1, Math.round(FRAME / (FRAME / period + added)));
}

/** Lets gravity pull for one frame at `factor` times its strength. */
function pull(core: Core, shape: Shape, factor: number): number {
  const { gravity } = core.tables;
  const period = gravity.length > 0 ? gravityPeriod(core) : WEIGHTLESS_PERIOD;
  const pulls = gravity.length > 0 || (core.keys & SOFT_DROP) !== 0;
  const progress = core.fallProgress + (pulls ? FRAME * factor : 0);
  // `| 0` keeps the field a small integer to V8.
  if (progress < period) {
    core.fallProgress = progress | 0;
    return NOT_DUE;
  }
  // Gravity waits out the frame of an upward kick, which it would otherwise undo unseen.
  if (core.startWait > 0 || core.bottom > core.lastBottom) {
    core.fallProgress = Math.max(period - FRAME, 0);
    return NOT_DUE;
  }
  core.fallProgress = (progress % period) | 0;
  return fall(core, shape, Math.min(Math.floor(progress / period), core.bottom) | 0);
}

/** The newer of Left and Right wins, while the older stays charged for when it is alone again. */
const modern: Controls = {
  shift(core, pressed) {
    const { keys, shape } = core;
    const { autoShiftDelay } = core.setup.handling;
    if (core.shiftWait > 0) core.shiftWait--;
    if (core.otherShiftWait > 0) core.otherShiftWait--;
    if ((pressed & SIDEWAYS) !== 0) {
      core.otherShiftWait = (pressed & SIDEWAYS) === SIDEWAYS ? autoShiftDelay : core.shiftWait;
      core.shiftDirection = (pressed & RIGHT) === 0 ? -1 : 1;
      core.shiftWait = autoShiftDelay;
      if (shape) shift(core, shape, core.shiftDirection);
    } else if ((keys & SIDEWAYS) !== 0) {
      if ((keys & keyFor(core.shiftDirection)) === 0) {
        core.shiftDirection = (keys & RIGHT) === 0 ? -1 : 1;
        core.shiftWait = core.otherShiftWait;
      }
      if (shape && core.shiftWait === 0) autoShift(core, shape, core.shiftDirection);
    }
  },

  drop(core, shape) {
    if ((core.keys & SOFT_DROP) === 0) return pull(core, shape, 1);
    core.startWait = 0;
    const rows = pull(core, shape, core.setup.handling.softDropFactor);
    if (rows > 0) core.score += rows * core.rules.scoring.softDrop;
    return rows;
  },
};

/** One counter serves both ways, and it keeps its charge from piece to piece. */
const nes: Controls = {
  shift(core, pressed) {
    const { keys, shape } = core;
    if (!shape || (keys & SOFT_DROP) !== 0 || (keys & SIDEWAYS) === 0) return;
    const direction = (keys & RIGHT) === 0 ? -1 : 1;
    if ((pressed & SIDEWAYS) !== 0) {
      core.shiftWait = shift(core, shape, direction) ? core.setup.handling.autoShiftDelay : 0;
    } else if (--core.shiftWait <= 0 && !autoShift(core, shape, direction)) {
      core.shiftWait = 0;
    }
  },

  drop(core, shape, pressed) {
    const downAlone = (core.keys & (SOFT_DROP | SIDEWAYS)) === SOFT_DROP;
    if ((pressed & SOFT_DROP) !== 0) core.startWait = 0;
    if (core.softDropWait === 0) {
      if (downAlone && (pressed & SOFT_DROP) !== 0) core.softDropWait = NES_SOFT_DROP_FRAMES;
    } else if (!downAlone) {
      core.softDropWait = core.softDropRun = 0;
    } else if (--core.softDropWait === 0) {
      core.softDropWait = NES_SOFT_DROP_FRAMES;
      core.fallProgress = 0;
      const rows = fall(core, shape, 1);
      core.softDropRun += rows;
      return rows;
    }
    const rows = pull(core, shape, 1);
    if (rows > 0 && core.softDropWait === 0) core.softDropRun = 0;
    return rows;
  },
};

const CONTROLS: Record<Rules["controls"], Controls> = { modern, nes };

/** Runs the lock delay for a frame in which the piece fell `rows`. Returns whether it locks. */
function isDueToLock(core: Core, shape: Shape, rows: number): boolean {
  const { lockDelay, lockResets } = core.rules;
  if (lockDelay === 0) return rows === 0;
  if (!core.field.isGrounded(shape, core.left, core.bottom)) return false;
  core.fallProgress = 0;
  if (rows <= 0) core.lockTimer++;
  return core.lockTimer >= lockDelay || (lockResets > 0 && core.resetsUsed >= lockResets);
}

function steer(core: Core, controls: Controls, pressed: number): void {
  if (core.shape && (pressed & HOLD) !== 0) hold(core, core.shape);
  controls.shift(core, pressed);
  if (core.shape && (pressed & ROTATE_CW) !== 0) turn(core, core.shape, 1);
  else if (core.shape && (pressed & ROTATE_CCW) !== 0) turn(core, core.shape, 3);
  else if (core.shape && (pressed & ROTATE_180) !== 0) turn(core, core.shape, 2);
}

function descend(core: Core, shape: Shape, controls: Controls, pressed: number): void {
  if ((pressed & HARD_DROP) !== 0 && hardDrop(core, shape)) return;
  const rows = controls.drop(core, shape, pressed);
  core.lastBottom = core.bottom;
  if (core.startWait > 0) core.startWait--;
  if (isDueToLock(core, shape, rows)) lock(core, shape, spinOf(core, shape));
}

/** Plays one frame of a game that is not over. `keys` are the bits of the keys that are down. */
export function tick(core: Core, keys: number): void {
  const { rules } = core;
  const controls = CONTROLS[rules.controls];
  const pressed = keys & ~core.keys;
  core.keys = keys;
  core.frames++;
  core.dealer.passFrame();

  steer(core, controls, pressed);
  if (core.shape) descend(core, core.shape, controls, pressed);
  else if (core.entryWait > 0 && --core.entryWait === 0) spawnNext(core);

  const { seconds } = core.setup.goal;
  if (seconds === undefined || core.ending !== null) return;
  if (core.frames >= Math.round(seconds * rules.framesPerSecond)) end(core, "goal");
}
