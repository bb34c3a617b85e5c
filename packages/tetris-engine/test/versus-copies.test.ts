import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { Game } from "../src/index.js";
import { Recorder, verifyReplay } from "../src/replay/index.js";
import { checksum } from "../src/stored/checksum.js";
import { verifyVersusReplay, Versus, VersusPlayback, VersusRecorder } from "../src/versus/index.js";
import { damaged, isAccepted, listen, play, refusal, ticks, viaJson } from "./games.js";
import { anyMatch, feedMatch, fourLines, wells } from "./matches.js";

/** Runs `check` on a new match, and the two halves of some inputs for it. */
function forAnyMatch(check) {
  const property = fc.property(anyMatch, ({ options, inputs }) => {
    const half = inputs.length >> 1;
    check(new Versus(options), inputs.slice(0, half), inputs.slice(half));
  });
  fc.assert(property, { numRuns: 25 });
}

function restoredFrom(source) {
  const versus = new Versus({ rules: "classic" });
  versus.restore(source);
  return versus;
}

/** A match with garbage on its way, whose recording began after its start. */
function sample() {
  const seats = [{ handling: { autoShiftDelay: 4 } }, { board: [] }];
  const versus = new Versus({ rules: "tetrio-2", seed: 1, pieces: "II", board: wells(9), seats });
  fourLines(versus.games[0]);
  const recorder = new VersusRecorder(versus, { names: ["Red", "Blue"] });
  ticks(versus, 25, [undefined, { left: true }]);
  play(versus.games[1], "hardDrop");
  fourLines(versus.games[0]);
  return recorder;
}

test.each([
  ["a clone", (versus) => versus.clone()],
  ["a restored snapshot", (versus) => Versus.restore(viaJson(versus.snapshot()))],
  ["a match restored in place from a snapshot", (versus) => restoredFrom(versus.snapshot())],
  ["a match restored in place from another", restoredFrom],
])("%s plays on exactly as the match does, and apart from it", (_, copyOf) => {
  forAnyMatch((versus, before, after) => {
    const snapshot = feedMatch(versus, before).snapshot();
    const copy = feedMatch(copyOf(versus), after);
    expect(versus.snapshot()).toStrictEqual(viaJson(snapshot));
    expect(feedMatch(versus, after).snapshot()).toEqual(copy.snapshot());
  });
});

test("a restore keeps the games and all listeners, and sends only a change", () => {
  const versus = new Versus({ seed: 1, pieces: "I", board: wells(5) });
  const [red] = versus.games;
  const saved = versus.snapshot();
  const { revision } = (fourLines(red), versus);
  const heard = [listen(versus, ["attack", "change"]), listen(red, ["clear", "change"])];
  versus.restore(saved);
  expect(heard.flat().map(([name]) => name)).toEqual(["change", "change"]);
  expect([versus.games[0] === red, red.lines, versus.incoming(1)]).toEqual([true, 0, 0]);
  expect(versus.revision).toBeGreaterThan(revision);
  fourLines(red);
  expect(heard.map((events) => events.at(-2)[0])).toEqual(["attack", "clear"]);
});

describe("a match's replay", () => {
  test("gives the match again, from its start or from part-way", () => {
    forAnyMatch((versus, before, after) => {
      const whole = new VersusRecorder(versus);
      const late = new VersusRecorder(feedMatch(versus, before).clone());
      for (const recorder of [whole, late]) {
        const snapshot = feedMatch(recorder.versus, after).snapshot();
        expect(verifyVersusReplay(viaJson(recorder.replay())).snapshot()).toEqual(snapshot);
      }
      expect(whole.replay().state).toBeUndefined();
    });
  });

  test("can be resumed, and then holds the whole match", () => {
    forAnyMatch((versus, before, after) => {
      const recorder = new VersusRecorder(versus, { names: ["Red", "Blue"] });
      feedMatch(versus, before);
      const resumed = VersusRecorder.resume(viaJson(recorder.replay()));
      for (const each of [versus, resumed.versus]) feedMatch(each, after);
      expect(resumed.replay()).toEqual(recorder.replay());
    });
  });

  test("starts again at a restore", () => {
    const recorder = sample();
    recorder.versus.restore(new Versus({ seed: 2 }));
    play(recorder.versus.games[1], "left");
    recorder.versus.tick([{ right: true }, { hold: true }]);
    expect(recorder.replay()).toMatchObject({ options: { seed: 2 }, inputs: "ylxRyH1" });
    expect(verifyVersusReplay(recorder.replay()).games[1].held()).not.toBeNull();
  });

  test("plays back with the same events, by frames or by pieces, and seeks", () => {
    forAnyMatch((versus, before, after) => {
      const names = ["attack", "garbage", "end"];
      const recorder = new VersusRecorder(versus);
      const start = versus.snapshot();
      const events = listen(versus, names);
      const end = feedMatch(versus, [...before, ...after]).snapshot();
      const playback = new VersusPlayback(recorder.replay());
      const heard = listen(playback.versus, names);
      for (const step of ["step", "stepPiece"]) {
        while (playback[step]());
        expect([playback.versus.snapshot(), heard.splice(0)]).toEqual([end, events]);
        playback.seek(0);
        expect(playback.versus.snapshot()).toEqual(start);
      }
      playback.seek(Infinity);
      expect([playback.versus.snapshot(), playback.done, heard]).toEqual([end, true, []]);
    });
  });

  test("names a claim that its inputs don't bear out", () => {
    const replay = sample().replay();
    replay.result.players[0].attack++;
    expect(refusal(() => verifyVersusReplay(replay))).toMatch(
      /^replay-mismatch \| replay.result.players\[0\].attack: it says 13, but the inputs give 12/,
    );
  });
});

describe.each([
  ["snapshot", () => sample().versus.snapshot(), Versus.restore, Game.restore],
  ["replay", () => sample().replay(), verifyVersusReplay, verifyReplay],
])("a match's stored %s", (name, make, read, readLone) => {
  test("is always refused when damaged", () => {
    fc.assert(fc.property(damaged(make()), (copy) => !isAccepted(() => read(copy))));
  });

  test("with its checksum mended is refused, or can be played and saved", () => {
    const property = fc.property(damaged(make()), (copy) => {
      const mended = { ...copy, checksum: checksum({ ...copy, checksum: undefined }) };
      if (!isAccepted(() => read(mended))) return;
      const versus = read(mended);
      for (let frame = 0; frame < 60; frame++) versus.tick([{}, { hardDrop: frame % 9 === 0 }]);
      expect(Versus.restore(versus.snapshot()).winner()).toBe(versus.winner());
    });
    fc.assert(property, { numRuns: 200 });
  });

  test("is refused if it is newer, and is not taken for a lone game's", () => {
    const game = new Game();
    const lone = name === "replay" ? new Recorder(game).replay() : game.snapshot();
    expect(refusal(() => read({ ...make(), version: 2 }))).toMatch(/^unsupported-version/);
    expect(refusal(() => read(lone))).toMatch(/expected a match's/);
    expect(refusal(() => readLone(make()))).toMatch(/it is a match's/);
  });
});
