// The root manifest must offer every export, bin and run-time dependency of the packages.
import { join } from "node:path";
import { expectFile } from "../lib/generated-file.js";
import { withBundleFields } from "../lib/git-bundle.js";
import { readManifest, root } from "../lib/workspace.js";

const manifest = withBundleFields(readManifest(root));
expectFile(join(root, "package.json"), `${JSON.stringify(manifest, null, 2)}\n`);
