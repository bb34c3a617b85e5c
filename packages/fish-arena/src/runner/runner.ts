import { randomInt } from "node:crypto";
import { existsSync, mkdirSync } from "node:fs";
import { join } from "node:path";
import type { RuleName } from "@x/fish-tree";
import * as v from "valibot";
import { type BoardChoice, chooseBoard } from "../board-choice.js";
import { type JobOptions, JobPool } from "../games/job-pool.js";
import { MAX_SEED, type MatchGame, type Plan } from "../games/plan.js";
import { playLocally } from "../games/play-locally.js";
import { type Outcome, type Task, taskName, taskOf, type TaskRecord } from "../games/records.js";
import { identify, type Launch } from "../games/versions.js";
import * as option from "../options.js";
import { playOnRedis } from "../redis/play-on-redis.js";
import { replaceFile } from "../replace-file.js";
import { shellWords } from "../shell-words.js";
import { withFile } from "../system-cause.js";
import { showCommand } from "./commands.js";
import { ResultsFile } from "./results-file.js";

/** What a match and a league have in common. */
export interface RunOptions extends JobOptions {
  /** Fixes the boards and the players' seeds. Left out, it is that of the results file, or random. */
  readonly seed?: number;
  /** The boards. `"standard"` by default. */
  readonly board?: BoardChoice;
  /** The rule set. `"course"` by default. */
  readonly rules?: RuleName;
  /** The milliseconds for each call: 1000 by default, and `Infinity` for no limit. */
  readonly timeLimitMs?: number;
  /**
   * The URL of a Redis server. The games are then played by its workers (see {@link runWorker}),
   * whose own `jobs`, `memoryMb` and `startupMs` apply. Needs the packages `bullmq` and `ioredis`.
   */
  readonly redis?: string;
  /** Told, in words, of what a person should know, such as a wait for a worker. */
  readonly onNotice?: (message: string) => void;
  /** Abandons the games, and rejects with the signal's reason. */
  readonly signal?: AbortSignal;
  /** Ends the games early, with the standings so far as the result. */
  readonly interrupt?: AbortSignal;
}

export const RUN = {
  seed: v.optional(option.wholeNumber(0, MAX_SEED)),
  board: v.optional(
    v.custom<BoardChoice>(() => true),
    "standard",
  ),
  rules: option.rules,
  timeLimitMs: option.timeLimit,
  redis: v.optional(option.text),
  onProgress: option.callback,
  onNotice: option.callback,
  signal: option.signal,
  interrupt: option.signal,
  ...option.JOBS,
};

type Settings = option.Checked<typeof RUN>;

export function planOf(
  settings: Pick<Settings, "seed" | "board" | "rules" | "timeLimitMs">,
  roster: readonly Launch[],
  league?: Plan["league"],
): Plan {
  const { seed = randomInt(MAX_SEED + 1), board, rules, timeLimitMs } = settings;
  const sample = chooseBoard(board, 0);
  return {
    version: rules === "course" && !league ? 1 : 2,
    players: roster.map(identify),
    seed,
    board: typeof board === "string" ? board : sample,
    timeLimitMs: timeLimitMs === Infinity ? null : timeLimitMs,
    ...(rules !== "course" && { rules }),
    ...(league && { league }),
  };
}

/** Has a plan's tasks done, here or on Redis, and keeps their records and logs. */
export class Runner {
  /** It gains the versions of any bots that only the workers have. */
  plan: Plan;
  readonly #settings: Settings;
  readonly #pool: JobPool;
  readonly #logs: string | undefined;
  #file: ResultsFile | undefined;

  constructor(
    settings: Settings,
    roster: readonly Launch[],
    logs?: string,
    league?: Plan["league"],
  ) {
    settings.signal?.throwIfAborted();
    this.plan = planOf(settings, roster, league);
    this.#settings = settings;
    this.#logs = logs;
    if (logs !== undefined) withFile(logs, () => mkdirSync(logs, { recursive: true }));
    this.#pool = new JobPool(roster, settings);
  }

  /** Reports the records in a results file, and adds all later ones to it. */
  async resume(path: string, onRecord: (record: TaskRecord) => void): Promise<void> {
    this.#file = new ResultsFile(path);
    this.plan = await this.#file.resume(this.plan, this.#settings.seed !== undefined, onRecord);
  }

  /** Resolves once the tasks are done, or sooner on an interrupt or once `enough` aborts. */
  async run(
    tasks: readonly Task[],
    report: (outcomes: readonly Outcome[]) => void,
    enough?: AbortSignal,
  ): Promise<void> {
    const { redis, onNotice, interrupt, signal: abandon } = this.#settings;
    const signal = AbortSignal.any([abandon, interrupt, enough].flatMap((one) => one ?? []));
    const work = { plan: this.plan, tasks, keepsLogs: this.#logs !== undefined, report, signal };
    try {
      signal.throwIfAborted();
      if (redis === undefined) await playLocally(this.#pool, work);
      else if (tasks.length > 0) {
        const onPlan = (plan: Plan) => (this.plan = plan);
        await playOnRedis(redis, work, { onPlan, onNotice: (message) => onNotice?.(message) });
      }
    } catch (error) {
      if (error !== signal.reason) throw error;
      abandon?.throwIfAborted();
    }
  }

  /** Logs go first, so that a game in the results file always has its log. */
  keep(outcomes: readonly Outcome[]): void {
    for (const { record, log } of outcomes) {
      const path = this.logPath(taskOf(record));
      if (path && log) withFile(path, () => replaceFile(path, `${JSON.stringify(log)}\n`));
    }
    this.#file?.append(
      this.plan,
      outcomes.map(({ record }) => record),
    );
  }

  logPath(task: Task): string | undefined {
    return this.#logs === undefined ? undefined : join(this.#logs, `${taskName(task)}.json`);
  }

  /** The command that shows a task's game: from its log, or else by playing it again. */
  commandToShow(task: Task, which: MatchGame): string {
    const log = this.logPath(task);
    if (log && existsSync(log)) return shellWords("fish-game", "replay", log);
    return showCommand(which, this.#settings.memoryMb);
  }

  async close(): Promise<void> {
    this.#file?.close();
    await this.#pool.close();
  }
}
