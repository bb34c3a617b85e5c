// The bots' moves and the person's hints, from one thread that the library runs.
import type { Ply } from "@x/fish-player-api";
import { SearchWorker } from "@x/fish-player-api/worker";
import type { Position, State } from "@x/fish-tree";
import { askMove, askPlace, type Question } from "./question.js";
// Inline, because a page opened from a file may not load a worker from another.
import InlineWorker from "./search-worker.js?worker&inline";

const THINK_MS = 1000;
const HINT_MS = 200;
const TURN = { remainingMs: () => Infinity, movesSince: null };

const worker = new SearchWorker({ createWorker: () => new InlineWorker() });

export const spell = (position: Position) => `[${position.join(", ")}]`;

/** Ends any thinking at once. */
export const stopThinking = () => worker.close();

export async function botPly(state: State, isPlacing: boolean, level: number): Promise<Ply> {
  const bot = worker.player({ level, thinkMs: THINK_MS });
  const { color } = state.players[0]!;
  if (isPlacing) return { type: "place", color, position: await bot.setup(state, TURN) };
  return { type: "move", color, move: await bot.takeTurn(state, TURN) };
}

/** The best ply found, and a question that points at it. */
export async function hintFor(state: State, isPlacing: boolean): Promise<[Ply, Question]> {
  const { color } = state.players[0]!;
  if (isPlacing) {
    const position = await worker.player({ thinkMs: HINT_MS }).setup(state, TURN);
    const question = askPlace(state, `Hint: place it on ${spell(position)}.`);
    return [
      { type: "place", color, position },
      { ...question, hinted: position },
    ];
  }
  const { move, value, exact } = (await worker.analyze(state, { thinkMs: HINT_MS }))[0]!;
  const lead = Math.round(value);
  const outlook = lead === 0 ? "level" : `${Math.abs(lead)} ${lead > 0 ? "ahead" : "behind"}`;
  const prompt = `Hint: ${move.map(spell).join(" to ")}, to end ${exact ? "" : "about "}${outlook}.`;
  return [
    { type: "move", color, move },
    { ...askMove(state, prompt, move[0]), hinted: move[1] },
  ];
}
