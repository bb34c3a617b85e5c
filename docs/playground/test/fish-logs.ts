import type { GameLog } from "@x/fish-player-api";
import type { Page } from "playwright-core";
import { press } from "./browser.js";

const PLACES = [
  [0, 0],
  [0, 1],
  [0, 2],
  [0, 3],
  [0, 4],
  [0, 5],
  [0, 6],
  [0, 7],
] as const;

/** A whole game. Only red's first penguin can move, once or twice down its column. */
export const LOG: GameLog = {
  version: 1,
  board: [[3, 1, 1, 1, 1, 1, 1, 1], [], [2], [], [5]],
  players: [{ color: "red", name: "Sample bot" }, { color: "white" }],
  plies: [
    ...PLACES.map(
      (position, ply) => ({ type: "place", color: ply % 2 ? "white" : "red", position }) as const,
    ),
    {
      type: "move",
      color: "red",
      move: [
        [0, 0],
        [2, 0],
      ],
    },
    { type: "skip", color: "white" },
    {
      type: "move",
      color: "red",
      move: [
        [2, 0],
        [4, 0],
      ],
    },
  ],
};

export async function openFile(page: Page, content: string | Buffer | object, name = "game.json") {
  const isRaw = typeof content === "string" || Buffer.isBuffer(content);
  const buffer = Buffer.from(isRaw ? content : JSON.stringify(content));
  const [chooser] = await Promise.all([
    page.waitForEvent("filechooser"),
    press(page, "Open a log…"),
  ]);
  await chooser.setFiles({ name, mimeType: "application/json", buffer });
}
