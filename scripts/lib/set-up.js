import { spawnSync } from "node:child_process";
import { createHash } from "node:crypto";
import { existsSync, readdirSync, readFileSync, statSync, writeFileSync } from "node:fs";
import { join, resolve } from "node:path";
import { packages, readManifest, root } from "./workspace.js";

/** The pnpm that started this script, or else the pinned one through npm. Neither needs a shell. */
function pnpmCommand() {
  const { npm_execpath: launcher = "npm", npm_config_user_agent: agent = "" } = process.env;
  const manager = /\.[cm]?js$/.test(launcher) ? [process.execPath, launcher] : [launcher];
  if (agent.startsWith("pnpm")) return manager;
  return [...manager, "exec", "--yes", "--", readManifest(root).packageManager];
}

/** Runs pnpm in the repository's root, and exits if it fails. */
export function pnpm(args, stdio = "inherit") {
  const [program, ...prefix] = pnpmCommand();
  // Under `npm -s`, pnpm would inherit the silence and fail without a word.
  const env = { ...process.env, npm_config_loglevel: "warn", TURBO_TELEMETRY_DISABLED: "1" };
  const { status, error } = spawnSync(program, [...prefix, ...args], { cwd: root, stdio, env });
  if (error) throw error;
  if (status !== 0) process.exit(status ?? 1);
}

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
  pnpm(args, ["ignore", 2, 2]);
  writeFileSync(stamp, fingerprint(paths));
}

const inPackages = (...names) =>
  packages().flatMap(({ folder }) => names.map((name) => join(folder, name)));
const manifests = ["pnpm-lock.yaml", "package.json", ...inPackages("package.json")];

export function ensureInstalled() {
  // With no terminal to ask on, pnpm would abort rather than replace a foreign node_modules.
  runUnlessFresh("install", manifests, ["install", "--config.confirmModulesPurge=false"]);
}

export function ensureBuilt() {
  ensureInstalled();
  const sources = [...manifests, "tsup.config.js", ...inPackages("src", "dist")];
  runUnlessFresh("build", sources, ["turbo", "run", "build", "--output-logs=errors-only"]);
}
