import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { deflateSync } from "node:zlib";
import { expect, onTestFinished, test } from "vitest";
import { eventually, SITE, takeProblems, visit } from "./browser.js";
import { brokenLinks } from "./links.js";

test("every link, anchor, picture, menu entry and search result leads somewhere", async () => {
  expect(await brokenLinks(SITE, await visit("index.html"))).toEqual([]);
});

test("the link check finds each kind of broken address", async () => {
  const folder = mkdtempSync(join(tmpdir(), "links-"));
  onTestFinished(() => rmSync(folder, { recursive: true }));
  const good = ["#top", "index.html#top", "assets/a.css", "https://example.invalid/"];
  const bad = ["#gone", "gone.html", "Index.html", "/index.html", "../index.html", "assets/"];
  const links = [...good, ...bad].map((href) => `<a href="${href}"></a>`).join("");
  const menu = deflateSync('[{"path":"index.html"},{"path":"gone.html"}]').toString("base64");
  mkdirSync(join(folder, "assets"));
  writeFileSync(
    join(folder, "index.html"),
    `<img id="top" src="https://example.invalid/a.png">${links}`,
  );
  writeFileSync(join(folder, "assets/a.css"), 'a { background: url("gone.png") }');
  writeFileSync(join(folder, "assets/navigation.js"), `window.navigationData = "${menu}"`);

  const found = await brokenLinks(folder, await visit("index.html"));
  expect(found.sort()).toEqual(
    [
      ...[...bad, "https://example.invalid/a.png"].map((address) => `index.html: ${address}`),
      "assets/a.css: gone.png",
      "assets/navigation.js: ../gone.html",
    ].sort(),
  );
});

test("an error, or a request past the site's root, would fail any test", async () => {
  const page = await visit("index.html");
  await page.evaluate(async () => {
    reportError(new Error("a sample fault"));
    await fetch("/elsewhere");
  });
  const seen: string[] = [];
  await eventually(() => (seen.push(...takeProblems()), seen.join("\n"))).toMatch(/404/);
  expect(seen.join("\n")).toMatch(/a sample fault/);
  expect(seen.join("\n")).toMatch(/requested .*\/elsewhere/);
});
