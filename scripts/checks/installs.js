// Installs the packages as a user would, from tarballs and from git (so from the last commit), into
// empty projects outside the checkout, and tries every export and every bin there.
import assert from "node:assert/strict";
import { execFile } from "node:child_process";
import { existsSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join, resolve } from "node:path";
import { pathToFileURL } from "node:url";
import { promisify } from "node:util";
import { tryEveryBin } from "../lib/try-bins.js";
import { listFolder, packages, readManifest, root } from "../lib/workspace.js";

const rootManifest = readManifest(root);

// npm passes its settings and the checkout's own bins on to scripts. A user has neither.
const env = Object.fromEntries(
  Object.entries(process.env).filter(([name]) => !/^(npm_(?!config_registry)|INIT_CWD)/.test(name)),
);

/** Returns a function that runs a program in `cwd` and resolves to its stdout. */
const runIn =
  (cwd) =>
  async (program, args, stdin = "") => {
    const running = promisify(execFile)(program, args, { cwd, env, timeout: 900_000 });
    running.child.stdin.on("error", () => {}).end(stdin);
    return (await running).stdout;
  };

/** A program that imports every subpath, and whose types must flow from one package to the next. */
function consumer(scope) {
  const specifiers = packages().flatMap(({ name, manifest }) =>
    Object.keys(manifest.exports ?? {}).map((subpath) => scope + name + subpath.slice(1)),
  );
  return `${specifiers.map((name, index) => `export * as entry${index} from "${name}";`).join("\n")}
import { score } from "${scope}bowling";
import { Game } from "${scope}tetris-engine";
import { perft } from "${scope}tetris-engine/search";
import type { Player } from "${scope}fish-player-api";
import { greedyPlayer } from "${scope}fish-player-api/players";
import { runGame } from "${scope}fish-player-api/referee";

const players: Player[] = [greedyPlayer(), greedyPlayer()];
const board = Array.from({ length: 5 }, () => [1, 2, 3]);
const { ejections } = await runGame({ players, board, timeLimitMs: Infinity });
const game = new Game({ seed: 1 });
console.log(score(Array<number>(12).fill(10)), game.act("hardDrop"), perft({ queue: "TI" }), ejections.length);

// @ts-expect-error This would compile if the declarations had decayed to any.
export const misuse = () => game.act("jump");
`;
}

function checkSourceMaps(dist) {
  const scripts = listFolder(dist).filter((file) => file.endsWith(".js"));
  assert.notEqual(scripts.length, 0, `${dist} is empty`);
  for (const file of scripts) {
    const [, name] = /sourceMappingURL=(\S+)\s*$/.exec(readFileSync(join(dist, file), "utf8"));
    const { sources, sourcesContent = [] } = JSON.parse(readFileSync(join(dist, name), "utf8"));
    for (const [index, source] of sources.entries()) {
      const resolves = sourcesContent[index] || existsSync(resolve(dist, source));
      assert.ok(resolves, `${name} has no text for ${source}`);
    }
  }
}

async function tryInstall(route, { specs, scope, installed }) {
  const project = mkdtempSync(join(tmpdir(), "install-"));
  const run = runIn(project);
  try {
    writeFileSync(join(project, "package.json"), '{ "private": true, "type": "module" }');
    const tools = ["typescript", "@types/node"].map(
      (name) => `${name}@${rootManifest.devDependencies[name]}`,
    );
    await run("npm", ["install", "--engine-strict", ...specs, ...tools]);
    assert.ok(!existsSync(join(project, "node_modules", "ioredis")), "Redis must stay optional");
    for (const name of installed) checkSourceMaps(join(project, "node_modules", name, "dist"));

    const bin = (name, ...rest) => run(join(project, "node_modules", ".bin", name), ...rest);
    writeFileSync(join(project, "consumer.ts"), consumer(scope));
    await bin("tsc", ["consumer.ts", "--strict", "--module", "nodenext", "--target", "es2022"]);
    assert.equal(await run(process.execPath, ["consumer.js"]), "300 true 600 0\n");
    await tryEveryBin(bin);
    console.log(`Installed from ${route}: types, every subpath and every bin work.`);
  } finally {
    rmSync(project, { recursive: true });
  }
}

await tryInstall("tarballs", {
  specs: packages().map(({ name }) => join(root, "tarballs", `x-${name}.tgz`)),
  scope: "@x/",
  installed: packages().map(({ manifest }) => manifest.name),
});

const commit = (await runIn(root)("git", ["rev-parse", "HEAD"])).trim();
await tryInstall("git", {
  specs: [`git+${pathToFileURL(resolve(root)).href}#${commit}`],
  scope: `${rootManifest.name}/`,
  installed: [rootManifest.name],
});
