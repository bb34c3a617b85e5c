// Runs packages/*/bench/*.bench.js one at a time. Arguments pick those whose path contains them.
import { join } from "node:path";
import { ensureBuilt } from "./lib/ensure-built.js";
import { run } from "./lib/run.js";
import { listFolder, packages } from "./lib/workspace.js";

const filters = process.argv.slice(2);
const all = packages().flatMap(({ name, folder }) =>
  listFolder(join(folder, "bench"))
    .filter((file) => file.endsWith(".bench.js"))
    .map((file) => ({
      title: `${name}/${file.replace(".bench.js", "")}`,
      path: join(folder, "bench", file),
    })),
);
const chosen = all.filter(
  ({ title }) => filters.length === 0 || filters.some((filter) => title.includes(filter)),
);

if (chosen.length === 0) {
  console.error(`No benchmark matches. There are: ${all.map(({ title }) => title).join(", ")}`);
  process.exit(2);
}

ensureBuilt();
for (const { title, path } of chosen) {
  console.log(`\n## ${title}\n`);
  if (!run(process.execPath, ["--expose-gc", path])) process.exitCode = 1;
}
