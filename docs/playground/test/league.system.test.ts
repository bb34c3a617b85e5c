import { readFileSync } from "node:fs";
import type { Page } from "playwright-core";
import { expect, test } from "vitest";
import {
  DEVICES,
  downloadFrom,
  eventually,
  leaveAndReturn,
  play,
  press,
  sidewaysScroll,
  textOf,
} from "./browser.js";

const WORKBOOK = new URL("../../../packages/bowling/test/fixtures/season.xlsx", import.meta.url);
const SCORES = `Week,Lanes,Team,Bowler,Average,Game 1
1,1-2,<img src=x>,Red,100,150
1,1-2,Owls,Blue,200,200
`;

const report = (page: Page) => page.frameLocator("#report");
const leader = (page: Page) =>
  eventually(() => report(page).locator(".standings tbody th").first().textContent());

async function drop(page: Page, name: string, content: string | Buffer) {
  const dataTransfer = await page.evaluateHandle(
    ([called, base64]) => {
      const transfer = new DataTransfer();
      const bytes = Uint8Array.from(atob(base64), (letter) => letter.charCodeAt(0));
      transfer.items.add(new File([bytes], called));
      return transfer;
    },
    [name, Buffer.from(content).toString("base64")],
  );
  await page.dispatchEvent("#drop", "drop", { dataTransfer });
}

test.each(DEVICES)("on %s, dropped scores give standings, which are kept", async (_, device) => {
  const page = await play("bowling-league", device);
  await leader(page).toBe("Wild Turkeys");
  await drop(page, "week.csv", SCORES);
  // With 90% of 220, Red has 258 and Blue 218. With no handicap, Blue wins.
  await leader(page).toBe("<img src=x>");
  expect(await report(page).locator("img").count()).toBe(0);
  await page.getByText("League rules").click();
  await page.getByLabel("Percent").fill("0");
  await page.keyboard.press("Enter");
  await leader(page).toBe("Owls");

  await leaveAndReturn(page, () => leader(page).toBe("Owls"));
  expect(await page.getByLabel("Percent").inputValue()).toBe("0");
  expect(await sidewaysScroll(page)).toEqual([]);
  expect(readFileSync(await downloadFrom(page, "Save CSV"), "utf8")).toContain("1,Owls,2,0");
  await press(page, "Try the sample");
  await press(page, "Discard it");
  await leader(page).toBe("Wild Turkeys");
});

test("a workbook opens, and a doubtful file is put right by the page's own options", async () => {
  const page = await play("bowling-league", { from: "a file" });
  const [chooser] = await Promise.all([
    page.waitForEvent("filechooser"),
    press(page, "Open files…"),
  ]);
  await chooser.setFiles({
    name: "season.xlsx",
    mimeType: "application/zip",
    buffer: readFileSync(WORKBOOK),
  });
  await textOf(page, "#league-files").toMatch(/^season.xlsx: read \d+ games/);
  await report(page).locator("section svg").first().waitFor();

  await drop(page, "big.csv", " ".repeat(2_000_001));
  await textOf(page, "#league-error").toContain("limit of 2 MB");
  await drop(page, "rules.json", '{"basis": "high"}');
  await textOf(page, "#league-error").toMatch(/^rules.json: .*basis/);
  await drop(page, "old.json", Buffer.from('{"name": "Café"}', "latin1"));
  await textOf(page, "#league-error").toMatch(/^old.json: .*not valid/);
  await textOf(page, "#league-files").toContain("season.xlsx");

  await drop(page, "club.csv", "Bowler,Zahl\nRed,150\nBlue,950\n");
  await textOf(page, "#league-error").toMatch(/^club.csv: .*the columns option, as in/);
  await page.getByText("Reading options").click();
  await page.getByLabel("Columns").fill("total=Zahl");
  await page.keyboard.press("Enter");
  await textOf(page, "#league-notes-list li:first-child").toMatch(/^club.csv: line 3/);
  await report(page).getByRole("heading", { name: "Red" }).waitFor();
});

test("Print sends the report to the printer, and not the page around it", async () => {
  const page = await play("bowling-league");
  await leader(page).toBe("Wild Turkeys");
  const printed = await page.evaluateHandle(() => {
    const titles = [];
    for (const each of [window, frames[0]]) {
      each.addEventListener("beforeprint", () => titles.push(each.document.title));
    }
    return titles;
  });
  await press(page, "Print");
  await eventually(() => printed.jsonValue()).toEqual([expect.stringContaining("Tuesday Trios")]);
});
