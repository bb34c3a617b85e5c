// Runs packages/*/bench/*.bench.js one at a time. Arguments pick those whose path contains them.
import { spawnSync } from "node:child_process";
import { join } from "node:path";
import { ensureBuilt } from "./lib/set-up.js";
import { listFolder, packages } from "./lib/workspace.js";

const filters = process.argv.length > 2 ? process.argv.slice(2) : [""];
const chosen = packages()
  .flatMap(({ name, folder }) =>
    listFolder(join(folder, "bench")).map((file) => [
      `${name}/${file}`,
      join(folder, "bench", file),
    ]),
  )
  .filter(([title]) => title.endsWith(".bench.js") && filters.some((part) => title.includes(part)));
if (chosen.length === 0) {
  console.error("No file in packages/*/bench matches.");
  process.exit(2);
}

ensureBuilt();
for (const [title, path] of chosen) {
  console.log(`\n## ${title}\n`);
  const { status } = spawnSync(process.execPath, ["--expose-gc", path], { stdio: "inherit" });
  if (status !== 0) process.exitCode = 1;
}
