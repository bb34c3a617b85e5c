/** Text or bytes in pieces of any size, such as a Node or web stream, or an array. */
export type Chunks = AsyncIterable<Uint8Array | string> | Iterable<Uint8Array | string>;

/** JSON starts with an ASCII character, so a zero byte shows UTF-16 even without a byte order mark. */
function encodingOf(first: number | undefined, second: number | undefined): string {
  if ((first === 0xfe && second === 0xff) || (first === 0 && second !== 0)) return "utf-16be";
  if ((first === 0xff && second === 0xfe) || (first !== 0 && second === 0)) return "utf-16le";
  return "utf-8";
}

/** Returns a function that decodes the next bytes, or without any, what is left over. */
function decoderFor(encoding: string) {
  const strict = new TextDecoder(encoding, { fatal: true });
  // Only a lenient decoder gives the text before a fault.
  const lenient = new TextDecoder(encoding);
  return (bytes?: Uint8Array): (string | null)[] => {
    const options = { stream: bytes !== undefined };
    const text = lenient.decode(bytes, options);
    try {
      return [strict.decode(bytes, options)];
    } catch {
      return [text.slice(0, text.indexOf("\ufffd")), null];
    }
  };
}

/** Decodes JSON text in UTF-8 or UTF-16, and yields `null` at bytes that are neither. */
export async function* decodeText(chunks: Chunks): AsyncGenerator<string | null> {
  let decode: ReturnType<typeof decoderFor> | undefined;
  const held: number[] = [];
  for await (const chunk of chunks) {
    if (typeof chunk === "string") {
      yield chunk;
    } else if (!decode && held.length + chunk.length < 2) {
      held.push(...chunk);
    } else {
      decode ??= decoderFor(encodingOf(held[0] ?? chunk[0], chunk[1 - held.length]));
      if (held.length > 0) yield* decode(Uint8Array.from(held.splice(0)));
      yield* decode(chunk);
    }
  }
  decode ??= decoderFor("utf-8");
  yield* [...decode(Uint8Array.from(held)), ...decode()];
}
