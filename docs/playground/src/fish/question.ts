// What the person is asked, and what a pick on the board does to that.
import type { Ply } from "@x/fish-player-api";
import {
  createTree,
  freeTiles,
  type Position,
  type State,
  tryAction,
  tryPlace,
} from "@x/fish-tree";

/** What the page shows while it waits for the person. */
export interface Question {
  readonly prompt: string;
  /** The penguins that can move. */
  readonly movable?: readonly Position[];
  readonly chosen?: Position;
  /** Where the chosen penguin can go. */
  readonly marked?: readonly Position[];
  /** The tile that a hint points at. */
  readonly hinted?: Position;
}

const same = (a: Position, b: Position) => a[0] === b[0] && a[1] === b[1];

export function askPlace(state: State, prompt?: string): Question {
  const isRetail = state.rules === "retail";
  const tile = isRetail ? "a tile of one fish" : "any free tile";
  prompt ??= `Place penguin ${state.players[0]!.places.length + 1} on ${tile}.`;
  return { prompt, marked: isRetail ? freeTiles(state) : [] };
}

export function askMove(state: State, prompt: string, chosen?: Position): Question {
  const { moves } = createTree(state);
  const marked = moves.flatMap(([from, to]) => (chosen && same(from, chosen) ? [to] : []));
  return { prompt, movable: moves.map(([from]) => from), chosen, marked };
}

/** A pick either completes a legal ply, or leads to another question. */
export function answer(
  state: State,
  { movable, chosen }: Question,
  position: Position,
): Ply | Question {
  const { color } = state.players[0]!;
  if (!movable) {
    const result = tryPlace(state, position);
    if (result.legal) return { type: "place", color, position };
    return askPlace(state, `Not there: ${result.message}.`);
  }
  if (movable.some((from) => same(from, position))) {
    return askMove(state, "Now pick a green tile.", position);
  }
  if (!chosen) return askMove(state, "Pick one of your penguins that can move.");
  const result = tryAction(createTree(state), [chosen, position]);
  if (result.legal) return { type: "move", color, move: [chosen, position] };
  return askMove(state, `Not ${result.message}.`, chosen);
}
