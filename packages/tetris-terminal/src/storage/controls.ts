// What the player changes on the settings screen goes to a file of the game's own, so that the
// player's settings file, with its comments and layout, is never written.
import type { RuleSetName } from "@x/tetris-engine";
import { join } from "node:path";
import type { ControlChanges } from "../model/settings.js";
import { readJson, unlessMissing, writeJson } from "./json-file.js";
import {
  type ControlsFile,
  MAX_SETTINGS_BYTES,
  parseControls,
  type SettingsFile,
} from "./settings.js";

export function controlsPath(dataDir: string): string {
  return join(dataDir, "controls.json");
}

export async function readControls(dataDir: string, file?: SettingsFile): Promise<ControlsFile> {
  const format = {
    maxBytes: MAX_SETTINGS_BYTES,
    parse: (json: unknown) => parseControls(json, file),
  };
  return (await readJson(controlsPath(dataDir), format).catch(unlessMissing)) ?? parseControls();
}

/** Replaces one rule set's section. A file that can't be read is left as it is. */
export async function writeControls(
  dataDir: string,
  rules: RuleSetName,
  changes: ControlChanges,
): Promise<void> {
  await writeJson(controlsPath(dataDir), { ...(await readControls(dataDir)), [rules]: changes }, 2);
}
