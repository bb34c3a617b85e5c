import { join, resolve } from "node:path";
import { FishError, seededRandom } from "@x/fish-tree";
import * as v from "valibot";
import { drawBoard } from "../board-choice.js";
import { matchGameOf, trialMatch } from "../games/pairings.js";
import { MAX_LEAGUE_PLAYERS } from "../games/plan.js";
import { isFailedStart, type Outcome, type Task } from "../games/records.js";
import {
  type Entry,
  type LeaguePlayer,
  leaguePlayers,
  readRoster,
  RESULTS_FILE,
} from "../games/roster.js";
import { isModulePath, parsePlayerSource } from "../isolation/player-source.js";
import * as option from "../options.js";
import { checkReportFolder, GAMES_FOLDER, writeReport } from "../report/write-report.js";
import { checkCommand } from "../runner/commands.js";
import { RUN, Runner, type RunOptions } from "../runner/runner.js";
import { type LeagueResult, LeagueTable } from "../standings/league-table.js";

/** Every game's record stays in memory, and gets a page of the report. */
const MAX_LEAGUE_GAMES = 200_000;

/** What {@link runLeague} plays. */
export interface LeagueOptions extends RunOptions {
  /**
   * The bots. A string is a player as for {@link loadPlayer}, a `.py` file, a folder of bots, or a
   * JSON file of {@link LeaguePlayer}s. `Name=` before one gives it a display name.
   */
  readonly players: readonly (string | LeaguePlayer)[];
  /** How many games each pair plays. An even number gives both the same seats. */
  readonly games: number;
  /** The name of one bot, which then meets all the others while they don't meet one another. */
  readonly gauntlet?: string;
  /** A folder for the report. It also keeps the results, from which the league resumes. */
  readonly out?: string;
  /** Told how many trials, checks and games are done, and of how many, whenever that changes. */
  readonly onProgress?: (done: number, total: number) => void;
}

const LEAGUE = {
  players: leaguePlayers,
  games: option.wholeNumber(1, MAX_LEAGUE_GAMES),
  gauntlet: v.optional(option.text),
  out: v.optional(option.text),
  ...RUN,
};

const refuse = (message: string) => new FishError("invalid-option", message);

/** Checks the league's size, and gives the index of the gauntlet's bot if there is one. */
function checkField(roster: readonly Entry[], games: number, gauntlet?: string): number | null {
  const { length } = roster;
  if (length < 2 || length > MAX_LEAGUE_PLAYERS) {
    throw refuse(`players: expected 2 to ${MAX_LEAGUE_PLAYERS} bots, got ${length}`);
  }
  const total = games * (length - 1) * (gauntlet === undefined ? length / 2 : 1);
  if (total > MAX_LEAGUE_GAMES) {
    throw refuse(`games: that makes ${total} in all, over the limit of ${MAX_LEAGUE_GAMES}`);
  }
  if (gauntlet === undefined) return null;
  const names = roster.map(({ name }) => name);
  if (names.includes(gauntlet)) return names.indexOf(gauntlet);
  throw refuse(`gauntlet: expected one of ${names.join(", ")}, got ${gauntlet}`);
}

/** Puts the display names into a log, in place of the players' arguments. */
function withNames(table: LeagueTable, { record, log }: Outcome): Outcome {
  if (!log || "check" in record) return { record };
  const seats = table.seatsOf(record);
  const players = log.players.map(({ color }, seat) => ({ color, name: seats[seat]!.name }));
  return { record, log: { ...log, players } };
}

/** The conformance kit has nothing to say of a sample player, or of a bot that doesn't start. */
function needsCheck(table: LeagueTable, { argument }: Entry, player: number): boolean {
  const fault = table.trials.get(player)?.fault;
  const starts = !fault || (fault.call !== "load" && !isFailedStart(fault));
  const isSample = !isModulePath(argument) && !argument.startsWith("exec:");
  return starts && !isSample && !table.checks.has(player);
}

/**
 * Ranks any number of isolated bots by a round robin, or by a gauntlet. Each bot first plays trial
 * games against `random`. One that can finish none is broken: it forfeits its games, and is ranked
 * last. With players that don't read the clock, the standings depend on the seed alone.
 *
 * @throws {@link FishError} for bad options, a player that doesn't exist, a folder that holds another
 * league, or a Redis that can't be reached. A bot makes it throw only by changing its own files.
 *
 * @example
 * ```ts
 * import { runLeague } from "@x/fish-arena";
 *
 * const players = ["random", "Glutton=greedy", { name: "Absent", command: "exit 1" }];
 * const { standings } = await runLeague({ players, games: 10, seed: 1 });
 * console.log(standings.map(({ name }) => name)); // => [ 'Glutton', 'random', 'Absent' ]
 * ```
 */
export async function runLeague(options: LeagueOptions): Promise<LeagueResult> {
  const settings = option.checkOptions(LEAGUE, options);
  const { games, out, memoryMb, onProgress } = settings;
  const roster = await readRoster(settings.players, (message) => settings.onNotice?.(message));
  for (const { argument, fault } of roster) {
    const isOnWorkers = settings.redis !== undefined && isModulePath(argument);
    if (fault === undefined && !isOnWorkers) parsePlayerSource(argument);
  }
  const gauntlet = checkField(roster, games, settings.gauntlet);
  drawBoard(settings.board, seededRandom(0), 2, settings.rules);
  if (out !== undefined) {
    // The report's own folders would pass for bots the next time.
    if (settings.players.some((one) => typeof one === "string" && resolve(one) === resolve(out))) {
      throw refuse(`${out}: holds the bots; name another folder for the report`);
    }
    checkReportFolder(out);
  }

  const runner = new Runner(settings, roster, out && join(out, GAMES_FOLDER), { gauntlet });
  const names = roster.map(({ name }) => name);
  const table = new LeagueTable(runner.plan, names, games);
  const doneCount = () => table.trials.size + table.checks.size + table.games.size;
  const tasksFor = (kind: Task["kind"], isDue: (entry: Entry, player: number) => boolean) =>
    roster.flatMap((entry, id) => (isDue(entry, id) ? { kind, id } : []));

  function perform(tasks: readonly Task[], toCome: number): Promise<void> {
    const total = doneCount() + tasks.length + toCome;
    onProgress?.(doneCount(), total);
    return runner.run(tasks, (outcomes) => {
      const fresh = outcomes.filter(({ record }) => table.add(record));
      runner.keep(fresh.map((outcome) => withNames(table, outcome)));
      if (fresh.length > 0) onProgress?.(doneCount(), total);
    });
  }

  function commandFor(task: Task): string | null {
    const { plan } = runner;
    if (task.kind === "game") return runner.commandToShow(task, matchGameOf(plan, task.id));
    if (roster[task.id]!.fault !== undefined) return null;
    if (task.kind === "check" || table.trials.get(task.id)?.fault?.call === "load") {
      return checkCommand(plan, task.id, memoryMb);
    }
    return runner.commandToShow(task, { match: trialMatch(plan, task.id), game: 0 });
  }

  try {
    if (out !== undefined) await runner.resume(join(out, RESULTS_FILE), (old) => table.add(old));
    roster.forEach(({ fault: message }, trial) => {
      if (message === undefined) return;
      table.add({ trial, fault: { call: "load", reason: "failed", message }, output: "" });
    });
    const trials = tasksFor("trial", (_, player) => !table.trials.has(player));
    await perform(trials, table.missingGames().length);
    const checks = tasksFor("check", (entry, player) => !!out && needsCheck(table, entry, player));
    await perform(
      [...checks, ...table.missingGames().map((id) => ({ kind: "game", id }) as const)],
      0,
    );
  } finally {
    await runner.close();
  }
  const result = table.result(runner.plan.seed, commandFor);
  if (out !== undefined) writeReport(out, { result, table, plan: runner.plan, commandFor });
  return result;
}
