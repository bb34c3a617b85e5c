import { TetrisError } from "@x/tetris-engine";
import fc from "fast-check";
import { describe, expect, it } from "vitest";
import { parseJson } from "../src/storage/json-file.js";

const ENCODINGS = {
  "UTF-8": (text) => Buffer.from(text),
  "UTF-8 with a BOM": (text) => Buffer.from(`\ufeff${text}`),
  "UTF-16": (text) => Buffer.from(`\ufeff${text}`, "utf16le"),
  "big-endian UTF-16": (text) => Buffer.from(`\ufeff${text}`, "utf16le").swap16(),
  "CRLF and a last Ctrl-Z": (text) => Buffer.from(`${text.replaceAll("\n", "\r\n")}\x1a`),
};

describe("reading JSON", () => {
  it.each(Object.entries(ENCODINGS))("gives any document back from %s", (_, encode) => {
    fc.assert(
      fc.property(fc.array(fc.jsonValue({ stringUnit: "grapheme", maxDepth: 2 })), (value) => {
        const text = JSON.stringify(value, null, 2);
        expect(parseJson(encode(text))).toEqual(JSON.parse(text));
      }),
    );
  });

  it("refuses a byte that isn't UTF-8 with its line, unless it is only in a comment", () => {
    for (const text of ['[\n"Zoë"]', '{\n"Zoë": 1 }']) {
      expect(() => parseJson(Buffer.from(text, "latin1"))).toThrow(/^line 2: not UTF-8/);
    }
    expect(parseJson(Buffer.from('// Zoë\n["Zoe"]', "latin1"))).toEqual(["Zoe"]);
    expect(parseJson(Buffer.from('["Zo\ufffd"]'))).toEqual(["Zo\ufffd"]);
  });

  it("refuses every cut-off document with its line and column", () => {
    const text = JSON.stringify([{ name: "AAA", score: 1200 }], null, 2);
    for (let end = 1; end < text.length; end++) {
      expect(() => parseJson(Buffer.from(text.slice(0, end)))).toThrow(
        /^line \d, column \d+: not JSON/,
      );
    }
  });

  it("throws only its own error, for any bytes and any depth", () => {
    const nested = fc.constant(Buffer.from("[".repeat(50_000)));
    fc.assert(
      fc.property(fc.oneof({ arbitrary: fc.uint8Array(), weight: 30 }, nested), (bytes) => {
        try {
          parseJson(Buffer.from(bytes));
        } catch (error) {
          expect(error).toBeInstanceOf(TetrisError);
        }
      }),
    );
  });
});
