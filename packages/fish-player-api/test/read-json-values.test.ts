import fc from "fast-check";
import { describe, expect, it } from "vitest";
import { readJsonValues } from "../src/wire/index.js";

async function read(chunks, limits?) {
  const values = [];
  for await (const { value } of readJsonValues(chunks, limits)) values.push(value);
  return values;
}

function cut(bytes, sizes) {
  const chunks = [];
  for (let at = 0; at < bytes.length; at += chunks.at(-1).length) {
    chunks.push(bytes.subarray(at, at + sizes[chunks.length % sizes.length]));
  }
  return chunks;
}

const ENCODINGS = [
  (text) => Buffer.from(text),
  (text) => Buffer.from(`\ufeff${text}`),
  (text) => Buffer.from(`\ufeff${text}`, "utf16le"),
  (text) => Buffer.from(`\ufeff${text}`, "utf16le").swap16(),
];

describe("readJsonValues", () => {
  it("gives the same values for any layout, encoding and cuts", () =>
    fc.assert(
      fc.asyncProperty(
        fc.array(fc.jsonValue({ stringUnit: "grapheme", maxDepth: 4 }), { maxLength: 4 }),
        fc.constantFrom("", " ", "\n", "\r\n", "\r", "\ufeff"),
        fc.constantFrom(0, 2, "\t"),
        fc.constantFrom(...ENCODINGS),
        fc.array(fc.integer({ min: 1, max: 40 }), { minLength: 1 }),
        async (values, gap, indent, encode, sizes) => {
          const texts = values.map((value) => JSON.stringify(value, null, indent));
          const text = texts.map((one) => one + (/\d$/.test(one) ? " " : gap)).join("");
          expect(await read(cut(encode(text), sizes))).toEqual(texts.map((one) => JSON.parse(one)));
        },
      ),
    ));

  it("accepts one value exactly when JSON.parse does", () => {
    const pieces = [...'[]{},:"\\-+.0 1eu\n', '"a"', '"a":', "true", "nul", "\\u00e9", "[1]", "{}"];
    return fc.assert(
      fc.asyncProperty(
        fc.array(fc.constantFrom(...pieces), { maxLength: 6 }),
        fc.constantFrom(["", ""], ["[", "]"], ["{", "}"], ['{"k":', "}"], ['"', '"']),
        async (middle, [open, close]) => {
          const text = open + middle.join("") + close;
          const outcome = await read([text]).catch((error) => error);
          let parsed;
          try {
            parsed = JSON.parse(text);
          } catch {
            if (Array.isArray(outcome)) expect(outcome).not.toHaveLength(1);
            else expect(outcome.code).toBe("invalid-json");
            return;
          }
          expect(outcome).toEqual([parsed]);
        },
      ),
      { numRuns: 3000 },
    );
  });

  it.each([
    ["[1,\r\n 2,]", "line 2, column 4: expected JSON, got `]`"],
    ['{"a": 1,}', "line 1, column 9: expected a name in double quotes, got `}`"],
    ["1\n\n[1 2]", "line 3, column 4: expected a comma, got `2]`"],
    ["[01]", "line 1, column 3: expected a comma, got `1]`"],
    ["“void”", "line 1, column 1: expected JSON, got `“void”`"],
    ["7 thinking hard\n8", "line 1, column 3: expected JSON, got `thinking hard`"],
    ['"vo\nid"', 'line 1, column 1: expected a string that ends on its line, got `"vo`'],
    ["\n [[1,\n2", "line 3, column 2: the text ends inside the value from line 2, column 2"],
  ])("names the place of the fault in %j", async (text, message) => {
    await expect(read([text])).rejects.toMatchObject({ code: "invalid-json", message });
    await expect(read([...text])).rejects.toThrow(message.split(":")[0]);
  });

  it("refuses a legacy encoding rather than misread it", async () => {
    await expect(read([Buffer.from('"José"', "latin1")])).rejects.toThrow(
      "line 1, column 1: what follows is not UTF-8",
    );
  });

  it("yields the values before a fault, with their places", async () => {
    const values = readJsonValues(["[]\n  7 ?"]);
    expect((await values.next()).value).toEqual({ value: [], line: 1, column: 1 });
    expect((await values.next()).value).toEqual({ value: 7, line: 2, column: 3 });
    await expect(values.next()).rejects.toThrow("line 2, column 5");
  });

  it("keeps every character of a string", async () => {
    const text = "\ufeffa\ufffd\ufeff";
    expect(await read([Buffer.from(`1"${text}""\\ufeff"`)])).toEqual([1, text, "\ufeff"]);
  });

  it("reads a lone byte", async () => {
    expect(await read([Buffer.from("7")])).toEqual([7]);
  });

  it.each(["[", " ", "1", "[1,"])("stops reading an endless run of %j", async (piece) => {
    function* endless() {
      while (true) yield piece.repeat(100);
    }
    await expect(read(endless(), { maxLength: 5000 })).rejects.toMatchObject({
      code: "limit-exceeded",
    });
  });

  it("reads no further into an endless string than its limit", async () => {
    let pieces = 0;
    function* endless() {
      for (yield '"'; ; pieces++) yield "a".repeat(2 ** 16);
    }
    await expect(read(endless())).rejects.toThrow("over the limit of 33554432 characters");
    expect(pieces).toBeLessThanOrEqual(2 ** 9);
  });

  it("applies its limits to each value, exactly", async () => {
    expect(await read(["[[1]][[2]]"], { maxLength: 5, maxDepth: 2 })).toEqual([[[1]], [[2]]]);
    await expect(read(["[[1]]"], { maxLength: 4 })).rejects.toThrow("limit of 4 characters");
    await expect(read(["[[1]]"], { maxDepth: 1 })).rejects.toThrow("limit of 1 levels");
    await expect(read([], { maxDepth: NaN })).rejects.toMatchObject({ code: "invalid-option" });
  });
});
