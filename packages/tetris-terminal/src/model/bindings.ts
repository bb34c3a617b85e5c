import { RULE_SETS, type RuleSetName, TetrisError } from "@x/tetris-engine";
import { singleWidth } from "./text.js";

/** What a key can be bound to. */
export type KeyAction =
  | "left"
  | "right"
  | "rotateCw"
  | "rotateCcw"
  | "rotate180"
  | "softDrop"
  | "hardDrop"
  | "hold"
  | "pause"
  | "mute"
  | "restart"
  | "quit"
  | "undo"
  | "hint";

/**
 * One or two keys for each binding. A key is a lower-case character, or one of `left`, `right`,
 * `up`, `down`, `space`, `tab`, `escape` and `backspace`.
 */
export type KeyBindings = Readonly<Partial<Record<KeyAction, readonly string[]>>>;

/** Keys and what they do, as the screen lists them. */
export interface Control {
  readonly keys: string;
  readonly label: string;
  /** Used when long key names leave no room for the label. */
  readonly shortLabel?: string;
}

const MOVES = {
  left: ["Go left", "Left"],
  right: ["Go right", "Right"],
  rotateCw: ["Turn", "Turn"],
  rotateCcw: ["Turn back", "Back"],
  rotate180: ["Half turn", "Half"],
  softDrop: ["Soft drop", "Soft"],
  hardDrop: ["Hard drop", "Drop"],
  hold: ["Hold", "Hold"],
} as const;
const COMMANDS = {
  pause: "Pause",
  mute: "Mute",
  restart: "Restart",
  quit: "Quit",
  undo: "Undo",
  hint: "Hint",
} as const;

export type Move = keyof typeof MOVES;
export type Command = keyof typeof COMMANDS;
export const BINDINGS = Object.keys({ ...MOVES, ...COMMANDS }) as KeyAction[];
export const NAMED_KEYS = ["left", "right", "up", "down", "space", "tab", "escape", "backspace"];
/** A game can do without these, so they go unbound if the player has other uses for their keys. */
const OPTIONAL: readonly KeyAction[] = ["rotate180", "undo", "hint"];

const COMMON: KeyBindings = {
  left: ["left"],
  right: ["right"],
  rotateCcw: ["z"],
  pause: ["p"],
  mute: ["m"],
  restart: ["r"],
  quit: ["q"],
};
const MODERN: KeyBindings = {
  ...COMMON,
  rotateCw: ["up", "x"],
  rotate180: ["a"],
  softDrop: ["down"],
  hardDrop: ["space"],
  hold: ["c"],
  undo: ["u"],
  hint: ["h"],
};
const USUAL: Record<RuleSetName, KeyBindings> = {
  classic: { ...COMMON, rotateCw: ["up"], hardDrop: ["down"] },
  guideline: MODERN,
  "tetrio-1": MODERN,
  "tetrio-2": MODERN,
  nes: { ...COMMON, rotateCw: ["up", "x"], softDrop: ["down"] },
};
/** Down drops hard in one rule set and softly in the others. A player may want it the same in all. */
const SPARE: KeyBindings = { softDrop: ["space"], hardDrop: ["space"] };

export function isMove(binding: KeyAction): binding is Move {
  return binding in MOVES;
}

export function isBindable(key: string): boolean {
  return NAMED_KEYS.includes(key) || (key.length === 1 && singleWidth(key) === key);
}

/** What can be bound under a rule set. Undo and hint are for practice, which needs a hold. */
export function actionsUnder(rules: RuleSetName): KeyAction[] {
  const { hold, hardDrop, halfTurns } = RULE_SETS[rules];
  const has: Partial<Record<KeyAction, boolean>> = {
    hold,
    hardDrop,
    rotate180: halfTurns,
    undo: hold,
    hint: hold,
  };
  return BINDINGS.filter((name) => has[name] ?? true);
}

/** A rule set's keys, with the player's own in place of the usual ones. */
export function bindKeys(rules: RuleSetName, own: KeyBindings): KeyBindings {
  const allowed = actionsUnder(rules);
  const mistake = (name: KeyAction, cause: string) =>
    new TetrisError("invalid-option", `keys.${name}: ${cause}`);

  const taken = new Map<string, KeyAction>();
  for (const name of allowed) {
    for (const key of own[name] ?? []) {
      const other = taken.get(key) ?? name;
      if (other !== name) throw mistake(name, `"${key}" is also the key for ${other}`);
      taken.set(key, name);
    }
  }
  const bound: Partial<Record<KeyAction, readonly string[]>> = {};
  const wanted = allowed.filter((name) => own[name] ?? USUAL[rules][name]);
  for (const defaults of [USUAL[rules], SPARE]) {
    for (const name of wanted.filter((name) => !bound[name])) {
      const keys = own[name] ?? defaults[name]?.filter((key) => !taken.has(key)) ?? [];
      if (keys.length > 0) bound[name] = keys;
      for (const key of keys) taken.set(key, name);
    }
  }
  const keyless = wanted.find((name) => !bound[name] && !OPTIONAL.includes(name));
  if (keyless === undefined) return bound;
  const lost = USUAL[rules][keyless]![0]!;
  throw mistake(keyless, `needs a key in ${rules}, since "${lost}" went to ${taken.get(lost)!}`);
}

/** What a key press does: by the character typed, else by the key, else by its place on the keyboard. */
export function bindingOf(
  keys: KeyBindings,
  { key, text, latinKey }: { key: string; text: string; latinKey?: string },
): KeyAction | undefined {
  const find = (name = "") => BINDINGS.find((action) => keys[action]?.includes(name));
  return find(text.toLowerCase()) ?? find(key) ?? find(latinKey);
}

export function actionLabel(action: KeyAction): string {
  return isMove(action) ? MOVES[action][0] : COMMANDS[action];
}

export function keyLabel(key: string): string {
  if (key === "escape") return "Esc";
  if (key === "backspace") return "Bksp";
  return key.replace(/^[a-z]/, (initial) => initial.toUpperCase());
}

export function describeMoves(keys: KeyBindings): Control[] {
  return Object.entries(MOVES).flatMap(([move, [label, shortLabel]]) => {
    const bound = keys[move as Move];
    return bound ? [{ keys: bound.map(keyLabel).join(" "), label, shortLabel }] : [];
  });
}

/** `labels` replace the usual ones. */
export function describeCommands(
  keys: KeyBindings,
  commands: readonly Command[],
  labels: Partial<Record<Command, string>> = {},
): Control[] {
  return commands.flatMap((command) => {
    const bound = keys[command]?.map(keyLabel).join(" ");
    return bound ? [{ keys: bound, label: labels[command] ?? COMMANDS[command] }] : [];
  });
}
