import type { SolveReportOptions } from "@x/tetris-engine/solve";
import { button, byId, input, onPress, optionsOf, select, setEnabled } from "../page/dom.js";
import { keep } from "../page/keep.js";
import { count, showReport, showStatus } from "./report.js";
import { drawing, drawSketch, MAX_LINES, startSketch } from "./sketch.js";
import type { Reply } from "./solve-worker.js";
import SolveWorker from "./solve-worker.js?worker&inline";

/** The usual perfect-clear opener, after its first bag. */
const SAMPLE = "XXXXX....X\nXXXXXX...X\nXXXXXXX..X\nXXXXXX...X";
const EMPTY = "..........";

const lines = select("solve-lines");
const progress = byId("solve-progress", HTMLProgressElement);
let worker: Worker | null = null;
/** Whether the answer is on show, or is due once the view has been set up. It is found again, never stored. */
let answer: "none" | "due" | "shown" = "none";

function stop(): void {
  worker?.terminate();
  worker = null;
  answer = "none";
  progress.hidden = true;
  setEnabled(button("solve"), true);
  setEnabled(button("solve-stop"), false);
}

function hear(reply: Reply): void {
  if ("done" in reply) {
    progress.value = reply.done / reply.total;
    showStatus(`Tried ${count(reply.done)} of ${count(reply.total)} queues…`);
    return;
  }
  stop();
  if ("refusal" in reply) {
    showStatus(reply.refusal, true);
    return;
  }
  answer = "shown";
  showReport(reply.report);
}

function solve(): void {
  stop();
  worker = new SolveWorker();
  worker.onmessage = ({ data }: MessageEvent<Reply>) => hear(data);
  worker.onerror = ({ message }) => hear({ refusal: `The solver stopped: ${message}` });
  worker.postMessage({
    board: drawing.value.trim() === "" ? EMPTY : drawing.value,
    pattern: input("pattern").value,
    lines: Number(lines.value),
    hold: select("solve-hold").value === "yes",
    solutions: 6,
  } satisfies SolveReportOptions);
  progress.removeAttribute("value");
  progress.hidden = false;
  showStatus("Solving…");
  setEnabled(button("solve"), false);
  setEnabled(button("solve-stop"), true);
}

function solveIfDue(): void {
  if (answer === "due") solve();
}

/** An answer never outlasts its question. */
function forgetAnswer(): void {
  stop();
  showStatus("");
}

function show(isDue = false): void {
  forgetAnswer();
  drawSketch(Number(lines.value));
  if (isDue) answer = "due";
  queueMicrotask(solveIfDue);
}

export function startSolver(): void {
  lines.append(...optionsOf(Array.from({ length: MAX_LINES }, (_, index) => index + 1)));
  lines.value = "4";
  drawing.value = SAMPLE;
  startSketch(forgetAnswer);
  for (const field of [drawing, lines, input("pattern"), select("solve-hold")]) {
    field.addEventListener("input", () => show());
  }
  input("pattern").addEventListener("keydown", ({ key }) => {
    if (key === "Enter") solve();
  });
  onPress(button("solve"), solve);
  onPress(button("solve-stop"), () => {
    stop();
    showStatus("Stopped.");
  });
  onPress(button("sketch-clear"), () => {
    drawing.value = "";
    show();
  });
  keep("tetris-solver", {
    reset: () => show(true),
    save: () => answer !== "none",
    // A link's puzzle may take minutes, so it waits for Solve.
    load: (wasSolved, isLink) => show(wasSolved === true && !isLink),
    isAtStake: () => drawing.value !== SAMPLE && /[^.\s]/.test(drawing.value),
  });
}
