import {
  type Action,
  createTree,
  type GameTree,
  leaders,
  parseState,
  SKIP,
  type State,
} from "@x/fish-tree";
import * as v from "valibot";
import { button, element, isShortcut, onPress, part, setText } from "../page/dom.js";
import { keep } from "../page/keep.js";
import { goTo } from "../page/views.js";
import { spell } from "./advice.js";
import { drawBoard } from "./board.js";
import { checkDrawable } from "./read-log.js";

const SAVED = v.object({ root: v.unknown(), path: v.pipe(v.array(v.number()), v.maxLength(500)) });
const MAX_NODES_RESTORED = 10_000;

/** Red has five moves. Only one of them wins, and it is not the one to the most fish. */
// prettier-ignore
const ENDGAME: State = {
  players: [
    { color: "red", score: 20, places: [[1, 0]] },
    { color: "white", score: 20, places: [[5, 0]] },
  ],
  board: [[3, 1], [2, 2], [2, 2], [2, 0], [3, 0], [3, 2]],
};

const host = part("tree");
let root: State;
/** The way from the root to the node on show, as the index of each child. */
let path: readonly number[] = [];
let nodesBuilt = 0;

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
  const ends = action.map(spell);
  return [dot, ends.join(" → "), element("small", {}, `+${board[row]![column]!}`)];
}

function showNode(tree: GameTree, summary: HTMLElement, lastMove?: Action): void {
  host.querySelector("[aria-current]")?.removeAttribute("aria-current");
  summary.ariaCurrent = "true";
  drawBoard(part("tree-board"), { state: tree.state, lastMove });
  setText(part("tree-prompt"), describeNode(tree));
}

/** A node on the page, which asks the tree for its children only when it is first opened. */
interface Branch {
  readonly node: HTMLDetailsElement;
  select(): void;
  children(): Branch[];
}

function drawNode(
  tree: GameTree,
  label: (Node | string)[],
  way: number[],
  lastMove?: Action,
): Branch {
  const summary = element("summary", {}, ...label);
  const node = element("details", {}, summary);
  let built: Branch[] | undefined;
  function children(): Branch[] {
    if (built) return built;
    built = Array.from(tree.children(), ([action, child], index) =>
      drawNode(child, describeAction(tree.state, action), [...way, index], action),
    );
    node.append(
      ...built.map((child) => child.node),
      tree.isOver ? element("p", {}, "game over") : "",
    );
    setText(part("nodes-built"), nodesBuilt);
    return built;
  }
  function select(): void {
    path = way;
    showNode(tree, summary, lastMove);
  }
  nodesBuilt++;
  node.addEventListener("toggle", () => node.isConnected && children());
  for (const type of ["click", "focus"]) summary.addEventListener(type, select);
  return { node, select, children };
}

/** Shows the tree of a state, opened along a path. */
function plantTree(state: State, way: readonly number[] = []): void {
  root = state;
  nodesBuilt = 0;
  let branch = drawNode(createTree(state), ["root"], []);
  host.replaceChildren(branch.node);
  branch.node.open = true;
  for (const index of way) {
    const child = branch.children()[index];
    if (!child || nodesBuilt > MAX_NODES_RESTORED) break;
    branch.node.open = true;
    branch = child;
  }
  branch.select();
}

export function openTree(state: State): void {
  plantTree(state);
  goTo("fish-tree");
  host.querySelector("summary")!.focus();
}

/** Up and Down walk the nodes that show. Right opens one, and Left closes it or leaves it. */
function walkTree(event: KeyboardEvent): void {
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

export function startTree(opening: State): void {
  host.addEventListener("keydown", walkTree);
  onPress(button("tree-opening"), () => plantTree(opening));
  onPress(button("tree-endgame"), () => plantTree(ENDGAME));
  keep("fish-tree", {
    reset: () => plantTree(opening),
    save: () => ({ root, path }),
    load(json) {
      const saved = v.parse(SAVED, json);
      plantTree(checkDrawable(parseState(saved.root)), saved.path);
    },
    isAtStake: () => false,
  });
}
