import type { Action, Rules } from "@x/tetris-engine";
import { element, isShortcut, part } from "../dom.js";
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
];

/** The letter that a key types, or on a layout without Latin letters, the one in its place. */
export function keyName({ key, code }: KeyboardEvent): string {
  return (/^[ -~]+$/.test(key) ? key : code.replace("Key", "")).toLowerCase();
}

export function listenToKeyboard(target: HTMLElement, held: HeldKeys): void {
  target.addEventListener("keydown", (event) => {
    const control = CONTROLS.find(({ keys }) => keys.includes(keyName(event)));
    if (!control || isShortcut(event)) return;
    event.preventDefault();
    // The engine does its own auto-repeat.
    if (!event.repeat) held.press(event.code, control.action);
  });
  addEventListener("keyup", ({ code }) => held.release(code));
}

function padButton({ action, label, icon }: Control, held: HeldKeys): HTMLButtonElement {
  // The keyboard has keys of its own, so Tab passes these by.
  const key = element("button", { ariaLabel: label, title: label, name: action, tabIndex: -1 });
  key.style.gridArea = action;
  key.innerHTML = `<svg viewBox="0 0 24 24" aria-hidden="true"><path d="${icon}"/></svg>`;
  key.addEventListener("pointerdown", ({ pointerId }) => {
    key.setPointerCapture(pointerId);
    held.press(pointerId, action);
  });
  key.addEventListener("lostpointercapture", ({ pointerId }) => held.release(pointerId));
  return key;
}

/** Shows the touch controls, with those greyed out that the rules don't have. */
export function drawPad({ hold, hardDrop }: Rules, held: HeldKeys): void {
  const allowed: Partial<Record<Action, boolean>> = { hold, hardDrop };
  part("pad").replaceChildren(
    ...CONTROLS.map((control) => {
      const key = padButton(control, held);
      key.ariaDisabled = String(allowed[control.action] === false);
      return key;
    }),
  );
}
