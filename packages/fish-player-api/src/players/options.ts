import { FishError } from "@x/fish-tree";

/** Refuses options that are not an object, or that hold a name outside `known`. */
export function checkOptionNames(options: unknown, ...known: string[]): void {
  const expected = `options: expected { ${known.join(", ")} }`;
  if (typeof options !== "object" || options === null) {
    throw new FishError("invalid-option", expected);
  }
  const unknown = Object.keys(options).find((name) => !known.includes(name));
  if (unknown !== undefined) {
    throw new FishError("invalid-option", `${expected}, got ${JSON.stringify(unknown)}`);
  }
}
