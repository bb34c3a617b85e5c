import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { checksum } from "../src/stored/checksum.js";
import { deriveRules, Game } from "../src/index.js";
import { place, placements } from "../src/search/index.js";
import { Playback, Recorder, verifyReplay } from "../src/replay/index.js";
import {
  anyInputs,
  anyOptions,
  damaged,
  feed,
  isAccepted,
  listen,
  play,
  refusal,
  RULE_NAMES,
  ticks,
  viaJson,
} from "./games.js";

function sample() {
  const recorder = new Recorder(new Game({ seed: 7, pieces: "TIOLJ" }));
  const { game } = recorder;
  ticks(game, 30);
  ticks(game, 12, { left: true });
  game.tick({ left: true, rotateCw: true });
  play(game, "hardDrop hold");
  game.addGarbage(2, 7);
  ticks(game, 100);
  play(game, "right hardDrop");
  return recorder;
}

/** A replay with some parts changed by someone who also knows how to mend the checksum. */
function forged(changes) {
  const content = { ...sample().replay(), ...changes };
  delete content.checksum;
  return { ...content, checksum: checksum(content) };
}

describe("recording", () => {
  test("writes ticks, keys, acts and garbage in order", () => {
    expect(sample().replay()).toMatchObject({
      version: 1,
      options: { rules: "guideline", seed: 7, pieces: "TIOLJ" },
      inputs: "30L12C1dhg(2,7)LC100rd",
      result: { status: "playing", frames: 143, placed: 2 },
    });
  });

  test("leaves out what was refused, and all that follows the end", () => {
    const recorder = new Recorder(new Game({ rules: "classic", goal: { seconds: 1 } }));
    recorder.game.act("hold");
    ticks(recorder.game, 500);
    recorder.game.act("left");
    recorder.game.addGarbage(1, 1);
    expect(recorder.replay().inputs).toBe("60");
  });

  test("any game plays back to exactly the same state", () => {
    fc.assert(
      fc.property(anyOptions, anyInputs, (options, inputs) => {
        const recorder = new Recorder(new Game(options));
        feed(recorder.game, inputs);
        const replay = recorder.replay();
        expect(viaJson(replay)).toStrictEqual(replay);
        expect(replay).not.toHaveProperty("state");
        expect(verifyReplay(viaJson(replay)).snapshot()).toEqual(recorder.game.snapshot());
      }),
    );
  });

  test("a game that is saved and resumed leaves the same replay as one that never stopped", () => {
    fc.assert(
      fc.property(anyOptions, anyInputs, anyInputs, (options, before, after) => {
        const unbroken = new Recorder(new Game(options));
        feed(unbroken.game, before);
        const resumed = Recorder.resume(viaJson(unbroken.replay()));
        feed(unbroken.game, after);
        feed(resumed.game, after);
        expect(resumed.replay()).toEqual(unbroken.replay());
      }),
    );
  });

  test("can begin in mid-game, on a restored snapshot or a reseeded clone", () => {
    fc.assert(
      fc.property(anyOptions, anyInputs, anyInputs, fc.boolean(), (options, a, b, reseed) => {
        const begun = feed(new Game(options), a);
        const game = reseed ? begun.clone({ seed: 5 }) : Game.restore(begun.snapshot());
        const recorder = new Recorder(game);
        feed(game, b);
        const replay = viaJson(recorder.replay());
        expect(verifyReplay(replay).snapshot()).toEqual(game.snapshot());
        expect(Recorder.resume(replay).replay()).toEqual(replay);
      }),
    );
  });

  test.each(RULE_NAMES)("takes in direct placements under %s", (rules) => {
    const recorder = new Recorder(new Game({ rules, seed: 1 }));
    const { game } = recorder;
    for (let n = 0; n < 40 && game.status() === "playing"; n++) {
      const all = placements(game);
      place(game, all.find(({ spin }) => spin !== "none") ?? all[(n * 13) % all.length]);
      if (n % 3 === 0) game.tick({ left: true });
    }
    expect(verifyReplay(recorder.replay()).snapshot()).toEqual(game.snapshot());
  });

  test("takes in what a listener does", () => {
    const recorder = new Recorder(new Game({ seed: 1 }));
    recorder.game.on("lock", () => recorder.game.addGarbage(1, 0));
    recorder.game.tick({ hardDrop: true });
    expect(recorder.replay().inputs).toBe("D1g(1,0)");
    expect(verifyReplay(recorder.replay()).rows()).toEqual(recorder.game.rows());
  });

  test("starts again when the game is reset, and ignores its clones", () => {
    const recorder = new Recorder(play(new Game({ seed: 1 }), "hardDrop"));
    recorder.game.tick({ left: true });
    recorder.game.reset(2);
    recorder.game.tick({ left: true });
    play(recorder.game.clone(), "hardDrop");
    const fresh = new Recorder(new Game({ seed: 2 }));
    fresh.game.tick({ left: true });
    expect(recorder.replay()).toEqual(fresh.replay());
  });

  test("needs a game that has no recorder", () => {
    expect(refusal(() => new Recorder(sample().game))).toMatch(/already has a recorder/);
    expect(refusal(() => new Recorder({}))).toMatch(/game: expected a Game/);
  });

  test("a minute of five presses a second takes under 1,500 characters", () => {
    const recorder = new Recorder(new Game({ seed: 1, endless: true }));
    const presses = ["left", "rotateCw", "right", "hardDrop"];
    for (let n = 0; n < 300; n++) {
      ticks(recorder.game, 4, { [presses[n % 4]]: true });
      ticks(recorder.game, 8);
    }
    expect(JSON.stringify(recorder.replay()).length).toBeLessThan(1500);
  });
});

describe("verifying", () => {
  const { result, options } = sample().replay();

  test.each([
    [{ version: 2, extra: 1 }, /^unsupported-version \| replay.version: 2 is newer/],
    [{ result: { ...result, score: 9999 } }, /^replay-mismatch .*score: it says 9999, but .* \d+$/],
    [{ result: { ...result, status: "won" } }, /^replay-mismatch \| replay.result.status/],
    [{ result: { ...result, lines: "0" } }, /^invalid-replay \| replay.result.lines/],
    [{ options: { ...options, rules: "sega" } }, /^invalid-replay \| replay.options.rules/],
    [{ options: { rules: "nes" } }, /^invalid-replay \| replay.options.seed/],
    [{ state: {} }, /^invalid-replay \| replay.state.ending/],
    [{ inputs: "30L12?" }, /^invalid-replay \| replay.inputs\[5\]: expected an input, got "\?"/],
    [{ inputs: "30L" }, /^invalid-replay \| replay.inputs\[2\]/],
    [{ inputs: "3hh140" }, /^replay-mismatch .*\[2\]: "h" is refused after 3 ticks and 0 pieces/],
    [{ inputs: "g(1,10)143" }, /^replay-mismatch .* is refused/],
    [{ inputs: "p(0,0,0,0)143" }, /^replay-mismatch .* is refused/],
    [{ inputs: "p(0,4,9,0)143" }, /^replay-mismatch .* is refused/],
    [{ inputs: "p(0,4,0,2)143" }, /^replay-mismatch .* is refused/],
    [
      { inputs: "99999999" },
      /^replay-mismatch .*frames: it says 143, but the inputs give 99999999/,
    ],
    [{ inputs: "d".repeat(30) + "143" }, /^replay-mismatch .* goes on after the end of the game/],
    [{ inputs: "9".repeat(400) }, /^limit-exceeded .* more ticks/],
    [{ inputs: "60000000L60000000" }, /^limit-exceeded .* more ticks/],
    [{ inputs: "l".repeat(20_000_001) }, /^limit-exceeded .* characters/],
  ])("names the fault: case %#", (changes, expected) => {
    const replay = { ...sample().replay(), ...changes };
    expect(refusal(() => verifyReplay(replay))).toMatch(expected);
  });

  test("a mended checksum does not save a false score", () => {
    expect(verifyReplay(forged({})).score).toBe(result.score);
    const replay = forged({ result: { ...result, score: result.score + 1 } });
    expect(refusal(() => verifyReplay(replay))).toMatch(/^replay-mismatch/);
  });

  test("a change that leaves the result alone is still seen", () => {
    const replay = sample().replay();
    const changed = { ...replay, options: { ...replay.options, seed: 8 } };
    expect(refusal(() => verifyReplay(changed))).toMatch(/^invalid-replay \| replay.checksum/);
  });

  test("the order of keys does not matter", () => {
    const replay = sample().replay();
    const reversed = (value) => Object.fromEntries(Object.entries(value).reverse());
    expect(verifyReplay(reversed({ ...replay, result: reversed(result) })).placed).toBe(2);
  });

  test("any damage is refused", () => {
    const rules = deriveRules("guideline", { width: 6 });
    const recorder = new Recorder(play(new Game({ rules, seed: 1 }), "hardDrop"));
    ticks(recorder.game, 20, { right: true });
    fc.assert(
      fc.property(fc.oneof(damaged(recorder.replay()), fc.anything()), (replay) => {
        expect(isAccepted(() => verifyReplay(replay))).toBe(false);
      }),
      { numRuns: 1000 },
    );
  });

  test("any other inputs are refused", () => {
    const inputs = fc.stringMatching(
      /^([lrcafsdhLRCAFSDH(,-]|\d{1,2}|g\(\d\d?,\d\)|p\([0-3],-?\d,-?\d,[0-2]\))*$/,
    );
    const replay = sample().replay();
    fc.assert(
      fc.property(inputs, (text) => !isAccepted(() => verifyReplay({ ...replay, inputs: text }))),
      { numRuns: 500 },
    );
  });
});

describe("playback", () => {
  test("shows every frame and sends every event as the game did", () => {
    fc.assert(
      fc.property(anyOptions, anyInputs, (options, inputs) => {
        const recorder = new Recorder(new Game(options));
        const { game } = recorder;
        const view = (shown) => [shown.frames, shown.active(), shown.score, shown.rows().join()];
        const events = listen(game);
        const frames = [];
        for (const input of inputs) {
          for (let n = 0; n < (input.count ?? 1); n++) {
            feed(game, [{ ...input, count: 1 }]);
            if (game.frames > frames.length) frames.push(view(game));
          }
        }

        const playback = new Playback(recorder.replay());
        const heard = listen(playback.game);
        expect(frames.map(() => playback.step() && view(playback.game))).toEqual(frames);
        playback.step();
        expect(playback.done).toBe(true);
        expect(playback.step()).toBe(false);
        expect(heard).toEqual(events);
      }),
      { numRuns: 30 },
    );
  });

  test("steps by pieces", () => {
    const playback = new Playback(sample().replay());
    const stops = [];
    while (playback.stepPiece()) stops.push([playback.game.placed, playback.game.frames]);
    expect(stops).toEqual([
      [1, 43],
      [2, 143],
    ]);
  });

  test("seeks either way in silence, and keeps its listeners", () => {
    const replay = sample().replay();
    const playback = new Playback(replay);
    const events = listen(playback.game, ["lock"]);
    for (const frame of [100, 35, 44, 44, 0, 142, 43]) {
      const stepped = new Playback(replay);
      for (let n = 0; n < frame; n++) stepped.step();
      playback.seek(frame);
      expect(playback.game.snapshot()).toEqual(stepped.game.snapshot());
      expect(playback.game.rows()).toEqual(stepped.game.rows());
    }
    expect(events).toEqual([]);
    playback.step();
    expect(events).toHaveLength(1);
  });

  test("stops at either end", () => {
    const playback = new Playback(sample().replay());
    playback.seek(playback.replay.result.frames);
    expect([playback.done, playback.game.placed]).toEqual([true, 2]);
    playback.seek(-5);
    expect([playback.done, playback.game.frames]).toEqual([false, 0]);
    expect(refusal(() => playback.seek(NaN))).toMatch(/^invalid-option \| frame/);
  });
});
