// Runs every static check, or those named as arguments, and reports all that fail.
import { join } from "node:path";
import { ensureBuilt } from "./lib/ensure-built.js";
import { pnpm, run } from "./lib/run.js";
import { packages, playground, root } from "./lib/workspace.js";

const all = (results) => results.every(Boolean);
const script = (name) => run(process.execPath, [join(root, "scripts", name)]);
const folders = packages().map(({ folder }) => folder);
const tarballs = () =>
  packages()
    .filter(({ manifest }) => manifest.exports)
    .map(({ name, manifest }) => join("tarballs", `x-${name}-${manifest.version}.tgz`));

const CHECKS = {
  eslint: () => run("eslint", [".", "--max-warnings=0"]),
  tsc: () => all([...folders, playground].map((folder) => run("tsc", ["-p", folder]))),
  prettier: () => run("prettier", ["--check", "."]),
  knip: () => run("knip", []),
  publint: () => all(folders.map((folder) => pnpm(["exec", "publint", "--strict", folder]))),
  attw: () =>
    script("pack.js") &&
    all(
      tarballs().map((tarball) =>
        run("attw", [
          tarball,
          "--profile",
          "esm-only",
          "--format",
          "ascii",
          "--no-definitely-typed",
        ]),
      ),
    ),
  docs: () => script("docs.js"),
  examples: () => script("checks/doc-examples.js"),
  api: () => script("checks/api-reports.js"),
  sizes: () => script("checks/sizes.js"),
  manifest: () => script("checks/root-manifest.js"),
  lockfile: () => script("checks/lockfile.js"),
  installs: () => script("checks/installs.js"),
};

const names = process.argv.length > 2 ? process.argv.slice(2) : Object.keys(CHECKS);
if (!names.every((name) => Object.hasOwn(CHECKS, name))) {
  console.error(`The checks are: ${Object.keys(CHECKS).join(", ")}`);
  process.exit(2);
}

ensureBuilt();
const failed = names.filter((name) => {
  console.log(`\n## ${name}\n`);
  return !CHECKS[name]();
});
console.log(failed.length > 0 ? `\nFailed: ${failed.join(", ")}` : "\nEvery check passed.");
process.exitCode = failed.length > 0 ? 1 : 0;
