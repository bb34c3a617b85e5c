import { createTree, freeTiles, randomBoard, seededRandom, tryAction } from "@x/fish-tree";
import fc from "fast-check";
import { describe, expect, test, vi } from "vitest";
import { runGame } from "../src/referee/index.js";
import { callNames, never, plain, smallBoard as board, spy, throwing } from "./doubles.js";

const placingOn = (...places) => plain({ setup: () => places.shift() });

describe("a game", () => {
  test("scores the tiles that are left, skips the stuck, and ends when nobody can move", async () => {
    const red = placingOn([0, 0], [0, 1], [0, 2], [0, 3]);
    const white = spy(placingOn([0, 4], [0, 5], [0, 6], [0, 7]));
    const lane = [[3, 1, 1, 1, 1, 1, 1, 1], [], [4], [], [5]];
    const result = await runGame({ players: [red, white], board: lane });

    expect(result).toMatchObject({ winners: ["red"], scores: { red: 7, white: 0 }, ejections: [] });
    expect(result.log.plies.slice(8).map(({ type }) => type)).toEqual(["move", "skip", "move"]);
    expect(callNames(white)).not.toContain("takeTurn");
  });

  test.each([2, 3, 4])("gives each of %i players 6 - N penguins, placed in turn", async (count) => {
    const { log } = await runGame({ players: Array(count).fill(plain()), board });
    const round = ["red", "white", "brown", "black"].slice(0, count);
    const placers = log.plies.filter(({ type }) => type === "place").map(({ color }) => color);
    expect(placers).toEqual(Array.from({ length: 6 - count }, () => round).flat());
  });

  test("is won by every top scorer", async () => {
    const result = await runGame({ players: [plain(), plain()], board: [Array(8).fill(1)] });
    expect(result.winners).toEqual(["red", "white"]);
  });

  test("calls its players in the protocol's order, and never start, end or close", async () => {
    const calls = [];
    const players = [spy(plain(), calls), spy(plain(), calls), spy(plain(), calls)];
    const result = await runGame({ players, board });

    expect(calls.slice(0, 6)).toEqual([
      ["playingAs", "red"],
      ["playingAs", "white"],
      ["playingAs", "brown"],
      ["playingWith", ["white", "brown"]],
      ["playingWith", ["red", "brown"]],
      ["playingWith", ["red", "white"]],
    ]);
    expect(callNames({ calls }).slice(6).join()).toMatch(
      /^(setup,){9}(takeTurn,)+(gameOver,?){3}$/,
    );
    expect(calls.at(-1)).toEqual(["gameOver", result]);
  });

  test("is the same for synchronous players, promises and bare thenables", async () => {
    const wrapping = (wrap) => ({
      setup: (state) => wrap(plain().setup(state)),
      takeTurn: (state) => wrap(plain().takeTurn(state)),
    });
    const players = [
      wrapping((value) => Promise.resolve(value)),
      wrapping((value) => ({ then: (resolve) => resolve(value) })),
    ];
    expect(await runGame({ players, board })).toEqual(
      await runGame({ players: [plain(), plain()], board }),
    );
  });

  test("is not changed by what players and observers do to their values", async () => {
    const wreck = (value) => {
      if (typeof value !== "object" || value === null) return;
      for (const key of Object.keys(value)) {
        wreck(value[key]);
        value[key] = 0;
      }
    };
    const given = [];
    const wrecking = (choose) => (state, turn) => {
      given.splice(0).forEach(wreck);
      const answer = structuredClone(choose(state));
      given.push(answer);
      [state, turn].forEach(wreck);
      return answer;
    };
    const { setup, takeTurn } = plain();
    const vandal = {
      setup: wrecking(setup),
      takeTurn: wrecking(takeTurn),
      playingWith: wreck,
      gameOver: wreck,
    };
    const observers = [(...values) => values.forEach(wreck)];
    expect(await runGame({ players: [vandal, vandal, vandal], board, observers })).toEqual(
      await runGame({ players: [plain(), plain(), plain()], board }),
    );
  });

  test("keeps the players' names in its log", async () => {
    const { log } = await runGame({ players: [plain(), plain()], board, names: ["a", "b"] });
    expect(log.players).toEqual([
      { color: "red", name: "a" },
      { color: "white", name: "b" },
    ]);
  });

  test("can be abandoned while it waits for a player", async () => {
    const controller = new AbortController();
    const waiting = spy(plain({ takeTurn: never }));
    const options = { board, timeLimitMs: Infinity, signal: controller.signal };
    const game = runGame({ players: [waiting, plain()], ...options });
    await vi.waitFor(() => expect(callNames(waiting)).toContain("takeTurn"), 30_000);
    controller.abort(new Error("new game"));
    await expect(game).rejects.toThrow("new game");
  });
});

test("movesSince leads from a player's last move to its state, or is null", async () => {
  const lists = [];
  const game = fc.asyncProperty(fc.nat(), fc.integer({ min: 2, max: 4 }), async (seed, count) => {
    const random = seededRandom(seed);
    const pick = (options) => options[random(options.length)];
    const lastTrees = new Map();
    const seen = [];
    const player = {
      setup: (state, { movesSince }) => {
        seen.push({ state, movesSince });
        return pick(freeTiles(state));
      },
      takeTurn(state, { movesSince }) {
        const [{ color }] = state.players;
        seen.push({ state, movesSince, last: lastTrees.get(color) });
        if (random(30) === 0) return "resign";
        const move = pick(createTree(state).moves);
        lastTrees.set(color, tryAction(createTree(state), move).tree);
        return move;
      },
    };
    const players = Array(count).fill(player);
    await runGame({ players, board: randomBoard({ rows: 6, columns: 4, holes: 3, seed }) });

    const skipping = (tree) => (tree.moves.length ? tree : skipping(tryAction(tree, false).tree));
    for (const { state, movesSince, last } of seen) {
      if (last?.state.players.length !== state.players.length) {
        expect(movesSince).toBeNull();
        continue;
      }
      const follow = (tree, move) => skipping(tryAction(tree, move).tree);
      expect(movesSince.reduce(follow, skipping(last)).state).toEqual(state);
      lists.push(movesSince.length);
    }
  });
  await fc.assert(game, { numRuns: 40 });
  expect(new Set(lists)).toEqual(new Set([0, 1, 2, 3]));
});

describe("observers", () => {
  test("see the start, every ply and the result, whatever other observers do", async () => {
    const events = [];
    const observers = [
      throwing(new Error("broken")),
      () => Promise.reject(new Error("broken later")),
      never,
      (event) => events.push(event),
    ];
    const players = [plain(), plain({ takeTurn: () => null }), plain()];
    const result = await runGame({ players, board, observers });
    expect(events).toEqual([
      { type: "start", players: result.log.players },
      ...result.log.plies,
      { type: "over", result },
    ]);
  });
});

describe("before the game", () => {
  const two = [plain(), plain()];

  test("a board too small for the penguins is refused, and nobody is called", async () => {
    const player = spy();
    const eight = [Array(8).fill(1), [0, 0]];
    await expect(runGame({ players: [player, ...two], board: eight })).rejects.toMatchObject({
      code: "board-too-small",
      message: "board: 3 players need 9 tiles for their penguins, and it has 8",
    });
    expect(player.calls).toEqual([]);
  });

  test.each([
    [{ players: [plain()] }, /^players: expected 2 to 4 players/],
    [{ players: Array(5).fill(plain()) }, /^players: expected 2 to 4 players/],
    [{ players: [plain(), plain] }, /^players\[1\]: expected a player, .* got a function$/],
    [{ board: [[6]] }, /^board\[0\]\[0\]: expected 0 to 5 fish/],
    [{ timeLimitMs: 0 }, /^timeLimitMs: expected a number above 0, got 0$/],
    [{ timeLimitMs: NaN }, /^timeLimitMs: expected a number above 0, got NaN$/],
    [{ timeLimitMs: [1, "2"] }, /^timeLimitMs\[1\]: expected a number above 0, got "2"$/],
    [{ timeLimitMs: [1] }, /^timeLimitMs: expected one for each of 2 players, got 1$/],
    [{ names: ["a"] }, /^names: expected one for each of 2 players, got 1$/],
    [{ observers: [{}] }, /^observers\[0\]: expected a function/],
    [{ timeLimit: 5 }, /^timeLimit: unknown option$/],
  ])("bad options are refused with their place: case %#", async (options, message) => {
    await expect(runGame({ players: two, board, ...options })).rejects.toMatchObject({
      name: "FishError",
      message: expect.stringMatching(message),
    });
  });

  test("missing options are refused", async () => {
    await expect(runGame()).rejects.toThrow("options: expected an object, got undefined");
    await expect(runGame({ players: two })).rejects.toThrow("board: missing");
  });
});
