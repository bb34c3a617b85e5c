import { Readable } from "node:stream";
import fc from "fast-check";
import { expect, test } from "vitest";
import { readJsonLines } from "../src/outside/json-lines.js";

async function read(bytes, chunkSize) {
  const chunks = [];
  for (let at = 0; at < bytes.length; at += chunkSize)
    chunks.push(bytes.subarray(at, at + chunkSize));
  const values = [];
  for await (const { value } of readJsonLines(Readable.from(chunks))) values.push(value);
  return values;
}

test("values come back whole, however their lines end and their bytes are cut up", async () => {
  const values = fc.array(fc.jsonValue({ maxDepth: 2, stringUnit: "grapheme" }));
  const ending = fc.constantFrom("\n", "\r\n", "\n\n \n");
  const size = fc.integer({ min: 1, max: 50 });
  await fc.assert(
    fc.asyncProperty(
      values,
      ending,
      fc.constantFrom("", "\ufeff"),
      size,
      async (list, end, mark, cut) => {
        const text = mark + list.map((value) => JSON.stringify(value)).join(end);
        expect(JSON.stringify(await read(Buffer.from(text), cut))).toBe(JSON.stringify(list));
      },
    ),
  );
});

test("any bytes give values, or an error that is safe to print", async () => {
  await fc.assert(
    fc.asyncProperty(fc.uint8Array(), async (bytes) => {
      const outcome = await read(Buffer.from(bytes), 7).catch((error) => error);
      if (!Array.isArray(outcome)) expect(outcome.message).toMatch(/^line \d+: expected [ -~]+$/);
    }),
  );
});

test("blank lines count towards the number of the line at fault", async () => {
  await expect(read(Buffer.from("{}\n\n \r\nno\n"), 3)).rejects.toThrow("line 4: expected JSON");
});
