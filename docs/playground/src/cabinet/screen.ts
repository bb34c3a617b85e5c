import type { Game, Piece, PieceType, Rules } from "@x/tetris-engine";
import { byClass, element } from "../page/dom.js";
import { showEffects } from "./effects.js";

/** Draws only when given other values. The engine's views keep their identity until they change. */
function onChange<Views extends unknown[]>(draw: (...views: Views) => void) {
  let drawn: Views | undefined;
  return (...views: Views) => {
    if (!views.every((view, index) => view === drawn?.[index])) draw(...(drawn = views));
  };
}

function drawPreview(type: PieceType, { shapes }: Rules): HTMLElement {
  const cells = shapes[type][0]!;
  const left = Math.min(...cells.map(([x]) => x));
  const top = Math.max(...cells.map(([, y]) => y));
  const blocks = cells.map(([x, y]) => {
    const block = element("i", { className: `block ${type}` });
    block.style.gridArea = `${top - y + 1} / ${x - left + 1}`;
    return block;
  });
  return element("div", { className: "preview", role: "img", ariaLabel: type }, ...blocks);
}

export function formatTime({ frames, rules }: Game): string {
  const seconds = Math.floor(frames / rules.framesPerSecond);
  return `${Math.floor(seconds / 60)}:${String(seconds % 60).padStart(2, "0")}`;
}

/** The field's rows, and those above it in which a new piece appears. */
export function rowsShown({ height, shapes, spawn }: Rules): number {
  const tops = Object.values(shapes).flatMap(([cells]) => cells!.map(([, y]) => y));
  return height + Math.max(0, spawn.dy + Math.max(...tops) + 1);
}

/** Sets the screen within `root` up for a game. Returns the function that brings it up to date. */
export function createScreen(root: HTMLElement, game: Game): () => void {
  const part = (name: string) => byClass(root, name);
  const { rules } = game;
  const [width, height] = [rules.width, rowsShown(rules)];
  const cells = Array.from({ length: width * height }, () => element("i"));
  for (const cell of cells.slice(0, width * (height - rules.height))) cell.dataset.above = "";
  part("well").replaceChildren(...cells);
  part("hold-box").hidden = !rules.hold;
  showEffects(part("effects"), game);

  const drawWell = onChange(
    (rows: readonly string[], active: Piece | null, ghost: Piece | null) => {
      const stack = [...game.hiddenRows(), ...rows].join("").padStart(cells.length, ".");
      const looks = Array.from(stack.slice(-cells.length), (it) =>
        it === "." ? "" : `block ${it}`,
      );
      for (const [piece, look] of [
        [ghost, "ghost"],
        [active, "block active"],
      ] as const) {
        for (const [x, y] of piece?.cells ?? []) {
          if (y < height) looks[(height - 1 - y) * width + x] = `${look} ${piece!.type}`;
        }
      }
      cells.forEach((cell, index) => {
        if (cell.className !== looks[index]) cell.className = looks[index]!;
      });
    },
  );
  const drawNext = onChange((types: readonly PieceType[]) => {
    part("next").replaceChildren(...types.map((type) => drawPreview(type, rules)));
  });
  const drawHeld = onChange((type: PieceType | null, canHold: boolean) => {
    part("held").replaceChildren(type ? drawPreview(type, rules) : "");
    part("held").classList.toggle("used", !canHold);
  });

  return () => {
    drawWell(game.rows(), game.active(), game.ghost());
    drawNext(game.next());
    drawHeld(game.held(), game.canHold());
  };
}
