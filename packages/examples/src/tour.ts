import { readFile } from "node:fs/promises";
import { parseMarks } from "@x/bowling";
import { drawText as drawSheet } from "@x/bowling/sheet";
import { createTree, standardBoard, tryAction } from "@x/fish-tree";
import { drawText as drawIce } from "@x/fish-tree/draw";
import { greedyPlayer } from "@x/fish-player-api/players";
import { formatPly, replayLog, runGame } from "@x/fish-player-api/referee";
import { Game } from "@x/tetris-engine";
import { Bot } from "@x/tetris-engine/bot";
import { wantsColor } from "./io.js";
import type { Main } from "./program.js";

const PIECES = 16;
const PLACEMENTS = 8;

const COMMANDS = `Run the real commands:
  npm start -s -- bowling packages/examples/samples/bowling/game3.txt
  npm start -s -- tetris
  npm start -s -- fish-game play human search
Add --help to any of them, or list them all with: npm start -s -- --help`;

async function bowling(): Promise<string> {
  const sheets = ["game1.txt", "game2.txt", "game3.txt"].map(async (file) => {
    const text = await readFile(new URL(`../samples/bowling/${file}`, import.meta.url), "utf8");
    return drawSheet(parseMarks(text), { bowler: file });
  });
  return ["Bowling: the three sample games", ...(await Promise.all(sheets))].join("\n\n");
}

function tetris(): string {
  const game = new Game({ seed: 1 });
  new Bot().play(game, { maxPieces: PIECES });
  const well = game.rows().map((row) => `|${row.replace(/./g, " $&")} |`);
  const title = `Tetris: the bot places ${PIECES} pieces, clears ${game.lines} lines and scores ${game.score}`;
  return [title, "", ...well.slice(-6), `+${"-".repeat(21)}+`].join("\n");
}

async function fish(color: boolean): Promise<string> {
  const players = [greedyPlayer(), greedyPlayer()];
  const board = standardBoard({ seed: 1 });
  const { log } = await runGame({ players, board, timeLimitMs: Infinity });
  const tree = createTree(replayLog(log).stateAt(PLACEMENTS));
  const move = tree.moves.at(-1)!;
  const result = tryAction(tree, move);
  if (!result.legal) throw new Error(result.message);
  const turn = formatPly({ type: "move", color: "red", move });
  const ice = drawIce(result.state, { lastMove: move, color });
  return `Fish: of ${tree.moves.length} legal moves, ${turn}\n\n${ice}`;
}

/** What `npm start` shows: a little of each game. */
export const main: Main = async (_argv, io) => {
  const parts = [await bowling(), tetris(), await fish(wantsColor(io)), COMMANDS];
  io.stdout.write(`${parts.join("\n\n\n")}\n`);
  return 0;
};
