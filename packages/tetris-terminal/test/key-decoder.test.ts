import fc from "fast-check";
import { describe, expect, it } from "vitest";
import { KeyDecoder } from "../src/terminal/key-decoder.js";

const decode = (...chunks) => {
  const decoder = new KeyDecoder();
  return [...chunks.flatMap((chunk) => decoder.decode(chunk)), ...decoder.flush()];
};
const named = (text) => decode(text).map(({ type, key }) => (key ? `${type} ${key}` : type));

describe("the key decoder", () => {
  it.each([
    ["\x1b[D\x1bOD\x1b[1;2D", ["press left", "press left", "press left"]],
    ["\r\n\n", ["press enter", "press enter"]],
    ["\x7f\b \t", ["press backspace", "press backspace", "press space", "press tab"]],
    ["\x03\x1a", ["press ctrl-c", "press ctrl-z"]],
    ["\x1b", ["press escape"]],
    ["\x1b\x1b[A", ["press escape", "press up"]],
    ["\x1b[?0u\x1b[?62;22c", ["kitty"]],
    ["\x1b[I\x1b[O", ["blur"]],
    ["\x1b[1;1:1D\x1b[1;1:2D\x1b[1;1:3D", ["press left", "repeat left", "release left"]],
    ["\x1b[99;5u\x1b[99;5:3u", ["press ctrl-c", "release c"]],
    ["\x1b[99;133u", ["press ctrl-c"]], // with Num Lock on
    ["\x1b[1089::99;5u\x1b[1103::122;5u", ["press ctrl-c", "press ctrl-z"]], // on a Russian layout
    ["\x1b[57414u\x1b[57417;1:3u", ["press enter", "release left"]],
  ])("reads %j", (text, expected) => {
    expect(named(text)).toEqual(expected);
  });

  it.each([
    ["F5 and Delete", "\x1b[15~\x1b[3~"],
    ["F1, also as the Linux console sends it", "\x1bOP\x1b[[A"],
    ["Alt and Q", "\x1bq"],
    ["Shift alone", "\x1b[57441;2u"],
    ["a code beyond Unicode", "\x1b[99999999u"],
    ["a sequence without end", `\x1b[${"1;".repeat(5000)}D`],
  ])("takes no key from %s", (_, text) => {
    expect(named(`${text}z`)).toEqual(["press z"]);
  });

  it("gives the character typed, in its own case", () => {
    const typed = decode("aZé\x1b[122;2u\x1b[122;65u\x1b[49u\x1b[49;2u").map(({ text }) => text);
    expect(typed).toEqual(["a", "Z", "é", "Z", "Z", "1", ""]);
  });

  it("gives the digits that AZERTY types with Shift", () => {
    expect(decode("\x1b[38:49:49;2u\x1b[233:50:50;2u").map(({ text }) => text)).toEqual(["1", "2"]);
  });

  it("gives the Latin key in the place of a Russian or Greek one, but not of an AZERTY one", () => {
    expect(decode("\x1b[1081::113u\x1b[59::113u\x1b[97::113u")).toEqual([
      { type: "press", key: "й", text: "й", latinKey: "q" },
      { type: "press", key: ";", text: ";", latinKey: "q" },
      { type: "press", key: "a", text: "a" },
    ]);
  });

  const fragment = fc.oneof(
    fc.constantFrom(..."\x1b\x1b\x1b[[[O;:?uuADc\r\n0123"),
    fc.constantFrom("\x1b[1;1:3D", "\x1b[99;5u", `\x1b[${"1".repeat(63)}`),
    fc.string({ unit: "binary", maxLength: 3 }),
  );

  it("gives the same keys wherever the input is cut", () => {
    fc.assert(
      fc.property(fc.array(fragment, { size: "medium" }), (fragments) => {
        const text = fragments.join("");
        expect(decode(...text)).toEqual(decode(text));
        expect(decode(...fragments)).toEqual(decode(text));
      }),
    );
  });

  it("lets Ctrl-C through after anything, and never gives a control character as text", () => {
    fc.assert(
      fc.property(fc.array(fragment, { size: "medium" }), (fragments) => {
        const inputs = decode(...fragments, "\x03");
        expect(inputs.at(-1).key).toBe("ctrl-c");
        expect(inputs.map(({ text = "" }) => text).join("")).not.toMatch(/\p{Cc}/u);
      }),
    );
  });

  it("reads any run of kitty events as exactly those events", () => {
    const types = ["press", "repeat", "release"];
    const codes = { left: ["1", "D"], up: ["1", "A"], space: ["32", "u"], z: ["122", "u"] };
    const event = fc.record({
      type: fc.constantFrom(...types),
      key: fc.constantFrom(...Object.keys(codes)),
      locks: fc.constantFrom(0, 1, 64, 128),
    });
    fc.assert(
      fc.property(fc.array(event), (events) => {
        const text = events.map(
          ({ type, key, locks }) =>
            `\x1b[${codes[key][0]};${locks + 1}:${types.indexOf(type) + 1}${codes[key][1]}`,
        );
        expect(named(text.join(""))).toEqual(events.map(({ type, key }) => `${type} ${key}`));
      }),
    );
  });
});
