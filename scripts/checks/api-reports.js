// Each library's api.md lists its public surface, so that any change to it shows in a diff.
import { mkdtempSync, readFileSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { CompilerState, Extractor, ExtractorConfig } from "@microsoft/api-extractor";
import { expectFile } from "../lib/generated-file.js";
import { packages, root } from "../lib/workspace.js";

const scratch = mkdtempSync(join(tmpdir(), "api-reports-"));
const silent = { default: { logLevel: "none" } };

function configure(folder, declarations) {
  const compilerOptions = {
    module: "NodeNext",
    strict: true,
    skipLibCheck: true,
    typeRoots: [join(root, "node_modules", "@types")],
    types: ["node"],
  };
  return ExtractorConfig.prepare({
    packageJsonFullPath: join(folder, "package.json"),
    configObject: {
      projectFolder: folder,
      mainEntryPointFilePath: declarations,
      compiler: { overrideTsconfig: { compilerOptions, files: [declarations] } },
      apiReport: {
        enabled: true,
        reportFileName: "entry",
        reportFolder: scratch,
        reportTempFolder: scratch,
      },
      newlineKind: "lf",
      // typedoc checks the comments, and that every type named in a signature is exported.
      messages: { extractorMessageReporting: silent, tsdocMessageReporting: silent },
    },
  });
}

function surface(config, compilerState) {
  const result = Extractor.invoke(config, {
    localBuild: true,
    compilerState,
    messageCallback: (message) => (message.handled = message.logLevel !== "error"),
  });
  if (!result.succeeded) throw new Error(`Could not read ${config.mainEntryPointFilePath}`);
  const report = readFileSync(join(scratch, "entry.api.md"), "utf8");
  return report
    .slice(report.indexOf("```ts"))
    .replace(/^ *\/\/ (@public|\(undocumented\)|\(No @packageDocumentation).*\n/gm, "")
    .replace(/\n+```\s*$/, "\n```\n")
    .replace(/^```ts\n+/, "```ts\n");
}

try {
  for (const { folder, manifest } of packages().filter(({ manifest }) => manifest.exports)) {
    const entries = Object.entries(manifest.exports).map(([subpath, { types }]) => ({
      name: manifest.name + subpath.slice(1),
      config: configure(folder, join(folder, types)),
    }));
    const compilerState = CompilerState.create(entries[0].config, {
      additionalEntryPoints: entries.map(({ config }) => config.mainEntryPointFilePath),
    });
    const sections = entries.map(
      ({ name, config }) => `## ${name}\n\n${surface(config, compilerState)}`,
    );
    const heading = `# API report\n\nWritten by \`npm run update\`. Every line here is a promise to users.\n`;
    expectFile(join(folder, "api.md"), [heading, ...sections].join("\n"));
  }
} finally {
  rmSync(scratch, { recursive: true });
}
