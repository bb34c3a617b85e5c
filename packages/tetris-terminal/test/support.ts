import { mkdtempSync, readFileSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { onTestFinished } from "vitest";
import { Session } from "../src/game/session.js";
import { withScore } from "../src/model/high-scores.js";
import { drawScreen } from "../src/screen/screen.js";
import { resolveSettings } from "../src/storage/settings.js";

export function scratchFolder() {
  const folder = mkdtempSync(join(tmpdir(), "tetris-test-"));
  onTestFinished(() => rmSync(folder, { recursive: true, force: true }));
  return folder;
}

export const fixturePath = (name) => fileURLToPath(new URL(`fixtures/${name}`, import.meta.url));
export const fixture = (name) => JSON.parse(readFileSync(fixturePath(name), "utf8"));

export function linesOf({ glyphs, width, height }) {
  const text = String.fromCharCode(...glyphs);
  return Array.from({ length: height }, (_, y) => text.slice(y * width, (y + 1) * width));
}

export const cellsOf = (scene) => drawScreen({ ...scene.view(), notice: null });
export const textOf = (scene) => linesOf(cellsOf(scene)).join("\n");

/** Presses keys by name, as a terminal without key releases sends them. */
export function press(scene, ...keys) {
  for (const key of keys) {
    const isCharacter = [...key].length === 1;
    scene.key({ type: "press", key: key.toLowerCase(), text: isCharacter ? key : "" }, false);
  }
}

export function tick(scene, frames) {
  for (let frame = 0; frame < frames; frame++) scene.tick();
}

/** A session with seed 1, whose store writes down what it is asked. */
export function sessionWith(options = {}, { tables = {}, saved } = {}) {
  const kept = { scores: [], games: [], dropped: [] };
  const store = {
    tables: () => tables,
    refreshScores() {},
    saveScore(table, score, replay, replaces) {
      tables = withScore(tables, table, score);
      kept.scores.push({ table, score, replay, replaces });
    },
    saveGame: (replay, replaces) => kept.games.push({ replay, replaces }),
    deleteGame: (savedAs) => kept.dropped.push(savedAs),
  };
  return { session: new Session(resolveSettings({}, options), store, { seed: 1, saved }), kept };
}
