import { readFileSync } from "node:fs";
import { COLORS, randomBoard, seededRandom, standardBoard, uniformBoard } from "@x/fish-tree";
import fc from "fast-check";
import { expect, test } from "vitest";
import { RetailGame } from "../../fish-tree/test/reference.js";
import { formatResult, replayLog, runGame } from "../src/referee/index.js";
import { checkPlayer } from "../src/testing/index.js";
import { runTournament } from "../src/tournament/index.js";
import { answerCalls, remotePlayer } from "../src/wire/index.js";
import { plain, spy } from "./doubles.js";

const rules = "retail";
const board = standardBoard({ seed: 1 });

test("the referee and its log agree with a plain retail game, ejections included", async () => {
  const games = fc.record({
    seats: fc.integer({ min: 2, max: 4 }),
    failsAt: fc.nat(40),
    seed: fc.nat(),
  });
  await fc.assert(
    fc.asyncProperty(games, async ({ seats, failsAt, seed }) => {
      const small = randomBoard({ rows: 7, columns: 4, maxFish: 2, seed });
      fc.pre(small.flat().filter((fish) => fish === 1).length >= 9);
      const reference = new RetailGame(small, COLORS.slice(0, seats));
      const random = seededRandom(seed);
      const asked = [];
      // Every seat answers from the reference, which so plays the same game.
      const answer = (state) => {
        while (reference.choices()[0] === false) reference.play(false);
        asked.push([state, { ...reference.state, rules }]);
        if (asked.length === failsAt) return reference.eject(state.players[0].color);
        const choices = reference.choices();
        const choice = choices[random(choices.length)];
        reference.play(choice);
        return choice;
      };
      const players = Array(seats).fill({ setup: answer, takeTurn: answer });
      const result = await runGame({ players, board: small, rules, timeLimitMs: Infinity });

      for (const [given, expected] of asked) expect(given).toMatchObject(expected);
      expect(reference.choices()).toEqual([]);
      const { finals, winners } = reference.outcome();
      const by = (key) => Object.fromEntries(finals.map((final) => [final.color, final[key]]));
      expect([result.winners, result.scores, result.tiles]).toEqual([
        winners,
        by("score"),
        by("tiles"),
      ]);
      expect(replayLog(JSON.parse(JSON.stringify(result.log))).result).toEqual(result);
    }),
    { numRuns: 60 },
  );
});

test("a placement on more than one fish is an ejection, and too few such tiles a refusal", async () => {
  const rich = board.flatMap((cells, row) =>
    cells.includes(3) ? [[row, cells.indexOf(3)]] : [],
  )[0];
  const players = [plain({ setup: () => rich }), plain()];
  const { ejections } = await runGame({ players, board, rules });
  expect(ejections).toMatchObject([{ color: "red", reason: "illegal", rule: "too-many-fish" }]);
  const twos = uniformBoard({ rows: 5, columns: 5, fish: 2 });
  for (const run of [runGame, runTournament]) {
    await expect(run({ players, board: twos, rules })).rejects.toMatchObject({
      code: "board-too-small",
    });
    await expect(run({ players, board, rules: "box" })).rejects.toThrow("rules: expected one of");
  }
});

test("a course game's log and result name no rules and no tiles", async () => {
  const result = await runGame({ players: [plain(), plain()], board, rules: "course" });
  expect(Object.keys(result)).toEqual(["winners", "scores", "ejections", "log"]);
  expect(JSON.stringify(result.log)).toMatch(/^\{"version":1,"board"/);
});

test("a stored log of version 2 replays, and a tie in fish goes to the tiles", () => {
  const json = JSON.parse(readFileSync(new URL("fixtures/log-v2.json", import.meta.url), "utf8"));
  expect(formatResult(replayLog(json).result)).toMatchInlineSnapshot(`
    "red      9 fish on 7 tiles
    white    9 fish on 6 tiles
    The winner is red."
  `);
  expect(() => replayLog({ ...json, rules: undefined })).toThrow("rules: ");
});

test("a tournament plays every game by its rules", async () => {
  const { rounds, failures } = await runTournament({
    players: Array.from({ length: 5 }, plain),
    board,
    rules,
  });
  expect(failures).toEqual([]);
  expect(new Set(rounds.flat().map(({ result }) => result.log.rules))).toEqual(new Set([rules]));
});

test("a player over the wire sees what a local one sees", async () => {
  const [local, remote] = [spy(), spy()];
  const end = (from, to) => {
    const writer = to.writable.getWriter();
    return {
      input: from.readable,
      send: (text) => writer.write(text),
      close: () => writer.close().catch(() => {}),
    };
  };
  const [down, up] = [new TransformStream(), new TransformStream()];
  const answering = answerCalls(remote, end(down, up));
  const proxy = remotePlayer(end(up, down));
  for (const player of [local, proxy])
    await runGame({ players: [player, plain()], board, rules, timeLimitMs: Infinity });
  await proxy.close();
  await answering;
  const turns = ({ calls }) =>
    calls
      .filter(([call]) => call === "setup" || call === "takeTurn")
      .map(([, state, turn]) => [state, turn.movesSince]);
  expect(turns(remote)).toEqual(turns(local));
  expect(turns(remote).at(-1)).toMatchObject([{ rules }, expect.any(Array)]);
});

test("the kit passes a bot that knows the rules, and catches one that places as the course does", async () => {
  for (const seed of [1, 2, 3])
    expect(
      (await checkPlayer(() => plain(), { rules, seed, timeLimitMs: Infinity })).findings,
    ).toEqual([]);
  const unaware = plain({ setup: (state) => plain().setup({ ...state, rules: "course" }) });
  const { findings } = await checkPlayer(() => unaware, { rules, timeLimitMs: Infinity });
  expect(findings[0]).toMatchObject({ call: "setup", rule: "too-many-fish", state: { rules } });
});
