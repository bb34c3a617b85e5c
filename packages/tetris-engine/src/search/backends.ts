import { type Backend, JavaScriptBackend } from "../movegen/backend.js";
import type { Tables } from "../rules/tables.js";
import { SimdBackend } from "../simd/backend.js";

const fastest = new WeakMap<Tables, Backend>();
const plain = new WeakMap<Tables, Backend>();

/** A rule set's backend: the SIMD kernel if that is wanted and can run, and otherwise JavaScript. */
export function backendFor(tables: Tables, simd: boolean): Backend {
  const cache = simd ? fastest : plain;
  let backend = cache.get(tables);
  if (!backend) {
    backend = (simd ? SimdBackend.for(tables) : null) ?? new JavaScriptBackend(tables);
    cache.set(tables, backend);
  }
  return backend;
}
