import fc from "fast-check";
import { describe, it } from "vitest";
import { remember } from "../src/screen/remember.js";

// Few names and values, so that near misses are common.
const { data } = fc.letrec((tie) => ({
  data: fc.oneof(
    { maxDepth: 2 },
    fc.constantFrom(0, 1, "0", "", null, false),
    fc.array(tie("data"), { maxLength: 2 }),
    fc.dictionary(fc.constantFrom("0", "a"), tie("data")),
  ),
}));

describe("a remembered function", () => {
  it("gives the very same result for a copy of its data", () => {
    const boxed = remember((value) => ({ value }));
    fc.assert(fc.property(data, (value) => boxed(value) === boxed(structuredClone(value))));
  });

  it("never gives a stale result", () => {
    const spell = (value) => JSON.stringify(value, ["0", "a"]);
    const remembered = remember(spell);
    fc.assert(
      fc.property(data, (value) => remembered(value) === spell(value)),
      { numRuns: 2000 },
    );
  });
});
