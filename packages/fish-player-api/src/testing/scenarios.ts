import {
  type Board,
  freeTiles,
  type Position,
  randomBoard,
  type RuleName,
  rulesOf,
  seededRandom,
  standardBoard,
  uniformBoard,
} from "@x/fish-tree";
import type { Player } from "../player-interface.js";
import { randomPlayer } from "../players/index.js";

/** The name of one of the situations that {@link checkPlayer} puts a player in. */
export type ScenarioName =
  | "two-seats"
  | "three-seats"
  | "four-seats"
  | "holes"
  | "one-column"
  | "no-spare-tile"
  | "ragged-rows"
  | "far-corner"
  | "stuck"
  | "freed"
  | "opponent-ejected-placing"
  | "lone-survivor"
  | "tournament";

export const SUMMARIES: Readonly<Record<ScenarioName, string>> = {
  "two-seats": "first of two, on the standard board",
  "three-seats": "second of three",
  "four-seats": "last of four",
  holes: "many holes, one of them at [0, 0]",
  "one-column": "a board one column wide",
  "no-spare-tile": "one row, which the penguins fill",
  "ragged-rows": "rows that are short or all holes",
  "far-corner": "every tile is at [17, 17] or beyond",
  stuck: "stuck while an opponent moves on",
  freed: "stuck, then freed by an ejection",
  "opponent-ejected-placing": "an opponent vanishes during placement",
  "lone-survivor": "the only opponent vanishes",
  tournament: "start, two unlike games, then end",
};

/** Three players have three each. */
const MOST_PENGUINS = 9;

/** Marks the seat of the player that is being checked. */
export const SUBJECT = null;

export interface Table {
  readonly board: Board;
  readonly rules: RuleName;
  readonly seats: readonly (Player | typeof SUBJECT)[];
}

/** Plays as another player does, until its answer to the `nth` call of one method is off the board. */
function failingAt(call: "setup" | "takeTurn", nth: number, player: Player): Player {
  const nowhere: Position = [-1, -1];
  let calls = 0;
  const fails = (now: typeof call) => now === call && ++calls === nth;
  return {
    setup: (state, turn) => (fails("setup") ? nowhere : player.setup(state, turn)),
    takeTurn: (state, turn) =>
      fails("takeTurn") ? [nowhere, nowhere] : player.takeTurn(state, turn),
  };
}

/**
 * Leaves the subject stuck while an opponent moves, wherever it places. Each even column is an
 * island of three tiles that all touch. Both opponents fill the islands of the subject's first two
 * penguins. Then the first takes an empty island, and has two moves to the subject's one.
 */
function trap(seed: number, rules: RuleName, adjust: (runner: Player) => Player): Table {
  const trapper = (runs: boolean): Player => ({
    ...randomPlayer({ seed }),
    setup(state) {
      const { places } = state.players.find(({ color }) => color === "red")!;
      const island = places.at(-1)![1];
      const leaves = runs && places.length === 3;
      return freeTiles(state).find(([, column]) => (column === island) !== leaves)!;
    },
  });
  const board = withRoom(
    [1, 2, 3].map((fish) => [fish, 0, fish, 0, fish, 0, fish]),
    rules,
    seed,
    Infinity,
  );
  return { board, rules, seats: [SUBJECT, adjust(trapper(true)), trapper(false)] };
}

/** Takes fish off random tiles until the rules let penguins be placed on `room` tiles, or on all. */
function withRoom(board: Board, rules: RuleName, seed: number, room = MOST_PENGUINS): Board {
  const { maxPlacementFish } = rulesOf({ rules });
  const copy = board.map((cells) => [...cells]);
  const tiles = freeTiles({ players: [], board });
  const rich = tiles.filter(([row, column]) => board[row]![column]! > maxPlacementFish);
  const random = seededRandom(seed);
  while (rich.length > Math.max(0, tiles.length - room)) {
    const [row, column] = rich.splice(random(rich.length), 1)[0]!;
    copy[row]![column] = maxPlacementFish;
  }
  return copy;
}

function holeAt(board: Board, isHole: (row: number, column: number) => boolean): Board {
  return board.map((cells, row) => cells.map((fish, column) => (isHole(row, column) ? 0 : fish)));
}

/** The games of each scenario. One with several games is played as a tournament. */
export function scenarios(seed: number, rules: RuleName): Record<ScenarioName, readonly Table[]> {
  let opponents = 0;
  const other = () => randomPlayer({ seed: seed + ++opponents });
  const random = (rows: number, columns: number, holes = 0) =>
    randomBoard({ rows, columns, holes, seed });
  const game = (board: Board, ...seats: Table["seats"]) => [
    { board: withRoom(board, rules, seed), rules, seats },
  ];
  const pitted = holeAt(random(8, 4, 10), (row, column) => row + column === 0);
  // Its coordinates need more than 4 bits, and its cell numbers more than 8.
  const farCorner = holeAt(random(22, 20), (row, column) => row < 17 || column < 17);

  return {
    "two-seats": game(standardBoard({ seed }), SUBJECT, other()),
    "three-seats": game(random(7, 4), other(), SUBJECT, other()),
    "four-seats": game(random(6, 4), other(), other(), other(), SUBJECT),
    holes: game(pitted, SUBJECT, other()),
    "one-column": game(random(14, 1), SUBJECT, other()),
    "no-spare-tile": game(random(1, 9), other(), other(), SUBJECT),
    "ragged-rows": game(
      [[], [1, 2, 3, 4, 5], [5], [4, 3, 2], [1, 2, 3, 4], [], [2, 1]],
      other(),
      SUBJECT,
    ),
    "far-corner": game(farCorner, SUBJECT, other()),
    stuck: [trap(seed, rules, (runner) => runner)],
    freed: [trap(seed, rules, (runner) => failingAt("takeTurn", 2, runner))],
    "opponent-ejected-placing": game(
      random(5, 3),
      failingAt("setup", 2, other()),
      SUBJECT,
      other(),
    ),
    "lone-survivor": game(random(6, 3), failingAt("takeTurn", 1, other()), SUBJECT),
    tournament: [
      ...game(uniformBoard({ rows: 5, columns: 3, fish: 2 }), other(), other(), SUBJECT, other()),
      ...game(random(4, 4, 1), SUBJECT, other()),
    ],
  };
}
