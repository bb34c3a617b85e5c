import fc from "fast-check";
import { expect, test } from "vitest";
import { Game } from "../src/index.js";
import { Cursor, FEATURES, writeAfterstates } from "../src/search/index.js";
import { refusal } from "./games.js";
import { anyPosition, movesOf, RULE_FAMILIES } from "./positions.js";

test("each afterstate is what playing its move gives, and has an action number of its own", () => {
  const anyGame = anyPosition(fc.oneof(...Object.values(RULE_FAMILIES)));
  fc.assert(
    fc.property(anyGame, fc.boolean(), (game, spins) => {
      const cursor = new Cursor(game, { spins });
      const listed = movesOf(cursor);
      const count = listed.length;
      const cells = game.rules.width * game.rules.height;
      const arrays = {
        moves: new Int32Array(count),
        features: new Float32Array(count * FEATURES.length),
        fields: new Uint8Array(count * cells),
        lines: new Uint8Array(count),
        losses: new Uint8Array(count),
        actions: new Int32Array(count),
        mask: new Uint8Array(cursor.actionCount).fill(1),
      };
      expect([writeAfterstates(cursor, arrays), cursor.depth]).toEqual([count, 0]);
      expect([...arrays.moves]).toEqual(listed);
      const legal = [...arrays.mask.keys()].filter((action) => arrays.mask[action] === 1);
      expect([...arrays.actions.toSorted()]).toEqual(legal);

      // Where a lock tops out, the cursor clears no line, so the features are left as they are.
      const features = arrays.features.slice();
      const fields = new Uint8Array(count * cells);
      const results = listed.map((move, index) => {
        cursor.play(move);
        if (cursor.topOut() !== "lock") cursor.writeFeatures(features, index * FEATURES.length);
        cursor.writeField(fields, index * cells);
        const result = [cursor.outcome().lines, Number(cursor.topOut() !== null)];
        cursor.undo();
        return result;
      });
      expect([arrays.features.join(), arrays.fields.join("")]).toEqual([
        features.join(),
        fields.join(""),
      ]);
      expect(listed.map((_, index) => [arrays.lines[index], arrays.losses[index]])).toEqual(
        results,
      );
    }),
    { numRuns: 60 },
  );
});

test.each([
  [{ features: new Float32Array(80) }, "features.length: expected at least 81, got 80"],
  [{ mask: new Uint8Array(9) }, "mask.length: expected at least 1600, got 9"],
  [{ moves: [] }, "moves: expected an Int32Array"],
  [{ field: [] }, 'arrays: unknown key "field"'],
])("bad arrays %# are refused", (arrays, message) => {
  const cursor = new Cursor(new Game({ rules: "classic", pieces: "O" }));
  expect(
    refusal(() => writeAfterstates(cursor, { moves: new Int32Array(9), ...arrays })),
  ).toContain(message);
});
