// Imports go one way, between files and between the folders of a package, and folders stay small.
import { existsSync, readdirSync, readFileSync } from "node:fs";
import { dirname, join, relative } from "node:path";
import toposort from "toposort";
import ts from "typescript";
import { packages, root } from "../lib/workspace.js";

const MAX_FILES = 16;

function fail(problem) {
  console.error(problem);
  process.exitCode = 1;
}

function requireOneWay(what, edges) {
  try {
    toposort(edges.filter(([from, to]) => from !== to));
  } catch (error) {
    fail(`${what} import one another. ${error.message}`);
  }
}

function importsOf(file) {
  return ts
    .preProcessFile(readFileSync(file, "utf8"))
    .importedFiles.filter(({ fileName }) => fileName.startsWith("."))
    .map(({ fileName }) => join(dirname(file), fileName.replace(/(\.js)?$/, ".ts")))
    .filter(existsSync);
}

for (const source of [
  ...packages().map(({ folder }) => folder),
  join(root, "docs", "playground"),
]) {
  const src = relative(".", join(source, "src"));
  const files = readdirSync(src, { recursive: true })
    .filter((file) => file.endsWith(".ts"))
    .map((file) => join(src, file));
  const imports = files.flatMap((file) => importsOf(file).map((target) => [file, target]));
  // The entry point stands above the folders, and the other loose files count as one of them.
  const entries = ["index.ts", "main.ts"].map((name) => join(src, name));
  const folderOf = (file) => (entries.includes(file) ? file : dirname(file));

  requireOneWay("Files", imports);
  requireOneWay(
    "Folders",
    imports.map((pair) => pair.map(folderOf)),
  );
  for (const folder of new Set(files.map(dirname))) {
    const { length } = files.filter((file) => dirname(file) === folder);
    if (length > MAX_FILES) fail(`${folder} has ${length} source files, over ${MAX_FILES}.`);
  }
}
