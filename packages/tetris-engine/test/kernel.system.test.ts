// Bundles the search into a page, as a user's bundler would, and runs it in Chromium.
import { existsSync } from "node:fs";
import { delimiter, join } from "node:path";
import { fileURLToPath } from "node:url";
import { build } from "esbuild";
import { chromium } from "playwright-core";
import { afterAll, beforeAll, expect, test } from "vitest";

const PROGRAM = `
  import { Game } from "../src/index.js";
  import { Cursor, perft } from "../src/search/index.js";
  import { perfectClearRate } from "../src/solve/index.js";

  const board = ["GGGGG....G", "GGGGGG...G", "GGGGGGG..G", "GGGGGG...G"];
  globalThis.answers = {
    backend: new Cursor(new Game()).backend,
    leaves: perft({ queue: "TTT", spins: true }),
    solved: perfectClearRate({ board, pattern: "*p4" }).solved,
  };`;
const ANSWERS = { leaves: 43_166, solved: 514 };

let browser;
let script;

beforeAll(async () => {
  const resolveDir = fileURLToPath(new URL(".", import.meta.url));
  const stdin = { contents: PROGRAM, resolveDir };
  script = (await build({ stdin, bundle: true, minify: true, write: false })).outputFiles[0].text;
  const onPath = process.env.PATH.split(delimiter).map((folder) => join(folder, "chromium"));
  browser = await chromium.launch({
    executablePath: process.env.CHROMIUM || onPath.find((path) => existsSync(path)),
    args: ["--disable-gpu", "--host-resolver-rules=MAP * ~NOTFOUND"],
  });
}, 120_000);

afterAll(() => browser?.close());

async function open(policy, code) {
  const page = await browser.newPage({ offline: true });
  const meta = `<meta http-equiv="Content-Security-Policy" content="default-src 'none'; ${policy}">`;
  await page.setContent(`<head>${meta}</head><script>${code}</script>`);
  return page;
}

test.each([
  ["allows", "simd", "script-src 'unsafe-inline' 'wasm-unsafe-eval'"],
  ["bars", "javascript", "script-src 'unsafe-inline'"],
])("a page whose policy %s WebAssembly gets the answers from %s", async (_, backend, policy) => {
  const page = await open(policy, script);
  expect(await page.evaluate("answers")).toEqual({ ...ANSWERS, backend });
});

test("the kernel runs in a worker", async () => {
  const source = JSON.stringify(`${script}; postMessage(answers);`);
  const page = await open(
    "script-src 'unsafe-inline' 'wasm-unsafe-eval'; worker-src blob:",
    `const worker = new Worker(URL.createObjectURL(new Blob([${source}])));
     globalThis.reply = new Promise((resolve) => (worker.onmessage = ({ data }) => resolve(data)));`,
  );
  expect(await page.evaluate("reply")).toEqual({ ...ANSWERS, backend: "simd" });
});
