import type { ScenarioName } from "@x/fish-player-api/testing";
import type { RuleName } from "@x/fish-tree";
import type { Command } from "commander";
import { printable, printJson, showProgress, wantsColor } from "../io.js";
import { type Context, examples } from "../program.js";
import { memoryOption, PLAYER_HELP, rulesOption, seedOption, timeLimitOption } from "./options.js";

interface CheckFlags {
  rules: RuleName;
  seed: number;
  timeLimit: number;
  memory?: number;
  scenario?: ScenarioName;
  json?: true;
}

/** A word as a shell would need it typed. */
const quoted = (word: string) =>
  printable(/^[\w./:@+-]+$/.test(word) ? word : `'${word.replaceAll("'", "'\\''")}'`);

async function check({ io, fail }: Context, name: string, flags: CheckFlags): Promise<void> {
  const { loadPlayer } = await import("@x/fish-arena");
  const { checkPlayer, formatReport } = await import("@x/fish-player-api/testing");
  const { rules, seed, scenario, timeLimit: timeLimitMs, memory: memoryMb } = flags;
  const bot = await loadPlayer(name, { memoryMb }).catch(async (error: unknown) => {
    // A script still gets its report, in which the fault is the factory's.
    if (flags.json) printJson(io, await checkPlayer(() => Promise.reject(error as Error)));
    throw error;
  });
  const onScenario = (done: ScenarioName) => showProgress(io, `Checked ${done}`);
  const options = { rules, seed, scenario, timeLimitMs, startupMs: bot.startupMs, onScenario };
  const report = await checkPlayer(bot.create, options).finally(() => bot.close());
  showProgress(io, "");
  if (!report.passed) fail();
  if (flags.json) {
    printJson(io, report);
    return;
  }
  io.stdout.write(`${formatReport(report, { color: wantsColor(io) })}\n`);
  const [first] = report.findings;
  if (!first) return;
  const repeat = `--scenario ${first.scenario} --seed ${seed} --time-limit ${timeLimitMs}`;
  const command = `fish-game check ${quoted(name)} ${repeat} --rules ${rules}`;
  io.stdout.write(`To repeat the first failure: ${command}\n`);
}

export function addBotCommands(program: Command, context: Context): void {
  program
    .command("init")
    .description("Writes a working starter bot.")
    .argument("[file]", "a new .js, .mjs or .ts file", "bot.js")
    .addHelpText("after", examples("fish-game init", "fish-game init bot.ts"))
    .action(async (file: string) => {
      await (await import("@x/fish-arena/workshop")).writeStarterBot(file);
      const next = [`check ${quoted(file)}`, `play ${quoted(file)} greedy`];
      const commands = next.map((line) => `  fish-game ${line}\n`).join("");
      context.io.stdout.write(`Wrote ${printable(file)}. Next:\n${commands}`);
    });

  program
    .command("check")
    .description("Tries a bot in the situations that break bots, and says what went wrong.")
    .argument("<player>", PLAYER_HELP)
    .option("--scenario <name>", "run only this one")
    .addOption(rulesOption())
    .addOption(seedOption().default(1))
    .addOption(timeLimitOption())
    .addOption(memoryOption())
    .option("--json", "print the report as JSON")
    .addHelpText(
      "after",
      examples("fish-game check bot.js", 'fish-game check "exec:python3 bot.py" --scenario holes'),
    )
    .action((name: string, flags: CheckFlags) => check(context, name, flags));
}
