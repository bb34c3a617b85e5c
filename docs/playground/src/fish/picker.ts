// Makes a drawn board one stop for Tab, within which the arrow keys move and Enter picks.
import { type Direction, neighbor, type Position } from "@x/fish-tree";
import { isShortcut } from "../page/dom.js";
import { cellAt, drawBoard, isBox, type Scene } from "./board.js";

/** The box's layout is the course's, turned a quarter to the left. */
const TURNED: Readonly<Record<string, string>> = {
  ArrowLeft: "ArrowUp",
  ArrowRight: "ArrowDown",
  ArrowUp: "ArrowRight",
  ArrowDown: "ArrowLeft",
};

/** Hexagons have no neighbour straight to the side, so Left and Right zigzag. */
function directionsFor(key: string, [row]: Position): Direction[] {
  const sideways = (up: Direction, down: Direction) => (row % 2 ? [up, down] : [down, up]);
  const directions: Record<string, Direction[]> = {
    ArrowUp: ["N"],
    ArrowDown: ["S"],
    ArrowLeft: sideways("NW", "SW"),
    ArrowRight: sideways("NE", "SE"),
  };
  return directions[key] ?? [];
}

function positionOf({ target }: Event): Position | undefined {
  const cell = (target as Element).closest<SVGGElement>("[data-row]");
  return cell ? [Number(cell.dataset.row), Number(cell.dataset.column)] : undefined;
}

function describe({ row, column, fish, penguin, marked }: DOMStringMap): string {
  const parts = [
    `[${row!}, ${column!}]`,
    fish === "0" ? "hole" : `${fish!} fish`,
    penguin && `${penguin} penguin`,
    marked !== undefined && "in reach",
  ];
  return parts.filter(Boolean).join(", ");
}

/** Sends each picked cell to `onPick`. Returns the function that draws the board. */
export function createPicker(host: HTMLElement, onPick: (position: Position) => void) {
  let cursor: Position = [0, 0];
  let isTurned = false;

  function moveCursor(to: Position, focus: boolean): void {
    cellAt(host, cursor)?.setAttribute("tabindex", "-1");
    cursor = cellAt(host, to) ? to : [0, 0];
    const cell = cellAt(host, cursor)!;
    cell.tabIndex = 0;
    if (focus) cell.focus({ preventScroll: true });
  }

  host.addEventListener("click", (event) => {
    const position = positionOf(event);
    if (!position) return;
    moveCursor(position, false);
    onPick(position);
  });
  host.addEventListener("keydown", (event) => {
    if (isShortcut(event) || !/^(Arrow.*|Enter| )$/.test(event.key)) return;
    event.preventDefault();
    const key = isTurned ? (TURNED[event.key] ?? event.key) : event.key;
    const steps = directionsFor(key, cursor).map((way) => neighbor(cursor, way));
    if (steps.length === 0) onPick(cursor);
    else moveCursor(steps.find((step) => cellAt(host, step)) ?? cursor, true);
  });

  return (scene: Scene, decorate: () => void) => {
    const hadFocus = host.contains(document.activeElement);
    isTurned = isBox(scene.state);
    drawBoard(host, scene);
    for (const cell of host.querySelectorAll<SVGGElement>("[data-row]")) {
      cell.role = "button";
      cell.ariaLabel = describe(cell.dataset);
    }
    decorate();
    moveCursor(cursor, hadFocus);
  };
}
