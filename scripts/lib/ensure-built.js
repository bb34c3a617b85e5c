import { createHash } from "node:crypto";
import { existsSync, readdirSync, readFileSync, statSync, writeFileSync } from "node:fs";
import { join, resolve } from "node:path";
import { pnpm } from "./run.js";
import { packages, playground, root } from "./workspace.js";

/** Changes when any of these files, or any file below these folders, does. */
function fingerprint(paths) {
  const hash = createHash("sha256");
  const visit = (path) => {
    const stats = statSync(path, { throwIfNoEntry: false });
    if (stats?.isDirectory()) for (const name of readdirSync(path)) visit(join(path, name));
    else hash.update(`${path} ${stats?.size} ${stats?.mtimeMs}\n`);
  };
  for (const path of paths) visit(resolve(root, path));
  return hash.digest("hex");
}

/** pnpm and turbo take seconds to find that they have nothing to do, so a stamp skips them. */
function runUnlessFresh(step, paths, args) {
  const stamp = join(root, "node_modules", `.${step}-stamp`);
  if (existsSync(stamp) && readFileSync(stamp, "utf8") === fingerprint(paths)) return;
  // Stdin and stdout belong to the command that runs after set-up.
  if (!pnpm(args, { stdio: ["ignore", 2, 2] })) {
    console.error(`The ${step} failed.`);
    process.exit(1);
  }
  writeFileSync(stamp, fingerprint(paths));
}

/** Installs and builds whatever is missing or stale. */
export function ensureBuilt() {
  const inPackages = (...names) =>
    packages().flatMap(({ folder }) => names.map((name) => join(folder, name)));
  const manifests = [
    "pnpm-lock.yaml",
    "pnpm-workspace.yaml",
    join(playground, "package.json"),
    ...inPackages("package.json"),
  ];
  const sources = ["scripts", "tsconfig.base.json", ...inPackages("src", "tsconfig.json", "dist")];
  // With no terminal to ask on, pnpm would abort rather than replace a foreign node_modules.
  const install = ["install", "--frozen-lockfile", "--config.confirmModulesPurge=false"];
  runUnlessFresh("install", manifests, install);
  runUnlessFresh(
    "build",
    [...manifests, ...sources],
    ["exec", "turbo", "run", "build", "--output-logs=errors-only"],
  );
}
