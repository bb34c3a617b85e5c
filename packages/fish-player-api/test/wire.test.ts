import { PassThrough } from "node:stream";
import { createTree, FishError, standardBoard, tryAction } from "@x/fish-tree";
import fc from "fast-check";
import { describe, expect, it } from "vitest";
import { runGame } from "../src/referee/index.js";
import { acceptPlayer, answerCalls, remotePlayer } from "../src/wire/index.js";
import { plain, smallBoard, spy } from "./doubles.js";

const STATE = {
  players: [
    { color: "red", score: 0, places: [[0, 0]] },
    { color: "white", score: 0, places: [[3, 3]] },
  ],
  board: smallBoard,
};

/** Two ends of a connection that delivers its bytes in pieces of these sizes. */
function connectedPair(sizes = [Infinity]) {
  const streams = [0, 1].map(() => new PassThrough({ objectMode: true }));
  let cuts = 0;
  return streams.map((input, side) => ({
    input,
    send(text) {
      for (let bytes = Buffer.from(text); bytes.length > 0;) {
        const size = sizes[cuts++ % sizes.length];
        streams[1 - side].write(bytes.subarray(0, size));
        bytes = bytes.subarray(size);
      }
    },
    close: () => streams.forEach((stream) => stream.end()),
  }));
}

function scripted(...input) {
  const sent = [];
  return { input, sent, send: (text) => void sent.push(text), close() {} };
}

const sending = (...messages) => scripted(...messages.map((message) => JSON.stringify(message)));

const turnsOf = ({ calls }) =>
  calls.flatMap(([call, state, turn]) => (call === "takeTurn" ? [[state, turn.movesSince]] : []));

describe("a game over the wire", () => {
  it("is the local game, with the same movesSince, however the bytes are cut", () =>
    fc.assert(
      fc.asyncProperty(
        fc.nat(),
        fc.integer({ min: 2, max: 4 }),
        fc.array(fc.integer({ min: 1, max: 300 }), { minLength: 1 }),
        async (seed, length, sizes) => {
          const game = { board: standardBoard({ seed }), timeLimitMs: Infinity };
          const [local, far] = [0, 1].map(() => Array.from({ length }, () => spy()));
          const proxies = far.map((player) => {
            const [server, client] = connectedPair(sizes);
            void answerCalls(player, client);
            return remotePlayer(server);
          });
          const result = await runGame({ ...game, players: proxies });
          expect(result).toEqual(await runGame({ ...game, players: local }));
          expect(far.map(turnsOf)).toEqual(local.map(turnsOf));
        },
      ),
      { numRuns: 10 },
    ));
});

describe("remotePlayer", () => {
  it("sends the course's calls, a line each", async () => {
    const connection = scripted('"void""void" "void"[0,1]\n[[0,0],', '[2,0]]"void"');
    const player = remotePlayer(connection);
    await player.start();
    await player.playingAs("red");
    await player.playingWith(["white"]);
    expect(await player.setup(STATE, { movesSince: null })).toEqual([0, 1]);
    expect(String(await player.takeTurn(STATE, { movesSince: null }))).toBe("0,0,2,0");
    await player.end(false);
    const state = JSON.stringify(STATE);
    expect(connection.sent).toEqual([
      '["start",[true]]\n',
      '["playing-as",["red"]]\n',
      '["playing-with",[["white"]]]\n',
      `["setup",[${state}]]\n`,
      `["take-turn",[${state},[]]]\n`,
      '["end",[false]]\n',
    ]);
  });

  it.each([
    ["", "disconnected", "the connection closed"],
    ["thinking...", "malformed", 'expected "void", got `thinking...`, which is not JSON'],
    ['"void""void"(0, 1)\n', "malformed", "expected a position such as [0, 1], got `(0, 1)`"],
    ["null", "malformed", 'reply: expected "void", got null'],
    ['"vo', "malformed", 'expected "void", got `"vo`, which is not JSON'],
    ["[".repeat(17), "malformed", "over the limit of 16 levels"],
    [`"${"a".repeat(2 ** 16)}"`, "malformed", "over the limit of 65536 characters"],
    ['"void""void""void"', "malformed", "position"],
    ['"void""void"[9,9]', "illegal", "[9, 9]"],
  ])("has bad reply %# ejected", async (text, reason, message) => {
    const players = [remotePlayer(scripted(text)), plain()];
    const { winners, ejections } = await runGame({ players, board: smallBoard });
    expect(winners).toEqual(["white"]);
    expect(ejections).toMatchObject([{ reason, message: expect.stringContaining(message) }]);
  });

  it("turns any bytes or values into an ejection, never into an error", () =>
    fc.assert(
      fc.asyncProperty(fc.array(fc.oneof(fc.uint8Array(), fc.json())), async (noise) => {
        const players = [remotePlayer(scripted('"void""void"', ...noise)), plain()];
        const { ejections } = await runGame({ players, board: smallBoard });
        expect(["malformed", "illegal", "disconnected"]).toContain(ejections[0].reason);
      }),
    ));
});

describe("acceptPlayer", () => {
  it("keeps what follows the name in the same chunk", async () => {
    const { name, player } = await acceptPlayer(scripted('"Twelveletter""void"'));
    expect(name).toBe("Twelveletter");
    await expect(player.start()).resolves.toBeUndefined();
  });

  it.each(["", "Thirteenlette", "bot1", "a b", "a\n", "\x1b[2J", 7, ["Ann"]])(
    "refuses the name %j",
    async (name) => {
      await expect(acceptPlayer(sending(name))).rejects.toMatchObject({
        code: "malformed-message",
      });
    },
  );
});

describe("answerCalls", () => {
  it("sends its name, answers notices in any order, and stops at the end", async () => {
    const calls = [
      ["start", [true]],
      ["playing-with", [["white"]]],
      ["playing-as", ["red"]],
      ["end", [true]],
      ["start", [true]],
    ];
    const [player, connection] = [spy(), sending(...calls)];
    expect(await answerCalls(player, connection, { name: "Ann" })).toBe(true);
    expect(connection.sent.join("")).toBe(`"Ann"\n${'"void"\n'.repeat(4)}`);
    expect(player.calls).toEqual([
      ["start"],
      ["playingWith", ["white"]],
      ["playingAs", "red"],
      ["end", true],
    ]);
  });

  it("passes on the list of moves only if it leads to the state", async () => {
    const afterOwn = tryAction(createTree(STATE), createTree(STATE).moves[0]).tree;
    const [move, other] = afterOwn.moves;
    const { state } = tryAction(afterOwn, move);
    const movesSince = async (list) => {
      const player = spy();
      await answerCalls(player, sending(["take-turn", [STATE, []]], ["take-turn", [state, list]]));
      return turnsOf(player).map(([, moves]) => moves);
    };
    expect(await movesSince([false, move, "skip"])).toEqual([null, [move]]);
    expect(await movesSince([])).toEqual([null, null]);
    expect(await movesSince([other])).toEqual([null, null]);
  });

  it("keeps back a fifth of the time limit", async () => {
    const player = spy();
    await answerCalls(player, sending(["setup", [STATE]]), { timeLimitMs: 1e9 });
    expect(player.calls[0][2].remainingMs() / 1e9).toBeCloseTo(0.8);
  });

  it.each([
    [{}, "call: expected an array, got {}"],
    [["dance", []], 'call: expected the name of a call, got "dance"'],
    [["playing-as", ["pink"]], "playing-as: expected one of red, white, brown, black"],
    [["setup", [{ ...STATE, board: [[9]] }]], "setup: state"],
    [["take-turn", [STATE, [[0, 1]]]], "take-turn: moves[0]"],
    [["end", ["yes"]], "end: expected true or false"],
  ])("names the fault in %j", async (call, message) => {
    await expect(answerCalls(plain(), sending(call))).rejects.toMatchObject({
      code: "malformed-message",
      message: expect.stringContaining(message),
    });
  });

  it("answers any near miss of a call, or refuses it as malformed", () => {
    const names = ["start", "playing-as", "playing-with", "setup", "take-turn", "end"];
    const broken = fc
      .tuple(fc.constantFrom("players", "board"), fc.jsonValue())
      .map(([key, value]) => ({ ...STATE, [key]: value }));
    const argument = fc.oneof(fc.constantFrom(STATE, "red", [], true), broken, fc.jsonValue());
    const call = fc.tuple(fc.constantFrom(...names), fc.array(argument, { maxLength: 3 }));
    const player = { setup: () => [0, 0], takeTurn: () => null };
    return fc.assert(
      fc.asyncProperty(fc.oneof(call, fc.jsonValue()), async (message) => {
        const connection = sending(message, message);
        const outcome = await answerCalls(player, connection).catch((error) => error);
        if (outcome instanceof FishError) expect(outcome.code).toBe("malformed-message");
        else expect(connection.sent).toHaveLength(outcome === null ? 2 : 1);
        expect(outcome).not.toBeInstanceOf(TypeError);
      }),
      { numRuns: 1000 },
    );
  });
});
