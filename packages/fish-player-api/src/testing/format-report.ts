import { drawText } from "@x/fish-tree/draw";
import * as v from "valibot";
import { failureLines } from "../referee/format.js";
import { checkOptions } from "../schema.js";
import type { CheckReport, Finding } from "./check-player.js";
import { SUMMARIES } from "./scenarios.js";

/** How {@link formatReport} writes. */
export interface ReportOptions {
  /** Whether to draw boards in ANSI colours. The default is not to. */
  readonly color?: boolean;
}

/** Findings of one kind most likely come from one bug. */
function kindOf({ call, reason, rule, message }: Finding): string {
  return [call, reason, reason === "threw" || reason === "crashed" ? message : rule].join();
}

function details(finding: Finding, alike: readonly Finding[], color: boolean): string {
  const { scenario, seed, state, log } = finding;
  const lines = [`Scenario ${scenario}, seed ${seed}`, ...failureLines(finding)];
  if (alike.length > 0) lines.push(`also in ${alike.map((other) => other.scenario).join(", ")}`);
  if (log) lines.push(`state   ${JSON.stringify(state)}`);
  return lines.join("\n    ") + (log ? `\n\n${drawText(state, { color })}` : "");
}

/**
 * A report as text: a line for each scenario, then the first finding of each kind in full, with its
 * board drawn. It makes a good message for a failed assertion.
 *
 * @example
 * ```ts
 * import assert from "node:assert";
 * import { randomPlayer } from "@x/fish-player-api/players";
 * import { checkPlayer, formatReport } from "@x/fish-player-api/testing";
 *
 * const report = await checkPlayer(randomPlayer);
 * assert(report.passed, formatReport(report));
 * ```
 */
export function formatReport(report: CheckReport, options: ReportOptions = {}): string {
  const { color } = checkOptions({ color: v.optional(v.boolean("a boolean"), false) }, options);
  const { findings, scenarios } = report;
  const width = Math.max(...scenarios.map(({ length }) => length));
  const lines = scenarios.map((name) => {
    const mark = findings.some(({ scenario }) => scenario === name) ? "FAIL" : "ok  ";
    return `${mark}  ${name.padEnd(width)}  ${SUMMARIES[name]}`;
  });
  const kinds = [...new Set(findings.map(kindOf))].map((kind) => {
    const [first, ...alike] = findings.filter((finding) => kindOf(finding) === kind);
    return details(first!, alike, color);
  });
  const total = `Passed ${scenarios.length - findings.length} of ${scenarios.length}.`;
  return [lines.join("\n"), ...kinds, total].join("\n\n");
}
