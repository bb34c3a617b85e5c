// Builds the one-package bundle when npm installs this repository from git.
import { bundleEntries } from "./lib/git-bundle.js";

// Under pnpm this is a checkout's own install, where turbo builds each package instead.
if (!process.env.npm_config_user_agent?.startsWith("pnpm")) {
  const { build } = await import("tsup");
  const { buildOptions } = await import("./lib/build-options.js");
  const { modules, programs } = bundleEntries();
  await build({ ...buildOptions(modules, programs), config: false, silent: true });
}
