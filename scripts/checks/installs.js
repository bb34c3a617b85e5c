// Installs the packages as a user would, from tarballs and from git (so from the last commit), into
// empty projects outside the checkout, and tries every export and every bin there.
import assert from "node:assert/strict";
import { execFile } from "node:child_process";
import {
  existsSync,
  mkdtempSync,
  readFileSync,
  realpathSync,
  rmSync,
  writeFileSync,
} from "node:fs";
import { tmpdir } from "node:os";
import { join, resolve } from "node:path";
import { pathToFileURL } from "node:url";
import { promisify, stripVTControlCharacters } from "node:util";
import { tryEachGame, tryEveryBin } from "../lib/try-bins.js";
import { listFolder, packages, readManifest, root } from "../lib/workspace.js";

const rootManifest = readManifest(root);
const RUNTIMES = ["bun@1.5.0", "deno@2.9.6"];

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
    const { stdout, stderr } = await running;
    assert.doesNotMatch(stderr, /uncaught|unhandled/i);
    return stdout;
  };

/** The same for the terminal game. `script` gives it a terminal, and Q quits once it has drawn. */
const playIn = (cwd) => async (program, args) => {
  const command = `stty cols 80 rows 24; ${[program, ...args].join(" ")}`;
  const options = { cwd, env: { ...env, TERM: "xterm", XDG_DATA_HOME: cwd }, timeout: 60_000 };
  const running = promisify(execFile)("script", ["-qec", command, "/dev/null"], options);
  const { stdin, stdout } = running.child;
  stdout.on("data", (text) => /sprint/i.test(text) && stdin.write("q"));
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
import { Cursor, perft } from "${scope}tetris-engine/search";
import type { Player } from "${scope}fish-player-api";
import { greedyPlayer } from "${scope}fish-player-api/players";
import { runGame } from "${scope}fish-player-api/referee";

const players: Player[] = [greedyPlayer(), greedyPlayer()];
const board = Array.from({ length: 5 }, () => [1, 2, 3]);
const { ejections } = await runGame({ players, board, timeLimitMs: Infinity });
const game = new Game({ seed: 1 });
console.log(score(Array<number>(12).fill(10)), game.act("hardDrop"), perft({ queue: "TI" }), ejections.length);
console.log(new Cursor(game).backend);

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

/** Each runtime has its own way to quote, space and colour what it prints. */
const bare = (text) => stripVTControlCharacters(text).replace(/[\s'",]/g, "");

/** Runs each library's first example, and a command of each game, under Bun and Deno. */
async function tryRuntimes(project) {
  const run = runIn(project);
  await run("npm", ["install", ...RUNTIMES]);
  const bin = (name) => join(project, "node_modules", ".bin", name);
  for (const [runtime, ...flags] of [["bun"], ["deno", "run", "--allow-all"]]) {
    for (const { folder, manifest } of packages().filter(({ manifest }) => manifest.exports)) {
      const readme = readFileSync(join(folder, "README.md"), "utf8");
      const [, isGame, example] = /^```[jt]s( no-run)?\n([^]*?)^```/m.exec(readme);
      writeFileSync(join(project, "example.ts"), example);
      const printed = await (isGame ? playIn(project) : run)(bin(runtime), [
        ...flags,
        "example.ts",
      ]);
      for (const [, line] of example.matchAll(/\/\/ => (.*)$/gm)) {
        assert.ok(
          bare(printed).includes(bare(line)),
          `${manifest.name} under ${runtime} printed ${printed}`,
        );
      }
    }
    await tryEachGame((name, args, stdin) =>
      run(bin(runtime), [...flags, realpathSync(bin(name)), ...args], stdin),
    );
    console.log(`Under ${runtime}: every library's first example and each game's command work.`);
  }
}

async function tryInstall(route, { specs, scope, installed, tryMore }) {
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
    assert.equal(await run(process.execPath, ["consumer.js"]), "300 true 600 0\nsimd\n");
    await tryEveryBin(bin, project);
    console.log(`Installed from ${route}: types, every subpath and every bin work.`);
    await tryMore?.(project);
  } finally {
    rmSync(project, { recursive: true });
  }
}

const tarballOf = ({ name }) => join(root, "tarballs", `x-${name}.tgz`);
for (const it of packages()) {
  const tool = (name, ...flags) =>
    runIn(root)(join(root, "node_modules", ".bin", name), [tarballOf(it), ...flags]);
  await tool("publint", "--strict");
  if (it.manifest.exports) await tool("attw", "--profile=esm-only", "--no-definitely-typed");
  const readme = await runIn(root)("tar", ["-xOf", tarballOf(it), "package/README.md"]);
  assert.doesNotMatch(
    readme,
    /(\]\(|src="|href="|^\[.*\]: )(?!https:|#)/m,
    `${it.name} has a dead link`,
  );
}

await tryInstall("tarballs", {
  specs: packages().map(tarballOf),
  tryMore: tryRuntimes,
  scope: "@x/",
  installed: packages().map(({ manifest }) => manifest.name),
});

const commit = (await runIn(root)("git", ["rev-parse", "HEAD"])).trim();
await tryInstall("git", {
  specs: [`git+${pathToFileURL(resolve(root)).href}#${commit}`],
  scope: `${rootManifest.name}/`,
  installed: [rootManifest.name],
});
