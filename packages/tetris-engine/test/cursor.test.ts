import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { deriveRules, Game, PIECE_TYPES } from "../src/index.js";
import { Cursor, place, placements } from "../src/search/index.js";
import { refusal } from "./games.js";
import { anyPosition, movesOf, RULE_FAMILIES } from "./positions.js";

const RUNS = Number(process.env.RUNS ?? 20);
const NOTHING = {
  lines: 0,
  combo: 0,
  backToBack: false,
  perfectClear: false,
  garbageRows: 0,
  attack: 0,
};

const maskOf = (row) => [...row].reduce((mask, cell, x) => mask | (+(cell !== ".") << x), 0);
const masksOf = (game) => [...game.hiddenRows(), ...game.rows()].map(maskOf).reverse();
const stateOf = (cursor) => ({
  rows: cursor.rows().join(),
  pieces: [cursor.active(), cursor.held(), cursor.next(0)],
  chains: [cursor.combo(), cursor.backToBackChain()],
  topOut: cursor.topOut(),
  hash: cursor.hash(),
  moves: movesOf(cursor).join(),
});

/** Tells the cursor the pieces that have come into the player's view. */
function reveal(cursor, game) {
  if (game.status() !== "playing") return;
  if (cursor.active() === null) cursor.suppose(game.active().type);
  game.next().forEach((type, at) => cursor.next(at) ?? cursor.suppose(type));
}

/** Makes one move on both, and expects the same of it. */
function playBoth(cursor, game, move) {
  let outcome;
  const stop = [
    game.on("lock", ({ spin }) => (outcome = { ...NOTHING, spin })),
    game.on("clear", (event) => Object.keys(NOTHING).forEach((key) => (outcome[key] = event[key]))),
  ];
  place(game, cursor.unpack(move));
  stop.forEach((unsubscribe) => unsubscribe());
  cursor.play(move);
  reveal(cursor, game);
  expect(cursor.outcome()).toEqual(outcome);
  const masks = masksOf(game);
  expect([...cursor.rows().subarray(0, masks.length)]).toEqual(masks);
  expect(cursor.top()).toBe(masks.findLastIndex((row) => row !== 0) + 1);
  expect([cursor.combo(), cursor.backToBackChain()]).toEqual([game.combo, game.backToBackChain]);
  expect([cursor.active(), cursor.held()]).toEqual([game.active()?.type ?? null, game.held()]);
  expect(cursor.topOut() !== null).toBe(["block-out", "lock-out"].includes(game.endReason()));
  return outcome;
}

/** A clear if there is one, since few moves at random make any. */
function pickMove(cursor, pick) {
  const moves = movesOf(cursor);
  const clears = moves.filter((move) => {
    cursor.play(move);
    const { lines } = cursor.outcome();
    cursor.undo();
    return lines > 0;
  });
  const choices = clears.length > 0 ? clears : moves;
  return choices[pick % choices.length];
}

const anyPicks = fc.array(fc.nat(), { minLength: 6, maxLength: 12 });

describe.each(Object.entries(RULE_FAMILIES))("under %s", (_, anyRules) => {
  test("a cursor lists and plays what a game does, and undo takes it all back", () => {
    fc.assert(
      fc.property(anyPosition(anyRules), anyPicks, (position, picks) => {
        const game = position.clone();
        const cursor = new Cursor(game);
        const first = stateOf(cursor);
        for (const pick of picks) {
          expect(movesOf(cursor).map((move) => cursor.unpack(move))).toEqual(placements(game));
          if (game.status() === "playing") playBoth(cursor, game, pickMove(cursor, pick));
        }
        while (cursor.depth > 0) cursor.undo();
        expect(stateOf(cursor)).toEqual(first);
      }),
      { numRuns: RUNS },
    );
  });
});

test("it follows games of clears and garbage, through save and load", () => {
  // A narrow field makes combos, chains and clears just under the spawn common.
  const narrow = ["guideline", "tetrio-1", "tetrio-2"].map((name) =>
    deriveRules(name, { width: 4, height: 8, hiddenRows: 40 }),
  );
  const outcomes = [];
  const saved = new Int32Array(100);
  for (let seed = 0; seed < 90; seed++) {
    const game = new Game({ rules: narrow[seed % 3], seed });
    const cursor = new Cursor(game);
    for (let turn = 0; turn < 40 && game.status() === "playing"; turn++) {
      if (turn % 5 === 4 && cursor.top() < 4) {
        game.addGarbage(2, seed % 4);
        cursor.addGarbage(2, seed % 4);
      }
      outcomes.push(playBoth(cursor, game, pickMove(cursor, 7 * seed + turn)));
      const before = stateOf(cursor);
      if (game.status() === "playing") expect(stateOf(new Cursor(game))).toEqual(before);
      cursor.save(saved, 3);
      cursor.reset();
      cursor.load(saved, 3);
      expect(stateOf(cursor)).toEqual(before);
    }
  }
  for (const key of Object.keys(NOTHING))
    expect(
      outcomes.some((it) => it[key]),
      key,
    ).toBe(true);
});

test("it plays a puzzle's held piece last, and then has no move", () => {
  const game = new Game({ pieces: "OI", endAfterPieces: true });
  const cursor = new Cursor(game);
  playBoth(
    cursor,
    game,
    movesOf(cursor).find((move) => cursor.usesHold(move)),
  );
  expect(movesOf(cursor).map((move) => cursor.unpack(move))).toEqual(placements(game));
  playBoth(cursor, game, movesOf(cursor)[0]);
  expect([movesOf(cursor), cursor.topOut()]).toEqual([[], null]);
  expect(refusal(() => cursor.suppose("T"))).toContain("this game has no unseen piece");
});

test("it sees no piece past the previews until one is supposed", () => {
  const cursor = new Cursor(new Game({ rules: "classic", pieces: "OIT" }));
  expect([cursor.active(), cursor.next(0), cursor.next(1)]).toEqual(["O", "I", null]);
  cursor.play(movesOf(cursor)[0]);
  cursor.play(movesOf(cursor)[0]);
  expect([cursor.active(), movesOf(cursor)]).toEqual([null, []]);
  cursor.suppose("S");
  expect(new Set(movesOf(cursor).map((move) => cursor.pieceOf(move)))).toEqual(new Set("S"));
  cursor.undo();
  expect(cursor.active()).toBe(null);
});

test("a position has one hash however it is reached, and other positions have others", () => {
  const cursor = new Cursor(new Game({ pieces: "OOTLJSZ" }));
  const byHash = new Map();
  let visits = 0;
  const walk = (depth) => {
    const { rows, pieces } = stateOf(cursor);
    const position = `${rows} ${pieces.join()}`;
    expect(byHash.get(cursor.hash()) ?? position).toBe(position);
    byHash.set(cursor.hash(), position);
    visits++;
    for (const move of depth === 0 ? [] : movesOf(cursor)) {
      cursor.play(move);
      walk(depth - 1);
      cursor.undo();
    }
  };
  walk(2);
  expect(new Set(byHash.values()).size).toBe(byHash.size);
  expect(byHash.size).toBeLessThan(visits);
});

test("it writes heights and cells, and counts the pieces that are blocked", () => {
  const rules = deriveRules("guideline", { width: 5, height: 4 });
  const cursor = new Cursor(new Game({ rules, pieces: "O", board: ["G....", "..G.G", "GG..G"] }));
  const written = new Uint8Array(21);
  cursor.writeHeights(written, 1);
  expect(written.slice(1, 6).join("")).toBe("31202");
  cursor.writeField(written, 1);
  expect(written.slice(1).join("")).toBe("11001001011000000000");
  expect(cursor.blockedPieces()).toBe(0);
  cursor.addGarbage(3, 0);
  expect([cursor.blockedPieces(), cursor.topOut()]).toEqual([7, "spawn"]);
});

test("with commit, a game goes on past the limit of depth", () => {
  const cursor = new Cursor(
    new Game({ rules: deriveRules("classic", { width: 4, previews: 0 }), pieces: "I" }),
  );
  const [flat] = movesOf(cursor);
  const play = (commits) => {
    for (let piece = 0; piece < 6000; piece++) {
      cursor.play(flat);
      cursor.suppose("I");
      if (commits) cursor.commit();
    }
  };
  play(true);
  expect([cursor.depth, cursor.combo()]).toEqual([0, 6000]);
  expect(refusal(() => play(false))).toMatch(/^limit-exceeded \| cursor.depth/);
});

test("any number is refused, or is a move that rests on the stack", () => {
  const cursor = new Cursor(new Game({ pieces: "TO", board: ["GG..GGG..G"] }), { spins: false });
  const cellsOf = (move) => cursor.unpack(move).cells.toSorted().join();
  const listed = movesOf(cursor).map(cellsOf);
  const near = fc
    .tuple(fc.constantFrom(...movesOf(cursor)), fc.nat(31))
    .map(([move, bit]) => move ^ (1 << bit));
  fc.assert(
    fc.property(fc.oneof(near, fc.double(), fc.integer()), (move) => {
      try {
        expect(listed).toContain(cellsOf(move));
      } catch (error) {
        expect(error.code).toBe("illegal-placement");
      }
    }),
    { numRuns: 1000 },
  );
});

test.each([
  [(cursor) => cursor.undo(), "invalid-action | undo: there is no step"],
  [(cursor) => cursor.play(-1), "illegal-placement | packed: -1 is not a move here"],
  [(cursor) => cursor.listMoves([], 0), "invalid-option | out: expected an Int32Array"],
  [(cursor) => cursor.listMoves(new Int32Array(9), 1), "out.length: expected at least 10, got 9"],
  [(cursor) => cursor.listMoves(new Int32Array(99), -1), "offset: expected an integer"],
  [(cursor) => cursor.writeFeatures(new Float32Array(8)), "out.length: expected at least 9"],
  [(cursor) => cursor.suppose("X"), "invalid-option | type: expected one of"],
  [
    (cursor) => PIECE_TYPES.forEach((type) => cursor.suppose(type)),
    "limit-exceeded | type: 10 pieces",
  ],
  [(cursor) => cursor.addGarbage(1, 10), "hole: expected an integer from 0 to 9"],
  [(cursor) => cursor.reset(new Game({ rules: "nes" })), "game: its rules are not the cursor's"],
  [() => new Cursor({}), "game: expected a Game"],
])("bad input %# is refused", (use, message) => {
  expect(refusal(() => use(new Cursor(new Game({ pieces: "O" }))))).toContain(message);
});
