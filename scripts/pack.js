// Writes a tarball of each package to tarballs/. Only pnpm replaces `workspace:` with a version.
import { rmSync } from "node:fs";
import { join } from "node:path";
import { ensureBuilt } from "./lib/ensure-built.js";
import { pnpm } from "./lib/run.js";
import { listFolder, root } from "./lib/workspace.js";

const tarballs = join(root, "tarballs");

ensureBuilt();
rmSync(tarballs, { recursive: true, force: true });
const pack = ["--filter", "./packages/*", "pack", "--pack-destination", tarballs];
if (!pnpm(pack, { stdio: ["ignore", "ignore", "inherit"] })) process.exit(1);
for (const file of listFolder(tarballs)) console.log(join("tarballs", file));
