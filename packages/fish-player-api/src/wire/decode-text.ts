/** Text or bytes in pieces of any size, such as a Node or web stream, or an array. */
export type Chunks = AsyncIterable<Uint8Array | string> | Iterable<Uint8Array | string>;

/** JSON starts with an ASCII character, so a zero byte shows UTF-16 even without a byte order mark. */
function encodingOf(first: number | undefined, second: number | undefined): string {
  if ((first === 0xfe && second === 0xff) || (first === 0 && second !== 0)) return "utf-16be";
  if ((first === 0xff && second === 0xfe) || (first !== 0 && second === 0)) return "utf-16le";
  return "utf-8";
}

/** Decodes JSON text in UTF-8 or UTF-16. Bytes that are neither become U+FFFD. */
export async function* decodeText(chunks: Chunks): AsyncGenerator<string> {
  let decoder: InstanceType<typeof TextDecoder> | undefined;
  const held: number[] = [];
  for await (const chunk of chunks) {
    if (typeof chunk === "string") {
      yield chunk;
    } else if (decoder) {
      yield decoder.decode(chunk, { stream: true });
    } else if (held.length + chunk.length < 2) {
      held.push(...chunk);
    } else {
      const [first, second] = [...held, ...chunk.subarray(0, 2)];
      decoder = new TextDecoder(encodingOf(first, second));
      const head = decoder.decode(Uint8Array.from(held), { stream: true });
      yield head + decoder.decode(chunk, { stream: true });
    }
  }
  yield decoder ? decoder.decode() : new TextDecoder().decode(Uint8Array.from(held));
}
