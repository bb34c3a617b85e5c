// What is kept of each piece of work. Records are stored, and come back from workers.
import { createHash } from "node:crypto";
import type { GameLog, GameResult } from "@x/fish-player-api";
import { COLORS } from "@x/fish-tree";
import * as v from "valibot";
import { wholeNumber } from "../options.js";
import { MAX_GAMES, type Plan } from "./plan.js";

export const TASK_KINDS = ["game", "trial", "check"] as const;

/** A game by its number, or a league's trial or conformance check of a player, by its index. */
export interface Task {
  readonly kind: (typeof TASK_KINDS)[number];
  readonly id: number;
}

const FAILURE = { call: v.string(), reason: v.string(), message: v.string() };

function gameSchema(seatCount: number) {
  const player = wholeNumber(0, seatCount - 1);
  const each = <T extends v.GenericSchema>(item: T) => v.pipe(v.array(item), v.length(seatCount));
  return v.object({
    game: wholeNumber(0, MAX_GAMES - 1),
    /** The player in each seat. */
    seats: each(player),
    /** The fish of each player, or `null` if it was ejected. */
    scores: each(v.nullable(wholeNumber(0, 2 ** 32))),
    /** The tiles of each player, under rules by which they break a tie. */
    tiles: v.optional(each(wholeNumber(0, 2 ** 32))),
    ejections: v.array(v.object({ player, ...FAILURE })),
    /** A digest of the plies, if every game has the same board and so may repeat another. */
    plies: v.optional(v.string()),
    /** What each player printed, in a league. */
    output: v.optional(each(v.string())),
  });
}

function trialSchema(playerCount: number) {
  return v.object({
    trial: wholeNumber(0, playerCount - 1),
    /** Why the bot is broken, or `null` if it finished a game. */
    fault: v.nullable(v.object(FAILURE)),
    output: v.string(),
  });
}

function checkSchema(playerCount: number) {
  const finding = { scenario: v.string(), ...FAILURE, answer: v.optional(v.string()) };
  return v.object({
    check: wholeNumber(0, playerCount - 1),
    scenarios: v.array(v.string()),
    findings: v.array(v.object({ ...finding, state: v.unknown() })),
    /** What it printed in the first scenario that it failed, or else in the very first. */
    output: v.string(),
  });
}

/** One finished game. Players are indices into its match's: in a league, into its pair. */
export type GameRecord = v.InferOutput<ReturnType<typeof gameSchema>>;
export type TrialRecord = v.InferOutput<ReturnType<typeof trialSchema>>;
export type CheckRecord = v.InferOutput<ReturnType<typeof checkSchema>>;
export type TaskRecord = GameRecord | TrialRecord | CheckRecord;
export type Fault = NonNullable<TrialRecord["fault"]>;

/** What a job gives for a task. */
export interface Outcome {
  readonly record: TaskRecord;
  readonly log?: GameLog;
}

export function recordSchema({ players, league }: Plan): v.GenericSchema<TaskRecord> {
  if (!league) return gameSchema(players.length);
  const [game, trial, check] = [
    gameSchema(2),
    trialSchema(players.length),
    checkSchema(players.length),
  ];
  const has = (json: unknown, key: string) => key in Object(json);
  return v.lazy((json) => (has(json, "trial") ? trial : has(json, "check") ? check : game));
}

export function taskOf(record: TaskRecord): Task {
  if ("game" in record) return { kind: "game", id: record.game };
  return "trial" in record
    ? { kind: "trial", id: record.trial }
    : { kind: "check", id: record.check };
}

/** Names a task's job on Redis, and its files. */
export const taskName = ({ kind, id }: Task) => `${kind}-${id}`;

export const describeFault = ({ call, reason, message }: Fault) => `${call}, ${reason}: ${message}`;

/** Whether a player was gone, or silent, before it had answered its first call. */
export const isFailedStart = ({ call, reason }: Fault) =>
  call === "playingAs" && ["crashed", "disconnected", "timed-out"].includes(reason);

/** What to add to the cause of a failed start. Silence most often means an unflushed reply. */
export const startAdvice = ({ call, reason }: Fault) =>
  call === "playingAs" && reason === "timed-out" ? "; a command must flush each reply" : "";

export function digestOfPlies({ plies }: GameLog): string {
  // An ejection's report holds times, which differ between two runs of the same game.
  const moves = plies.map((ply) => (ply.type === "eject" ? ply.color : ply));
  return createHash("sha256").update(JSON.stringify(moves)).digest("hex").slice(0, 16);
}

export function recordOf(game: number, seats: number[], result: GameResult): GameRecord {
  const colors = seats.map((_, player) => COLORS[seats.indexOf(player)]!);
  const { scores, tiles } = result;
  return {
    game,
    seats,
    scores: colors.map((color) => scores[color] ?? null),
    ...(tiles && { tiles: colors.map((color) => tiles[color] ?? 0) }),
    ejections: result.ejections.map(({ color, call, reason, message }) => ({
      player: colors.indexOf(color),
      call,
      reason,
      message,
    })),
  };
}
