import type { Handling, RuleSetName } from "@x/tetris-engine";
import envPaths from "env-paths";
import { join, resolve } from "node:path";
import type { KeyBindings } from "./model/bindings.js";
import type { GameMode } from "./model/choices.js";
import type { ColorMode, TerminalSettings } from "./model/settings.js";
import { readJson, unlessMissing } from "./storage/json-file.js";
import { parseSettings, resolveSettings } from "./storage/settings.js";
import { detectCapabilities, type Capabilities } from "./terminal/palette.js";
import type { TerminalIo } from "./terminal/terminal.js";

const SETTINGS_FORMAT = { maxBytes: 64 << 10, parse: parseSettings };

/** Where and how to play. What is left out comes from the settings file, or else is the default. */
export interface TerminalOptions {
  /** The terminal. The default is `process`. */
  readonly io?: TerminalIo;
  /** The folder of scores, settings, replays and saved games. The default is the user's data folder. */
  readonly dataDir?: string;
  /** A settings file to read instead of `settings.json` in `dataDir`. */
  readonly settings?: string;
  /** The rule set. The default is `"classic"`. */
  readonly rules?: RuleSetName;
  /** The default is `"marathon"`. */
  readonly mode?: GameMode;
  /** The start level. The default is the rule set's lowest. */
  readonly level?: number;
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

/**
 * The settings in force, which are `options` over the settings file over the defaults, and the
 * `path` of that file, whether it exists or not.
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
  const { settings: named, rules, mode, level, keys, handling, mute, ascii, color } = options;
  const path = named ?? join(dataDirOf(options), "settings.json");
  const reading = readJson(path, SETTINGS_FORMAT);
  const file = await (named === undefined ? reading.catch(unlessMissing) : reading);
  return {
    path,
    settings: resolveSettings(file ?? {}, {
      rules,
      mode,
      level,
      keys,
      handling,
      mute,
      ascii,
      color,
    }),
  };
}

export function capabilitiesOf(
  { color, ascii }: TerminalSettings,
  env: NodeJS.ProcessEnv,
): Capabilities {
  const detected = detectCapabilities(env);
  return { color: color === "auto" ? detected.color : color, ascii: ascii || detected.ascii };
}
