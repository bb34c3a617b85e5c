import { restoreConst } from "./restore-const.js";

/** tsup options for importable `modules`, which get declarations, and runnable `programs`. */
export function buildOptions(modules, programs) {
  return {
    entry: { ...modules, ...programs },
    dts: Object.keys(modules).length > 0 && { entry: modules },
    format: "esm",
    target: "es2022",
    removeNodeProtocol: false,
    splitting: true,
    sourcemap: true,
    clean: true,
    plugins: [restoreConst],
  };
}
