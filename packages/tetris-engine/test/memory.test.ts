// These measure the built package in a process of its own, where nothing else allocates.
import { execFileSync } from "node:child_process";
import { fileURLToPath } from "node:url";
import { expect, test } from "vitest";

const probe = fileURLToPath(new URL("memory-probe.js", import.meta.url));
const FLAGS = ["--expose-gc", "--min-semi-space-size=64", "--no-concurrent-recompilation"];
const measure = (what) => Number(execFileSync(process.execPath, [...FLAGS, probe, what]));

test.each(["acts", "ticks", "nes ticks", "writeField"])("%s allocate nothing", (what) => {
  // The smallest object takes 12 bytes.
  expect(measure(what)).toBeLessThan(0.1);
});

test("the probe does see allocation", () => {
  expect(measure("views")).toBeGreaterThan(12);
});

test("a million pieces, with listeners and views, hold memory flat", () => {
  expect(measure("growth")).toBeLessThan(1_000_000);
});
