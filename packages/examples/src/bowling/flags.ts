// The options and the output that the bowling commands share.
import { NOTATIONS, RULE_NAMES } from "@x/bowling";
import type { ReportFormat } from "@x/bowling/sheet";
import { type Command, InvalidArgumentError, Option } from "commander";
import { type Io, write } from "../io.js";
import { integer } from "../program.js";
import type { FileFlags } from "./files.js";

const OUTPUTS = { json: "JSON", csv: "CSV", html: "a printable page" };
export type Flags = FileFlags & Partial<Record<ReportFormat, true>>;

export function withRules(command: Command): Command {
  // Commander would take --no-tap for the opposite of a --tap.
  const noTap = new Option("--no-tap <pins>", "a first ball of 7, 8 or 9 pins is a strike");
  noTap.negate = false;
  return command
    .addOption(new Option("--rules <name>", "the rule set (default: ten-pin)").choices(RULE_NAMES))
    .addOption(noTap.argParser(integer(7, 9)));
}

function addColumn(text: string, columns: Record<string, string> = {}): Record<string, string> {
  const [, usual, title] = /^([^=]+)=(.+)$/.exec(text) ?? [];
  if (usual && title) return { ...columns, [usual]: title };
  throw new InvalidArgumentError("Give the usual title, then yours, as in bowler=Kegler.");
}

export function withOutputs(command: Command): Command {
  for (const [name, what] of Object.entries(OUTPUTS)) {
    const others = Object.keys(OUTPUTS).filter((other) => other !== name);
    command.addOption(new Option(`--${name}`, `print ${what}`).conflicts(others));
  }
  return command;
}

export function withFiles(command: Command): Command {
  withRules(command).argument("[file...]", "text, CSV, JSON or .xlsx files; - is standard input");
  const dateOrder = new Option("--date-order <order>", "how a spreadsheet made a date of 8-1");
  return withOutputs(command)
    .option("--check", "fail if a recorded score is wrong, or standings are unsettled")
    .option("--explain", "say what each column was taken for, and what was left out")
    .addOption(new Option("--format <name>", "how to read doubtful marks").choices(NOTATIONS))
    .option("--column <usual=title>", "what a column with an unusual title holds", addColumn)
    .option("--sheet <name>", "read only this worksheet")
    .option("--encoding <name>", "the encoding, if not Unicode or Windows-1252")
    .addOption(dateOrder.choices(["month-first", "day-first"]));
}

export function outputOf(flags: Partial<Record<ReportFormat, true>>): ReportFormat {
  return (["json", "csv", "html"] as const).find((name) => flags[name]) ?? "text";
}

/** Writes in large chunks, and no faster than the reader takes them. */
export async function print(io: Io, pieces: Iterable<string>): Promise<void> {
  let chunk = "";
  for (const piece of pieces) {
    chunk += piece;
    if (chunk.length < 65_536) continue;
    if (!(await write(io, chunk))) return;
    chunk = "";
  }
  await write(io, chunk);
}
