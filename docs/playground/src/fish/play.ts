// The library's referee runs the game. The page is one of its players, and its observer.
import type { GameLog, GameResult } from "@x/fish-player-api";
import { formatPly, type GameEvent, runGame } from "@x/fish-player-api/referee";
import { type Board, randomBoard, standardBoard, type State } from "@x/fish-tree";
import { button, onPress, part, select, setEnabled, setText } from "../dom.js";
import { cellAt, type Scene, slideLastMove } from "./board.js";
import { openLog } from "./log.js";
import { Person, type Question } from "./person.js";
import { createPicker } from "./picker.js";
import { isPlaced, openTree } from "./tree.js";
import { workerPlayer } from "./worker-player.js";

const BOARDS: Readonly<Record<string, () => Board>> = {
  standard: () => standardBoard(),
  small: () => randomBoard({ rows: 9, columns: 3, maxFish: 3 }),
  melting: () => randomBoard({ rows: 15, columns: 4, holes: 10 }),
};

const host = part("play-board");
const person = new Person(ask);
const draw = createPicker(host, (position) => person.pick(position));

let scene: Scene;
let log: GameLog;
let movedAt = 0;
let table = new AbortController();

function show({ prompt, movable = [], chosen, marked }: Question): void {
  setText(part("fish-prompt"), prompt);
  draw({ ...scene, marked }, () => {
    for (const position of movable) cellAt(host, position)?.classList.add("movable");
    if (chosen) cellAt(host, chosen)?.classList.add("chosen");
    slideLastMove(host, performance.now() - movedAt);
  });
}

function ask(question: Question): void {
  show(question);
  setEnabled(button("choose-for-me"), true);
}

function observe(event: GameEvent, state: State): void {
  if (event.type === "start") {
    log = { version: 1, board: state.board, players: event.players, plies: [] };
    scene = { state, seats: event.players };
  } else if (event.type !== "over") {
    log = { ...log, plies: [...log.plies, event] };
    scene = { ...scene, state, ...(event.type === "move" && { lastMove: event.move }) };
    if (event.type === "move") movedAt = performance.now();
  }
  show({ prompt: event.type === "over" ? verdict(event.result) : "The bot is thinking…" });
  setEnabled(button("choose-for-me"), false);
  setEnabled(button("play-to-tree"), isPlaced(state, log.players.length));
}

function verdict({ winners, ejections: [ejection] }: GameResult): string {
  if (ejection) return `Game over: ${formatPly({ type: "eject", ...ejection })}`;
  if (!winners.includes("red")) return "Game over: the bot wins.";
  return winners.length === 1 ? "Game over: you win!" : "Game over: a draw.";
}

async function playGame(): Promise<void> {
  table.abort();
  table = new AbortController();
  const { signal } = table;
  const bots = Array.from({ length: Number(select("bots").value) }, () =>
    workerPlayer(() => Number(select("think").value), signal),
  );
  try {
    await runGame({
      players: [person, ...bots],
      names: ["You", ...bots.map(() => "Bot")],
      board: BOARDS[select("board-kind").value]!(),
      timeLimitMs: Infinity,
      observers: [observe],
      signal,
    });
  } catch (error) {
    if (!signal.aborted) throw error;
  }
}

export function startPlay(): void {
  const newGame = () => void playGame();
  for (const id of ["bots", "board-kind"]) select(id).addEventListener("change", newGame);
  onPress(button("fish-new"), newGame);
  onPress(button("choose-for-me"), () => person.delegate());
  onPress(button("play-to-tree"), () => openTree(scene.state));
  onPress(button("play-to-log"), () => openLog(log, "Your game"));
  newGame();
}
