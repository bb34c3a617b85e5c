import type { Solution, SolveReport } from "@x/tetris-engine/solve";
import { element, part, setText } from "../page/dom.js";

export const count = (value: number) => value.toLocaleString("en");

function drawSolution({ placements, drawing, fumen }: Solution): HTMLElement {
  const cells = Array.from(drawing.join(""), (cell) =>
    element("i", { className: `block ${cell}` }),
  );
  const order = placements.map(({ type, hold }) => (hold ? `hold, ${type}` : type)).join(" → ");
  return element(
    "li",
    {},
    element("div", { className: "picture", role: "img", ariaLabel: drawing.join(" ") }, ...cells),
    element("p", {}, order),
    element("input", { type: "text", readOnly: true, value: fumen, ariaLabel: "Fumen" }),
  );
}

function verdict({ solved, total, solutions: [first] }: SolveReport): string {
  if (total === 1) return solved ? "This queue clears it:" : "This queue can't clear it.";
  // It is rounded down, so that only a sure clear shows as 100.
  const percent = Math.floor((10_000 * solved) / total) / 100;
  const rate = `${count(solved)} of ${count(total)} queues clear it (${percent}%).`;
  return first ? `${rate} For ${first.queue}:` : rate;
}

/** Says how things stand, with no answer under it. */
export function showStatus(text: string, isError = false): void {
  setText(part("solve-status"), text);
  part("solve-status").classList.toggle("error", isError);
  part("solutions").replaceChildren();
  setText(part("solve-failures"), "");
}

export function showReport(report: SolveReport): void {
  const { solved, total, solutions, failures } = report;
  showStatus(verdict(report));
  part("solutions").append(...solutions.map(drawSolution));
  if (total === 1 || solved === total) return;
  const more = total - solved - failures.length;
  const rest = more > 0 ? `, and ${count(more)} more` : "";
  setText(part("solve-failures"), `These fail: ${failures.join(" ")}${rest}.`);
}
