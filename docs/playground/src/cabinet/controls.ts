import type { Action, Rules } from "@x/tetris-engine";
import { element } from "../page/dom.js";
import type { HeldKeys } from "./keys.js";

interface Control {
  readonly action: Action;
  readonly label: string;
  readonly keys: readonly string[];
  /** The outline of its icon, in a square of 24. */
  readonly icon: string;
}

// prettier-ignore
const CONTROLS: readonly Control[] = [
  { action: "left",      label: "Move left",  keys: ["arrowleft"],    icon: "M15 5l-7 7 7 7" },
  { action: "softDrop",  label: "Soft drop",  keys: ["arrowdown"],    icon: "M5 9l7 7 7-7" },
  { action: "right",     label: "Move right", keys: ["arrowright"],   icon: "M9 5l7 7-7 7" },
  { action: "hardDrop",  label: "Hard drop",  keys: [" "],            icon: "M12 3v12M6 10l6 6 6-6M5 21h14" },
  { action: "hold",      label: "Hold",       keys: ["c"],            icon: "M4 8h15l-4-4M20 16H5l4 4" },
  { action: "rotateCcw", label: "Turn left",  keys: ["z"],            icon: "M4 4v5h5M4.5 9A8 8 0 1 1 4.5 15" },
  { action: "rotateCw",  label: "Turn right", keys: ["x", "arrowup"], icon: "M20 4v5h-5M19.5 9A8 8 0 1 0 19.5 15" },
  { action: "rotate180", label: "Half turn",  keys: ["a"],            icon: "M5 19v-8a6 6 0 0 1 12 0v8M13 15l4 4 4-4" },
];

/** The letter that a key types, or on a layout without Latin letters, the one in its place. */
export function keyName({ key, code }: KeyboardEvent): string {
  return (/^[ -~]+$/.test(key) ? key : code.replace("Key", "")).toLowerCase();
}

const KEY_CAPS: Readonly<Record<string, string>> = {
  arrowleft: "←",
  arrowright: "→",
  arrowdown: "↓",
  arrowup: "↑",
  " ": "Space",
};

export const actionOf = (event: KeyboardEvent) =>
  CONTROLS.find(({ keys }) => keys.includes(keyName(event)))?.action;

function controlsOf({ hold, hardDrop, halfTurns }: Rules): Control[] {
  const allowed: Partial<Record<Action, boolean>> = { hold, hardDrop, rotate180: halfTurns };
  return CONTROLS.filter(({ action }) => allowed[action] ?? true);
}

function padButton({ action, label, icon }: Control, held: HeldKeys): HTMLButtonElement {
  // The keyboard has keys of its own, so Tab passes these by.
  const key = element("button", { ariaLabel: label, title: label, name: action, tabIndex: -1 });
  key.style.setProperty("--area", action);
  key.innerHTML = `<svg viewBox="0 0 24 24" aria-hidden="true"><path d="${icon}"/></svg>`;
  key.addEventListener("pointerdown", ({ pointerId }) => {
    key.setPointerCapture(pointerId);
    held.press(pointerId, action);
  });
  key.addEventListener("lostpointercapture", ({ pointerId }) => held.release(pointerId));
  return key;
}

/** The touch controls that these rules have. */
export const padFor = (rules: Rules, held: HeldKeys) =>
  controlsOf(rules).map((control) => padButton(control, held));

/** The keys that these rules have, as items of a list. */
export function keyHintsFor(rules: Rules): HTMLElement[] {
  return [...controlsOf(rules), { label: "Pause", keys: ["p"] }].map(({ label, keys }) => {
    const caps = keys.map((key) => element("kbd", {}, KEY_CAPS[key] ?? key.toUpperCase()));
    return element("li", {}, ...caps, label);
  });
}
