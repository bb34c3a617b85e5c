// Shared by every package, each of which runs it from its own folder.
import { fileURLToPath } from "node:url";
import { defineConfig } from "vitest/config";

const inRoot = (path) => fileURLToPath(new URL(path, import.meta.url));
const SYSTEM = "**/test/**/*.system.test.ts";

// The time-outs only catch hangs. Speed is the benchmarks' job.
const unit = {
  include: ["**/test/**/*.test.ts"],
  exclude: ["**/node_modules/**", SYSTEM],
  setupFiles: [inRoot("scripts/seed-properties.js")],
  testTimeout: 120_000,
  hookTimeout: 120_000,
};
const system = {
  include: [SYSTEM],
  fileParallelism: false,
  testTimeout: 300_000,
  hookTimeout: 600_000,
};

export default defineConfig(({ mode }) => ({
  resolve: {
    // Tests read the other packages' source, so that watch mode sees a change there.
    alias: [{ find: /^@x\/([^/]+)(.*)$/, replacement: inRoot("packages/$1/src$2/index.ts") }],
  },
  test: {
    ...(mode === "system" ? system : unit),
    globalSetup: [inRoot("scripts/build-for-tests.js")],
  },
}));
