// The rules in the plainest way, sharing nothing with the package. Tests and benchmarks use it.

/** Clockwise from north, as changes of row and column, for even and for odd rows. */
// prettier-ignore
export const OFFSETS = [
  [[-2, 0], [-1, 0], [1, 0], [2, 0], [1, -1], [-1, -1]],
  [[-2, 0], [-1, 1], [1, 1], [2, 0], [1, 0], [-1, 0]],
];

const same = (a, b) => a[0] === b[0] && a[1] === b[1];

function movesOf({ players, board }, player) {
  const isFree = (at) =>
    board[at[0]]?.[at[1]] > 0 && !players.some(({ places }) => places.some((p) => same(p, at)));
  const moves = [];
  for (const from of player.places) {
    for (let way = 0; way < 6; way++) {
      const step = ([row, column]) => [
        row + OFFSETS[row % 2][way][0],
        column + OFFSETS[row % 2][way][1],
      ];
      for (let to = step(from); isFree(to); to = step(to)) moves.push([from, to]);
    }
  }
  return moves;
}

export const compareMoves = ([a, b], [c, d]) =>
  a[0] - c[0] || a[1] - c[1] || b[0] - d[0] || b[1] - d[1];

/** The first player's actions, in no set order. */
export function actionsOf(state) {
  const moves = state.players.length > 0 ? movesOf(state, state.players[0]) : [];
  if (moves.length > 0) return moves;
  return state.players.some((player) => movesOf(state, player).length > 0) ? [false] : [];
}

export function after({ players: [mover, ...others], board }, action) {
  if (!action) return { players: [...others, mover], board };
  const [from, to] = action;
  const moved = {
    color: mover.color,
    score: mover.score + board[from[0]][from[1]],
    places: mover.places.map((place) => (same(place, from) ? to : place)),
  };
  return {
    players: [...others, moved],
    board: board.map((cells, row) =>
      cells.map((fish, column) => (same([row, column], from) ? 0 : fish)),
    ),
  };
}

/** The retail game, kept as the box has it: each player holds a pile of the tiles that it took. */
export class RetailGame {
  constructor(board, colors) {
    this.penguins = 6 - colors.length;
    this.piles = Object.fromEntries(colors.map((color) => [color, []]));
    this.state = { players: colors.map((color) => ({ color, score: 0, places: [] })), board };
  }

  isPlacing() {
    return this.state.players.some(({ places }) => places.length < this.penguins);
  }

  /** The legal positions while placing, and then the actions. */
  choices() {
    if (!this.isPlacing()) return actionsOf(this.state).sort(compareMoves);
    const taken = this.state.players.flatMap(({ places }) => places);
    return this.state.board
      .flatMap((cells, row) => cells.flatMap((fish, column) => (fish === 1 ? [[row, column]] : [])))
      .filter((tile) => !taken.some((place) => same(place, tile)));
  }

  play(choice) {
    const { players, board } = this.state;
    const [mover, ...others] = players;
    if (this.isPlacing()) {
      this.state = { players: [...others, { ...mover, places: [...mover.places, choice] }], board };
      return;
    }
    if (choice) this.piles[mover.color].push(board[choice[0][0]][choice[0][1]]);
    this.state = after(this.state, choice);
  }

  eject(color) {
    delete this.piles[color];
    this.state = { ...this.state, players: this.state.players.filter((p) => p.color !== color) };
  }

  /** Each player's fish and tiles, once it has picked up its penguins, and who wins. */
  outcome() {
    const finals = Object.entries(this.piles).map(([color, pile]) => {
      const { places } = this.state.players.find((player) => player.color === color);
      const all = [...pile, ...places.map(([row, column]) => this.state.board[row][column])];
      return { color, score: all.reduce((sum, fish) => sum + fish, 0), tiles: all.length };
    });
    const most = (list, key) => list.filter((one) => list.every((other) => one[key] >= other[key]));
    return { finals, winners: most(most(finals, "score"), "tiles").map(({ color }) => color) };
  }
}
