import { deflateRawSync } from "node:zlib";
import type { Page } from "playwright-core";

export const packed = (text: string) => deflateRawSync(text).toString("base64url");

/** The fragment of a link in version 1 of the format, written without the page's own code. */
export const linkTo = (view: string, settings: object, game: unknown, version = 1) =>
  `${view}/${packed(JSON.stringify({ version, settings, game }))}`;

/** Follows a link within an open page, and waits until the page has taken it. */
export async function follow(page: Page, fragment: string) {
  await page.evaluate((hash) => (location.hash = hash), fragment);
  await page.waitForURL(({ hash }) => !hash.includes("/"));
}
