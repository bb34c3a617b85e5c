// Writes the documentation site to site/. typedoc empties that folder, so the playground follows it.
import { ensureBuilt } from "./lib/ensure-built.js";
import { run } from "./lib/run.js";
import { playground } from "./lib/workspace.js";

ensureBuilt();
process.exitCode = run("typedoc", []) && run("vite", ["build", playground]) ? 0 : 1;
