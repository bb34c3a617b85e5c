import { describe, expect, test } from "vitest";
import { ORIGINS, PHONE, rootOf, SITE, visit } from "./browser.js";
import { filesIn } from "./links.js";

const PAGES = filesIn(SITE).filter((file) => file.endsWith(".html"));
const BATCH = 100;

describe.each(ORIGINS)("from %s", (from) => {
  test("on a phone, the menu opens and leads to the playground", async () => {
    const page = await visit("index.html", { ...PHONE, from });
    await page
      .getByRole("link", { name: "Menu" })
      .or(page.getByRole("button", { name: "Menu" }))
      .tap();
    await page.locator(".col-sidebar .playground-link").tap();
    await page.getByRole("heading", { name: "Bowling" }).waitFor();
    expect(page.url()).toBe(`${rootOf(from)}playground/index.html`);
  });
});

/** Loads each page in a frame of this width, which is twice as quick, and gives what overflows. */
async function overflowing(paths: string[], width: number, selector: string) {
  const page = await visit("index.html", PHONE);
  return page.evaluate(
    async ([paths, width, selector]) => {
      const frame = document.createElement("iframe");
      frame.style.cssText = `width: ${width}px; height: 640px; border: 0; visibility: hidden`;
      document.documentElement.append(frame);
      const found = [];
      for (const src of paths) {
        await new Promise((onload) => Object.assign(frame, { src, onload }));
        const { documentElement: root, body } = frame.contentDocument;
        // typedoc hides a page until its script has run.
        while (body.style.display === "none") await new Promise((resolve) => setTimeout(resolve));
        for (const theme of ["light", "dark"]) {
          root.dataset.theme = theme;
          for (const it of frame.contentDocument.querySelectorAll(selector)) {
            if (it.scrollWidth > it.clientWidth)
              found.push(`${src}, ${theme}: ${it.textContent.slice(0, 50)}`);
          }
        }
      }
      return found;
    },
    [paths, width, selector],
  );
}

const batches = Array.from({ length: Math.ceil(PAGES.length / BATCH) }, (_, index) => {
  const pages = PAGES.slice(index * BATCH, (index + 1) * BATCH);
  return [pages[0], pages] as const;
});

test.each(batches)("the pages from %s on load cleanly and fit a phone", async (_, pages) => {
  expect(await overflowing(pages, PHONE.viewport.width, "html")).toEqual([]);
});

test("no example is cut off at 1280 px", async () => {
  const prose = PAGES.filter((file) => /^(index|documents\/|modules\/)/.test(file));
  expect(await overflowing(prose, 1280, "pre")).toEqual([]);
});

test("a page that is too wide for its frame is found, in both themes", async () => {
  expect(await overflowing(["index.html"], 40, "html")).toHaveLength(2);
});

const LIBRARIES = PAGES.filter((file) => /^modules\/[^.]+\.html$/.test(file));

test("the landing page and each package's have one title, and then the install line", async () => {
  const page = await visit("index.html");
  for (const path of ["index.html", ...LIBRARIES]) {
    await page.goto(rootOf() + path);
    const install = await page.locator(".col-content pre:visible").first().textContent();
    expect(install, path).toMatch(/^npm install /);
    expect(await page.locator(".col-content h1").count(), path).toBe(1);
    expect(await page.getByRole("link", { name: "index", exact: true }).count(), path).toBe(0);
  }
});

test("a name in a guide leads to its reference, and the reference leads back", async () => {
  const page = await visit("documents/Bowling_errors.html");
  await page
    .locator("p a", { hasText: /^BowlingError$/ })
    .first()
    .click();
  await page.waitForURL(/classes\/_x_bowling\.BowlingError\.html$/);
  await page.locator(".col-content").getByRole("link", { name: "Bowling errors" }).first().click();
  await page.waitForURL(/documents\/Bowling_errors\.html/);
});

test("an error code's type explains each code, and leads to its cure", async () => {
  const page = await visit("types/_x_bowling.BowlingErrorCode.html");
  await page.getByRole("link", { name: "unfinished-game" }).click();
  await page.waitForURL(/Bowling_errors/);
  expect(await page.textContent("tr:target")).toContain("too few balls");
});
