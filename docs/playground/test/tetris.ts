import type { Page } from "playwright-core";
import { play, type Visit } from "./browser.js";

/** The page's clock stands still unless a test runs it, so a loaded machine changes nothing. */
export async function playStill(view: string, options?: Visit) {
  const page = await play(view, { ...options, prepare: ({ clock }) => clock.install({ time: 0 }) });
  await page.clock.pauseAt(3_600_000);
  return page;
}

export async function tap(page: Page, ...keys: string[]) {
  for (const key of keys) await page.keyboard.press(key);
  await page.clock.runFor(50 * keys.length);
}

/** The wells and pad buttons that are partly off the screen, or too small for a thumb. */
export const outOfReach = (page: Page) =>
  page.locator(".view:not([hidden]) :is(.well, .pad button)").evaluateAll((all) =>
    all.flatMap((one) => {
      const { left, top, right, bottom, width, height } = one.getBoundingClientRect();
      const fits = left >= 0 && top >= 0 && right <= innerWidth && bottom <= innerHeight;
      return fits && Math.min(width, height) >= 40 ? [] : [one.ariaLabel ?? one.className];
    }),
  );
