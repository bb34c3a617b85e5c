// Files written by earlier releases. They must open for good, so never write them again: a failure
// here means that a change to the rules or the randomizers would break users' saved games.
import { readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { deriveRules, Game } from "../src/index.js";
import { Recorder, verifyReplay } from "../src/replay/index.js";
import { Versus, VersusRecorder } from "../src/versus/index.js";

const fixture = (name) =>
  JSON.parse(readFileSync(new URL(`fixtures/${name}.json`, import.meta.url), "utf8"));

test.each(["classic", "guideline", "nes", "derived", "tetrio"])(
  "a version 1 %s replay plays",
  (name) => {
    const replay = fixture(`replay-v1-${name}`);
    const game = verifyReplay(replay);
    expect(game.lines).toBeGreaterThan(10);
    expect([game.status(), game.score]).toEqual([replay.result.status, replay.result.score]);
    expect(Recorder.resume(replay).replay()).toEqual(replay);
  },
);

test("a version 1 snapshot restores, in mid-fall", () => {
  const snapshot = fixture("snapshot-v1");
  const game = Game.restore(snapshot);
  expect(game.active()).toMatchObject(snapshot.state.active);
  expect([game.rules.width, game.goal.lines, game.canHold()]).toEqual([8, 12, false]);
  expect(game.snapshot()).toEqual(snapshot);
});

test.each(["guideline", "tetrio-2"])("a version 1 replay of a %s match plays", (name) => {
  const replay = fixture(`versus-replay-v1-${name}`);
  const recorder = VersusRecorder.resume(replay);
  expect(recorder.versus.stats(0).received + recorder.versus.stats(1).received).toBeGreaterThan(5);
  expect(recorder.replay()).toEqual(replay);
});

test("a version 1 snapshot of a match restores, with garbage waiting", () => {
  const snapshot = fixture("versus-snapshot-v1");
  const versus = Versus.restore(snapshot);
  expect(versus.incoming(0) + versus.incoming(1)).toBeGreaterThan(0);
  expect(versus.snapshot()).toEqual(snapshot);
});

test("derived rules are compiled once for restores in a row, and never mistaken for others", () => {
  const restored = (changes) =>
    Game.restore(new Game({ rules: deriveRules("guideline", changes) }).snapshot()).rules;
  expect(restored({ previews: 3 })).toBe(restored({ previews: 3 }));
  expect(restored({ previews: 3, hold: false }).hold).toBe(false);
  expect(restored({ previews: 3 }).hold).toBe(true);
  expect(restored({ previews: 2 }).previews).toBe(2);
});
