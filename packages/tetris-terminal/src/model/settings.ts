import type { Handling, RuleSetName } from "@x/tetris-engine";
import type { KeyBindings } from "./bindings.js";
import type { GameMode } from "./choices.js";

/** How many colours the terminal shows. */
export type ColorMode = "truecolor" | "256" | "16" | "none";

export const COLOR_MODES: readonly ColorMode[] = ["truecolor", "256", "16", "none"];

/** How one rule set is played. */
export interface RuleSetSettings {
  /** The keys. */
  readonly keys: KeyBindings;
  /** How held keys repeat, where the terminal reports their release. */
  readonly handling: Handling;
}

/** What differs from the settings file under one rule set. */
export interface ControlChanges {
  readonly keys?: KeyBindings;
  readonly handling?: Partial<Handling>;
}

export const HANDLING_RANGES: Record<keyof Handling, { min: number; max: number }> = {
  autoShiftDelay: { min: 0, max: 60 },
  autoShiftRepeat: { min: 0, max: 60 },
  softDropFactor: { min: 1, max: 2000 },
};

/** The settings in force, with nothing left out. As JSON, this is a valid settings file. */
export interface TerminalSettings {
  /** The version of the file's format. */
  readonly version: 1;
  /** The rule set that the welcome screen starts on. */
  readonly rules: RuleSetName;
  /** The mode that it starts on. */
  readonly mode: GameMode;
  /** The level that it starts on. */
  readonly level: number;
  /** The strength of the bot in a versus game, from 1 to 5. */
  readonly botLevel: number;
  /** Whether the music starts off. */
  readonly mute: boolean;
  /** Whether to draw in ASCII even where the locale allows more. */
  readonly ascii: boolean;
  /** The colours to use. `"auto"` goes by the environment. */
  readonly color: ColorMode | "auto";
  /** The keys and handling under the `classic` rules. */
  readonly classic: RuleSetSettings;
  /** The keys and handling under the `guideline` rules. */
  readonly guideline: RuleSetSettings;
  /** The keys and handling under the `nes` rules. */
  readonly nes: RuleSetSettings;
  /** The keys and handling under the `tetrio-1` rules. */
  readonly "tetrio-1": RuleSetSettings;
  /** The keys and handling under the `tetrio-2` rules. */
  readonly "tetrio-2": RuleSetSettings;
}
