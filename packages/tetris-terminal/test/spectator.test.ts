import { Game } from "@x/tetris-engine";
import { Bot } from "@x/tetris-engine/bot";
import { Playback, Recorder } from "@x/tetris-engine/replay";
import { describe, expect, it } from "vitest";
import { demoPlayer } from "../src/scenes/demo-player.js";
import { replayPlayer } from "../src/scenes/replay-player.js";
import { Spectator } from "../src/scenes/spectator.js";
import { resolveSettings } from "../src/storage/settings.js";
import { fixture, press, textOf, tick } from "./support.js";

function watching(replay = fixture("replay-v1.json")) {
  const player = replayPlayer(new Playback(replay));
  return { game: player.game, scene: new Spectator(player, resolveSettings({}, {}), {}) };
}

describe("a replay", () => {
  it.each([
    [0, "up", 8],
    [2, "up", 32],
    [9, "up", 128],
    [9, "down", 2],
  ])("after %i presses of %s plays %i frames in eight ticks", (presses, key, frames) => {
    const { game, scene } = watching();
    press(scene, ...Array(presses).fill(key));
    tick(scene, 8);
    expect(game.frames).toBe(frames);
  });

  it("skips five seconds, or in a pause one frame", () => {
    const { game, scene } = watching();
    press(scene, "left", "right", "right", "left");
    expect(game.frames).toBe(300);
    press(scene, "p", "right");
    expect([game.frames, scene.frameRate()]).toEqual([301, null]);
  });

  it("ends on its result, and starts again at R", () => {
    const { game, scene } = watching();
    while (scene.frameRate() !== null) scene.tick();
    expect(textOf(scene)).toContain(`Score ${fixture("replay-v1.json").result.score}`);
    press(scene, "r");
    expect([game.frames, scene.view().dialog]).toEqual([0, null]);
  });

  it("shows a game without ticks piece by piece", () => {
    const recorder = new Recorder(new Game({ seed: 1 }));
    new Bot().play(recorder.game, { maxPieces: 5 });
    const { scene } = watching(recorder.replay());
    tick(scene, 30);
    expect(textOf(scene)).toContain("replay · 2/5");
  });
});

describe("the demo", () => {
  it.each([
    ["classic", 0],
    ["classic", 10],
    ["guideline", 1],
    ["guideline", 15],
    ["nes", 0],
    ["nes", 18],
  ])("finishes a sprint in %s from level %i", (rules, level) => {
    const player = demoPlayer({ rules, mode: "sprint", level }, 1);
    while (!player.results()) player.step();
    expect(player.game.status()).toBe("won");
  });
});
