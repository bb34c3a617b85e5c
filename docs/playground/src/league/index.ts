import { NOTATIONS, RULE_NAMES } from "@x/bowling";
import { type LeagueRules, parseLeagueRules } from "@x/bowling/league";
import * as v from "valibot";
import SAMPLE_SCORES from "../../../../packages/examples/samples/bowling/team-league.csv?raw";
import SAMPLE_RULES from "../../../../packages/examples/samples/bowling/team-league.json?raw";
import { mayDiscard } from "../page/dialogs.js";
import {
  button,
  byId,
  download,
  element,
  input,
  onPress,
  optionsOf,
  part,
  select,
  setText,
} from "../page/dom.js";
import { keep } from "../page/keep.js";
import { isShown } from "../page/views.js";
import {
  readScores,
  SCORE_FILE,
  type ScoreFile,
  scoreFile,
  type Scores,
  sortFiles,
} from "./files.js";
import { clearRules, explain, showRules } from "./options.js";
import { hideReport, showReport, startReport } from "./report.js";

const SAMPLE = scoreFile("sample.csv", new TextEncoder().encode(SAMPLE_SCORES));
const SAVED = v.object({ files: v.array(SCORE_FILE), byLaws: v.unknown() });
const NOTES_SHOWN = 100;

/** The secretary's files. While there are none, the sample stands in. */
let files: readonly ScoreFile[] = [];
let byLaws: LeagueRules = {};
let scores: Scores | undefined;
/** Counts the readings, so that a slow one can't overtake a later one. */
let readings = 0;

const fail = (error: unknown) => setText(part("league-error"), explain(error));

function showNotes({ notes, faults }: Pick<Scores, "notes" | "faults">): void {
  const box = byId("league-notes", HTMLDetailsElement);
  const lost = faults > 0 ? `, ${faults} of them left out of the figures` : "";
  const shown = notes.slice(0, NOTES_SHOWN);
  if (notes.length > NOTES_SHOWN) shown.push(`And ${notes.length - NOTES_SHOWN} more.`);
  box.hidden = notes.length === 0;
  box.open = true;
  setText(part("league-notes-title"), `${notes.length} to check${lost}`);
  part("league-notes-list").replaceChildren(...shown.map((note) => element("li", {}, note)));
}

function report(): void {
  if (scores) showReport(scores.records, byLaws);
  else hideReport();
}

/** A file that can't be read stays chosen, so that a reading option can put it right. */
async function read(areNew = false): Promise<void> {
  const turn = ++readings;
  const outcome = await readScores(files.length > 0 ? files : [SAMPLE]).catch(explain);
  if (turn !== readings) return;
  scores = typeof outcome === "string" ? undefined : outcome;
  fail(typeof outcome === "string" ? outcome : "");
  setText(part("league-files"), scores?.summary.join(" ") ?? "");
  showNotes(scores ?? { notes: [], faults: 0 });
  if (areNew && scores) {
    // Without teams there are no standings, but there are still averages and sheets.
    select("report-kind").value = scores.records.some(({ team }) => team) ? "all" : "bowlers";
  }
  report();
}

function setByLaws(rules: LeagueRules): void {
  showRules((byLaws = rules));
}

async function open(chosen: readonly File[]): Promise<void> {
  const sorted = await sortFiles(chosen);
  const hasScores = sorted.files.length > 0;
  // The sample's teams and points must not carry over to a real league.
  const hadSampleRules = JSON.stringify(byLaws) === JSON.stringify(parseLeagueRules(SAMPLE_RULES));
  if (sorted.rules) setByLaws(sorted.rules);
  else if (hasScores && files.length === 0 && hadSampleRules) {
    clearRules(byLaws);
    byLaws = {};
  }
  if (hasScores) files = sorted.files;
  await read(hasScores);
}

function showSample(): void {
  files = [];
  for (const field of part("bowling-league").querySelectorAll("select")) field.selectedIndex = 0;
  for (const field of part("bowling-league").querySelectorAll("input")) field.value = "";
  setByLaws(parseLeagueRules(SAMPLE_RULES));
  void read();
}

async function trySample(): Promise<void> {
  const reason = "The sample replaces your scores and rules on this page.";
  if (files.length === 0 || (await mayDiscard(reason, "league"))) showSample();
}

function listenForFiles(): void {
  const picker = input("score-files");
  onPress(button("open-scores"), () => picker.click());
  picker.addEventListener("change", () => {
    open([...picker.files!]).catch(fail);
    // Otherwise choosing the same file again, once mended, would send no event.
    picker.value = "";
  });
  // The whole page takes a drop, since the browser would leave it for a file that missed the box.
  for (const type of ["dragover", "dragleave", "drop"] as const) {
    addEventListener(type, (event) => {
      if (!isShown("bowling-league") || !event.dataTransfer?.types.includes("Files")) return;
      event.preventDefault();
      part("drop").classList.toggle("over", type === "dragover");
      if (type === "drop") open([...event.dataTransfer.files]).catch(fail);
    });
  }
}

export function startLeague(): void {
  select("league-rules").append(...optionsOf(RULE_NAMES));
  select("league-format").append(...optionsOf(NOTATIONS));
  listenForFiles();
  startReport();
  part("read-options").addEventListener("change", () => void read());
  for (const id of ["by-laws", "report-kind", "week"]) part(id).addEventListener("change", report);
  onPress(button("league-sample"), () => void trySample());
  onPress(button("save-sample"), () => download(SAMPLE.name, "text/csv", SAMPLE_SCORES));
  keep("bowling-league", {
    reset: showSample,
    save: () => ({ files, byLaws }),
    load(json) {
      const saved = v.parse(SAVED, json);
      [byLaws, files] = [parseLeagueRules(saved.byLaws), saved.files];
      void read();
    },
    isAtStake: () => files.length > 0,
  });
}
