// The text of the starter bot. What stands between « and » is kept only in TypeScript.

/** The scope or package under which the libraries are installed, as the start of a specifier. */
export type Prefix = "@x/" | "@x/games/";

const STRATEGY = `
/** How much this bot wants to stand on a tile. Start your improvements here. */
function valueOf(state«: State», [row, column]«: Position»)«: number» {
  return state.board[row]?.[column] ?? 0;
}

/** The choice with the highest value, or the first of those that tie. */
function best«<T>»(choices«: readonly T[]», value«: (choice: T) => number»)«: T» {
  return choices.reduce((leader, choice) => (value(choice) > value(leader) ? choice : leader));
}

/** Makes a fresh player. In both methods, this bot is state.players[0] and has a legal answer. */
export default function createPlayer()«: Player» {
  return {
    // Answers with a free tile: [row, column]. Under the retail rules it must have one fish.
    setup(state) {
      return best(freeTiles(state), (tile) => valueOf(state, tile));
    },

    // Answers with a move: [from, to].
    takeTurn(state) {
      return best(LEGAL_MOVES, ([, to]) => valueOf(state, to));
    },
  };
}
`;

const OWN_RULES = `
// The rules, so that this file needs no package. @x/fish-tree has them all, and a fast search.

function isFree({ board, players }«: State», [row, column]«: Position»)«: boolean» {
  const taken = players.some(({ places }) => places.some(([r, c]) => r === row && c === column));
  return (board[row]?.[column] ?? 0) > 0 && !taken;
}

function freeTiles(state«: State»)«: Position[]» {
  return state.board
    .flatMap((cells, row) => cells.map((_, column)«: Position» => [row, column]))
    .filter((tile) => isFree(state, tile))
    .filter(([row, column]) => state.rules !== "retail" || state.board[row]?.[column] === 1);
}

/** One step in a direction from 0 (north) to 5, clockwise. Odd rows are shifted right. */
function step([row, column]«: Position», direction«: number»)«: Position» {
  const [east, west] = [column + (row % 2), column + (row % 2) - 1];
  const rows = [row - 2, row - 1, row + 1, row + 2, row + 1, row - 1];
  const columns = [column, east, east, column, west, west];
  return [rows[direction]«!», columns[direction]«!»];
}

function legalMoves(state«: State»)«: Move[]» {
  const moves«: Move[]» = [];
  for (const from of state.players[0]«!».places) {
    for (let direction = 0; direction < 6; direction++) {
      for (let to = step(from, direction); isFree(state, to); to = step(to, direction)) {
        moves.push([from, to]);
      }
    }
  }
  return moves;
}
`;

const HEADING = `// A Fish bot that goes for the tile with the most fish.
// Test it with "fish-game check", and watch it with "fish-game play".
`;

function withLibrary(prefix: Prefix): string {
  const imports = `«import type { Player } from "${prefix}fish-player-api";
»import { createTree, freeTiles«, type Position, type State» } from "${prefix}fish-tree";
`;
  return imports + STRATEGY.replace("LEGAL_MOVES", "createTree(state).moves");
}

function standalone(): string {
  const types = `«
type Position = readonly [row: number, column: number];
type Move = readonly [from: Position, to: Position];
interface State {
  players: readonly { color: string; score: number; places: readonly Position[] }[];
  board: readonly (readonly number[])[];
  rules?: "retail";
}
interface Player {
  setup(state: State): Position;
  takeTurn(state: State): Move;
}
»`;
  return types + STRATEGY.replace("LEGAL_MOVES", "legalMoves(state)") + OWN_RULES;
}

/** Without a prefix, the bot imports nothing. */
export function starterSource(isTypeScript: boolean, prefix: Prefix | undefined): string {
  const source = HEADING + (prefix ? withLibrary(prefix) : standalone());
  return source.replace(/«([^»]*)»/g, isTypeScript ? "$1" : "");
}
