/**
 * Whether two pieces of plain data are equal. It is much cheaper than Node's own check, which
 * matters at sixty views a second, and the parts that two views share cost nothing.
 */
function isSame(a: unknown, b: unknown): boolean {
  if (a === b) return true;
  if (typeof a !== "object" || typeof b !== "object" || a === null || b === null) return false;
  if (Array.isArray(a) || Array.isArray(b)) {
    if (!Array.isArray(a) || !Array.isArray(b) || a.length !== b.length) return false;
    return a.every((item, index) => isSame(item, b[index]));
  }
  const [left, right] = [a as Record<string, unknown>, b as Record<string, unknown>];
  for (const key in left) if (!isSame(left[key], right[key])) return false;
  for (const key in right) if (!(key in left)) return false;
  return true;
}

/** Makes a pure function give its last result again, for as long as it is given equal data. */
export function remember<Data, Result>(make: (data: Data) => Result): (data: Data) => Result {
  let last: { data: Data; result: Result } | undefined;
  return (data) => {
    if (last === undefined || !isSame(data, last.data)) last = { data, result: make(data) };
    return last.result;
  };
}
