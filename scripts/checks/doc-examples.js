// Compiles and runs the docs' examples against the built packages. Arguments pick pages by path.
import { spawnSync } from "node:child_process";
import { mkdirSync, mkdtempSync, realpathSync, rmSync, symlinkSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { dirname, join, resolve } from "node:path";
import ts from "typescript";
import { examplePages } from "../lib/doc-examples.js";
import { packages, root } from "../lib/workspace.js";

const project = realpathSync(mkdtempSync(join(tmpdir(), "doc-examples-")));

function fail({ place }, problem) {
  console.error(`${place}: ${problem}\n`);
  process.exitCode = 1;
}

function create(path, write) {
  mkdirSync(dirname(path), { recursive: true });
  write(path);
}

function linkPackages() {
  const link = (name, folder) =>
    create(join(project, "node_modules", name), (path) => symlinkSync(folder, path, "junction"));
  for (const { manifest, folder } of packages()) link(manifest.name, folder);
  for (const name of ["@types/node", "vitest"]) link(name, join(root, "node_modules", name));
  writeFileSync(join(project, "package.json"), '{ "type": "module" }');
}

/** Reports type errors, and writes a `.js` file beside each `.ts` one. */
function compile(blocks, options) {
  const program = ts.createProgram(
    blocks.map(({ path }) => path),
    {
      target: ts.ScriptTarget.ES2023,
      module: ts.ModuleKind.NodeNext,
      strict: true,
      skipLibCheck: true,
      rewriteRelativeImportExtensions: true,
      typeRoots: [join(project, "node_modules", "@types")],
      ...options,
    },
  );
  for (const { file, start, messageText } of ts.getPreEmitDiagnostics(program)) {
    const block = blocks.find(({ path }) => file && path === resolve(file.fileName));
    const line = file ? file.getLineAndCharacterOfPosition(start).line + 1 : 0;
    const message = ts.flattenDiagnosticMessageText(messageText, "\n");
    fail(block ?? { place: file?.fileName }, `line ${line} of the example: ${message}`);
  }
  program.emit();
}

function runExample(block) {
  const { status, stdout, stderr } = spawnSync(
    process.execPath,
    [block.path.replace(/\.ts$/, ".js")],
    {
      cwd: block.folder,
      encoding: "utf8",
      timeout: 120_000,
      env: { ...process.env, NO_COLOR: "1", FORCE_COLOR: undefined },
    },
  );
  if (status !== 0) return fail(block, `ended with status ${status}\n${stderr}`);
  const tidy = (text) => text.replace(/ +$/gm, "").trimEnd();
  if (block.output !== undefined && tidy(stdout) !== tidy(block.output)) {
    return fail(block, `printed something other than its output block:\n${stdout}`);
  }
  const printed = stdout.split("\n").map((line) => line.trim());
  let from = 0;
  for (const line of block.printedLines) {
    from = printed.indexOf(line, from) + 1;
    if (from === 0) return fail(block, `did not print "${line}", but:\n${stdout}`);
  }
}

try {
  const filters = process.argv.slice(2);
  const blocks = examplePages()
    .filter(([{ place }]) => filters.length === 0 || filters.some((text) => place.includes(text)))
    .flatMap((page, index) => {
      const folder = join(project, `page-${index}`);
      return page.map((block) => ({ ...block, folder, path: join(folder, block.file) }));
    });
  linkPackages();
  for (const block of blocks) {
    create(block.path, (path) => writeFileSync(path, block.content, { flag: "wx" }));
  }
  const code = blocks.filter(({ isCode }) => isCode);
  const isTypeScript = ({ file }) => file.endsWith(".ts");
  compile(code.filter(isTypeScript), {});
  compile(
    code.filter((block) => !isTypeScript(block)),
    { allowJs: true, checkJs: true, noImplicitAny: false, noEmit: true },
  );
  const runnable = code.filter(({ runs }) => runs);
  runnable.forEach(runExample);
  console.log(`Compiled ${code.length} examples and ran ${runnable.length}.`);
} finally {
  rmSync(project, { recursive: true });
}
