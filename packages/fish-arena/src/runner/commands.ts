// The command lines that results offer to a person.
import { DEFAULT_TIME_LIMIT_MS } from "@x/fish-player-api";
import type { MatchGame, Plan } from "../games/plan.js";
import type { Contender } from "../games/versions.js";
import { DEFAULT_MEMORY_MB } from "../options.js";
import { shellWords } from "../shell-words.js";

/** The longest time limit that the commands take. */
const DAY_MS = 86_400_000;

function asArgument({ name, cwd }: Contender): string {
  return cwd ? name.replace(/^exec:/, () => `exec:cd ${shellWords(cwd)} && `) : name;
}

function limitFlags({ rules, timeLimitMs }: Plan, memoryMb: number) {
  const limitMs = Math.min(Math.ceil(timeLimitMs ?? DAY_MS), DAY_MS);
  return [
    ...(rules ? ["--rules", rules] : []),
    ...(limitMs === DEFAULT_TIME_LIMIT_MS ? [] : ["--time-limit", limitMs]),
    ...(memoryMb === DEFAULT_MEMORY_MB ? [] : ["--memory", memoryMb]),
  ];
}

/** Plays one game of a match again, and draws it. */
export function showCommand({ match, game }: MatchGame, memoryMb: number): string {
  const { players, seed, board } = match;
  const boardText = typeof board === "string" ? board : JSON.stringify(board);
  return shellWords(
    ...["fish-game", "match", ...players.map(asArgument), "--seed", seed],
    ...(board === "standard" ? [] : ["--board", boardText]),
    ...[...limitFlags(match, memoryMb), "--show", game],
  );
}

/** Runs the conformance kit on one of a plan's players. */
export function checkCommand(plan: Plan, player: number, memoryMb: number): string {
  const argument = asArgument(plan.players[player]!);
  return shellWords("fish-game", "check", argument, ...limitFlags(plan, memoryMb));
}
