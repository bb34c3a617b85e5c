import { pnpm } from "./lib/run.js";

process.exitCode = pnpm(process.argv.slice(2)) ? 0 : 1;
