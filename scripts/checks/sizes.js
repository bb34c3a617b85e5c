// Prints what each main entry adds to a user's bundle, and holds the size budgets.
import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { gzipSync } from "node:zlib";
import { build } from "esbuild";
import { packages, root } from "../lib/workspace.js";

const SCORE_GZIP_BYTES = 3000;
const EXAMPLES_LINES = 1900;
const NODE_ONLY = ["tetris-arena", "tetris-terminal", "fish-arena"];

async function measure(names, specifier, platform) {
  const { outputFiles } = await build({
    stdin: {
      contents: `export ${names} from "${specifier}";`,
      resolveDir: join(root, "packages", "examples"),
    },
    // The root tsconfig would lead to the source instead of the built package.
    tsconfigRaw: "{}",
    bundle: true,
    minify: true,
    format: "esm",
    platform,
    packages: "bundle",
    external: platform === "node" ? ["jiti", "bullmq", "ioredis"] : [],
    write: false,
    // esbuild says this only of code outside node_modules, so users never see it.
    logOverride: { "ignored-bare-import": "silent" },
  });
  const [{ contents }] = outputFiles;
  return { minified: contents.length, gzipped: gzipSync(contents, { level: 9 }).length };
}

function requireUnder(what, value, budget) {
  console.log(`${what}: ${value}, of a budget of ${budget}`);
  if (value >= budget) process.exitCode = 1;
}

const sizes = {};
for (const { name, manifest } of packages().filter(({ manifest }) => manifest.exports)) {
  const platform = NODE_ONLY.includes(name) ? "node" : "browser";
  sizes[manifest.name] = await measure("*", manifest.name, platform);
}
const score = await measure("{ score }", "@x/bowling", "browser");
console.table({ ...sizes, "score from @x/bowling": score });
requireUnder("Gzipped bytes for score from @x/bowling", score.gzipped, SCORE_GZIP_BYTES);

const source = join(root, "packages", "examples", "src");
const lines = readdirSync(source, { recursive: true })
  .filter((file) => file.endsWith(".ts"))
  .reduce((sum, file) => sum + readFileSync(join(source, file), "utf8").split("\n").length - 1, 0);
requireUnder("Lines of source in @x/examples", lines, EXAMPLES_LINES);
