// `npm install git+<url>` installs the repository's root, so the root is also one package that
// bundles all the others: `@x/fish-tree/search` is `@x/games/fish-tree/search` there.
import { packages } from "./workspace.js";

const sorted = (entries) => Object.fromEntries(entries.sort(([a], [b]) => (a < b ? -1 : 1)));

const merged = (field, keep) =>
  packages().flatMap(({ manifest }) =>
    Object.entries(manifest[field] ?? {}).filter(([name]) => keep(name)),
  );

const bundledModules = () =>
  packages().flatMap(({ name, modules }) =>
    Object.entries(modules).map(([module, source]) => ({
      subpath: module === "index" ? `./${name}` : `./${name}/${module}`,
      file: `${name}-${module}`,
      source,
    })),
  );

/** The bundle's entry points. The tour reads samples from a checkout, so it stays out. */
export function bundleEntries() {
  const programs = packages().flatMap(({ programs }) => Object.entries(programs));
  return {
    modules: Object.fromEntries(bundledModules().map(({ file, source }) => [file, source])),
    programs: Object.fromEntries(programs.filter(([name]) => name !== "tour")),
  };
}

/** The root manifest, with every field that follows from the packages brought up to date. */
export function withBundleFields(manifest) {
  const isOutside = (name) => !name.startsWith("@x/");
  const all = () => true;
  const peers = merged("peerDependencies", isOutside).map(([name]) => name);
  const hasTypes = (name) => name.startsWith("@types/") || peers.includes(name);
  const exports = bundledModules().map(({ subpath, file }) => [
    subpath,
    { types: `./dist/${file}.d.ts`, default: `./dist/${file}.js` },
  ]);
  return {
    ...manifest,
    bin: sorted(merged("bin", all)),
    exports: sorted(exports),
    dependencies: sorted(merged("dependencies", isOutside)),
    peerDependencies: sorted(merged("peerDependencies", isOutside)),
    peerDependenciesMeta: sorted(merged("peerDependenciesMeta", isOutside)),
    devDependencies: sorted([
      ...Object.entries(manifest.devDependencies),
      ...merged("devDependencies", hasTypes),
    ]),
  };
}
