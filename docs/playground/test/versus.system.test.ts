import type { Page } from "playwright-core";
import { expect, test } from "vitest";
import { buttonOf, DEVICES, leaveAndReturn, press, SIDEWAYS, textOf } from "./browser.js";
import { outOfReach, playStill, tap } from "./tetris.js";

const TITLE = "#tetris-versus .curtain-title";
const wells = (page: Page) =>
  page.locator("#tetris-versus .well i").evaluateAll((all) => all.map((cell) => cell.className));

/** The bot thinks in real time, so the page's clock waits for each of its answers. */
async function runUntil(page: Page, selector: string) {
  const bot = await page.evaluateHandle(() => {
    const state = { answer: Promise.resolve() };
    const { postMessage } = Worker.prototype;
    Worker.prototype.postMessage = function (question) {
      state.answer = new Promise((resolve) => this.addEventListener("message", () => resolve()));
      postMessage.call(this, question);
    };
    return state;
  });
  while ((await page.locator(selector).count()) === 0) {
    await page.clock.runFor(200);
    await bot.evaluate(({ answer }) => answer);
  }
}

test.each(DEVICES)("on %s, a match is played, kept and lost", async (_, device) => {
  const page = await playStill("tetris-versus", device);
  await page.selectOption("#versus-rules", "guideline");
  await page.selectOption("#versus-level", "fierce");
  await press(page, "Play");
  expect(await outOfReach(page)).toEqual([]);
  await buttonOf(page, "Hard drop").click();
  await runUntil(page, "#rival .well .block:not(.active)");
  expect(page.workers()).toHaveLength(1);

  await press(page, "Pause");
  const paused = await wells(page);
  await leaveAndReturn(page, async () => {
    await textOf(page, TITLE).toBe("Paused");
    expect(await wells(page)).toEqual(paused);
    expect(await page.inputValue("#versus-rules")).toBe("guideline");
    expect(await page.inputValue("#versus-level")).toBe("fierce");
  });

  await press(page, "Resume");
  await tap(page, ...Array<string>(25).fill("Space"));
  await textOf(page, TITLE).toBe("The bot wins");
});

test("on a phone held sideways, everything fits, and the bot's attack fills the meter", async () => {
  const page = await playStill("tetris-versus", SIDEWAYS);
  await page.selectOption("#versus-level", "merciless");
  await press(page, "Play");
  expect(await outOfReach(page)).toEqual([]);
  await runUntil(page, '#tetris-versus .seat:not(.rival) :is(.G, .meter:not([style*=": 0;"]))');
  expect(Number(await page.textContent("#rival .sent"))).toBeGreaterThan(0);
});
