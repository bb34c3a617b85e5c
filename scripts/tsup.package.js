// The build of one package, run in its folder.
import { defineConfig } from "tsup";
import { buildOptions } from "./lib/build-options.js";
import { describePackage } from "./lib/workspace.js";

const { modules, programs } = describePackage(process.cwd());

export default defineConfig(buildOptions(modules, programs));
