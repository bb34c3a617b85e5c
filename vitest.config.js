import { defineConfig } from "vitest/config";

const system = "**/test/**/*.system.test.ts";
const exclude = ["**/node_modules/**"];

// The time-outs only catch hangs. Speed is the benchmarks' job.
export default defineConfig({
  test: {
    projects: [
      {
        test: {
          name: "unit",
          include: ["**/test/**/*.test.ts"],
          exclude: [...exclude, system],
          setupFiles: ["./scripts/seed-properties.js"],
          testTimeout: 60_000,
          hookTimeout: 60_000,
        },
      },
      {
        test: {
          name: "system",
          include: [system],
          exclude,
          fileParallelism: false,
          testTimeout: 180_000,
          hookTimeout: 600_000,
        },
      },
    ],
  },
});
