// Finds every address in a built site that leads nowhere.
import { readdirSync, readFileSync, statSync } from "node:fs";
import { join, sep } from "node:path";
import { inflateSync } from "node:zlib";
import type { Page } from "playwright-core";

/** Stands for wherever the site is put, so that a link to `/` or past the top counts as broken. */
const ROOT = "file:///any/sub-path/";

interface Source {
  readonly ids?: readonly string[];
  /** Addresses that a reader may follow. */
  readonly links: readonly string[];
  /** Addresses that the browser loads unasked. */
  readonly loads: readonly string[];
}

export const filesIn = (folder: string) =>
  readdirSync(folder, { recursive: true, encoding: "utf8" })
    .filter((file) => statSync(join(folder, file)).isFile())
    .map((file) => file.replaceAll(sep, "/"));

const matches = (text: string, pattern: RegExp) =>
  [...text.matchAll(pattern)].map((match) => match.at(-1)!);

/** Runs in the browser, whose parser is the one that counts. */
function readHtml(html: string): Source {
  const page = new DOMParser().parseFromString(html, "text/html");
  const values = (selector: string, name: string) =>
    [...page.querySelectorAll(selector)].flatMap((element) => element.getAttribute(name) ?? []);
  return {
    ids: values("[id]", "id"),
    links: values("a", "href"),
    loads: [...values("[src]", "src"), ...values("link, image", "href")],
  };
}

function readCss(css: string): Source {
  // An inlined SVG has addresses of its own, which lead to its own parts.
  const outer = css.replace(/url\("data:[^"]*"\)/g, "");
  return { links: [], loads: matches(outer, /(?:url\(|@import\s+(?=["']))["']?([^"')]+)/g) };
}

/** typedoc keeps the menu as deflated JSON. */
const inflate = (script: string) =>
  inflateSync(Buffer.from(script.split('"')[1], "base64")).toString();

/** The menu and the search index have addresses from the top. */
function readIndex(json: string): Source {
  return { links: matches(json, /"(?:path|url)":"([^"]*)"/g).map((url) => `../${url}`), loads: [] };
}

export async function brokenLinks(folder: string, page: Page): Promise<string[]> {
  const sources = new Map<string, Source>();
  for (const file of filesIn(folder)) {
    const text = () => readFileSync(join(folder, file), "utf8");
    if (file.endsWith(".html")) sources.set(file, await page.evaluate(readHtml, text()));
    else if (file.endsWith(".css")) sources.set(file, readCss(text()));
    else if (file === "assets/navigation.js") sources.set(file, readIndex(inflate(text())));
    else if (file === "assets/search-index.js") sources.set(file, readIndex(text()));
    else sources.set(file, { links: [], loads: [] });
  }

  function exists(address: string, from: string): boolean {
    const { href, pathname, hash } = new URL(address, ROOT + from);
    const file = decodeURIComponent(pathname.slice(new URL(ROOT).pathname.length));
    const target = href.startsWith(ROOT) ? sources.get(file) : undefined;
    if (!target) return false;
    return !hash || !target.ids || target.ids.includes(decodeURIComponent(hash.slice(1)));
  }

  return [...sources].flatMap(([file, { links, loads }]) =>
    [
      ...links.filter((address) => !/^(https?|mailto):/.test(address)),
      ...loads.filter((address) => !/^(data:|#)/.test(address)),
    ]
      .filter((address) => !exists(address, file))
      .map((address) => `${file}: ${address}`),
  );
}
