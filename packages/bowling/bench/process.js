// Measures a run in a process of its own.
import { spawnSync } from "node:child_process";
import { fileURLToPath } from "node:url";

const command = fileURLToPath(new URL("../../examples/dist/bowling.js", import.meta.url));
const reportUsage = `data:text/javascript,import { writeSync } from "node:fs";
  process.on("exit", () => writeSync(3, JSON.stringify(process.resourceUsage())));`;
const papaparse = `require("papaparse").parse(fs.readFileSync(process.argv[1], "utf8"))`;

function measure(...args) {
  const start = performance.now();
  const { status, output } = spawnSync(process.execPath, ["--import", reportUsage, ...args], {
    cwd: fileURLToPath(new URL(".", import.meta.url)),
    stdio: ["ignore", "ignore", "inherit", "pipe"],
  });
  if (status !== 0) throw new Error(`${args.join(" ")} failed`);
  const { userCPUTime, systemCPUTime, maxRSS } = JSON.parse(output[3]);
  return {
    elapsed: (performance.now() - start) / 1000,
    seconds: (userCPUTime + systemCPUTime) / 1e6,
    megabytes: Math.round(maxRSS / 1024),
  };
}

export const measureCommand = (...args) => measure(command, ...args);
export const measurePapaparse = (file) => measure("-e", papaparse, file);
