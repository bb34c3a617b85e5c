// What matches and workers keep in Redis. Each match has a BullMQ queue of tasks, named by its id.
import type { GameLog } from "@x/fish-player-api";
import * as v from "valibot";
import { contenderSchema, MAX_GAMES, type Plan, planSchema } from "../games/plan.js";
import { recordSchema, TASK_KINDS } from "../games/records.js";
import { wholeNumber } from "../options.js";

export const KEYS = {
  prefix: "fish-arena",
  /** The set of the matches' ids. */
  matches: "fish-arena:matches",
  /** A match's offer, which expires unless the match keeps renewing it. */
  offer: (id: string) => `fish-arena:plan:${id}`,
  /** Exists while some worker is taking a match's tasks. */
  hasWorker: (id: string) => `fish-arena:staffed:${id}`,
  /** The list of the workers' replies. */
  replies: (id: string) => `fish-arena:replies:${id}`,
};

const offer = v.object({ plan: planSchema, keepsLogs: v.boolean() });

export type Offer = v.InferOutput<typeof offer>;

export const offerSchema = v.pipe(v.string(), v.parseJson(), offer);

export const taskSchema = v.object({
  kind: v.picklist(TASK_KINDS),
  id: wholeNumber(0, MAX_GAMES - 1),
});

/** A task's outcome, with the versions of the worker's bots, or the cause of the worker's failure. */
export function replySchema(plan: Plan) {
  const hasSeats = (log: unknown) => v.is(v.object({ players: v.array(v.object({})) }), log);
  const outcome = v.object({
    players: v.pipe(v.array(contenderSchema), v.length(plan.players.length)),
    record: recordSchema(plan),
    log: v.optional(v.custom<GameLog>(hasSeats)),
  });
  return v.pipe(v.string(), v.parseJson(), v.union([outcome, v.object({ fault: v.string() })]));
}
