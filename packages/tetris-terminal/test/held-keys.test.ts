import fc from "fast-check";
import { describe, expect, it } from "vitest";
import { HeldKeys } from "../src/game/held-keys.js";

describe("held keys", () => {
  it("shows the engine every tap, in order, however fast they come", () => {
    fc.assert(
      fc.property(fc.array(fc.constantFrom("left", "right", "rotateCw", "hardDrop")), (taps) => {
        const held = new HeldKeys();
        for (const move of taps) {
          held.press(move, move);
          held.release(move);
        }
        const pressed = [];
        let before = {};
        for (let frame = 0; frame <= 2 * taps.length; frame++) {
          const keys = held.nextFrame();
          pressed.push(...Object.keys(keys).filter((move) => !before[move]));
          before = keys;
        }
        expect(pressed).toEqual(taps);
        expect(before).toEqual({});
      }),
    );
  });

  it("keeps a move down while either of its keys is", () => {
    const held = new HeldKeys();
    held.press("a", "left");
    held.press("left", "left");
    held.release("a");
    expect([1, 2, 3].map(() => held.nextFrame())).toEqual(Array(3).fill({ left: true }));
  });

  it("leaves no key stuck after a flood", () => {
    const held = new HeldKeys();
    for (let taps = 0; taps < 10_000; taps++) {
      held.press("left", "left");
      held.release("left");
    }
    for (let frame = 0; frame < 300; frame++) held.nextFrame();
    expect([held.nextFrame(), held.nextFrame()]).toEqual([{}, {}]);
  });
});
