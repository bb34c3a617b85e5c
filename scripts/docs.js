// Writes the documentation site to site/.
import { ensureBuilt } from "./lib/ensure-built.js";
import { run } from "./lib/run.js";

ensureBuilt();
process.exitCode = run("typedoc", []) ? 0 : 1;
