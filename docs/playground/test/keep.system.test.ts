import { Game } from "@x/tetris-engine";
import { expect, test } from "vitest";
import { eventually, play, press, textOf } from "./browser.js";
import V1 from "./fixtures/views-v1.json";
import { follow, linkTo, packed } from "./shared-links.js";

test("a link asks before it replaces a game, and doesn't open again on a reload", async () => {
  const page = await play("bowling");
  const link = linkTo("bowling", { marks: "X X X", rules: "world" }, []);
  await page.fill("#marks", "9/");
  await follow(page, link);
  await press(page, "Keep it");
  await textOf(page, "#total").toBe("10");
  await follow(page, link);
  await press(page, "Discard it");
  await textOf(page, "#total").toBe("90");
  await press(page, "10");
  await page.reload();
  await textOf(page, "#total").toBe("120");
});

test("a bad link is refused with its cause and changes nothing, and its text stays text", async () => {
  const page = await play("bowling");
  const snapshot = new Game({ rules: "nes" }).snapshot();
  const board = Array.from({ length: 51 }, () => Array<number>(50).fill(1));
  const refusals = [
    [linkTo("bowling", { marks: "X" }, []).slice(0, -9), "cut short"],
    [`bowling/${"A".repeat(16_001)}`, "16,000 characters"],
    [`bowling/${packed(" ".repeat(5_000_000))}`, "200 kB"],
    [linkTo("bowling", { marks: "X" }, [], 2), "another version"],
    [linkTo("bowling", { marks: "X", rules: "constructor" }, []), "rules: this page has no such"],
    [linkTo("tetris", { goal: "ultra" }, { player: "bot", snapshot }), "doesn't fit its settings"],
    [linkTo("tetris-versus", {}, "<img src=x>"), "<img src=x>"],
    [linkTo("fish-tree", {}, { root: { players: [], board }, path: [] }), "2550 cells"],
  ];
  const settings = () =>
    page.locator("#bowling [name], #goal").evaluateAll((all) => all.map((one) => one.value));
  const before = await settings();
  for (const [link, cause] of refusals) {
    await follow(page, link);
    await textOf(page, "#notice").toContain(cause);
  }
  expect(await settings()).toEqual(before);
  expect(await page.locator("main img").count()).toBe(0);
});

test("every view opens whole from version 1 of the format", async () => {
  const page = await play("bowling", {
    prepare: (blank) =>
      blank.addInitScript((views) => {
        for (const [key, view] of views) localStorage.setItem(key, JSON.stringify(view));
      }, Object.entries(V1)),
  });
  for (const [key, stored] of Object.entries(V1)) {
    await follow(page, key.split("/").at(-1));
    // A tab saves each view for itself as soon as it has opened it.
    const saved = () => page.evaluate((name) => JSON.parse(sessionStorage.getItem(name)), key);
    await eventually(saved).toMatchObject(stored);
  }
});

test("what was kept but cannot be opened is not cleared, and a new tab goes on from the last", async () => {
  const newer = JSON.stringify({ version: 2, settings: {}, game: null });
  const page = await play("bowling");
  await page.fill("#marks", "X X");
  // A new tab is a page with an empty store of its own.
  await page.addInitScript(() => sessionStorage.clear());
  await page.evaluate((text) => localStorage.setItem("x-playground/v1/tetris", text), newer);
  await page.reload();
  await textOf(page, "#total").toBe("30");
  await follow(page, "tetris");
  await textOf(page, "#notice").toContain("another version");
  await page.reload();
  expect(await page.evaluate(() => localStorage.getItem("x-playground/v1/tetris"))).toBe(newer);
});

test("where nothing can be stored, the browser asks before it leaves a game", async () => {
  const page = await play("bowling", {
    prepare: (blank) =>
      blank.addInitScript(() => {
        Storage.prototype.setItem = () => {
          throw new DOMException("full", "QuotaExceededError");
        };
      }),
  });
  const asked = [];
  page.on("dialog", (dialog) => dialog.dismiss().then(() => asked.push(dialog.type())));
  await press(page, "10");
  await page.evaluate(() => void setTimeout(() => location.reload()));
  await eventually(() => asked).toEqual(["beforeunload"]);
});
