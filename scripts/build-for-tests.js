// Some tests start workers and commands from dist/. turbo builds them before it runs `test`, but
// `pnpm --filter <package> test` goes around turbo.
import { pnpm } from "./lib/set-up.js";

export function setup() {
  const { npm_lifecycle_event: script, npm_package_name: name, TURBO_HASH } = process.env;
  if (script?.startsWith("test") && TURBO_HASH === undefined) {
    pnpm(["turbo", "run", "build", `--filter=${name}`, "--output-logs=errors-only"]);
  }
}
