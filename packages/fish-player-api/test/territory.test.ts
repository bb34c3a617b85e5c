import { createTree, DIRECTIONS, freeTiles, neighbor } from "@x/fish-tree";
import { Cursor } from "@x/fish-tree/search";
import fc from "fast-check";
import { expect, test } from "vitest";
import { Evaluator } from "../src/engine/evaluator.js";
import { createGrid } from "../src/engine/grid.js";
import { Regions } from "../src/engine/regions.js";
import { scatter } from "./positions.js";

const positions = (maxRows) =>
  fc
    .record({
      rows: fc.integer({ min: 8, max: maxRows }),
      columns: fc.integer({ min: 2, max: 5 }),
      holeShare: fc.constantFrom(0, 0.25, 0.5),
      seats: fc.integer({ min: 2, max: 4 }),
      seed: fc.nat(),
    })
    .map((size) =>
      scatter({ ...size, each: 2, holes: Math.floor(size.rows * size.columns * size.holeShare) }),
    );

/** The plain way to ask what the bit sets answer. Tiles are keyed by `String(position)`. */
function plainView(state) {
  const tiles = freeTiles(state);
  const free = new Set(tiles.map(String));
  const around = (at) =>
    DIRECTIONS.map((way) => neighbor(at, way)).filter((next) => free.has(String(next)));
  const stepsFrom = (places) => {
    const steps = new Map(places.map((place) => [String(place), 0]));
    const queue = [...places];
    for (const at of queue) {
      for (const next of around(at).filter((tile) => !steps.has(String(tile)))) {
        steps.set(String(next), steps.get(String(at)) + 1);
        queue.push(next);
      }
    }
    return (tile) => steps.get(String(tile)) ?? Infinity;
  };
  const [own, ...others] = state.players.map(({ places }) => places);
  return { tiles, around, stepsFrom, own, rivals: others.flat() };
}

function survey(state) {
  const cursor = new Cursor(state);
  const grid = createGrid(cursor);
  const evaluator = new Evaluator(cursor, grid);
  evaluator.read();
  evaluator.outlook(0);
  const has = (set, [row, column], half = 0) => {
    const address = grid.addresses[row * cursor.columns + column];
    return ((evaluator.territory[set][address >> 4] >> ((address & 15) + half)) & 1) === 1;
  };
  return { cursor, grid, evaluator, has };
}

test("walks are those of a breadth-first search, on boards of several bands too", () => {
  fc.assert(
    fc.property(positions(40), (state) => {
      const { tiles, around, stepsFrom, own, rivals } = plainView(state);
      const { evaluator, has } = survey(state);
      const [mine, theirs] = [stepsFrom(own), stepsFrom(rivals)];
      for (const [half, near, far] of [
        [0, mine, theirs],
        [16, theirs, mine],
      ]) {
        const found = (set) => tiles.filter((tile) => has(set, tile, half));
        expect(["walked", "twoSteps", "nearer", "muchNearer"].map(found)).toEqual([
          tiles.filter((tile) => near(tile) < Infinity),
          tiles.filter((tile) => near(tile) <= 2),
          tiles.filter((tile) => near(tile) < far(tile)),
          // A walk that has ended notes nothing more, which only safe tiles could need.
          tiles.filter((tile) =>
            far(tile) < Infinity ? near(tile) + 1 < far(tile) : has("muchNearer", tile, half),
          ),
        ]);
      }
      const isEngaged = (place) => around(place).some((tile) => theirs(tile) < Infinity);
      expect(own.map((place) => has("engaged", place))).toEqual(own.map(isEngaged));
      expect(evaluator.separated).toBe(!own.some(isEngaged));
    }),
    { numRuns: 60 },
  );
});

test("within a band, moves and narrow tiles are those of the tree", () => {
  fc.assert(
    fc.property(positions(16), (state) => {
      const { tiles, around, own, rivals } = plainView(state);
      const { has } = survey(state);
      const blocked = [...own, ...rivals];
      const reach = (from) => {
        const others = blocked.filter((place) => String(place) !== String(from));
        const players = [
          { color: "red", score: 0, places: [from] },
          { color: "white", score: 0, places: others },
        ];
        return createTree({ ...state, players }).moves.map(([, to]) => to);
      };
      const among = (list) =>
        tiles.filter((tile) => list.some((one) => String(one) === String(tile)));
      const [one, theirs] = [own, rivals].map((places) => among(places.flatMap(reach)));
      const found = (set) => tiles.filter((tile) => has(set, tile));
      expect(["oneMove", "twoMoves", "deadEnds", "corridors"].map(found)).toEqual([
        one,
        among([...one, ...one.flatMap(reach)]),
        tiles.filter((tile) => around(tile).length <= 1),
        tiles.filter((tile) => around(tile).length === 2),
      ]);
      const isThreatened = (place) => among(around(place)).some((tile) => theirs.includes(tile));
      expect(own.map((place) => has("threatened", place))).toEqual(own.map(isThreatened));
    }),
    { numRuns: 40 },
  );
});

test("regions go to the penguins beside them", () => {
  fc.assert(
    fc.property(positions(16), (state) => {
      const { tiles, around, stepsFrom } = plainView(state);
      const penguins = state.players.flatMap(({ places }, seat) =>
        places.map((place) => ({ seat, place, own: [0] })),
      );
      const shares = state.players.map(() => 0);
      for (let rest = tiles; rest.length > 0;) {
        const steps = stepsFrom([rest[0]]);
        const isIn = (tile) => steps(tile) < Infinity;
        const fish = rest
          .filter(isIn)
          .reduce((sum, [row, column]) => sum + state.board[row][column], 0);
        const beside = penguins.filter(({ place }) => around(place).some(isIn));
        if (beside.length === 1) beside[0].own.push(fish);
        shares.forEach((_, seat) => {
          const count = beside.filter((penguin) => penguin.seat === seat).length;
          if (count < beside.length) shares[seat] += Math.round((fish * count) / beside.length);
        });
        rest = rest.filter((tile) => !isIn(tile));
      }
      const { cursor, grid, evaluator } = survey(state);
      const regions = new Regions(cursor, grid, evaluator.territory);
      regions.read();
      expect(
        [regions.shares, regions.ownFish, regions.richestOwn].map((values) => [...values]),
      ).toEqual([
        shares,
        penguins.map(({ own }) => own.reduce((sum, fish) => sum + fish)),
        penguins.map(({ own }) => Math.max(...own)),
      ]);
    }),
    { numRuns: 60 },
  );
});
