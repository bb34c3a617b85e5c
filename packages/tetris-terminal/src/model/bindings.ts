import { RULE_SETS, type RuleSetName, TetrisError } from "@x/tetris-engine";

/** What a key can be bound to. */
export type KeyAction =
  | "left"
  | "right"
  | "rotateCw"
  | "rotateCcw"
  | "softDrop"
  | "hardDrop"
  | "hold"
  | "pause"
  | "mute"
  | "restart"
  | "quit";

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
  softDrop: ["Soft drop", "Soft"],
  hardDrop: ["Hard drop", "Drop"],
  hold: ["Hold", "Hold"],
} as const;
const COMMANDS = { pause: "Pause", mute: "Mute", restart: "Restart", quit: "Quit" } as const;

export type Move = keyof typeof MOVES;
export type Command = keyof typeof COMMANDS;
export const BINDINGS = Object.keys({ ...MOVES, ...COMMANDS }) as KeyAction[];
export const NAMED_KEYS = ["left", "right", "up", "down", "space", "tab", "escape", "backspace"];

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
  softDrop: ["down"],
  hardDrop: ["space"],
  hold: ["c"],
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

/** A rule set's keys, with the player's own in place of the usual ones. */
export function bindKeys(rules: RuleSetName, own: KeyBindings): KeyBindings {
  const { hold, hardDrop } = RULE_SETS[rules];
  const allowed = BINDINGS.filter((name) =>
    name === "hold" ? hold : name !== "hardDrop" || hardDrop,
  );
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
    for (const name of wanted.filter((name) => !bound[name]?.length)) {
      bound[name] = own[name] ?? defaults[name]?.filter((key) => !taken.has(key));
      for (const key of bound[name] ?? []) taken.set(key, name);
    }
  }
  const keyless = wanted.find((name) => !bound[name]?.length);
  if (keyless === undefined) return bound;
  const lost = USUAL[rules][keyless]![0]!;
  throw mistake(keyless, `needs a key in ${rules}, since "${lost}" went to ${taken.get(lost)!}`);
}

export function bindingOf(keys: KeyBindings, key: string): KeyAction | undefined {
  return BINDINGS.find((name) => keys[name]?.includes(key));
}

function keyLabel(key: string): string {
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

export function describeCommand(
  keys: KeyBindings,
  command: Command,
  label: string = COMMANDS[command],
): Control {
  return { keys: keys[command]!.map(keyLabel).join(" "), label };
}
