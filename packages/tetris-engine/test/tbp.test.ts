import fc from "fast-check";
import { describe, expect, test, vi } from "vitest";
import { Bot } from "../src/bot/index.js";
import { deriveRules, Game, RULE_SETS, TetrisError } from "../src/index.js";
import { place } from "../src/search/index.js";
import { playTbp, TbpBot, TbpFrontEnd, tbpMismatch } from "../src/tbp/index.js";
import { damaged, isAccepted, listen, refusal, sortedCells, viaJson } from "./games.js";

const INFO = { type: "info", name: "sample", version: "1", author: "sample", features: [] };
const READY = { type: "ready" };
const moveOf = (type, orientation, x, y, spin = "none") => ({
  location: { type, orientation, x, y },
  spin,
});
const suggesting = (...moves) => [INFO, READY, { type: "suggestion", moves }];

/** A bot that says these things in turn, and then nothing. An error is thrown instead of said. */
function scripted(script) {
  const sent = [];
  const left = [...script];
  const receive = async () => {
    const next = left.length > 0 ? left.shift() : await new Promise(() => {});
    if (next instanceof Error) throw next;
    return next;
  };
  return { sent, send: (message) => sent.push(viaJson(message)), receive };
}

function connectTo(bot) {
  const sent = [];
  const answers = [bot.info];
  const send = (message) => {
    sent.push(message.type);
    const answer = bot.receive(viaJson(message));
    if (answer) answers.push(viaJson(answer));
  };
  return { sent, send, receive: async () => answers.shift() };
}

function startOf(queue, rows = [], hold = null) {
  const cells = (row) => [...row].map((cell) => (cell === "." ? null : cell));
  const board = Array.from({ length: 40 }, (_, y) => cells(rows.at(-1 - y) ?? ".........."));
  return { type: "start", hold, queue: [...queue], combo: 0, back_to_back: false, board };
}

describe("the front end", () => {
  test("follows the specification's order, and deals two pieces after the first hold", async () => {
    const game = new Game({ pieces: "TOJLSZIIO", board: ["G........L"] });
    const [first, second] = [moveOf("O", "north", 1, 0), moveOf("J", "north", 5, 0)];
    const bot = scripted([...suggesting(first), { type: "suggestion", moves: [second] }]);
    expect(await playTbp(game, bot, { maxPieces: 2 })).toBeNull();
    expect(bot.sent).toEqual([
      { type: "rules", randomizer: "unknown" },
      { ...startOf("TOJLSZ", ["G........L"]), randomizer: { type: "unknown" } },
      { type: "suggest" },
      { type: "play", move: first },
      { type: "new_piece", piece: "I" },
      { type: "new_piece", piece: "I" },
      { type: "suggest" },
      { type: "stop" },
      { type: "quit" },
    ]);
  });

  test("tells what is left in the bag at the end of the queue", async () => {
    const bot = scripted(suggesting());
    await playTbp(new Game({ seed: 1 }), bot, { timeLimitMs: 20 });
    const [rules, { queue, randomizer }] = bot.sent;
    expect([rules.randomizer, randomizer.type]).toEqual(["seven_bag", "seven_bag"]);
    expect([...queue, ...randomizer.bag_state].sort().join("")).toBe("IJLOSTZ");
  });

  // The specification names the centre cell of I and O in each orientation.
  test.each([
    ["O", "north", 0, "4,0 5,0 4,1 5,1"],
    ["O", "east", 1, "4,0 5,0 4,1 5,1"],
    ["O", "south", 1, "3,0 4,0 3,1 4,1"],
    ["O", "west", 0, "3,0 4,0 3,1 4,1"],
    ["I", "north", 0, "3,0 4,0 5,0 6,0"],
    ["I", "east", 2, "4,0 4,1 4,2 4,3"],
    ["I", "south", 0, "2,0 3,0 4,0 5,0"],
    ["I", "west", 1, "4,0 4,1 4,2 4,3"],
    ["L", "east", 1, "4,0 4,1 4,2 5,0"],
  ])("reads %s %s at (4, %i) as %s", async (type, orientation, y, cells) => {
    for (const rules of ["guideline", "nes"]) {
      const game = new Game({ rules, pieces: type });
      const locks = listen(game, ["lock"]);
      await playTbp(game, scripted(suggesting(moveOf(type, orientation, 4, y))), { maxPieces: 1 });
      expect(sortedCells(locks[0][1].piece.cells)).toEqual(cells.split(" ").sort());
    }
  });

  test("plays the first move that is legal, spin included, and ignores what it doesn't know", async () => {
    const game = new Game({ pieces: "T", board: ["GG........", "G...GGGGGG", "GG.GGGGGGG"] });
    const moves = [moveOf("T", "north", 5, 9), moveOf("T", "north", 5, 2, "full")];
    moves.push({ ...moveOf("T", "south", 2, 1, "full"), note: 1 });
    const bot = scripted([
      { type: "hello" },
      INFO,
      READY,
      { type: "suggestion", moves, extra: {} },
    ]);
    expect(await playTbp(game, bot, { maxPieces: 1 })).toBeNull();
    expect(game.score).toBe(1200);
  });

  test.each([
    [[], "timeout", 'no "info" within 20 ms'],
    [[INFO, READY], "timeout", 'no "suggestion" within 20 ms'],
    [[INFO, new Error("it left")], "disconnected", "it left"],
    [[INFO, { type: "error", reason: "unsupported_rules" }], "refused", '"unsupported_rules"'],
    [[new TetrisError("invalid-json", "not JSON")], "invalid-message", "not JSON"],
    [[42], "invalid-message", "message: expected an object, got 42"],
    [[READY], "invalid-message", 'message.type: expected "info", got "ready"'],
    [Array(10_001).fill({ type: "chat" }), "invalid-message", "over 10000 of unknown types"],
    [suggesting(moveOf("T", "up", 4, 0)), "invalid-message", "moves[0].location.orientation"],
    [suggesting(), "illegal-move", "it suggested no move"],
    [suggesting(moveOf("T", "north", 4, 5)), "illegal-move", "the first is T north at (4, 5)"],
    [suggesting(moveOf("S", "north", 4, 0)), "illegal-move", "the first is S north at (4, 0)"],
  ])("makes bot %# forfeit, and still says goodbye", async (script, reason, message) => {
    const [game, bot] = [new Game({ pieces: "TO" }), scripted(script)];
    const forfeit = await playTbp(game, bot, { timeLimitMs: 20 });
    expect(forfeit).toEqual({ reason, message: expect.stringContaining(message) });
    expect([game.placed, bot.sent.at(-1).type]).toEqual([0, "quit"]);
  });

  test("asks again while the bot has no move yet", async () => {
    const [, , found] = suggesting(moveOf("T", "north", 4, 0));
    const bot = scripted([...suggesting(), { type: "suggestion", moves: [] }, found]);
    expect(await playTbp(new Game({ pieces: "TO" }), bot, { maxPieces: 1 })).toBeNull();
    expect(bot.sent.filter(({ type }) => type === "suggest")).toHaveLength(3);
  });

  test("leaves the bot its thinking time before it asks, apart from the time limit", async () => {
    vi.useFakeTimers();
    try {
      const bot = scripted(suggesting(moveOf("T", "north", 4, 0)));
      const options = { maxPieces: 1, thinkMs: 500, timeLimitMs: 100 };
      const played = playTbp(new Game({ pieces: "TO" }), bot, options);
      await vi.advanceTimersByTimeAsync(499);
      expect(bot.sent.at(-1).type).toBe("start");
      await vi.advanceTimersByTimeAsync(1);
      expect(await played).toBeNull();
    } finally {
      vi.useRealTimers();
    }
  });

  test("says what the rules lack when that may be why a move can't be made", async () => {
    const game = new Game({ rules: "classic", pieces: "TO" });
    const forfeit = await playTbp(game, scripted(suggesting(moveOf("O", "north", 4, 0))));
    expect(forfeit.message).toMatch(/; the protocol assumes a hold, which these rules lack$/);
    expect(tbpMismatch(RULE_SETS.nes)).toContain(
      "a hold and the kicks of SRS for I, T, J, L, S, Z",
    );
  });

  test("asked move by move, it starts afresh only where its move didn't lead", async () => {
    const game = new Game({ seed: 3 });
    const connection = connectTo(new TbpBot());
    const frontEnd = new TbpFrontEnd(connection);
    const { placement } = await frontEnd.choose(game);
    expect([game.placed, frontEnd.name]).toEqual([0, "@x/tetris-engine"]);
    expect(await frontEnd.choose(game)).toEqual({ placement, forfeit: null });
    place(game, placement);
    expect((await frontEnd.choose(game)).placement).toEqual(new Bot().choose(game));
    const told = connection.sent.filter((type) => type !== "new_piece").join(" ");
    expect(told).toBe("rules start suggest stop start suggest play suggest");
  });

  test("answers any damaged suggestion with a move or a forfeit", async () => {
    const [, , suggestion] = suggesting(moveOf("T", "north", 4, 0));
    await fc.assert(
      fc.asyncProperty(damaged(suggestion), async (message) => {
        const game = new Game({ pieces: "TO" });
        const forfeit = await playTbp(game, scripted([INFO, READY, message, null]), {
          maxPieces: 1,
        });
        expect(game.placed).toBe(forfeit ? 0 : 1);
        expect(forfeit?.reason).not.toBe("disconnected");
      }),
    );
  });

  test("doesn't blame the bot for the caller's faults", async () => {
    const wide = new Game({ rules: deriveRules("guideline", { width: 12 }) });
    await expect(playTbp(wide, scripted([]))).rejects.toThrow("board is 10 by 40, not 12 by 40");
    await expect(playTbp(new Game(), {})).rejects.toThrow("connection: expected");
    const game = new Game();
    game.on("lock", () => JSON.parse("{"));
    await expect(playTbp(game, connectTo(new TbpBot()))).rejects.toThrow(SyntaxError);
  });
});

describe("our bot", () => {
  test("plays through the protocol exactly as it plays directly", async () => {
    const [remote, direct] = [new Game({ seed: 2 }), new Game({ seed: 2 })];
    expect(await playTbp(remote, connectTo(new TbpBot()), { maxPieces: 200 })).toBeNull();
    new Bot().play(direct, { maxPieces: 200 });
    expect(remote.snapshot()).toEqual(direct.snapshot());
  });

  test.each(["classic", "nes"])("finds legal moves under %s, which has no hold", async (rules) => {
    const game = new Game({ rules, seed: 2, goal: { lines: 20 } });
    expect([await playTbp(game, connectTo(new TbpBot())), game.status()]).toEqual([null, "won"]);
  });

  test("is started afresh after garbage", async () => {
    const game = new Game({ seed: 2 });
    game.on("lock", () => game.placed % 10 === 5 && game.addGarbage(1, game.placed % 7));
    const connection = connectTo(new TbpBot());
    expect(await playTbp(game, connection, { maxPieces: 50 })).toBeNull();
    expect(connection.sent.filter((type) => type === "start")).toHaveLength(6);
  });

  test("suggests the held piece when that is best, and nothing when it has no piece", () => {
    const bot = new TbpBot();
    bot.receive(startOf("S", Array(4).fill("GGGGGGGGG."), "I"));
    const [best] = bot.receive({ type: "suggest" }).moves;
    expect(best).toEqual(moveOf("I", "east", 9, 2));
    bot.receive({ type: "play", move: best });
    expect(bot.receive({ type: "suggest" }).moves).toEqual([]);
    expect(bot.receive({ type: "garbage", rows: 1 })).toBeNull();
  });

  test.each([
    [{ type: "play", move: moveOf("Z", "north", 4, 1) }, "play.move: Z is not the active piece"],
    [{ type: "play", move: moveOf("T", "north", 1, 0) }, "play.move: (0, 0) is not an empty cell"],
    [{ type: "play", move: moveOf("O", "north", 9, 0) }, "play.move: (10, 0) is not an empty cell"],
    [{ ...startOf("T"), board: [] }, "start.board: expected an array of 40"],
    [{ type: "new_piece", piece: "t" }, "new_piece.piece: expected one of"],
    [{}, "message.type: expected a string"],
  ])("refuses message %#, and keeps its position", (message, cause) => {
    const bot = new TbpBot();
    bot.receive(startOf("TO", ["G........."]));
    const before = bot.receive({ type: "suggest" });
    expect(refusal(() => bot.receive(message))).toContain(`invalid-message | ${cause}`);
    expect(bot.receive({ type: "suggest" })).toEqual(before);
  });

  test("refuses to suggest before a start or after a stop", () => {
    const bot = new TbpBot();
    bot.receive(startOf("T"));
    bot.receive({ type: "stop" });
    expect(refusal(() => bot.receive({ type: "suggest" }))).toContain('there has been no "start"');
  });

  test("takes or refuses any damaged message, and can then go on", () => {
    const play = { type: "play", move: moveOf("T", "north", 4, 0) };
    fc.assert(
      fc.property(fc.oneof(damaged(startOf("TO")), damaged(play)), (message) => {
        const bot = new TbpBot();
        bot.receive(startOf("TO"));
        isAccepted(() => bot.receive(message));
        expect(bot.receive({ type: "suggest" }).type).toBe("suggestion");
      }),
    );
  });
});
