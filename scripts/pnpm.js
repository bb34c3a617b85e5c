// Installs what is missing, then runs pnpm, so that every script works with only Node and npm.
import { ensureInstalled, pnpm } from "./lib/set-up.js";

ensureInstalled();
pnpm(process.argv.slice(2));
