import { type LeagueRules, scoreSeason } from "@x/bowling/league";
import type { ReadGame } from "@x/bowling/read";
import { leagueReport, type StandingsOptions, standingsReport } from "@x/bowling/sheet";
import {
  button,
  byId,
  download,
  input,
  onPress,
  part,
  select,
  setEnabled,
  setText,
} from "../page/dom.js";
import { chosenRules, explain, numberIn } from "./options.js";

const MAX_CHARACTERS = 20_000_000;

const frame = () => byId("report", HTMLIFrameElement);
let write: (format: "html" | "csv") => Iterable<string>;
let page = "";

function join(chunks: Iterable<string>): string {
  let text = "";
  for (const chunk of chunks) {
    text += chunk;
    if (text.length > MAX_CHARACTERS) throw new Error("This report is over the limit of 20 MB.");
  }
  return text;
}

function writerOf(records: readonly ReadGame[], rules: LeagueRules): typeof write {
  const kind = select("report-kind").value;
  input("week").disabled = kind === "bowlers";
  if (kind === "bowlers") {
    const { basis, percent, maxHandicap, negative } = rules;
    return (format) => leagueReport(records, format, { basis, percent, maxHandicap, negative });
  }
  const week = numberIn(input("week").value.trim() || undefined) as number | undefined;
  const season = scoreSeason(records, rules, { week });
  const options = (kind === "all" ? {} : { only: kind }) as StandingsOptions;
  return (format) => standingsReport(season, format, options);
}

function showPage(html: string, error = ""): void {
  page = html;
  setText(part("report-error"), error);
  // A new frame, since a new page in the old one would add a step for Back to stumble on.
  const next = Object.assign(frame().cloneNode(), { srcdoc: html, hidden: html === "" });
  frame().replaceWith(next);
  for (const id of ["print-report", "save-page", "save-csv"]) setEnabled(button(id), html !== "");
}

export const hideReport = () => showPage("");

export function showReport(records: readonly ReadGame[], byLaws: LeagueRules): void {
  try {
    write = writerOf(records, chosenRules(byLaws));
    showPage(join(write("html")));
  } catch (error) {
    showPage("", explain(error));
  }
}

export function startReport(): void {
  const name = () => `league-${select("report-kind").value}`;
  onPress(button("print-report"), () => frame().contentWindow!.print());
  onPress(button("save-page"), () => download(`${name()}.html`, "text/html", page));
  onPress(button("save-csv"), () => download(`${name()}.csv`, "text/csv", join(write("csv"))));
}
