// The text is the one record of the field. The grid shows it, and drawing there rewrites it.
import { TetrisError } from "@x/tetris-engine";
import { parseFumen } from "@x/tetris-engine/fumen";
import { byId, element, isShortcut, part } from "../page/dom.js";

export const MAX_LINES = 12;
const WIDTH = 10;
const STEPS: Readonly<Record<string, number>> = {
  ArrowLeft: -1,
  ArrowRight: 1,
  ArrowUp: -WIDTH,
  ArrowDown: WIDTH,
};

export const drawing = byId("drawing", HTMLTextAreaElement);
const host = part("sketch");
let cells: HTMLElement[] = [];

/** The rows as far as they can be shown. The solver is the judge of the text. */
function rowsOf(text: string): readonly string[] {
  if (!/@|%40/.test(text)) return text.split(/\s+/).filter(Boolean);
  try {
    return parseFumen(text)[0]!.board;
  } catch (error) {
    if (error instanceof TetrisError) return [];
    throw error;
  }
}

/** Shows the text's field, in at least this many rows. */
export function drawSketch(lines: number): void {
  const given = rowsOf(drawing.value).slice(-MAX_LINES);
  const top = given.findIndex((row) => /[^._]/.test(row));
  const height = Math.max(lines, top < 0 ? 0 : given.length - top);
  cells = Array.from({ length: height * WIDTH }, (_, index) => {
    const [x, y] = [index % WIDTH, height - 1 - Math.floor(index / WIDTH)];
    return element("button", {
      ariaLabel: `Column ${x + 1}, row ${y + 1}`,
      ariaPressed: String(/[^._]/.test(given.at(-1 - y)?.[x] ?? ".")),
      tabIndex: index === 0 ? 0 : -1,
    });
  });
  host.replaceChildren(...cells);
}

/** A drag fills cells, or empties them if it began on a filled one. The arrow keys move. */
export function startSketch(onChange: () => void): void {
  let ink: boolean | null = null;
  const isEmpty = (cell: EventTarget | null) => (cell as Element).ariaPressed === "false";

  function paint(target: EventTarget | null, isFilled: boolean): void {
    const cell = cells.find((one) => one === target);
    if (!cell || isEmpty(cell) !== isFilled) return;
    cell.ariaPressed = String(isFilled);
    const letters = cells.map((one) => (isEmpty(one) ? "." : "X")).join("");
    drawing.value = letters.match(/.{10}/g)!.join("\n");
    onChange();
  }

  host.addEventListener("pointerdown", ({ target, pointerId, button }) => {
    if (button !== 0 || target === host) return;
    paint(target, (ink = isEmpty(target)));
    host.setPointerCapture(pointerId);
  });
  host.addEventListener("pointermove", ({ clientX, clientY }) => {
    if (ink !== null) paint(document.elementFromPoint(clientX, clientY), ink);
  });
  host.addEventListener("lostpointercapture", ({ target }) => {
    if (target === host) ink = null;
  });
  // A click that no pointer made comes from a key or a screen reader.
  host.addEventListener("click", ({ target, detail }) => {
    if (detail === 0) paint(target, isEmpty(target));
  });
  host.addEventListener("keydown", (event) => {
    const step = STEPS[event.key];
    if (!step || isShortcut(event)) return;
    event.preventDefault();
    cells[cells.indexOf(event.target as HTMLElement) + step]?.focus();
  });
}
