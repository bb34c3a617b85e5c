// Drives the built site in Chromium. Every test fails on a console error or an outside request.
import { existsSync } from "node:fs";
import type { AddressInfo } from "node:net";
import { delimiter, join } from "node:path";
import { fileURLToPath, pathToFileURL } from "node:url";
import { type Browser, type BrowserContextOptions, chromium, type Page } from "playwright-core";
import { preview, type PreviewServer } from "vite";
import { afterAll, afterEach, beforeAll, expect } from "vitest";
import { seedChance } from "../../../scripts/lib/seed-chance.js";

export const SITE = fileURLToPath(new URL("../../../site/", import.meta.url));
export const ORIGINS = ["a sub-path", "a file"] as const;
export const PHONE = { viewport: { width: 360, height: 640 }, hasTouch: true };
export const SIDEWAYS = { viewport: { width: 640, height: 360 }, hasTouch: true };
/** The two ways in which each view is tried. */
export const DEVICES: [string, Visit][] = [
  ["a desktop, from a file", { from: "a file" }],
  ["a phone", PHONE],
];

const SUB_PATH = "/some/sub-path/";
/** It only catches hangs. */
const PATIENCE_MS = 60_000;
const HARMLESS = [
  // The driver's own scripts try to enter every frame, and the report's frame runs none.
  "Blocked script execution in 'about:",
  // typedoc's script causes this in a page that a test has put in a frame.
  "Setting overlaysContent is only supported from the top level",
];

export interface Visit extends BrowserContextOptions {
  readonly from?: (typeof ORIGINS)[number];
  /** Runs before the page loads. */
  readonly prepare?: (page: Page) => unknown;
}

let browser: Browser;
let server: PreviewServer;
let problems: string[] = [];

function findChromium(): string {
  const onPath = (process.env.PATH ?? "")
    .split(delimiter)
    .map((folder) => join(folder, "chromium"));
  const found = process.env.CHROMIUM || onPath.find((path) => existsSync(path));
  if (!found) throw new Error("Put chromium on the PATH, or set CHROMIUM to a browser's path.");
  return found;
}

beforeAll(async () => {
  if (!existsSync(join(SITE, "playground"))) throw new Error("Run `npm run docs` first.");
  server = await preview({
    configFile: false,
    appType: "mpa",
    base: SUB_PATH,
    build: { outDir: SITE },
    preview: { host: "127.0.0.1", port: 0 },
    logLevel: "error",
  });
  browser = await chromium.launch({
    executablePath: findChromium(),
    // No name resolves, so neither a page nor the browser itself can reach past loopback.
    args: ["--disable-gpu", "--host-resolver-rules=MAP * ~NOTFOUND, EXCLUDE 127.0.0.1"],
  });
});

afterEach(async () => {
  const seen = takeProblems();
  for (const context of browser.contexts()) await context.close();
  takeProblems();
  expect(seen).toEqual([]);
});

afterAll(async () => {
  await browser?.close();
  await server?.close();
});

/** The problems seen so far, which then no longer fail the test. */
export function takeProblems(): string[] {
  const seen = problems;
  problems = [];
  return seen;
}

export function rootOf(from: Visit["from"] = "a sub-path"): string {
  if (from === "a file") return pathToFileURL(SITE).href;
  return `http://127.0.0.1:${(server.httpServer.address() as AddressInfo).port}${SUB_PATH}`;
}

/** Opens a page of the site in a fresh profile. */
export async function visit(path: string, { from, prepare, ...options }: Visit = {}) {
  const root = rootOf(from);
  const page = await browser.newPage({ viewport: { width: 1280, height: 800 }, ...options });
  const report = (problem: string) => problems.push(`${page.url()}: ${problem}`);
  page.setDefaultTimeout(PATIENCE_MS);
  page.on("pageerror", (error) => report(error.message));
  page.on("console", (message) => {
    if (HARMLESS.some((start) => message.text().startsWith(start))) return;
    if (["error", "warning"].includes(message.type())) report(message.text());
  });
  page.on("request", (request) => {
    const url = request.url();
    if (!url.startsWith(root) && !/^(blob|data):/.test(url)) report(`requested ${url}`);
  });
  await page.addInitScript(seedChance, Number(process.env.PROPERTY_SEED ?? 1));
  await prepare?.(page);
  await page.goto(root + path);
  return page;
}

export const play = (view: string, options?: Visit) =>
  visit(`playground/index.html#${view}`, options);

export const buttonOf = (page: Page, name: string) =>
  page.getByRole("button", { name, exact: true });

export const press = (page: Page, name: string) => buttonOf(page, name).click();

/** Asserts on a value that the page reaches in its own time. */
export const eventually = <Value>(read: () => Value | Promise<Value>) =>
  expect.poll(read, { timeout: PATIENCE_MS });

export const textOf = (page: Page, selector: string) =>
  eventually(() => page.locator(selector).textContent());

/** Leaves the site and comes back, and then reloads. After each, `check` must still hold. */
export async function leaveAndReturn(page: Page, check: () => Promise<unknown>) {
  await page.goto("about:blank");
  await page.goBack();
  await check();
  await page.reload();
  await check();
}

export async function linkFrom(page: Page) {
  await press(page, "Share");
  const link = await page.inputValue("#link");
  await press(page, "Close");
  return link.slice(link.indexOf("#") + 1);
}

/** A headless tab is never hidden, so this tells the page what a real one would. */
export function setHidden(page: Page, hidden: boolean) {
  return page.evaluate((value) => {
    Object.defineProperty(document, "hidden", { value, configurable: true });
    document.dispatchEvent(new Event("visibilitychange"));
  }, hidden);
}

export async function tabTo(page: Page, selector: string) {
  const target = page.locator(selector).and(page.locator(":focus"));
  for (let presses = 0; presses < 60; presses++) {
    await page.keyboard.press("Tab");
    if (await target.count()) return;
  }
  throw new Error(`Tab never reaches ${selector}`);
}

export async function downloadFrom(page: Page, name: string): Promise<string> {
  const [download] = await Promise.all([page.waitForEvent("download"), press(page, name)]);
  return download.path();
}

/** The themes in which the page is wider than its window. */
export async function sidewaysScroll(page: Page): Promise<string[]> {
  const found = [];
  for (const colorScheme of ["light", "dark"] as const) {
    await page.emulateMedia({ colorScheme });
    const excess = await page.evaluate(
      () => document.documentElement.scrollWidth - document.documentElement.clientWidth,
    );
    if (excess > 0) found.push(`${page.url()}: ${excess} px too wide in ${colorScheme}`);
  }
  return found;
}
