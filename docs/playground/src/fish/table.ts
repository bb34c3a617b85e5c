// The game that the menus ask for, and the words for how it stands.
import type { GameLog, GameResult, Seat } from "@x/fish-player-api";
import { emptyLog, type Replay } from "@x/fish-player-api/referee";
import {
  type Board,
  type Color,
  COLORS,
  createState,
  randomBoard,
  type RuleName,
  standardBoard,
} from "@x/fish-tree";
import { select } from "../page/dom.js";
import { checkedReplay } from "./read-log.js";

export const PERSON = "red";
/** Three players place nine penguins, and under `retail` each needs a tile of one fish. */
const MOST_PENGUINS = 9;

const BOARDS: Readonly<Record<string, () => Board>> = {
  standard: () => standardBoard(),
  small: () => randomBoard({ rows: 9, columns: 3, maxFish: 3 }),
  melting: () => randomBoard({ rows: 15, columns: 4, holes: 10, maxFish: 4 }),
};

export const nameOf = (color: Color) =>
  color === PERSON ? "You" : `${color[0]!.toUpperCase()}${color.slice(1)} bot`;

function drawBoard(): Board {
  const board = BOARDS[select("board-kind").value]!();
  return board.flat().filter((fish) => fish === 1).length >= MOST_PENGUINS ? board : drawBoard();
}

export function newLog(): GameLog {
  const seats = COLORS.slice(0, 1 + Number(select("bots").value));
  const rules = select("fish-rules").value as RuleName;
  const players = seats.map((color): Seat => ({ color, name: nameOf(color) }));
  return emptyLog(createState(drawBoard(), seats.length, { rules }), players);
}

/** Refuses a log that isn't of a game with the settings in the menus. */
export function savedGame(json: unknown): Replay {
  const replay = checkedReplay(json);
  const outline = ({ rules, players, board, plies }: GameLog) =>
    JSON.stringify([rules, players, board.length, plies.some(({ type }) => type === "eject")]);
  if (outline(replay.log) === outline(newLog())) return replay;
  throw new Error("its game doesn't fit its settings");
}

export function verdict({ winners, scores }: GameResult): string {
  const names = winners.map((color) => (color === PERSON ? "you" : nameOf(color)));
  if (names.length > 1) return `Game over: ${new Intl.ListFormat("en-GB").format(names)} draw.`;
  const isTied = Object.values(scores).filter((fish) => fish === scores[winners[0]!]).length > 1;
  const how = isTied ? " on tiles" : "";
  return winners[0] === PERSON
    ? `Game over: you win${how}!`
    : `Game over: ${names[0]!} wins${how}.`;
}
