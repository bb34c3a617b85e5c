// Builds the one-package bundle when npm installs this repository from git. Under pnpm this is a
// checkout's own install, where turbo builds each package instead.
if (!process.env.npm_config_user_agent?.startsWith("pnpm")) {
  const { build } = await import("tsup");
  await build({ silent: true });
}
