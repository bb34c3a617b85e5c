import { spawnSync } from "node:child_process";
import { readManifest, root } from "./workspace.js";

/** Runs a program to its end, in the repository's root by default. Returns whether it succeeded. */
export function run(program, args, options = {}) {
  // Windows starts npm's .cmd shims only through a shell.
  const shell = process.platform === "win32" && program !== process.execPath;
  const { status, error } = spawnSync(program, shell ? args.map((arg) => `"${arg}"`) : args, {
    cwd: root,
    stdio: "inherit",
    shell,
    ...options,
  });
  if (error) console.error(`Could not run ${program}: ${error.message}`);
  return status === 0;
}

/** Runs the pinned pnpm through npx, so that a machine needs only Node and npm. */
export function pnpm(args, options = {}) {
  const env = {
    ...process.env,
    // Under `npm -s`, pnpm would inherit the silence and fail without a word.
    npm_config_loglevel: "warn",
    TURBO_TELEMETRY_DISABLED: "1",
    TURBO_NO_UPDATE_NOTIFIER: "1",
  };
  return run("npx", ["--yes", readManifest(root).packageManager, ...args], { env, ...options });
}
