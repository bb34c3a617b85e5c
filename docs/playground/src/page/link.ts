// A position travels in the address's fragment, which a browser never sends, as deflated JSON.
import { fromBase64url, toBase64url } from "@exodus/bytes/base64.js";
import { deflateSync, inflateSync, strFromU8, strToU8 } from "fflate";

/** Deflate grows a thousandfold at most, so the first limit also bounds the work of refusing. */
const MAX_CHARACTERS = 16_000;
const MAX_BYTES = 200_000;

export function pack(json: string): string {
  const bytes = strToU8(json);
  const packed = toBase64url(deflateSync(bytes));
  if (bytes.length <= MAX_BYTES && packed.length <= MAX_CHARACTERS) return packed;
  throw new Error("it is too large for a link");
}

export function unpack(packed: string): string {
  if (packed.length > MAX_CHARACTERS) throw new Error("it is over the limit of 16,000 characters");
  let bytes;
  try {
    bytes = inflateSync(fromBase64url(packed));
  } catch {
    throw new Error("it is damaged, or was cut short");
  }
  if (bytes.length > MAX_BYTES) throw new Error("its position is over the limit of 200 kB");
  return strFromU8(bytes);
}
