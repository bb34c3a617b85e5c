import { RULE_SETS, type RuleSetName, TetrisError } from "@x/tetris-engine";
import * as v from "valibot";
import { BINDINGS, bindKeys, type KeyBindings, NAMED_KEYS } from "../model/bindings.js";
import { MODES, RULE_SET_NAMES, startLevels } from "../model/choices.js";
import { COLOR_MODES, type RuleSetSettings, type TerminalSettings } from "../model/settings.js";
import { singleWidth } from "../model/text.js";
import { check, notAnArray, refuseNewer } from "./json-file.js";

const VERSION = 1;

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

function wholeNumber(min: number, max: number) {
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
  v.transform((name) => (name === " " ? "space" : name.toLowerCase().replace(/^esc$/, "escape"))),
  v.check(
    (name) => NAMED_KEYS.includes(name) || (name.length === 1 && singleWidth(name) === name),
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
    autoShiftDelay: wholeNumber(0, 60),
    autoShiftRepeat: wholeNumber(0, 60),
    softDropFactor: wholeNumber(1, 2000),
  }),
};
const general = {
  ...forRuleSet,
  rules: v.picklist(RULE_SET_NAMES),
  mode: v.picklist(MODES),
  level: wholeNumber(0, Math.max(...RULE_SET_NAMES.map((rules) => startLevels(rules).max))),
  mute: v.boolean(),
  ascii: v.boolean(),
  color: v.picklist([...COLOR_MODES, "auto"]),
};
const overrides = only(general);
const settingsFile = only({
  version: v.literal(VERSION),
  ...general,
  ...each(RULE_SET_NAMES, only(forRuleSet)),
});

export type SettingsFile = v.InferOutput<typeof settingsFile>;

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

/** Lays `options` over a settings file, and that over the defaults. */
export function resolveSettings(file: SettingsFile, options: unknown): TerminalSettings {
  const flags = check(overrides, options, "invalid-option");
  const rules = flags.rules ?? file.rules ?? "classic";
  const { min, max } = startLevels(rules);
  // The file's level serves every rule set, so it is only brought into range.
  const level = flags.level ?? Math.min(Math.max(file.level ?? min, min), max);
  if (level < min || level > max) {
    throw new TetrisError(
      "invalid-option",
      `level: ${rules} starts at ${min} to ${max}, got ${level}`,
    );
  }
  const section = (name: RuleSetName): RuleSetSettings => ({
    keys: bindKeys(
      name,
      [file.keys, file[name]?.keys, flags.keys].reduce<KeyBindings>(layKeys, {}),
    ),
    handling: {
      ...RULE_SETS[name].handling,
      ...file.handling,
      ...file[name]?.handling,
      ...given(flags.handling),
    },
  });
  return {
    version: VERSION,
    rules,
    mode: flags.mode ?? file.mode ?? "marathon",
    level,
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

/** Checks a settings file, its keys under every rule set included. A blank one sets nothing. */
export function parseSettings(json: unknown = {}): SettingsFile {
  refuseNewer(json, VERSION);
  const file = check(settingsFile, json, "invalid-settings");
  try {
    resolveSettings(file, {});
  } catch (error) {
    throw error instanceof TetrisError ? new TetrisError("invalid-settings", error.message) : error;
  }
  return file;
}
