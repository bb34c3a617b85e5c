import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { deriveRules, Game } from "../src/index.js";
import { Recorder, verifyReplay } from "../src/replay/index.js";
import { inputsFor, place, placements } from "../src/search/index.js";
import { damaged, isAccepted, listen, play, refusal, stack, viaJson } from "./games.js";
import { anyPosition, keyOf, lockOf, plainSearch, RULE_FAMILIES } from "./positions.js";

const RUNS = Number(process.env.RUNS ?? 60);
const T_SLOT = ["GG........", "G...GGGGGG", "GG.GGGGGGG"];
const T_SPIN = { type: "T", rotation: 2, x: 2, y: 1, spin: "full" };

describe.each(Object.entries(RULE_FAMILIES))("under %s", (_, anyRules) => {
  test("the placements are those of a plain search, each listed once", () => {
    fc.assert(
      fc.property(anyPosition(anyRules), (game) => {
        const expected = plainSearch(game);
        const swapped = game.clone();
        if (swapped.act("hold") && swapped.active()) expected.push(...plainSearch(swapped, true));
        expect(placements(game).map(keyOf).sort()).toEqual(expected.sort());
      }),
      { numRuns: RUNS },
    );
  });

  test("each placement's inputs reach it, and leave the field that placing it leaves", () => {
    fc.assert(
      fc.property(anyPosition(anyRules), (game) => {
        for (const placement of placements(game)) {
          const [steered, placed] = [game.clone(), game.clone()];
          const inputs = inputsFor(game, placement);
          if (game.rules.hardDrop) expect(inputs.pop()).toBe("hardDrop");
          expect(inputs.filter((action) => !steered.act(action))).toEqual([]);
          if (!game.rules.hardDrop) expect(steered.act("softDrop")).toBe(false);
          const { piece, spin } = lockOf(steered);
          expect(keyOf({ ...piece, spin, hold: inputs[0] === "hold" })).toBe(keyOf(placement));
          place(placed, placement);
          expect(placed.rows().join()).toBe(steered.rows().join());
        }
      }),
      { numRuns: RUNS / 10 },
    );
  });
});

test("a piece that has just spun in place keeps that spin without moving", () => {
  const game = new Game({ pieces: "T", board: T_SLOT });
  play(game, inputsFor(game, T_SPIN).slice(0, -1).join(" "));
  expect(inputsFor(game, T_SPIN)).toEqual(["hardDrop"]);
});

test("an empty hold offers the next piece, but never one that the player can't see", () => {
  const heldTypes = (game) => placements(game).flatMap(({ hold, type }) => (hold ? [type] : []));
  expect(new Set(heldTypes(new Game({ pieces: "TL" })))).toEqual(new Set("L"));
  expect(heldTypes(new Game({ rules: deriveRules("guideline", { previews: 0 }) }))).toEqual([]);
  expect(heldTypes(play(new Game(), "hold"))).toEqual([]);
});

test("there are no placements during an entry delay or after the end", () => {
  const waiting = new Game({ rules: "nes" });
  lockOf(waiting);
  const over = new Game();
  while (over.act("hardDrop"));
  expect([placements(waiting), placements(over)]).toEqual([[], []]);
  expect(refusal(() => place(waiting, T_SPIN))).toContain("no piece is active");
  expect(refusal(() => place(over, T_SPIN))).toContain("the game is over");
});

test("a direct placement scores its spin, sends its events and is recorded", () => {
  const game = new Game({ seed: 1, pieces: "OT", board: T_SLOT });
  const recorder = new Recorder(game);
  const events = listen(game);
  place(game, { ...T_SPIN, hold: true });
  expect([game.score, game.held(), stack(game)]).toEqual([1200, "O", ["GG........"]]);
  expect(events.map(([name]) => name)).toEqual(["hold", "lock", "clear"]);
  expect(verifyReplay(viaJson(recorder.replay())).snapshot()).toEqual(game.snapshot());
});

test("either rotation of a symmetric piece names the same placement", () => {
  const game = new Game({ pieces: "S" });
  expect(inputsFor(game, { type: "S", rotation: 2, x: 4, y: 1 })).toEqual(["hardDrop"]);
});

test.each([
  [{ type: "S" }, "placement.type: the active piece is T, not S"],
  [{ hold: true }, "placement.type: the piece that a hold brings is O, not T"],
  [{ y: 9 }, "placement: no inputs bring T in rotation 2 at (2, 9) to rest"],
  [{ x: 34 }, "placement: no inputs bring T in rotation 2 at (34, 1) to rest"],
  [
    { spin: "none" },
    'placement.spin: T in rotation 2 at (2, 1) can lock with spin "full", not "none"',
  ],
])("%j is refused, and changes nothing", (change, message) => {
  const game = new Game({ pieces: "TO", board: T_SLOT });
  const before = game.snapshot();
  for (const use of [place, inputsFor]) {
    expect(refusal(() => use(game, { ...T_SPIN, ...change }))).toBe(
      `illegal-placement | ${message}`,
    );
  }
  expect(game.snapshot()).toEqual(before);
});

test("a damaged placement is played or refused, and never crashes", () => {
  fc.assert(
    fc.property(damaged({ ...T_SPIN, hold: false }), (placement) => {
      const game = new Game({ pieces: "TO", board: T_SLOT });
      expect(isAccepted(() => place(game, placement))).toBe(game.placed === 1);
    }),
  );
});

describe("finesse", () => {
  const HELD = { holdLeft: "left", holdRight: "right", holdSoftDrop: "softDrop" };
  const finesse = (game, placement) => inputsFor(game, placement, { finesse: true });

  test.each([
    ["guideline", 0, "holdLeft hardDrop"],
    ["guideline", 1, "holdLeft right hardDrop"],
    ["guideline", 3, "left hardDrop"],
    ["nes", 9, "holdRight holdSoftDrop"],
  ])("under %s, an O to column %i takes %s", (rules, x, inputs) => {
    const game = new Game({ rules, pieces: "O" });
    const placement = placements(game).find((it) => it.x === x && !it.hold);
    expect(finesse(game, placement).join(" ")).toBe(inputs);
  });

  test("on an empty field, no piece needs more than four presses and a drop", () => {
    for (const pieces of "IOTJLSZ") {
      const game = new Game({ rules: "classic", pieces });
      expect(Math.max(...placements(game).map((it) => finesse(game, it).length))).toBeLessThan(6);
    }
  });

  test("its presses make the placement, and are never more than the taps", () => {
    fc.assert(
      fc.property(anyPosition(RULE_FAMILIES["tetrio-2"]), fc.nat(), (position, pick) => {
        const game = position.clone();
        const all = placements(game);
        const placement = all[pick % all.length];
        const inputs = finesse(game, placement);
        expect(inputs.length).toBeLessThanOrEqual(inputsFor(game, placement).length);
        for (const input of inputs.slice(0, -1)) {
          expect(game.act(HELD[input] ?? input)).toBe(true);
          if (input in HELD) while (game.act(HELD[input]));
        }
        const { piece, spin } = lockOf(game);
        expect(keyOf({ ...piece, spin, hold: inputs[0] === "hold" })).toBe(keyOf(placement));
      }),
      { numRuns: RUNS },
    );
  });
});

test("a listener hears of a placement's hold before the lock, and can spoil the placement", () => {
  const game = new Game({ pieces: "OT", board: T_SLOT });
  game.on("hold", () => game.addGarbage(1, 9));
  expect(refusal(() => place(game, { ...T_SPIN, hold: true }))).toContain("no inputs bring T");
  expect([game.held(), game.placed]).toEqual(["O", 0]);
});
