import {
  type Action,
  createTree,
  type GameTree,
  leaders,
  penguinsPerPlayer,
  SKIP,
  type State,
} from "@x/fish-tree";
import { element, isShortcut, part, setText } from "../dom.js";
import { goTo } from "../views.js";
import { drawBoard } from "./board.js";

const host = part("tree");
let nodesBuilt = 0;

/** Whether every penguin is on the board, which is where a game's tree begins. */
export function isPlaced({ players }: State, seatCount: number): boolean {
  return players.every(({ places }) => places.length === penguinsPerPlayer(seatCount));
}

function describeNode({ isOver, moves, state }: GameTree): string {
  if (isOver) return `Nobody can move. Top score: ${leaders(state).join(" and ") || "nobody"}.`;
  const { color } = state.players[0]!;
  if (moves.length === 0) return `No move for ${color}, who must skip.`;
  return `${moves.length} ${moves.length === 1 ? "move" : "moves"} for ${color}.`;
}

function describeAction({ players, board }: State, action: Action): (Node | string)[] {
  const { color } = players[0]!;
  const dot = element("i", { className: `dot ${color}`, role: "img", ariaLabel: color });
  if (action === SKIP) return [dot, "skip"];
  const [row, column] = action[0];
  const ends = action.map((position) => `[${position.join(", ")}]`);
  return [dot, ends.join(" → "), element("small", {}, `+${board[row]![column]!}`)];
}

function showNode(tree: GameTree, summary: HTMLElement, lastMove?: Action): void {
  host.querySelector("[aria-current]")?.removeAttribute("aria-current");
  summary.ariaCurrent = "true";
  drawBoard(part("tree-board"), { state: tree.state, lastMove });
  setText(part("tree-prompt"), describeNode(tree));
}

/** One node, which asks the tree for its children only when it is first opened. */
function drawNode(tree: GameTree, label: (Node | string)[], lastMove?: Action): HTMLDetailsElement {
  const summary = element("summary", {}, ...label);
  const node = element("details", {}, summary);
  const expand = () => {
    for (const [action, child] of tree.children()) {
      node.append(drawNode(child, describeAction(tree.state, action), action));
    }
    if (tree.isOver) node.append(element("p", {}, "game over"));
    setText(part("nodes-built"), nodesBuilt);
  };
  nodesBuilt++;
  node.addEventListener("toggle", expand, { once: true });
  for (const type of ["click", "focus"]) {
    summary.addEventListener(type, () => showNode(tree, summary, lastMove));
  }
  return node;
}

export function plantTree(state: State): void {
  const tree = createTree(state);
  nodesBuilt = 0;
  const root = drawNode(tree, ["root"]);
  host.replaceChildren(root);
  root.open = true;
  showNode(tree, root.querySelector("summary")!);
}

export function openTree(state: State): void {
  plantTree(state);
  goTo("fish-tree");
  host.querySelector("summary")!.focus();
}

/** Up and Down walk the nodes that show. Right opens one, and Left closes it or leaves it. */
export function walkTree(event: KeyboardEvent): void {
  const node = (event.target as Element).closest("details");
  if (!node || !event.key.startsWith("Arrow") || isShortcut(event)) return;
  event.preventDefault();
  const shown = [...host.querySelectorAll("details:not(details:not([open]) *)")];
  const focus = (other?: Element | null) =>
    other?.closest("details")?.querySelector("summary")?.focus();
  if (event.key === "ArrowRight") node.open = true;
  else if (event.key === "ArrowLeft" && node.open) node.open = false;
  else if (event.key === "ArrowLeft") focus(node.parentElement);
  else focus(shown[shown.indexOf(node) + (event.key === "ArrowUp" ? -1 : 1)]);
}
