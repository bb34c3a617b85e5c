import fc from "fast-check";
import { expect, test } from "vitest";
import {
  COLORS,
  createState,
  createTree,
  finalScores,
  freeTiles,
  leaders,
  parseState,
  randomBoard,
  seededRandom,
  standardBoard,
  startGame,
  tryPlace,
  uniformBoard,
} from "../src/index.js";
import { Cursor } from "../src/search/index.js";
import { RetailGame } from "./reference.js";
import { refusal, stateOf } from "./states.js";

const RETAIL = { rules: "retail" };

const boards = fc
  .record({
    rows: fc.integer({ min: 4, max: 18 }),
    columns: fc.integer({ min: 3, max: 5 }),
    holes: fc.nat(3),
    maxFish: fc.integer({ min: 1, max: 3 }),
    seed: fc.nat(),
  })
  .map((options) => randomBoard(options))
  .filter((board) => board.flat().filter((fish) => fish === 1).length >= 9);

function choicesOf(cursor) {
  const out = new Int32Array(cursor.maxActions);
  const read = (packed) =>
    cursor.unplaced() > 0 ? cursor.position(cursor.to(packed)) : cursor.unpack(packed);
  const listed = [...out.subarray(0, cursor.listActions(out, 0))];
  return new Map(listed.map((packed) => [JSON.stringify(read(packed)), packed]));
}

test("a game and a cursor follow a plain retail game from the first placement to the winners", () => {
  fc.assert(
    fc.property(boards, fc.integer({ min: 2, max: 4 }), fc.nat(), (board, seats, seed) => {
      const random = seededRandom(seed);
      const plain = new RetailGame(board, COLORS.slice(0, seats));
      let game = startGame(board, seats, RETAIL);
      const cursor = new Cursor(game.state, { penguins: 6 - seats });
      const seen = [];
      for (let choices; (choices = plain.choices()).length > 0;) {
        const placing = plain.isPlacing();
        expect(game.phase).toBe(placing ? "place" : choices[0] ? "move" : "skip");
        expect(placing ? freeTiles(game.state) : createTree(game.state).actions).toEqual(choices);
        const packed = choicesOf(cursor);
        expect([...packed.keys()].sort()).toEqual(choices.map((one) => JSON.stringify(one)).sort());

        const choice = choices[random(choices.length)];
        seen.push([game.state, cursor.hash()]);
        plain.play(choice);
        game = (placing ? game.tryPlace(choice) : game.tryAction(choice)).game;
        cursor.play(packed.get(JSON.stringify(choice)));
        expect(game.state).toMatchObject({ ...plain.state, ...RETAIL });
        expect(cursor.toState()).toEqual(game.state);
      }
      const { finals, winners } = plain.outcome();
      expect([game.phase, choicesOf(cursor).size]).toEqual(["over", 0]);
      expect([finalScores(game.state), leaders(game.state)]).toEqual([finals, winners]);
      expect(finals.map((_, seat) => [cursor.finalScore(seat), cursor.tieBreak(seat)])).toEqual(
        finals.map(({ score, tiles }) => [score, tiles]),
      );
      for (const earlier of seen.reverse()) {
        cursor.undo();
        expect([cursor.toState(), cursor.hash()]).toEqual(earlier);
      }
    }),
    { numRuns: 40 },
  );
});

test.each(["course", "retail"])("a %s playout from the empty board places first", (rules) => {
  const state = createState(standardBoard({ seed: 1 }), 3, { rules });
  const [stepped, cursor] = [0, 1].map(() => new Cursor(state, { penguins: 3 }));
  const random = seededRandom(1);
  for (let actions; (actions = [...choicesOf(stepped)]).length > 0;) {
    stepped.play(actions[actions[0][0] === "false" ? 0 : random(actions.length)][1]);
  }
  cursor.playout(seededRandom(1));
  expect(cursor.toState()).toEqual(stepped.toState());
  cursor.undo();
  stepped.reset();
  for (const one of [cursor, stepped]) expect([one.toState(), one.unplaced()]).toEqual([state, 9]);
});

test("a penguin is placed only on a one-fish tile", () => {
  const state = createState([[1, 3, 1]], 2, RETAIL);
  expect(tryPlace(state, [0, 1])).toEqual({
    legal: false,
    reason: "too-many-fish",
    message: "[0, 1] has 3 fish, and these rules place a penguin only on a tile with 1",
  });
  const cursor = new Cursor(state, { penguins: 1 });
  const [first, last] = choicesOf(cursor).values();
  for (const packed of [(first + last) / 2, -1, 0, first + 0.5, last - 1, String(first)]) {
    expect(refusal(() => cursor.play(packed))).toMatch("illegal-action");
  }
  expect(refusal(() => cursor.unpack(first))).toMatch("is a placement");
});

test("equal fish go to the player with more tiles, and equal tiles share the win", () => {
  const ending = (redTiles) => ({
    players: [
      { color: "red", score: 6, tiles: redTiles, places: [[0, 0]] },
      { color: "white", score: 4, tiles: 3, places: [[0, 1]] },
    ],
    board: [[1, 3]],
    ...RETAIL,
  });
  expect([2, 3, 4].map((tiles) => leaders(ending(tiles)).join())).toEqual([
    "white",
    "red,white",
    "red",
  ]);
  expect(leaders({ ...ending(2), rules: "course" })).toEqual(["red"]);
  const counts = [2, 3].map((tiles) => new Cursor(ending(tiles)).tieBreak(0));
  expect(counts).toEqual([3, 4]);
});

test("a course state's JSON names neither its rules nor its tiles", () => {
  const json = '{"players":[{"color":"red","score":0,"places":[]}],"board":[[1]]}';
  const players = [{ color: "red", score: 0, places: [], tiles: 3 }];
  expect(JSON.stringify(parseState({ players, board: [[1]], rules: "course" }))).toBe(json);
  expect(JSON.stringify(parseState({ players, board: [[1]], rules: { own: 1 } }))).toBe(json);
  expect(parseState({ ...JSON.parse(json), ...RETAIL }).players[0].tiles).toBe(0);
});

test("a game takes each step only in its phase, and keeps its penguins after an ejection", () => {
  let game = startGame(uniformBoard({ rows: 4, columns: 4 }), 3).removePlayer("red");
  expect(game.tryAction(false).reason).toBe("wrong-phase");
  while (game.phase === "place") game = game.tryPlace(freeTiles(game.state)[0]).game;
  expect(game.state.players.map(({ places }) => places.length)).toEqual([3, 3]);
  expect(game.tryPlace([3, 3]).reason).toBe("wrong-phase");
});

test.each([
  [
    "board-too-small: board: 2 players need 8 one-fish tiles for their penguins, and it has 1",
    () => startGame([[1, 2, 2, 2, 2, 2, 2, 2]], 2, RETAIL),
  ],
  ["board-too-small", () => new Cursor(createState([[1, 2]], 2, RETAIL), { penguins: 1 })],
  [
    "invalid-state: players: they have 1, 2 penguins to place",
    () => new Cursor(stateOf([[1, 1, 1, 1]], [[0, 0]], []), { penguins: 2 }),
  ],
  [
    'invalid-option: rules: expected one of course, retail, got "box"',
    () => createState([[1]], 2, { rules: "box" }),
  ],
  [
    "invalid-state: rules: expected one of",
    () => parseState({ ...stateOf([[1]]), rules: "toString" }),
  ],
  [
    "invalid-state: players[0].tiles",
    () =>
      parseState({
        players: [{ color: "red", score: 0, places: [], tiles: -1 }],
        board: [],
        ...RETAIL,
      }),
  ],
])("refuses with %s", (message, misuse) => {
  expect(refusal(misuse)).toMatch(message);
});
