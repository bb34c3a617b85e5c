import { readManifest, root } from "./scripts/lib/workspace.js";

// The root manifest repeats the packages' dependencies for installs from git. knip checks the originals.
const { dependencies, devDependencies, peerDependencies } = readManifest(root);
const types = Object.keys(devDependencies).filter((name) => /^@types\/(?!node$)/.test(name));
/** The scripts run these by name. */
const tools = ["@arethetypeswrong/cli", "publint", "turbo"];

export default {
  ignoreBinaries: ["java", "redis-cli"],
  workspaces: {
    ".": {
      entry: ["scripts/*.js", "scripts/checks/*.js", "docs/site/search/dialog.js"],
      ignoreDependencies: [
        ...tools,
        ...Object.keys({ ...dependencies, ...peerDependencies }),
        ...types,
      ],
    },
    "docs/playground": {
      entry: ["src/main.ts", "src/snippets/*.ts", "test/*.test.ts"],
    },
    "packages/*": {
      entry: [
        "src/index.ts",
        "src/*/index.ts",
        "src/{bin,workers}/*.ts",
        "bench/*.bench.js",
        "test/**/*.test.ts",
        "{kernel/*.ts,train/train.js,tuner/attack.ts,tuner/survival.js}",
      ],
    },
  },
};
