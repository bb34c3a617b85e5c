import { type Checker, isRecord } from "../errors/check.js";

/** JSON with sorted keys, since stores such as Postgres reorder them. */
export const canonicalJson = (value: unknown): string =>
  JSON.stringify(value, (_, inner: unknown) =>
    isRecord(inner)
      ? Object.fromEntries(Object.entries(inner).sort(([a], [b]) => (a < b ? -1 : 1)))
      : inner,
  );

/** The 32-bit FNV-1a hash of a value's JSON. It catches accidents, not forgery. */
export function checksum(value: unknown): string {
  const text = canonicalJson(value);
  let hash = 0x811c9dc5;
  for (let i = 0; i < text.length; i++) hash = Math.imul(hash ^ text.charCodeAt(i), 0x01000193);
  return (hash >>> 0).toString(16).padStart(8, "0");
}

export const withChecksum = <const T extends object>(content: T) => ({
  ...content,
  checksum: checksum(content),
});

/** Call this last, since it can't say what was changed. The rest of `stored` must be checked. */
export function checkChecksum(
  format: Checker,
  stored: Record<string, unknown>,
  name: string,
): void {
  const { checksum: recorded, ...content } = stored;
  if (recorded === checksum(content)) return;
  format.fail(`${name}.checksum`, `it doesn't match the rest, so the ${name} has been changed`);
}
