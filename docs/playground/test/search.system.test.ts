import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { newGame, parseGame, parseMarks, roll, score } from "@x/bowling";
import { readGames } from "@x/bowling/read";
import { replayLog } from "@x/fish-player-api/referee";
import { createState, parseState } from "@x/fish-tree";
import { deriveRules, Game } from "@x/tetris-engine";
import { parseFumen } from "@x/tetris-engine/fumen";
import type { Page } from "playwright-core";
import { describe, expect, test } from "vitest";
import { ORIGINS, SITE, visit } from "./browser.js";

const read = (...path: string[]) => readFileSync(join(SITE, "..", ...path), "utf8");
const all = (text: string, pattern: RegExp) => [...text.matchAll(pattern)].map(([, it]) => it);

const GUIDES = readdirSync(join(SITE, "../docs"))
  .filter((file) => file.endsWith(".md"))
  .flatMap((file) => all(read("docs", file), /^title: "?(.*?)"?$/gm).slice(0, 1));
const REPORTS = readdirSync(join(SITE, "../packages"))
  .filter((name) => name !== "examples")
  .map((name) => read("packages", name, "api.md"))
  .join("\n");
const membersOf = (union: string) =>
  all(all(REPORTS, new RegExp(`export type ${union} =([^;]*)`, "g")).join(), /"([^"]+)"/g);

const MISTAKES = {
  Bowling: [
    () => parseMarks("X 7/ 85"),
    () => parseMarks("X ? 9-"),
    () => score([10, 3]),
    () => roll(newGame(), 2.5),
    () => newGame({ rules: "skittles" }),
    () => parseGame({ version: 9 }),
    () => readGames(""),
  ],
  Tetris: [
    () => new Game({ rules: "tetra" }),
    () => new Game({ board: ["GG"] }),
    () => new Game({ pieces: "Q" }),
    () => new Game().act("jump"),
    () => Game.restore({ version: 99 }),
    () => deriveRules("guideline", { width: 99 }),
    () => parseFumen("v115@!"),
  ],
  Fish: [
    () => parseState({ board: [[9]], players: [] }),
    () => parseState({ board: [[0]], players: [{ color: "red", score: 0, places: [[0, 0]] }] }),
    () => createState([[1]], 7),
    () => replayLog({ version: 99 }),
  ],
};

function thrownBy(mistake: () => unknown): Error {
  try {
    mistake();
  } catch (error) {
    return error;
  }
  throw new Error(`${mistake} threw nothing`);
}

async function openSearch(from?: (typeof ORIGINS)[number]) {
  const page = await visit("index.html", { from });
  await page.locator("#tsd-search-trigger").click();
  await page.locator("#tsd-search-input").fill("install");
  await page.locator("#tsd-search-results a").first().waitFor();
  return page;
}

/** Types each query, and gives those whose first few hits don't include the wanted address. */
function misses(page: Page, wanted: (readonly [query: string, address: string])[], within = 1) {
  return page.evaluate(
    async ([wanted, within]) => {
      const input = document.querySelector("#tsd-search-input");
      const missed = [];
      for (const [query, address] of wanted) {
        input.value = query;
        input.dispatchEvent(new Event("input"));
        await new Promise((resolve) => setTimeout(resolve));
        const hits = [...document.querySelectorAll("#tsd-search-results a")].slice(0, within);
        if (!hits.some(({ href }) => new RegExp(address).test(href))) missed.push(query);
      }
      return wanted.length > 0 ? missed : ["nothing was asked"];
    },
    [wanted, within],
  );
}

describe.each(ORIGINS)("from %s", (from) => {
  test("every error code finds its row", async () => {
    const page = await openSearch(from);
    for (const game of ["Bowling", "Tetris", "Fish"]) {
      const codes = membersOf(`${game}ErrorCode`).map((it) => [it, `${game}_errors.html#${it}`]);
      // The three games share some codes.
      expect(await misses(page, codes, 3)).toEqual([]);
    }
  });

  test("a hit shows its section and an excerpt, and Enter opens it", async () => {
    const page = await openSearch(from);
    const first = page.locator("#tsd-search-results a").first();
    expect(await first.locator("strong").textContent()).toBe("Install");
    expect(await first.locator("p mark").first().textContent()).toMatch(/install/i);
    await page.locator("#tsd-search-input").fill("parseMarks");
    await page.locator("#tsd-search-results strong", { hasText: /^parseMarks$/ }).waitFor();
    await page.keyboard.press("Enter");
    await page.waitForURL(/\.parseMarks\.html$/);
  });
});

test("every guide is found by its title", async () => {
  const wanted = GUIDES.map((title) => [title, `documents/${title.replace(/\W/g, ".*")}`]);
  expect(await misses(await openSearch(), wanted, 2)).toEqual([]);
});

test("every export is found by its name", async () => {
  const names = all(REPORTS, /^export (?:abstract )?\w+ (\w+)/gm);
  const wanted = names.map((name) => [name, `\\.${name}\\.html$`]);
  expect(await misses(await openSearch(), wanted)).toEqual([]);
});

test("every rule set is found by its name", async () => {
  const names = [...membersOf("RuleSetName"), ...membersOf("RuleName")];
  const wanted = names.map((name) => [name, "(rules|game_tree)\\.html"]);
  expect(await misses(await openSearch(), wanted)).toEqual([]);
});

test.each(Object.entries(MISTAKES))(
  "a whole %s message finds the errors page",
  async (game, mistakes) => {
    const wanted = mistakes
      .map(thrownBy)
      .flatMap((error) => [error.message, `Uncaught ${error}`])
      .map((query) => [query, `${game}_errors.html`]);
    expect(await misses(await openSearch(), wanted, 3)).toEqual([]);
  },
);

test("punctuation and markup in a query are only text", async () => {
  const page = await openSearch();
  for (const query of ["a:b", ":", "^~*(", "<img src=x onerror=alert(1)> strike", "zzzzqqq"]) {
    await page.locator("#tsd-search-input").fill(query);
  }
  await page.getByText("Nothing was found.").waitFor();
  expect(await page.locator("#tsd-search img").count()).toBe(0);
});

test("a hit on the same page closes the dialog", async () => {
  const page = await openSearch();
  await page.keyboard.press("Enter");
  await page.locator("#tsd-search").waitFor({ state: "hidden" });
  expect(page.url()).toMatch(/index\.html#install$/);
});
