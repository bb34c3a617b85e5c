import { mismatch } from "./check.js";
import { type Illegal, illegal, moveFault, parseOrRefuse } from "./legality.js";
import { anyoneCanMove, applyAction, listMoves } from "./moves.js";
import { parseMove, parseState } from "./parse.js";
import { type Action, type Move, SKIP, type State } from "./state.js";

/**
 * Every game that can follow from a state whose penguins are placed. A node is of one of three
 * kinds:
 *
 * - the first player can move, and there is a child for each of its moves;
 * - it is stuck while another can move, and the only child follows {@link SKIP};
 * - nobody can move, so the game is over and there are no children.
 *
 * The tree is lazy. A node works out its moves when first asked, and keeps no reference to its
 * parent or its children, so a walk holds only the nodes that the walker keeps.
 */
export interface GameTree {
  /** The state at this node. Its first player is to act. */
  readonly state: State;
  /** Whether nobody can move. */
  readonly isOver: boolean;
  /** The first player's legal moves, by from-row, from-column, to-row and to-column. */
  readonly moves: readonly Move[];
  /** The moves, or the one skip of a stuck player. Empty once the game is over. */
  readonly actions: readonly Action[];
  /** Each action with the tree that it leads to, built one at a time and afresh on every pass. */
  children(): Iterable<readonly [Action, GameTree]>;
}

/** What {@link tryAction} answers: where the action leads, or why it is illegal. */
export type ActionResult =
  | {
      /** Tells this answer from an illegal one. */
      readonly legal: true;
      /** The state after the action, with the players rotated by one. */
      readonly state: State;
      /** The tree of that state. */
      readonly tree: GameTree;
    }
  | Illegal;

class LazyTree implements GameTree {
  readonly state: State;
  #moves: readonly Move[] | undefined;

  constructor(state: State) {
    this.state = state;
  }

  get isOver(): boolean {
    return !this.#moves?.length && !anyoneCanMove(this.state);
  }

  get moves(): readonly Move[] {
    return (this.#moves ??= listMoves(this.state));
  }

  get actions(): readonly Action[] {
    return this.moves.length > 0 || this.isOver ? this.moves : [SKIP];
  }

  children(): Iterable<readonly [Action, GameTree]> {
    return { [Symbol.iterator]: () => expand(this) };
  }
}

function* expand({ state, actions }: GameTree): Generator<readonly [Action, GameTree]> {
  for (const action of actions) yield [action, new LazyTree(applyAction(state, action))];
}

/** Catches the easy slip of passing a state where its tree is wanted. */
function checkTree(tree: unknown): void {
  if (typeof tree === "object" && tree !== null && "state" in tree && "children" in tree) return;
  throw mismatch("invalid-option", "tree", "a tree from createTree", tree);
}

/**
 * The complete game tree of a state. This checks and copies the state, and expands nothing.
 *
 * @throws {@link FishError} as {@link parseState} does.
 * @example
 * ```ts
 * import { createTree } from "@x/fish-tree";
 *
 * const tree = createTree({
 *   players: [{ color: "red", score: 0, places: [[0, 0]] }],
 *   board: [[3], [1], [2]],
 * });
 * console.log(JSON.stringify(tree.moves)); // => [[[0,0],[1,0]],[[0,0],[2,0]]]
 * ```
 */
export function createTree(state: State): GameTree {
  return new LazyTree(parseState(state));
}

function actionFault(tree: GameTree, action: Action): Illegal | undefined {
  if (tree.isOver) return illegal("game-over", "the game is over: nobody can move");
  if (action !== SKIP) return moveFault(tree.state, action);
  if (tree.moves.length === 0) return undefined;
  return illegal(
    "must-move",
    `skip: ${tree.state.players[0]!.color} has a move, and must make one`,
  );
}

/**
 * Takes one action from the root of a tree, or says which rule it breaks. The action may come from
 * anywhere: a value of the wrong shape is `malformed`.
 *
 * @example
 * ```ts
 * import { createTree, tryAction } from "@x/fish-tree";
 *
 * const tree = createTree({
 *   players: [{ color: "red", score: 0, places: [[0, 0]] }],
 *   board: [[3], [1], [0]],
 * });
 * const result = tryAction(tree, [[0, 0], [2, 0]]);
 * if (!result.legal) console.log(result.message); // => [0, 0] to [2, 0]: [2, 0] is a hole
 * ```
 */
export function tryAction(tree: GameTree, action: Action): ActionResult {
  checkTree(tree);
  const parsed = action === SKIP ? SKIP : parseOrRefuse(parseMove, action);
  if (parsed !== SKIP && "reason" in parsed) return parsed;
  const fault = actionFault(tree, parsed);
  if (fault) return fault;
  const state = applyAction(tree.state, parsed);
  return { legal: true, state, tree: new LazyTree(state) };
}

/**
 * Applies a function to every state that one action reaches, in the order of `tree.actions`.
 *
 * @example
 * ```ts
 * import { createTree, mapSuccessors } from "@x/fish-tree";
 *
 * const tree = createTree({
 *   players: [{ color: "red", score: 0, places: [[0, 0]] }],
 *   board: [[3], [1], [2]],
 * });
 * console.log(mapSuccessors(tree, (state) => state.players[0]?.score)); // => [ 3, 3 ]
 * ```
 */
export function mapSuccessors<T>(tree: GameTree, fn: (state: State, action: Action) => T): T[] {
  checkTree(tree);
  return tree.actions.map((action) => fn(applyAction(tree.state, action), action));
}
