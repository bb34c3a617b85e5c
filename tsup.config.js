// Builds the package in the current folder. In the root, that is the bundle for installs from git.
import { defineConfig } from "tsup";
import { bundleEntries } from "./scripts/lib/git-bundle.js";
import { restoreConst } from "./scripts/lib/restore-const.js";
import { describePackage, readManifest } from "./scripts/lib/workspace.js";

const isRoot = readManifest(".").private;
const { modules, programs } = isRoot ? bundleEntries() : describePackage(process.cwd());

export default defineConfig(({ watch }) => ({
  entry: { ...modules, ...programs },
  // `typecheck` does the checking.
  dts: Object.keys(modules).length > 0 && { entry: modules, compilerOptions: { noCheck: true } },
  format: "esm",
  target: "es2022",
  removeNodeProtocol: false,
  splitting: true,
  sourcemap: true,
  // The packages above read this one's dist/ while it is watched.
  clean: !watch,
  plugins: [restoreConst],
}));
