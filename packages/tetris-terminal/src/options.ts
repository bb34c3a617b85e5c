import { type Handling, type RuleSetName, TetrisError } from "@x/tetris-engine";
import envPaths from "env-paths";
import { join, resolve } from "node:path";
import type { KeyBindings } from "./model/bindings.js";
import type { GameMode } from "./model/choices.js";
import type { ColorMode, TerminalSettings } from "./model/settings.js";
import { readControls } from "./storage/controls.js";
import { readJson, unlessMissing } from "./storage/json-file.js";
import { MAX_SETTINGS_BYTES, parseSettings, resolveSettings } from "./storage/settings.js";
import { detectCapabilities, type Capabilities } from "./terminal/palette.js";
import type { TerminalIo } from "./terminal/terminal.js";

const SETTINGS_FORMAT = { maxBytes: MAX_SETTINGS_BYTES, parse: parseSettings };

/** Where and how to play. What is left out comes from the settings file, or else is the default. */
export interface TerminalOptions {
  /** The terminal. The default is `process`. */
  readonly io?: TerminalIo;
  /** The folder of scores, settings, replays and saved games. The default is the user's data folder. */
  readonly dataDir?: string;
  /** A settings file to read instead of `settings.json` in `dataDir`. */
  readonly settings?: string;
  /** The rule set. The default is `"classic"`, or `"guideline"` for versus and practice. */
  readonly rules?: RuleSetName;
  /** The default is `"marathon"`. */
  readonly mode?: GameMode;
  /** The start level, or in versus the bot's level, from 1 to 5. The default is the lowest. */
  readonly level?: number;
  /** A position to practise, as a fumen or a link to one. It sets the mode to `"practice"`. */
  readonly fumen?: string;
  /** Gives every game the same pieces. */
  readonly seed?: number;
  /** Keys in place of the usual ones. */
  readonly keys?: KeyBindings;
  /** How held keys repeat, where the terminal reports their release. */
  readonly handling?: Partial<Handling>;
  /** Starts with the music off. */
  readonly mute?: boolean;
  /** Draws with ASCII characters only. */
  readonly ascii?: boolean;
  /** The colours to use. The default, `"auto"`, is what Node finds in the environment. */
  readonly color?: ColorMode | "auto";
}

export function dataDirOf({ dataDir }: TerminalOptions): string {
  return resolve(dataDir ?? envPaths("x-tetris", { suffix: "" }).data);
}

/** The settings in force, and what they would be with the settings file alone. */
export async function loadSettings(options: TerminalOptions) {
  const { settings: named, fumen, rules, level, keys, handling, mute, ascii, color } = options;
  const { mode = fumen === undefined ? undefined : "practice" } = options;
  if (fumen !== undefined && mode !== "practice") {
    throw new TetrisError("invalid-option", `fumen: it is for the practice mode, not for ${mode!}`);
  }
  const path = named ?? join(dataDirOf(options), "settings.json");
  const reading = readJson(path, SETTINGS_FORMAT);
  const file = (await (named === undefined ? reading.catch(unlessMissing) : reading)) ?? {};
  const controls = await readControls(dataDirOf(options), file);
  const flags = { rules, mode, level, keys, handling, mute, ascii, color };
  return {
    path,
    settings: resolveSettings(file, flags, controls),
    fileSettings: resolveSettings(file, {}),
  };
}

/**
 * The settings in force, and the `path` of the settings file, whether it exists or not. `options` go
 * over what was changed in the game, that over the file, and the file over the defaults.
 *
 * @throws {@link TetrisError} with `invalid-settings` or `invalid-json` for a mistake in the file, named
 * after its path, and with `invalid-option` for one in `options`.
 * @example
 * ```ts
 * import { readSettings } from "@x/tetris-terminal";
 *
 * const { settings } = await readSettings({ dataDir: "my-tetris", keys: { hold: ["tab"] } });
 * console.log(settings.guideline.keys.hold?.join()); // => tab
 * ```
 */
export async function readSettings(options: TerminalOptions = {}): Promise<{
  /** Where the settings file is looked for. */
  path: string;
  /** The settings in force. */
  settings: TerminalSettings;
}> {
  const { path, settings } = await loadSettings(options);
  return { path, settings };
}

export function capabilitiesOf(
  { color, ascii }: TerminalSettings,
  env: NodeJS.ProcessEnv,
): Capabilities {
  const detected = detectCapabilities(env);
  return { color: color === "auto" ? detected.color : color, ascii: ascii || detected.ascii };
}
