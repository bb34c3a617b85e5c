import { type Handling, RULE_SETS, type RuleSetName } from "@x/tetris-engine";
import { isDeepStrictEqual } from "node:util";
import {
  actionLabel,
  actionsUnder,
  type Control,
  isBindable,
  type KeyAction,
  keyLabel,
} from "../model/bindings.js";
import { clamp, cycle } from "../model/choices.js";
import { type ControlChanges, HANDLING_RANGES, type RuleSetSettings } from "../model/settings.js";
import type { Dialog, SettingsRow } from "../screen/view.js";
import type { KeyEvent } from "../terminal/key-decoder.js";

const HANDLING: Record<keyof Handling, readonly [label: string, help: string]> = {
  autoShiftDelay: ["Delay (DAS)", "How long Left or Right is held before it repeats"],
  autoShiftRepeat: [
    "Repeat (ARR)",
    "The time between repeats. At 0 the piece goes straight to the wall",
  ],
  softDropFactor: ["Soft drop (SDF)", "How many times faster than gravity a soft drop is"],
};
const EXITS = {
  reset: ["Reset", "Back to the keys and handling of your settings file, or the usual ones"],
  done: ["Done", "Kept for these rules. New handling starts with the next game"],
} as const;
const SOFT_DROP_STEPS = [1, 2, 5, 10, 15, 20, 30, 40, 60, 100, 200, 500, 2000];

type Item = KeyAction | keyof Handling | keyof typeof EXITS;

const isHandling = (item: Item): item is keyof Handling => item in HANDLING;
const isExit = (item: Item): item is keyof typeof EXITS => item in EXITS;

function stepHandling(name: keyof Handling, value: number, step: -1 | 1): number {
  if (name !== "softDropFactor") return clamp(value + step, HANDLING_RANGES[name]);
  const next =
    step > 0
      ? SOFT_DROP_STEPS.find((it) => it > value)
      : SOFT_DROP_STEPS.findLast((it) => it < value);
  return next ?? value;
}

function handlingText(name: keyof Handling, value: number): string {
  return name === "softDropFactor"
    ? `${value} x`
    : `${value} f, ${Math.round((value * 1000) / 60)} ms`;
}

function differences<T extends object>(edited: T, base: T): Partial<T> {
  const changed = ([name, value]: [string, unknown]) =>
    !isDeepStrictEqual(value, base[name as keyof T]);
  return Object.fromEntries(Object.entries(edited).filter(changed)) as Partial<T>;
}

/** The settings screen, for one rule set. No change that it allows leaves an action without a key. */
export class SettingsEditor {
  settings: RuleSetSettings;
  isDone = false;
  readonly #before: RuleSetSettings;
  readonly #base: RuleSetSettings;
  readonly #items: readonly Item[];
  #item: Item;
  /** Which of an action's two keys is chosen. */
  #column = 0;
  /** Whether the next key answers a question: which key to bind, or whether to reset. */
  #asking = false;
  #message: string | null = null;
  readonly #hasReleases: boolean;

  /** `base` is what the settings file gives. */
  constructor(
    rules: RuleSetName,
    settings: RuleSetSettings,
    base: RuleSetSettings,
    hasReleases: boolean,
  ) {
    this.settings = this.#before = settings;
    this.#base = base;
    const others = Object.keys({ ...HANDLING, ...EXITS }) as Item[];
    // The NES has its own pace for a soft drop.
    const unused = RULE_SETS[rules].controls === "nes" ? "softDropFactor" : null;
    this.#items = [...actionsUnder(rules), ...others.filter((item) => item !== unused)];
    this.#item = this.#items[0]!;
    this.#hasReleases = hasReleases;
  }

  /** What to keep, or null if the player changed nothing. */
  changes(): ControlChanges | null {
    const { keys, handling } = this.settings;
    if (this.settings === this.#before) return null;
    return {
      keys: differences(keys, this.#base.keys),
      handling: differences(handling, this.#base.handling),
    };
  }

  key({ type, key, latinKey }: KeyEvent): void {
    const item = this.#item;
    const step = key === "up" || key === "left" ? -1 : 1;
    const isSideways = key === "left" || key === "right";
    if (type === "repeat" && (this.#asking || key === "enter" || key === "escape")) return;
    this.#message = null;
    if (this.#asking) {
      this.#answer(latinKey ?? key);
    } else if (key === "up" || key === "down") {
      this.#item = cycle(this.#items, item, step);
    } else if (key === "escape" || (key === "enter" && item === "done")) {
      this.isDone = true;
    } else if (isHandling(item)) {
      const { handling } = this.settings;
      if (isSideways)
        this.#set({ handling: { ...handling, [item]: stepHandling(item, handling[item], step) } });
    } else if (key === "enter") {
      this.#asking = true;
    } else if (isSideways) {
      this.#column = step > 0 ? 1 : 0;
    } else if (key === "backspace" && !isExit(item)) {
      this.#unbind(item);
    }
  }

  dialog(): Dialog {
    const item = this.#item;
    const rows = this.#items.map((each) => this.#row(each));
    const column = isHandling(item) ? 0 : this.#column;
    const [help, controls] = this.#prompt();
    return {
      kind: "settings",
      rows,
      row: this.#items.indexOf(item),
      column,
      help: this.#message ?? help,
      controls,
    };
  }

  #row(item: Item): SettingsRow {
    const { keys, handling } = this.settings;
    if (isExit(item)) return { group: "exits", label: EXITS[item][0], values: [] };
    if (isHandling(item)) {
      return {
        group: "handling",
        label: HANDLING[item][0],
        values: [handlingText(item, handling[item])],
      };
    }
    const values = [0, 1].map((column) => {
      const key = keys[item]?.[column];
      if (this.#asking && item === this.#item && column === this.#column) return "...";
      return key === undefined ? "" : keyLabel(key);
    });
    return { group: "keys", label: actionLabel(item), values };
  }

  #prompt(): [help: string, controls: Control[]] {
    const item = this.#item;
    const enter = (label: string) => ({ keys: "Enter", label });
    const around = (...controls: Control[]) => [
      { keys: "Arrows", label: "Choose" },
      ...controls,
      { keys: "Esc", label: "Done" },
    ];
    if (isExit(item)) {
      if (!this.#asking) return [EXITS[item][1], around(enter("Select"))];
      return [
        "Drop all your changes for these rules?",
        [{ keys: "Y", label: "Reset" }, enter("Cancel")],
      ];
    }
    if (isHandling(item)) {
      const help = this.#hasReleases
        ? HANDLING[item][1]
        : "No effect in this terminal, which doesn't report when a key is let go";
      return [help, around({ keys: "Left Right", label: "Change" })];
    }
    if (this.#asking) return [`Press a key for ${actionLabel(item)}`, [enter("Cancel")]];
    return [
      "Each action takes one key or two",
      around(enter("Set a key"), { keys: "Bksp", label: "Remove it" }),
    ];
  }

  #answer(key: string): void {
    const item = this.#item;
    this.#asking = false;
    if (isExit(item) || isHandling(item)) {
      if (key === "y") this.#set(this.#base);
    } else if (isBindable(key)) {
      this.#bind(item, key);
    } else if (key !== "enter") {
      this.#message = "That key can't be bound";
    }
  }

  /** An action that loses its only key gets the replaced one in exchange. */
  #bind(action: KeyAction, key: string): void {
    const keys = { ...this.settings.keys };
    const own = keys[action] ?? [];
    const replaced = own[this.#column];
    const other = (Object.keys(keys) as KeyAction[]).find((name) => keys[name]!.includes(key));
    if (other === action) return;
    if (other !== undefined) {
      const left = keys[other]!.filter((each) => each !== key);
      if (left.length === 0 && replaced === undefined) {
        this.#message = `${keyLabel(key)} is the only key for ${actionLabel(other)}`;
        return;
      }
      keys[other] = left.length > 0 ? left : [replaced!];
      this.#message = `${actionLabel(other)} is now on ${keyLabel(keys[other][0]!)}`;
    }
    this.#set({ keys: { ...keys, [action]: own.toSpliced(this.#column, 1, key) } });
  }

  #unbind(action: KeyAction): void {
    const { keys } = this.settings;
    const own = keys[action] ?? [];
    if (own.length > 1) this.#set({ keys: { ...keys, [action]: own.toSpliced(this.#column, 1) } });
    else if (own[this.#column]) this.#message = `${actionLabel(action)} needs a key`;
  }

  #set(change: Partial<RuleSetSettings>): void {
    this.settings = { ...this.settings, ...change };
  }
}
