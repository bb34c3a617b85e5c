// Compiles the kernel into a module of the package, which then loads it without a fetch.
// With --check, it fails if that module is stale, and writes nothing.
import { readFile, writeFile } from "node:fs/promises";
import { fileURLToPath } from "node:url";
import asc from "assemblyscript/asc";
import binaryen from "assemblyscript/binaryen";

const MODULE = new URL("../src/simd/bytes.ts", import.meta.url);
const FLAGS =
  "-O3 --disableWarning 112 --enable simd --runtime stub --noAssert --use abort= --outFile kernel.wasm";

let binary;
const baseDir = fileURLToPath(new URL(".", import.meta.url));
const { error } = await asc.main(["index.ts", "--baseDir", baseDir, ...FLAGS.split(" ")], {
  stderr: process.stderr,
  writeFile: (_, contents) => void (binary = contents),
});
if (error) process.exit(1);

// A call costs more than most of the functions do, and asc has no flag to inline more of them.
const module = binaryen.readBinary(binary);
module.setFeatures(
  binaryen.Features.SIMD128 |
    binaryen.Features.BulkMemory |
    binaryen.Features.BulkMemoryOpt |
    binaryen.Features.MutableGlobals |
    binaryen.Features.SignExt,
);
binaryen.setFlexibleInlineMaxSize(400);
binaryen.setOneCallerInlineMaxSize(400);
binaryen.setAlwaysInlineMaxSize(400);
module.optimize();

const source = `// Generated from kernel/*.ts by \`pnpm kernel\`. Don't edit it.
export const KERNEL_BASE64 =
  "${Buffer.from(module.emitBinary()).toString("base64")}";
`;
if (!process.argv.includes("--check")) {
  await writeFile(MODULE, source);
} else if ((await readFile(MODULE, "utf8")).replaceAll("\r\n", "\n") !== source) {
  console.error("src/simd/bytes.ts is stale: run `pnpm kernel` in packages/tetris-engine");
  process.exit(1);
}
