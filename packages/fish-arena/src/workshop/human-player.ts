import type { Awaitable, Player } from "@x/fish-player-api";
import {
  createTree,
  freeTiles,
  type Move,
  type Position,
  type State,
  tryAction,
  tryPlace,
} from "@x/fish-tree";
import { moveHint, placementHint } from "./hints.js";
import { spell } from "./notation.js";

const same = (a: Position, b: Position) => a[0] === b[0] && a[1] === b[1];

/** Reads `2 1 4 1`, `2,1 to 4,1` and `[2, 1] -> [4, 1]` alike, and anything else as no position. */
function positionsIn(line: string): Position[] {
  const words = line.split(/(?:to|->|[\s,;()[\]>])+/i).filter((word) => word !== "");
  if (words.length % 2 === 1 || !words.every((word) => /^-?\d{1,9}$/.test(word))) return [];
  return words.flatMap((word, index) =>
    index % 2 === 0 ? [[Number(word), Number(words[index + 1])] as const] : [],
  );
}

/** The placement that a line means, or what to tell whoever typed it. */
function readPlacement(line: string, state: State): Position | string {
  const [position, ...more] = positionsIn(line);
  if (!position || more.length > 0) {
    const tiles = freeTiles(state);
    if (line.trim() === "?") return `You may place on ${spell(...tiles)}`;
    return `Type a row and a column, such as ${tiles[0]!.join(" ")}, or ? for your choices.`;
  }
  const result = tryPlace(state, position);
  return result.legal ? position : result.message;
}

function listMoves(moves: readonly Move[], penguins: readonly Position[]): string {
  const lines = penguins.map((penguin) => {
    const targets = moves.filter(([from]) => same(from, penguin)).map(([, to]) => to);
    return `${spell(penguin)} ${targets.length > 0 ? `can reach ${spell(...targets)}` : "is stuck"}`;
  });
  return lines.join("\n");
}

/** The move that a line means, or what to tell whoever typed it. */
function readMove(line: string, state: State): Move | string {
  const tree = createTree(state);
  const { places } = state.players[0]!;
  const [first, second, ...more] = positionsIn(line);
  if (!first || more.length > 0) {
    if (line.trim() === "?") return listMoves(tree.moves, places);
    const example = tree.moves[0]!.flat().join(" ");
    return `Type from and to as rows and columns, such as ${example}, or ? for your moves.`;
  }
  if (second) {
    const result = tryAction(tree, [first, second]);
    return result.legal ? [first, second] : result.message;
  }
  if (places.some((place) => same(place, first))) return listMoves(tree.moves, [first]);
  const arriving = tree.moves.filter(([, to]) => same(to, first));
  if (arriving.length === 1) return arriving[0]!;
  if (arriving.length === 0) return `None of your penguins can reach ${spell(first)}.`;
  return `Type the penguin first: ${spell(...arriving.map(([from]) => from))} can all reach it.`;
}

/**
 * A seat for a person who types. A mistake is explained and asked again, so it never costs the game.
 *
 * A placement is a row and a column. A move is two of them, or only where it ends if just one
 * penguin can get there. `?` lists the choices, and a penguin's position lists its moves. `hint`
 * asks the search for its best moves, and what it expects of each.
 *
 * @param ask - Shows a prompt, which may have several lines, and gives the line that was typed.
 * @example
 * ```ts
 * import { humanPlayer } from "@x/fish-arena/workshop";
 * import { createState } from "@x/fish-tree";
 *
 * const typed = ["9 9", "0 1"];
 * const human = humanPlayer(async () => typed.shift() ?? "");
 * const turn = { remainingMs: () => Infinity, movesSince: null };
 * console.log(await human.setup(createState([[1, 2]], 2), turn)); // => [ 0, 1 ]
 * ```
 */
export function humanPlayer(ask: (prompt: string) => Promise<string>): Player {
  async function choose<Choice extends object>(
    request: string,
    read: (line: string, state: State) => Choice | string,
    hint: (state: State) => Awaitable<string>,
    state: State,
  ): Promise<Choice> {
    const prompt = `${state.players[0]!.color}, ${request}: `;
    for (let preface = ""; ;) {
      const line = await ask(preface + prompt);
      const choice = /^\s*h(int)?\s*$/i.test(line) ? await hint(state) : read(line, state);
      if (typeof choice !== "string") return choice;
      preface = `${choice}\n`;
    }
  }
  return {
    setup: (state) =>
      choose("place a penguin (row column, ? or hint)", readPlacement, placementHint, state),
    takeTurn: (state) =>
      choose("move (row column row column, ? or hint)", readMove, moveHint, state),
  };
}
