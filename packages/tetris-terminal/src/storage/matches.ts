import { readdir, rm } from "node:fs/promises";
import { join } from "node:path";
import type { Recording } from "../model/store.js";
import { uniqueName, writeJson } from "./json-file.js";

const MATCHES_KEPT = 20;
/** A file that the player has renamed is never deleted. */
const OUR_NAME = /^\d{8}-\d{6}-\d{3}-[\da-f]{4}\.json$/;

/** Writes the replay of a match, deletes those that are no longer recent, and gives its path. */
export async function writeMatch(dataDir: string, replay: Recording): Promise<string> {
  const folder = join(dataDir, "matches");
  const path = join(folder, `${uniqueName()}.json`);
  const earlier = (await readdir(folder).catch(() => [])).filter((name) => OUR_NAME.test(name));
  await writeJson(path, replay);
  for (const name of earlier.sort().slice(0, 1 - MATCHES_KEPT)) {
    await rm(join(folder, name)).catch(() => undefined);
  }
  return path;
}
