import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { ensureBuilt } from "./lib/set-up.js";
import { readManifest, root } from "./lib/workspace.js";

const examples = join(root, "packages", "examples");
const { bin } = readManifest(examples);
const [name, ...args] = process.argv.slice(2);

if (name !== undefined && !Object.hasOwn(bin, name)) {
  const askedForHelp = name === "--help" || name === "-h";
  const usage = `Usage: npm start -s -- <command> [arguments]\nCommands: ${Object.keys(bin).join(", ")}`;
  if (askedForHelp) console.log(usage);
  else console.error(`There is no command ${JSON.stringify(name)}.\n${usage}`);
  process.exit(askedForHelp ? 0 : 2);
}

ensureBuilt();

// npm moves to the repository's root, but file arguments are relative to where the user stands.
if (process.env.npm_lifecycle_event === "start") process.chdir(process.env.INIT_CWD ?? ".");

const program = join(examples, name === undefined ? "dist/tour.js" : bin[name]);
process.argv = [process.execPath, program, ...args];
await import(pathToFileURL(program).href);
