import { expect, test, vi } from "vitest";
import { AttackBot, Bot } from "../src/bot/index.js";
import { deriveRules, Game } from "../src/index.js";
import { Cursor, place, placements } from "../src/search/index.js";
import { playTbp, TbpBot } from "../src/tbp/index.js";
import { Versus } from "../src/versus/index.js";
import { listen, refusal } from "./games.js";

/** Plays some pieces, and returns the clears. */
function play(game, pieces, bot = new AttackBot({ nodes: 1000 })) {
  const clears = listen(game, ["clear"]);
  while (game.placed < pieces && game.status() === "playing") place(game, bot.choose(game));
  return clears.map(([, clear]) => clear);
}

const attackOf = (clears) => clears.reduce((sum, { attack }) => sum + attack, 0);

test.each(["guideline", "tetrio-1", "tetrio-2"])(
  "it attacks with spins and chains under %s",
  (rules) => {
    const game = new Game({ rules, seed: 1 });
    const clears = play(game, 300);
    expect(game.status()).toBe("playing");
    expect(attackOf(clears) / 300).toBeGreaterThan(0.6);
    expect(clears.filter(({ spin }) => spin === "full").length).toBeGreaterThan(20);
    expect(clears.filter(({ backToBack }) => backToBack).length).toBeGreaterThan(10);
  },
);

test.each([
  { width: 7 },
  { width: 14 },
  { height: 14 },
  { hold: false },
  { previews: 0 },
  { previews: 10, randomizer: "uniform" },
  { spins: false },
])("it survives and attacks under rules derived with %j", (changes) => {
  const game = new Game({ rules: deriveRules("guideline", changes), seed: 1 });
  const clears = play(game, 150);
  expect(game.status()).toBe("playing");
  expect(attackOf(clears)).toBeGreaterThan(15);
});

test("it digs out of messy garbage", () => {
  const game = new Game({ seed: 2 });
  for (const hole of [1, 7, 3, 9, 0, 5, 2, 8, 4, 6, 1, 8]) game.addGarbage(1, hole);
  play(game, 70);
  expect([game.status(), game.garbageCleared >= 8]).toEqual(["playing", true]);
});

test("it cancels garbage that would kill it, though it would otherwise build on", () => {
  const board = [...Array(3).fill("GGGGGGG..."), ...Array(10).fill("GGGGGGGGG.")];
  board.unshift("..GGGG....");
  const linesAfter = (incoming) => {
    const game = new Game({ board, pieces: "OJIOOOO" });
    place(game, new AttackBot({ nodes: 3000 }).choose(game, { incoming }));
    return game.lines;
  };
  expect(linesAfter(0)).toBe(0);
  expect(linesAfter(8)).toBeGreaterThan(0);
});

test("it beats the survival bot from either seat", () => {
  for (const attacker of [0, 1]) {
    const versus = new Versus({ seed: attacker });
    const [attack, survive] = [new AttackBot({ nodes: 1000 }), new Bot()];
    for (let turn = 0; turn < 2000 && versus.winner() === null; turn++) {
      const [seat, game] = [turn % 2, versus.games[turn % 2]];
      const incoming = versus.incoming(seat);
      place(game, seat === attacker ? attack.choose(game, { incoming }) : survive.choose(game));
    }
    expect(versus.winner()).toBe(attacker);
  }
});

test("its choice depends on neither the unseen pieces nor what it was asked before", () => {
  const game = new Game({ seed: 3 });
  const bot = new AttackBot({ nodes: 4000 });
  for (let seed = 0; seed < 30; seed++) {
    const before = game.snapshot();
    const placement = bot.choose(game, { incoming: seed % 5 });
    expect(game.snapshot()).toEqual(before);
    const fresh = new AttackBot({ nodes: 4000 });
    expect(fresh.choose(game.clone({ seed }), { incoming: seed % 5 })).toEqual(placement);
    place(game, placement);
  }
});

test("it rates no more placements than its budget, and reads no clock", () => {
  const [listed, clock] = [vi.spyOn(Cursor.prototype, "undo"), vi.spyOn(performance, "now")];
  new AttackBot({ nodes: 2000 }).choose(new Game({ seed: 1 }));
  const calls = [listed.mock.calls.length, clock.mock.calls.length];
  vi.restoreAllMocks();
  expect(calls).toEqual([2000, 0]);
});

test("with a time, it stops when the clock says so, and has a move even with none", () => {
  let now = 0;
  vi.spyOn(performance, "now").mockImplementation(() => (now += 1));
  const game = new Game({ seed: 1 });
  const choices = [100, 0].map((thinkMs) => new AttackBot({ thinkMs }).choose(game));
  vi.restoreAllMocks();
  expect(now).toBeGreaterThan(100);
  expect(now).toBeLessThan(110);
  for (const choice of choices) expect(placements(game)).toContainEqual(choice);
});

test("it plays out a hopeless game, and the last pieces of a puzzle", () => {
  const bot = new AttackBot({ nodes: 4000 });
  const hopeless = new Game({ seed: 1, board: Array(19).fill(".GGGG.GGG.") });
  expect(placements(hopeless)).toContainEqual(bot.choose(hopeless, { incoming: 1e9 }));
  const puzzle = new Game({ pieces: "OTI", endAfterPieces: true });
  play(puzzle, 9, bot);
  expect([puzzle.placed, bot.choose(puzzle)]).toEqual([3, null]);
});

test("it plays through the protocol exactly as it plays directly", async () => {
  const [remote, direct] = [new Game({ seed: 2 }), new Game({ seed: 2 })];
  const bot = new TbpBot(new AttackBot({ nodes: 1000 }));
  const answers = [bot.info];
  const send = (message) => answers.push(...[bot.receive(message)].filter(Boolean));
  const connection = { send, receive: async () => answers.shift() };
  expect(await playTbp(remote, connection, { maxPieces: 100 })).toBeNull();
  play(direct, 100);
  expect([remote.rows(), remote.score]).toEqual([direct.rows(), direct.score]);
});

test.each([
  [() => new AttackBot({ nodes: 0 }), "nodes: expected an integer from 1 to 10000000"],
  [() => new AttackBot({ thinkMs: -1 }), "thinkMs: expected a number"],
  [() => new AttackBot({ depth: 3 }), 'options: unknown key "depth"'],
  [() => new AttackBot().choose(new Game(), { incoming: 0.5 }), "incoming: expected an integer"],
])("bad option %# is refused", (run, cause) => {
  expect(refusal(run)).toContain(`invalid-option | ${cause}`);
});
