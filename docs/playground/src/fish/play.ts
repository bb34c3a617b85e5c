// The log is the one record of the game. Each ply makes a longer one, which the library replays.
import type { Ply } from "@x/fish-player-api";
import { type Replay, replayLog } from "@x/fish-player-api/referee";
import type { Position, State } from "@x/fish-tree";
import { button, messageOf, onPress, part, select, setEnabled, setText } from "../page/dom.js";
import { keep } from "../page/keep.js";
import { onFirstShow } from "../page/views.js";
import { botPly, hintFor, stopThinking } from "./advice.js";
import { cellAt, prefersStillness, slideLastMove } from "./board.js";
import { openLog } from "./log.js";
import { isPlaced, stuckIn } from "./phase.js";
import { createPicker } from "./picker.js";
import { answer, askMove, askPlace, type Question } from "./question.js";
import { nameOf, newLog, PERSON, savedGame, verdict } from "./table.js";
import { openTree } from "./tree.js";

/** A bot waits at least this long, so that each move can be followed. */
const BOT_PAUSE_MS = 400;

const host = part("play-board");
const draw = createPicker(host, pick);

let replay: Replay;
let state: State;
/** What the person is being asked, if it is their turn. */
let question: Question | null = null;
let movedAt = -Infinity;

const isPlacing = () => !isPlaced(state, replay.log.players.length);
const lastOwnPly = () =>
  replay.log.plies.findLastIndex(({ type, color }) => color === PERSON && type !== "skip");

function show({ prompt, movable = [], chosen, marked, hinted }: Question): void {
  const { players: seats, plies } = replay.log;
  const lastMove = plies.findLast((ply) => ply.type === "move")?.move;
  setText(part("fish-prompt"), prompt);
  draw({ state, seats, lastMove, marked }, () => {
    for (const position of movable) cellAt(host, position)?.classList.add("movable");
    if (chosen) cellAt(host, chosen)?.classList.add("chosen");
    if (hinted) cellAt(host, hinted)?.classList.add("hinted");
    slideLastMove(host, Math.min(performance.now() - movedAt, BOT_PAUSE_MS));
  });
  for (const id of ["hint", "choose-for-me"]) setEnabled(button(id), question !== null);
  setEnabled(button("take-back"), lastOwnPly() >= 0);
  setEnabled(button("play-to-tree"), !isPlacing());
}

function ask(next: Question): void {
  show((question = next));
}

/** Uses the worker's answer, unless the game has changed in the meantime. */
function whenAnswered<Answer>(pending: Promise<Answer>, use: (answer: Answer) => void): void {
  const asked = replay;
  pending.then(
    (value) => asked === replay && use(value),
    (error: unknown) => asked === replay && setText(part("fish-prompt"), messageOf(error)),
  );
}

async function awaitBot(): Promise<Ply> {
  const [position, placing] = [state, isPlacing()];
  await new Promise<void>((resolve) => onFirstShow(["fish"], resolve));
  if (position !== state) throw new Error("the game has changed");
  const pause = new Promise((resolve) =>
    setTimeout(resolve, prefersStillness() ? 0 : BOT_PAUSE_MS),
  );
  const ply = await botPly(position, placing, Number(select("fish-level").value));
  await pause;
  return ply;
}

/** Shows a game, and asks whoever is to act. */
function enter(next: Replay): void {
  replay = next;
  state = replay.stateAt(replay.log.plies.length);
  question = null;
  if (replay.result) {
    show({ prompt: verdict(replay.result) });
    return;
  }
  const { color } = state.players[0]!;
  const stuck = isPlacing() ? [] : stuckIn(state);
  if (stuck.includes(color)) {
    play({ type: "skip", color });
    return;
  }
  if (color === PERSON) {
    ask(isPlacing() ? askPlace(state) : askMove(state, "Your move: pick a penguin."));
    return;
  }
  const news = stuck.includes(PERSON) ? "You are stuck, so the rest play on. " : "";
  show({ prompt: `${news}${nameOf(color)} is thinking…` });
  whenAnswered(awaitBot(), play);
}

function play(ply: Ply): void {
  if (ply.type === "move") movedAt = performance.now();
  enter(replayLog({ ...replay.log, plies: [...replay.log.plies, ply] }));
}

function pick(position: Position): void {
  if (!question) return;
  const next = answer(state, question, position);
  if ("prompt" in next) ask(next);
  else play(next);
}

function jumpTo(next: Replay): void {
  stopThinking();
  enter(next);
}

export function startPlay(): void {
  const reset = () => jumpTo(replayLog(newLog()));
  const hint = () => hintFor(state, isPlacing());
  onPress(button("fish-new"), reset);
  onPress(button("take-back"), () => {
    jumpTo(replayLog({ ...replay.log, plies: replay.log.plies.slice(0, lastOwnPly()) }));
  });
  onPress(button("hint"), () => whenAnswered(hint(), ([, hinted]) => ask(hinted)));
  onPress(button("choose-for-me"), () => {
    question = null;
    show({ prompt: "Choosing for you…" });
    whenAnswered(hint(), ([ply]) => play(ply));
  });
  onPress(button("play-to-tree"), () => openTree(state));
  onPress(button("play-to-log"), () => openLog(replay, "Your game"));
  keep("fish", {
    reset,
    save: () => replay.log,
    load: (log) => jumpTo(savedGame(log)),
    isAtStake: () => !replay.result && lastOwnPly() >= 0,
  });
}
