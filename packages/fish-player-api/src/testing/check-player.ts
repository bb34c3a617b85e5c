import { COLORS, createState, type RuleName, type State } from "@x/fish-tree";
import * as v from "valibot";
import { copyJson } from "../copy-json.js";
import { describeValue } from "../describe.js";
import {
  type Call,
  DEFAULT_TIME_LIMIT_MS,
  type Failure,
  type GameLog,
  type Player,
  type PlayerFactory,
} from "../player-interface.js";
import { ask, notify, tellObserver } from "../referee/call.js";
import { replayLog } from "../referee/replay.js";
import { runGame } from "../referee/run-game.js";
import {
  check,
  checkOptions,
  durationSchema,
  functionOf,
  isPlayer,
  oneOf,
  PLAYER,
  rulesSchema,
  timeLimitSchema,
  wholeNumber,
} from "../schema.js";
import { type ScenarioName, scenarios, SUBJECT, type Table } from "./scenarios.js";

/** The factory and `close` are on no game's clock, but a check must still end. */
const PATIENCE_MS = 30_000;

/** One way in which a player broke the protocol, with what it takes to see it again. */
export interface Finding extends Omit<Failure, "call"> {
  /** The method that failed, or `factory` if no player was made. */
  readonly call: Call | "factory";
  /** Where it failed. Give this, the seed and the rules to {@link checkPlayer} to repeat it. */
  readonly scenario: ScenarioName;
  /** The seed that the factory was given, from which the boards and opponents also came. */
  readonly seed: number;
  /** The state at the time. For `setup` and `takeTurn`, it is the one that the player was given. */
  readonly state: State;
  /** The game up to the failure, or `null` if it came before the first game. */
  readonly log: GameLog | null;
}

/** What {@link checkPlayer} found. It is plain JSON. */
export interface CheckReport {
  /** Whether there are no findings. */
  readonly passed: boolean;
  /** The first failure in each scenario that had one. */
  readonly findings: readonly Finding[];
  /** The scenarios that were run. After a player that can't be made or never starts, no more are. */
  readonly scenarios: readonly ScenarioName[];
}

/** How {@link checkPlayer} runs. */
export interface CheckOptions {
  /** Picks the boards and the opponents' play, and is given to the factory. 1 by default. */
  readonly seed?: number;
  /** The rule set of every game. The default is `"course"`. */
  readonly rules?: RuleName;
  /** The one scenario to run. By default, all are. */
  readonly scenario?: ScenarioName;
  /** The milliseconds for each call: 1000 by default, and `Infinity` under a debugger. */
  readonly timeLimitMs?: number;
  /** Extra milliseconds for each player's first call, for a process that is still starting. */
  readonly startupMs?: number;
  /** Told as each scenario ends, with its finding if it had one. */
  readonly onScenario?: (scenario: ScenarioName, finding: Finding | undefined) => unknown;
}

const checkEntries = {
  seed: v.optional(wholeNumber(0, 2 ** 32 - 1), 1),
  rules: rulesSchema,
  scenario: v.optional(v.unknown()),
  timeLimitMs: v.optional(timeLimitSchema, DEFAULT_TIME_LIMIT_MS),
  startupMs: v.optional(durationSchema, 0),
  onScenario: v.optional(functionOf<CheckOptions["onScenario"]>()),
};

interface Trial {
  readonly factory: PlayerFactory;
  readonly tables: readonly Table[];
  readonly seed: number;
  readonly timeLimitMs: number;
  readonly startupMs: number;
}

/** How far a player came: the log of its last game, and the failure that stopped it. */
interface Progress {
  readonly log: GameLog | null;
  readonly failure?: Omit<Finding, "scenario" | "seed" | "state" | "log">;
}

/** The referee lets a failure in `gameOver` pass, so the kit makes that call itself. */
function withoutGameOver(player: Player): Player {
  return {
    playingAs: (color) => player.playingAs?.(color),
    playingWith: (opponents) => player.playingWith?.(opponents),
    setup: (state, turn) => player.setup(state, turn),
    takeTurn: (state, turn) => player.takeTurn(state, turn),
  };
}

async function playTable(player: Player, table: Table, timeLimitMs: number, startupMs: number) {
  const players = table.seats.map((other) => other ?? withoutGameOver(player));
  const limits = table.seats.map((other) => (other ? Infinity : timeLimitMs));
  const { board, rules } = table;
  const result = await runGame({ players, board, rules, timeLimitMs: limits, startupMs });
  const own = COLORS[table.seats.indexOf(SUBJECT)]!;
  const { log } = result;

  for (const { color, ...failure } of result.ejections) {
    if (color !== own) continue;
    const before = log.plies.findIndex((ply) => ply.type === "eject" && ply.color === own);
    return { log: { ...log, plies: log.plies.slice(0, before) }, failure };
  }
  const failure = await notify(player, ["gameOver", result], timeLimitMs);
  return { log, failure, won: result.winners.includes(own) };
}

async function playTables(player: Player, trial: Trial): Promise<Progress> {
  const { tables, timeLimitMs, startupMs } = trial;
  const [first, ...later] = tables;
  if (later.length === 0) return playTable(player, first!, timeLimitMs, startupMs);

  const failure = await notify(player, ["start"], timeLimitMs + startupMs);
  if (failure) return { log: null, failure };
  let game = await playTable(player, first!, timeLimitMs, 0);
  for (const table of later) {
    if (!game.failure) game = await playTable(player, table, timeLimitMs, 0);
  }
  const { log, won = false } = game;
  return {
    log,
    failure: game.failure ?? (await notify(player, ["end", won], timeLimitMs)),
  };
}

/** Makes a fresh player, plays a scenario with it, and closes it. */
async function runTrial(trial: Trial): Promise<Progress> {
  const patienceMs = Math.max(PATIENCE_MS, trial.timeLimitMs);
  const made = await ask("factory", () => trial.factory({ seed: trial.seed }), patienceMs);
  if ("reason" in made) return { log: null, failure: made };
  const { value: player, elapsedMs } = made;
  if (!isPlayer(player)) {
    const answer = describeValue(player);
    const message = `expected ${PLAYER}, got ${answer}`;
    return {
      log: null,
      failure: { call: "factory", reason: "malformed", message, answer, elapsedMs },
    };
  }
  const { log, failure } = await playTables(player, trial);
  const closing = await notify(player, ["close"], patienceMs);
  return { log, failure: failure ?? closing };
}

function stateAfter(log: GameLog | null, { board, seats, rules }: Table): State {
  return log
    ? replayLog(log).stateAt(log.plies.length)
    : createState(board, seats.length, { rules });
}

/**
 * Plays a player through the situations that break bots: every number of seats, holes, odd boards,
 * being stuck, opponents that vanish, and several games in a row. Each scenario gets a fresh player.
 *
 * It reports and never asserts, so it works under any test runner, or none. The player runs in this
 * thread unless its factory isolates it, as `fish-game check` does.
 *
 * @throws {@link FishError} for bad options, and for nothing that the player does.
 * @example
 * ```ts
 * import { greedyPlayer } from "@x/fish-player-api/players";
 * import { checkPlayer } from "@x/fish-player-api/testing";
 *
 * const { passed, findings } = await checkPlayer(() => greedyPlayer());
 * console.log(passed, findings); // => true []
 * ```
 */
export async function checkPlayer(
  factory: PlayerFactory,
  options: CheckOptions = {},
): Promise<CheckReport> {
  check(functionOf<PlayerFactory>(), factory, "invalid-option", "factory");
  const { seed, rules, scenario: only, onScenario, ...times } = checkOptions(checkEntries, options);
  const all = scenarios(seed, rules);
  const names = Object.keys(all) as ScenarioName[];
  const chosen =
    only === undefined ? names : [check(oneOf(names), only, "invalid-option", "scenario")];

  const findings: Finding[] = [];
  const run: ScenarioName[] = [];
  for (const scenario of chosen) {
    const tables = all[scenario];
    const { log, failure } = await runTrial({ factory, tables, seed, ...times });
    const finding = failure && {
      scenario,
      seed,
      ...failure,
      state: stateAfter(log, tables[0]!),
      log,
    };
    run.push(scenario);
    if (finding) findings.push(finding);
    tellObserver(() => onScenario?.(scenario, copyJson(finding)));
    // Each further scenario would wait out the start-up time, only to find the same.
    const neverStarted = finding?.call === "playingAs" && finding.reason === "timed-out";
    if (finding?.call === "factory" || (neverStarted && times.startupMs > 0)) break;
  }
  return { passed: findings.length === 0, findings, scenarios: run };
}
