// Compiles the kernel into a module of the package, which then loads it without a fetch.
// With --check, it fails if that module is stale, and writes nothing.
import { readFile, writeFile } from "node:fs/promises";
import { fileURLToPath } from "node:url";
import asc from "assemblyscript/asc";
import binaryen from "assemblyscript/binaryen";

const MODULE = new URL("../src/simd/bytes.ts", import.meta.url);
const FLAGS =
  "-O3 --disableWarning 112 --enable simd --runtime stub --noAssert --use abort= --outFile kernel.wasm";

// A call costs more than most of these functions do, and no JavaScript engine is sure to inline it.
binaryen.setAlwaysInlineMaxSize(150);

let binary;
const baseDir = fileURLToPath(new URL(".", import.meta.url));
const { error } = await asc.main(["index.ts", "--baseDir", baseDir, ...FLAGS.split(" ")], {
  stderr: process.stderr,
  writeFile: (_, contents) => void (binary = contents),
});
if (error) process.exit(1);

const source = `// Generated from kernel/*.ts by \`pnpm kernel\`. Don't edit it.
export const KERNEL_BASE64 =
  "${Buffer.from(binary).toString("base64")}";
`;
if (!process.argv.includes("--check")) {
  await writeFile(MODULE, source);
} else if ((await readFile(MODULE, "utf8")).replaceAll("\r\n", "\n") !== source) {
  console.error("src/simd/bytes.ts is stale: run `pnpm kernel` in packages/tetris-engine");
  process.exit(1);
}
