// Runs in a job's thread.
import type { PlayerFactory } from "@x/fish-player-api";
import { checkPlayer, type ScenarioName } from "@x/fish-player-api/testing";
import { isOneBoard } from "../board-choice.js";
import type { BotCache, CachedBot } from "./bot-cache.js";
import { matchGameOf, trialMatch } from "./pairings.js";
import type { Plan } from "./plan.js";
import { playGame } from "./play-game.js";
import { digestOfPlies, isFailedStart, type Outcome, recordOf, type Task } from "./records.js";

/** A bot is broken if it can finish none of this many games. */
const TRIAL_GAMES = 6;

/** What one job keeps from task to task. */
export interface Job {
  readonly cache: BotCache;
  readonly startupMs: number;
  readonly signal: AbortSignal;
}

/** A program's last words often say what its exit code doesn't, as a Python traceback's do. */
function withLastWords(message: string, output: string): string {
  const lastLine = output.trim().split("\n").at(-1)!.trim().slice(0, 200);
  return message.startsWith("exited") && lastLine ? `${message}: ${lastLine}` : message;
}

async function botsOf(match: Plan, isLeague: boolean, { cache, signal }: Job) {
  const bots: CachedBot[] = [];
  for (const contender of match.players) {
    signal.throwIfAborted();
    const bot = await cache.get(contender, isLeague);
    if (bot.loadError && !isLeague) throw bot.loadError;
    bots.push(bot);
  }
  return bots;
}

async function game(plan: Plan, id: number, job: Job): Promise<Outcome> {
  const which = matchGameOf(plan, id);
  const bots = await botsOf(which.match, plan.league !== undefined, job);
  const { seating, result } = await playGame(which, bots, job.signal);
  const record = recordOf(id, seating, result);
  if (isOneBoard(plan.board)) record.plies = digestOfPlies(result.log);
  if (plan.league) {
    record.output = await Promise.all(bots.map(({ output }) => output.take()));
    for (const ejection of record.ejections) {
      ejection.message = withLastWords(ejection.message, record.output[ejection.player]!);
    }
  }
  return { record, log: result.log };
}

async function trial(plan: Plan, id: number, job: Job): Promise<Outcome> {
  const match = trialMatch(plan, id);
  const bots = await botsOf(match, true, job);
  const { loadError, output, name } = bots[0]!;
  if (loadError) {
    const message = loadError.message.replace(`${name}: `, "").replace("could not load: ", "");
    const fault = { call: "load", reason: "failed", message };
    return { record: { trial: id, fault, output: await output.take() } };
  }
  let first: Outcome | undefined;
  for (let game = 0; game < TRIAL_GAMES; game++) {
    const started = performance.now();
    const { seating, result } = await playGame({ match, game }, bots, job.signal);
    const ejection = recordOf(game, seating, result).ejections.find(({ player }) => player === 0);
    const record = { trial: id, fault: null, output: await output.take() };
    if (!ejection) return { record };
    const { call, reason, message } = ejection;
    const fault = { call, reason, message: withLastWords(message, record.output) };
    first ??= { record: { ...record, fault }, log: result.log };
    // Each further game would wait out the start-up time, only to find the same.
    if (isFailedStart(fault) && performance.now() - started >= job.startupMs) break;
  }
  return first!;
}

async function check(plan: Plan, id: number, job: Job): Promise<Outcome> {
  const bot = await job.cache.get(plan.players[id]!, true);
  // Each scenario would take a bot that hangs its whole time limit, so the first one is the last.
  let hasHung = false;
  const printed: string[] = [];
  const create: PlayerFactory = async (options) => {
    if (hasHung || job.signal.aborted) throw new Error("not run");
    printed.push(await bot.output.take());
    return bot.create(options);
  };
  const report = await checkPlayer(create, {
    rules: plan.rules,
    timeLimitMs: plan.timeLimitMs ?? Infinity,
    startupMs: bot.startupMs,
    onScenario: (_, finding) => (hasHung ||= finding?.reason === "timed-out"),
  });
  // What came before each scenario belongs to the one before it.
  const outputs = [...printed.slice(1), await bot.output.take()];
  const scenarios = report.scenarios.slice(0, printed.length);
  const outputIn = (scenario?: ScenarioName) =>
    outputs[scenario ? scenarios.indexOf(scenario) : 0]!;
  const findings = report.findings
    .filter(({ scenario }) => scenarios.includes(scenario))
    .map(({ scenario, call, reason, answer, state, ...rest }) => {
      const message = withLastWords(rest.message, outputIn(scenario));
      return { scenario, call, reason, message, answer, state };
    });
  return { record: { check: id, scenarios, findings, output: outputIn(findings[0]?.scenario) } };
}

export function performTask(plan: Plan, { kind, id }: Task, job: Job): Promise<Outcome> {
  return { game, trial, check }[kind](plan, id, job);
}
