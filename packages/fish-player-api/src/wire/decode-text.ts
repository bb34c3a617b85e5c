import { getBOMEncoding } from "@exodus/bytes/encoding-lite.js";

/** Text or bytes in pieces of any size, such as a Node or web stream, or an array. */
export type Chunks = AsyncIterable<Uint8Array | string> | Iterable<Uint8Array | string>;

/** Decodes UTF-8, or what a byte order mark names. It yields `null` for bytes that are neither. */
export async function* decodeText(chunks: Chunks): AsyncGenerator<string | null> {
  let decoder: InstanceType<typeof TextDecoder> | undefined;
  const decode = (bytes: Uint8Array, stream: boolean) => {
    decoder ??= new TextDecoder(getBOMEncoding(bytes) ?? "utf-8", { fatal: true });
    try {
      return decoder.decode(bytes, { stream });
    } catch {
      return null;
    }
  };
  let held: number[] = [];
  for await (const chunk of chunks) {
    if (typeof chunk === "string") {
      yield chunk;
      continue;
    }
    const bytes = held.length > 0 ? Uint8Array.from([...held, ...chunk]) : chunk;
    // A first byte that comes alone may be half of a mark.
    const isTooShort = !decoder && bytes.length < 2 && bytes.every((byte) => byte > 0x7f);
    held = isTooShort ? [...bytes] : [];
    if (!isTooShort) yield decode(bytes, true);
  }
  yield decode(Uint8Array.from(held), false);
}
