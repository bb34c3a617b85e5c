import { fileURLToPath } from "node:url";
import { format, resolveConfig } from "prettier";
import {
  type AttackWeights,
  startOf,
  TABLE_SIZES,
  type TableName,
} from "../src/bot/attack/tables.js";

function pack(weights: Float32Array) {
  const tables = Object.entries(TABLE_SIZES).map(([name, size]) => {
    const start = startOf(name as TableName);
    return [
      name,
      Array.from(weights.subarray(start, start + size), (it) => Math.round(100 * it)),
    ] as const;
  });
  return Object.fromEntries(tables.filter(([, table]) => table.some((weight) => weight !== 0)));
}

/** The source of `tuned-weights.ts`. */
export async function weightsSource({ calm, tense }: AttackWeights, file: URL): Promise<string> {
  const source = `// Written by tuner/attack.ts, from self-play. tables.ts says what each entry stands for.
import type { PackedWeights } from "./tables.js";

export const TUNED_WEIGHTS: PackedWeights = ${JSON.stringify({ calm: pack(calm), tense: pack(tense) })};
`;
  return format(source, { ...(await resolveConfig(file)), filepath: fileURLToPath(file) });
}
