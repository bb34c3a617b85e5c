// What TETR.IO's rules have beside their attack.
import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { deriveRules, Game, RULE_SETS } from "../src/index.js";
import { listen, play, slide, ticks, ticksUntil } from "./games.js";

function dealt(game, count) {
  const copy = game.clone();
  return Array.from({ length: count }, () => {
    const { type } = copy.active();
    play(copy, "hardDrop");
    return type;
  }).join("");
}

const endless = (seed) => new Game({ rules: "tetrio-1", seed, endless: true });
const sorted = (letters) => [...letters].sort().join("");

describe("the bag", () => {
  test("deals the game's own order for a seed", () => {
    expect(dealt(endless(1), 14)).toBe("OJILSTZTOLJSIZ");
    expect(dealt(endless(2 ** 31), 14)).toBe("OJILSTZTOLJSIZ");
    expect(dealt(endless(0), 14)).toBe(dealt(endless(2 ** 31 - 2), 14));
  });

  test("holds all seven pieces, whatever the seed", () => {
    const property = fc.property(fc.maxSafeInteger(), (seed) => {
      expect(dealt(endless(seed), 21).match(/.{7}/g).map(sorted)).toEqual(Array(3).fill("IJLOSTZ"));
    });
    fc.assert(property, { examples: [[-2_147_483_646], [0]] });
  });

  test("keeps its pieces but not its order in a reseeded clone", () => {
    const game = play(endless(1), "hardDrop*3");
    const rest = (shown) => dealt(shown, 11).slice(6);
    const rests = [11, 222, 3333, 44_444].map((seed) => rest(game.clone({ seed })));
    expect(new Set(rests.map(sorted))).toEqual(new Set([sorted(rest(game))]));
    expect(new Set(rests).size).toBeGreaterThan(2);
  });
});

test("SRS+ kicks the I alike to either side, and the other pieces as SRS does", () => {
  const { I, ...others } = RULE_SETS["tetrio-1"].kicks;
  for (const [turn, kicks] of Object.entries(I)) {
    const mirrored = turn.replace(/[LR]/g, (side) => (side === "L" ? "R" : "L"));
    expect(I[mirrored], turn).toEqual(kicks.map(([x, y]) => [0 - x, y]));
  }
  expect(RULE_SETS.guideline.kicks).toMatchObject(others);
});

describe("a spin by a piece other than the T", () => {
  function spinOf(rules, board) {
    const game = new Game({ rules, board, pieces: "S" });
    const events = listen(game, ["lock"]);
    play(slide(play(game, "rotateCw left"), "softDrop"), "rotateCw hardDrop");
    return [events[0][1].spin, game.lines];
  }
  const slot = ["GGGG..GGGG", "GGG..GGGGG"];

  test("is a mini in the second season, if the piece can't move", () => {
    expect(spinOf("tetrio-2", ["G.........", ...slot])).toEqual(["mini", 2]);
  });

  test("is nothing if it can, or under other rules", () => {
    expect(spinOf("tetrio-2", [])).toEqual(["none", 0]);
    expect(spinOf("tetrio-1", slot)).toEqual(["none", 2]);
    expect(spinOf(deriveRules("tetrio-2", { spins: false }), slot)).toEqual(["none", 2]);
  });
});

describe("a blocked spawn", () => {
  /** An O drops down the right wall. The middle columns then reach `height`. */
  function afterDrop(bottomRow, height, changes = {}) {
    const rules = deriveRules("tetrio-1", changes);
    const game = new Game({
      rules,
      pieces: "OTI",
      board: [...Array(19).fill("....GG...."), bottomRow],
    });
    play(game, "right*4");
    for (let rows = 20; rows < height; rows++) game.addGarbage(1, 0);
    return play(game, "hardDrop");
  }

  test("moves up just after a clear, for a held piece too", () => {
    const game = afterDrop("GGGGGGGG..", 24);
    expect([game.lines, game.active().y, play(game, "hold").active().y]).toEqual([1, 23, 23]);
    expect(game.hiddenRows()).toEqual(Array(3).fill("....GG...."));
  });

  test("ends the game otherwise", () => {
    expect(afterDrop(".GGGGGGG..", 24).endReason()).toBe("block-out");
    expect(afterDrop("GGGGGGGG..", 24, { clutch: false }).endReason()).toBe("block-out");
  });
});

test("a piece spawns at (4, 21), and falls faster after two minutes", () => {
  const game = new Game({ rules: "tetrio-2", seed: 1, endless: true });
  expect(game.active()).toMatchObject({ x: 4, y: 21 });
  const framesForTenRows = () => {
    play(game, "hardDrop");
    const { y } = game.active();
    return ticksUntil(game, () => game.active().y === y - 10);
  };
  expect(framesForTenRows()).toBe(500);
  while (game.frames < 7200 + 60 * 60) game.tick({ hardDrop: game.frames % 2 === 0 });
  while (game.rows()[8] !== "..........") play(game, "hardDrop");
  ticks(game, 1);
  // By now it is 0.02 + 60 × 0.0035 rows a frame.
  expect(framesForTenRows()).toBe(44);
});
