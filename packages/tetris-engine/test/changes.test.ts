// Following a game from outside, as React does, and putting it back to an earlier state.
import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { Game } from "../src/index.js";
import { Playback, Recorder, verifyReplay } from "../src/replay/index.js";
import { place, placements } from "../src/search/index.js";
import { anyInputs, anyOptions, feed, listen, play, refusal, ticks } from "./games.js";

describe("the change event", () => {
  test.each([
    ["a shift", (game) => game.act("left")],
    ["a tick", (game) => game.tick()],
    ["garbage", (game) => game.addGarbage(1, 0)],
    ["a placement", (game) => place(game, placements(game)[0])],
    ["a reset", (game) => game.reset(2)],
    ["a restore", (game) => game.restore(new Game().snapshot())],
  ])("follows %s once, with a higher revision and the step complete", (_, step) => {
    const game = play(new Game({ seed: 1 }), "right");
    const before = game.revision;
    const seen = [];
    game.on("change", ({ revision }) => seen.push([revision, game.snapshot()]));
    step(game);
    expect(seen).toEqual([[game.revision, game.snapshot()]]);
    expect(game.revision).toBeGreaterThan(before);
  });

  test("follows a playback's steps and seeks", () => {
    const recorder = new Recorder(new Game());
    ticks(recorder.game, 5);
    const playback = new Playback(recorder.replay());
    const frames = [];
    playback.game.on("change", () => frames.push(playback.game.frames));
    playback.step();
    playback.seek(4);
    playback.seek(2);
    expect([frames, playback.game.revision]).toEqual([[1, 4, 2], 3]);
  });

  test("comes last, and not for a refused step or a reading", () => {
    const game = new Game();
    const events = listen(game, ["change", "lock"]);
    game.act("rotate180");
    game.addGarbage(0, 0);
    game.clone().act("left");
    expect([events, game.revision]).toEqual([[], 0]);
    play(game, "hardDrop");
    expect(events.map(([name]) => name)).toEqual(["lock", "change"]);
  });
});

describe("a restore in place", () => {
  test.each([
    ["a snapshot", (game) => game.snapshot()],
    ["another game", (game) => game],
  ])("from %s plays on as that does, for the same listeners and recorder", (_, sourceOf) => {
    const property = fc.property(anyOptions, anyInputs, anyInputs, (options, before, after) => {
      const source = feed(new Game(options), before);
      const game = play(new Game(), "hardDrop");
      const recorder = new Recorder(game);
      const [heard, wanted] = [listen(game), listen(source)];
      game.rows();
      game.restore(sourceOf(source));
      expect(game.rows()).toEqual(source.rows());
      expect(feed(game, after).snapshot()).toEqual(feed(source, after).snapshot());
      expect(heard).toEqual(wanted);
      expect(verifyReplay(recorder.replay()).snapshot()).toEqual(source.snapshot());
    });
    fc.assert(property, { numRuns: 40 });
  });

  test("that is refused changes nothing", () => {
    const game = play(new Game(), "hardDrop");
    const before = game.snapshot();
    expect(refusal(() => game.restore({ ...before, checksum: "0" }))).toMatch(/^invalid-snapshot/);
    expect(game.snapshot()).toEqual(before);
  });
});
