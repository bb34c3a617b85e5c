import { Bot } from "@x/tetris-engine/bot";
import { mkdtempSync, readFileSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { onTestFinished, vi } from "vitest";
import { Session } from "../src/scenes/session.js";
import { resumeRound } from "../src/game/start-round.js";
import { MODES, ruleSetsFor } from "../src/model/choices.js";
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

export const cellsOf = (scene) => drawScreen(scene.view(), null);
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

/** Ticks, and lets a bot answer between frames, until `isDone` or for that many frames. */
export async function play(scene, frames, isDone = () => false) {
  for (let frame = 0; frame < frames && !isDone(); frame++) {
    scene.tick();
    await new Promise(setImmediate);
  }
}

/** The survival bot behind the interface of one that thinks elsewhere. */
export function localBot(name = "local") {
  const bot = new Bot();
  const choose = async (game) => ({ placement: bot.choose(game), forfeit: null });
  return { name, choose: vi.fn(choose), close: vi.fn(async () => {}) };
}

/** A session with seed 1, whose store writes down what it is asked. `saved` is a saved game's recorder. */
export function sessionWith(
  options = {},
  { tables = {}, saved, file = {}, bot = localBot(), position } = {},
) {
  const kept = { scores: [], games: [], matches: [], dropped: [], controls: {} };
  const store = {
    tables: () => tables,
    refreshScores() {},
    saveScore(table, score, replay, replaces) {
      tables = withScore(tables, table, score);
      kept.scores.push({ table, score, replay, replaces });
    },
    saveGame: (replay, replaces) => kept.games.push({ replay, replaces }),
    saveMatch: (replay, replaces) => kept.matches.push({ replay, replaces }),
    deleteGame: (savedAs) => kept.dropped.push(savedAs),
    saveControls: (rules, changes) => (kept.controls[rules] = changes),
  };
  const setup = {
    seed: 1,
    position,
    startBot: vi.fn(async () => bot),
    fileSettings: resolveSettings(file, {}),
  };
  const round = saved && resumeRound(saved, "old.json", setup);
  const session = new Session(resolveSettings(file, options), store, { ...setup, saved: round });
  return { session, kept, bot, startBot: setup.startBot };
}

/** Gets past the welcome screen, and any countdown. */
export function begin(session) {
  press(session, "enter");
  while (session.view().game.countdown) session.tick();
}

/** Every pair of a rule set and a mode that can be played. */
export const GAMES = MODES.flatMap((mode) => ruleSetsFor(mode).map((rules) => ({ rules, mode })));
