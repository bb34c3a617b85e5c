import { analyze, type MoveAnalysis, searchPlayer } from "@x/fish-player-api/players";
import type { State } from "@x/fish-tree";
import { spell, spellMove } from "./notation.js";

const MOVES_SHOWN = 3;
const REPLIES_SHOWN = 3;

export async function placementHint(state: State): Promise<string> {
  const turn = { remainingMs: () => Infinity, movesSince: null };
  return `Try ${spell(await searchPlayer().setup(state, turn))}.`;
}

function outlook({ value, exact }: MoveAnalysis): string {
  const fish = Number(Math.abs(value).toFixed(1));
  if (fish === 0) return exact ? "level on fish, with best play" : "about level";
  const side = value > 0 ? "ahead" : "behind";
  return exact ? `${fish} fish ${side}, with best play` : `about ${fish} fish ${side}`;
}

/** The best few moves, each with where it leaves the mover at the end, and the play after the first. */
export function moveHint(state: State): string {
  const rated = analyze(state).slice(0, MOVES_SHOWN);
  const [best, ...others] = rated.map((one) => `${spellMove(one.move)}: you end ${outlook(one)}.`);
  const replies = rated[0]!.line.slice(1, 1 + REPLIES_SHOWN).map(spellMove);
  const line = replies.length > 0 ? [`    It may go on ${replies.join(", then ")}.`] : [];
  return [`Try ${best!}`, ...line, ...others.map((other) => `Or  ${other}`)].join("\n");
}
