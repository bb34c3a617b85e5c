import { RULE_SETS, type RuleSetName, TetrisError } from "@x/tetris-engine";
import * as v from "valibot";
import { BINDINGS, bindKeys, isBindable, type KeyBindings, NAMED_KEYS } from "../model/bindings.js";
import { BOT_LEVELS } from "../model/bot-levels.js";
import {
  type Choices,
  clamp,
  MODES,
  RULE_SET_NAMES,
  ruleSetsFor,
  startLevels,
} from "../model/choices.js";
import {
  COLOR_MODES,
  HANDLING_RANGES,
  type RuleSetSettings,
  type TerminalSettings,
} from "../model/settings.js";
import { check, notAnArray, refuseNewer } from "./json-file.js";

const VERSION = 1;
const BOT_RANGE = { min: 1, max: BOT_LEVELS.length };
export const MAX_SETTINGS_BYTES = 64 << 10;

/** An object in which a misspelt name is a mistake. */
function only<Entries extends v.ObjectEntries>(entries: Entries) {
  const names = Object.keys(entries).join(", ");
  return v.pipe(
    notAnArray,
    v.partial(
      v.strictObject(entries, ({ expected, received }) =>
        expected === "never" ? `not one of ${names}` : `expected an object, got ${received}`,
      ),
    ),
  );
}

function wholeNumber({ min, max }: { min: number; max: number }) {
  const message = ({ received }: v.BaseIssue<unknown>) =>
    `expected a whole number from ${min} to ${max}, got ${received}`;
  return v.pipe(
    v.number(message),
    v.integer(message),
    v.minValue(min, message),
    v.maxValue(max, message),
  );
}

function each<Name extends string, Schema>(names: readonly Name[], schema: Schema) {
  return Object.fromEntries(names.map((name) => [name, schema])) as Record<Name, Schema>;
}

const key = v.pipe(
  v.string(),
  v.transform((name) =>
    name === " " ? "space" : name.normalize().toLowerCase().replace(/^esc$/, "escape"),
  ),
  v.check(
    isBindable,
    ({ received }) => `expected one character or one of ${NAMED_KEYS.join(", ")}, got ${received}`,
  ),
);
const keyList = v.pipe(
  v.unknown(),
  v.transform((keys) => (typeof keys === "string" ? [keys] : keys)),
  v.array(key, ({ received }) => `expected a key or a list of keys, got ${received}`),
  v.check(({ length }) => length === 1 || length === 2, "expected one key or two"),
);
const forRuleSet = {
  keys: only(each(BINDINGS, keyList)),
  handling: only({
    autoShiftDelay: wholeNumber(HANDLING_RANGES.autoShiftDelay),
    autoShiftRepeat: wholeNumber(HANDLING_RANGES.autoShiftRepeat),
    softDropFactor: wholeNumber(HANDLING_RANGES.softDropFactor),
  }),
};
const general = {
  ...forRuleSet,
  rules: v.picklist(RULE_SET_NAMES),
  mode: v.picklist(MODES),
  level: wholeNumber({
    min: 0,
    max: Math.max(...RULE_SET_NAMES.map((rules) => startLevels(rules).max)),
  }),
  mute: v.boolean(),
  ascii: v.boolean(),
  color: v.picklist([...COLOR_MODES, "auto"]),
};
const overrides = only(general);
const version = v.literal(VERSION);
const sections = each(RULE_SET_NAMES, only(forRuleSet));
const settingsFile = only({ version, ...general, botLevel: wholeNumber(BOT_RANGE), ...sections });
const controlsFile = only({ version, ...sections });

type Overrides = v.InferOutput<typeof overrides>;
export type SettingsFile = v.InferOutput<typeof settingsFile>;
/** What was changed on the settings screen. It is a settings file with only the rule sets' sections. */
export type ControlsFile = v.InferOutput<typeof controlsFile>;

const given = (value: object = {}) =>
  Object.fromEntries(Object.entries(value).filter(([, each]) => each !== undefined));

/** A key that `above` uses is taken from whatever `below` used it for. */
function layKeys(below: KeyBindings = {}, above: KeyBindings = {}): KeyBindings {
  const taken = Object.values(above).flat();
  const left = BINDINGS.map(
    (name) => [name, below[name]?.filter((key) => !taken.includes(key)) ?? []] as const,
  );
  return { ...Object.fromEntries(left.filter(([, keys]) => keys.length > 0)), ...given(above) };
}

/** What the welcome screen starts on. Flags that clash are refused, but the file gives way to them. */
function resolveChoices(file: SettingsFile, flags: Overrides): Choices {
  const refuse = (message: string) => new TetrisError("invalid-option", message);
  const fileMode = file.mode ?? "marathon";
  const keepsMode = !flags.rules || ruleSetsFor(fileMode).includes(flags.rules);
  const mode = flags.mode ?? (keepsMode ? fileMode : "marathon");
  const suited = ruleSetsFor(mode);
  if (flags.rules && !suited.includes(flags.rules)) {
    throw refuse(`rules: ${mode} is played under ${suited.join(", ")}, got ${flags.rules}`);
  }
  const wanted = flags.rules ?? file.rules ?? "classic";
  const rules = suited.includes(wanted) ? wanted : suited[0]!;
  const levels = startLevels(rules);
  const isVersus = mode === "versus";
  const range = isVersus ? BOT_RANGE : levels;
  if (flags.level !== undefined && flags.level !== clamp(flags.level, range)) {
    const what = isVersus ? "the bot plays" : `${rules} starts`;
    throw refuse(`level: ${what} at ${range.min} to ${range.max}, got ${flags.level}`);
  }
  const level = clamp(file.level ?? levels.min, levels);
  return {
    rules,
    mode,
    level,
    botLevel: file.botLevel ?? 1,
    ...given({ [isVersus ? "botLevel" : "level"]: flags.level }),
  };
}

/** Lays `options` over the changes made in the game, those over a settings file, and that over the defaults. */
export function resolveSettings(
  file: SettingsFile,
  options: unknown,
  controls: ControlsFile = {},
): TerminalSettings {
  const flags = check(overrides, options, "invalid-option");
  const section = (name: RuleSetName): RuleSetSettings => {
    const changes = controls[name];
    const own = layKeys(file.keys, file[name]?.keys);
    // The settings screen started from the file's keys with the usual ones filled in.
    const changed = changes?.keys ? layKeys(bindKeys(name, own), changes.keys) : own;
    return {
      keys: bindKeys(name, layKeys(changed, flags.keys)),
      handling: {
        ...RULE_SETS[name].handling,
        ...file.handling,
        ...file[name]?.handling,
        ...changes?.handling,
        ...given(flags.handling),
      },
    };
  };
  return {
    version: VERSION,
    ...resolveChoices(file, flags),
    mute: flags.mute ?? file.mute ?? false,
    ascii: flags.ascii ?? file.ascii ?? false,
    color: flags.color ?? file.color ?? "auto",
    classic: section("classic"),
    guideline: section("guideline"),
    nes: section("nes"),
    "tetrio-1": section("tetrio-1"),
    "tetrio-2": section("tetrio-2"),
  };
}

function requireSoundKeys(file: SettingsFile, controls?: ControlsFile): void {
  try {
    resolveSettings(file, {}, controls);
  } catch (error) {
    throw error instanceof TetrisError ? new TetrisError("invalid-settings", error.message) : error;
  }
}

/** Checks a settings file, its keys under every rule set included. A blank one sets nothing. */
export function parseSettings(json: unknown = {}): SettingsFile {
  refuseNewer(json, VERSION);
  const file = check(settingsFile, json, "invalid-settings");
  requireSoundKeys(file);
  return file;
}

/** Checks the changes made in the game, and that they fit the settings `file` if one is given. */
export function parseControls(json: unknown = {}, file?: SettingsFile): ControlsFile {
  refuseNewer(json, VERSION);
  const controls = check(controlsFile, json, "invalid-settings");
  if (file) requireSoundKeys(file, controls);
  return { version: VERSION, ...controls };
}
