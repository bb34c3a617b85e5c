import { Checker, isRecord } from "../errors/check.js";

/** One step that a player can ask for. */
export type Action =
  "left" | "right" | "rotateCw" | "rotateCcw" | "rotate180" | "softDrop" | "hardDrop" | "hold";

/** The keys that are down during a frame, such as `{ left: true }`. */
export type Keys = Readonly<Partial<Record<Action, boolean>>>;

/**
 * Every action, in a fixed order that can number a policy's outputs.
 *
 * @example
 * ```ts
 * import { ACTIONS } from "@x/tetris-engine";
 *
 * console.log(ACTIONS.indexOf("hardDrop")); // => 6
 * ```
 */
export const ACTIONS: readonly Action[] = Object.freeze([
  "left",
  "right",
  "rotateCw",
  "rotateCcw",
  "rotate180",
  "softDrop",
  "hardDrop",
  "hold",
]);

// Inside the engine, keys are bits in the order of ACTIONS.
export const LEFT = 1;
export const RIGHT = 2;
export const ROTATE_CW = 4;
export const ROTATE_CCW = 8;
export const ROTATE_180 = 16;
export const SOFT_DROP = 32;
export const HARD_DROP = 64;
export const HOLD = 128;

export const checkAction: Checker = new Checker("invalid-action");

const KEY_BITS = new Map<string, number>(ACTIONS.map((action, index) => [action, 1 << index]));

export function packKeys(keys: unknown): number {
  if (!isRecord(keys)) checkAction.expected("an object such as { left: true }", keys, "keys");
  let bits = 0;
  for (const action in keys) {
    const bit = KEY_BITS.get(action);
    const down = keys[action];
    if (bit === undefined) checkAction.object(keys, "keys", ACTIONS);
    else if (down === true) bits |= bit;
    else if (down !== false && down !== undefined) checkAction.boolean(down, `keys.${action}`);
  }
  return bits;
}
