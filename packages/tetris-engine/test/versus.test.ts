import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { deriveRules, Game } from "../src/index.js";
import { Recorder } from "../src/replay/index.js";
import { Versus } from "../src/versus/index.js";
import { listen, play, refusal, stack, ticks } from "./games.js";
import { anyMatch, feedMatch, fourLines, wells } from "./matches.js";

const withAttack = (attack, base = "guideline") => deriveRules(base, { attack });
/** Both seats can clear four lines with each I. The extra row keeps a perfect clear away. */
const match = (rules, options = {}) =>
  new Versus({ rules, seed: 1, pieces: "I".repeat(30), board: wells(13), ...options });
/** Seat 0 can clear four lines with each I, and seat 1 has an empty field. */
const oneSided = (rules, options = {}) => match(rules, { seats: [{}, { board: [] }], ...options });
const holesOf = (game) => stack(game).flatMap((row) => (/G/.test(row) ? row.indexOf(".") : []));

test("both players are dealt what a lone game with the seed is", () => {
  for (const rules of ["guideline", "tetrio-2", "nes"]) {
    const lone = new Game({ rules, seed: 5 });
    for (const game of new Versus({ rules, seed: 5 }).games) {
      expect(game.snapshot()).toEqual(lone.snapshot());
    }
  }
  const [first, second] = new Versus().games;
  expect(first.seed).toBe(second.seed);
});

describe("garbage", () => {
  test("waits, and rises with one hole after a lock that clears nothing", () => {
    const versus = oneSided("guideline");
    const events = listen(versus, ["attack", "garbage"]);
    fourLines(versus.games[0]);
    expect([versus.incoming(0), versus.incoming(1), stack(versus.games[1])]).toEqual([0, 4, []]);
    play(versus.games[1], "hardDrop");
    const holes = holesOf(versus.games[1]);
    expect([versus.incoming(1), holes.length, new Set(holes).size]).toEqual([0, 4, 1]);
    expect(events).toEqual([
      ["attack", { seat: 0, attack: 4, cancelled: 0, sent: 4 }],
      ["garbage", { seat: 1, rows: 4 }],
    ]);
  });

  test("doesn't rise after a clear, even one that cancels nothing", () => {
    const versus = match("guideline", { seats: [{}, { board: ["G.........", "GGG....GGG"] }] });
    fourLines(versus.games[0]);
    play(versus.games[1], "hardDrop");
    expect([versus.games[1].lines, versus.incoming(1)]).toEqual([1, 4]);
  });

  test("is cancelled oldest first, and only the rest is sent", () => {
    const versus = match("guideline");
    const [red, blue] = versus.games;
    fourLines(fourLines(red));
    expect(versus.queue(1).map(({ rows }) => rows)).toEqual([4, 5]);
    fourLines(blue);
    expect([versus.queue(1), versus.incoming(0)]).toEqual([[{ rows: 5, wait: 0 }], 0]);
    fourLines(fourLines(blue));
    expect([versus.incoming(1), versus.incoming(0)]).toEqual([0, 6]);
    expect(versus.stats(1)).toMatchObject({ pieces: 3, attack: 15, sent: 6, attackPerPiece: 5 });
  });

  test("rises no further than the cap, and the rest keeps its hole", () => {
    const versus = oneSided(withAttack({ cap: 3 }));
    fourLines(versus.games[0]);
    expect([holesOf(play(versus.games[1], "hardDrop")).length, versus.incoming(1)]).toEqual([3, 1]);
    const holes = holesOf(play(versus.games[1], "hardDrop"));
    expect([holes.length, new Set(holes).size, versus.stats(1).received]).toEqual([4, 1, 4]);
  });

  test("can rise 20 frames after it arrives under TETR.IO's rules, and no sooner", () => {
    const versus = oneSided("tetrio-1");
    fourLines(versus.games[0]);
    ticks(versus, 18);
    versus.tick([{}, { hardDrop: true }]);
    expect(versus.queue(1)).toEqual([{ rows: 4, wait: 1 }]);
    play(versus.games[1], "hardDrop");
    expect(versus.incoming(1)).toBe(4);
    versus.tick();
    expect(holesOf(play(versus.games[1], "hardDrop"))).toHaveLength(4);
  });

  test.each([[0], [5]])("blocks a spawn that it rises into, with an entry delay of %i", (entry) => {
    const rules = deriveRules("guideline", { delays: { entry: [entry] } });
    const board = Array(17).fill("...GGGG...");
    const versus = match(rules, { seats: [{}, { board, pieces: "O" }] });
    fourLines(versus.games[0]);
    play(versus.games[1], "left*4 hardDrop");
    ticks(versus, entry);
    expect([versus.games[1].endReason(), versus.winner()]).toEqual(["block-out", 0]);
  });

  test("that pushes the stack out of the top ends the match", () => {
    const rules = deriveRules("guideline", { hiddenRows: 2 });
    const versus = match(rules, { seats: [{}, { board: Array(19).fill("G.........") }] });
    fourLines(versus.games[0]);
    expect([play(versus.games[1], "hardDrop").endReason(), versus.winner()]).toEqual([
      "garbage",
      0,
    ]);
  });

  test("has holes that are spread evenly, and that leave the pieces alone", () => {
    const counts = Array(10).fill(0);
    for (let seed = 0; seed < 500; seed++) {
      const versus = oneSided("guideline", { seed, pieces: "I" });
      fourLines(versus.games[0]);
      counts[holesOf(play(versus.games[1], "hardDrop"))[0]]++;
      expect(versus.games[1].next()).toEqual(versus.games[0].next());
    }
    expect(Math.min(...counts)).toBeGreaterThan(30);
    expect(Math.max(...counts)).toBeLessThan(70);
  });

  test("stops piling up at 1,000 attacks, so the match can always be saved", () => {
    const versus = new Versus({
      rules: deriveRules("guideline", { width: 4 }),
      pieces: "I".repeat(1005),
    });
    play(versus.games[0], "hardDrop*1005");
    expect(Versus.restore(versus.snapshot()).queue(1)).toHaveLength(1000);
  });

  test("is not sent under rules without attack", () => {
    const versus = oneSided("classic");
    expect([fourLines(versus.games[0]).lines, versus.incoming(1)]).toEqual([4, 0]);
  });
});

describe("in TETR.IO's second season", () => {
  const plain = { garbageClear: 0, comboFactor: 0, comboMinimum: 0, backToBack: 0 };

  test("a surge is sent first, as three attacks", () => {
    const rules = deriveRules("tetrio-2", { height: 30, attack: plain });
    const versus = oneSided(rules, { board: ["G.........", ...wells(26)] });
    for (let clears = 0; clears < 7; clears++) fourLines(versus.games[0]);
    const rows = versus.queue(1).map((attack) => attack.rows);
    expect(rows).toEqual([4, 4, 4, 4, 4, 4, 2, 2, 1, 1]);
  });

  test("an opener cancels double while as much waits as has been sent", () => {
    const cancelled = (attack) => {
      const versus = match(withAttack({ ...plain, ...attack }, "tetrio-2"));
      fourLines(fourLines(fourLines(versus.games[0])));
      const events = listen(versus, ["attack"]);
      fourLines(fourLines(versus.games[1]));
      return events.map(([, event]) => [event.cancelled, event.sent]);
    };
    expect(cancelled({}).join(" ")).toBe("8,0 4,0");
    expect(cancelled({ openerPieces: 0 }).join(" ")).toBe("4,0 4,0");
  });

  test.each([
    ["has sent more than waits", { openerPieces: 14 }, 2, 4],
    ["is on the last piece of the opener", { openerPieces: 2 }, 1, 8],
    ["is past it", { openerPieces: 1 }, 1, 4],
  ])("a player who %s cancels accordingly", (_, attack, sends, cancelled) => {
    const rules = withAttack({ ...plain, ...attack, delay: 0 }, "tetrio-2");
    const versus = match(rules, { seats: [{}, { board: wells(17) }] });
    const [red, blue] = versus.games;
    for (let count = 0; count < sends; count++) fourLines(red);
    while (versus.incoming(0) < 12 - 4 * sends && blue.lines < 16) fourLines(blue);
    const waiting = versus.incoming(0);
    fourLines(red);
    expect(waiting - versus.incoming(0)).toBe(cancelled);
  });
});

describe("neither seat is favoured", () => {
  test("attacks of one frame cross, and neither rises in that frame", () => {
    const versus = match("guideline");
    for (const game of versus.games) play(game, "rotateCw right*4");
    versus.tick([{ hardDrop: true }, { hardDrop: true }]);
    expect([versus.incoming(0), versus.incoming(1)]).toEqual([4, 4]);

    const other = oneSided("guideline");
    play(other.games[0], "rotateCw right*4");
    other.tick([{ hardDrop: true }, { hardDrop: true }]);
    expect([other.games[1].placed, other.incoming(1)]).toEqual([1, 4]);
  });

  test("the same keys on both sides draw", () => {
    const versus = new Versus({ seed: 3 });
    const events = listen(versus, ["end"]);
    for (let frame = 0; frame < 100; frame++)
      versus.tick(Array(2).fill({ hardDrop: frame % 2 > 0 }));
    expect([versus.winner(), events]).toEqual(["draw", [["end", { winner: "draw" }]]]);
    expect(versus.frames).toBeLessThan(100);
  });

  test("swapping the players' inputs swaps the whole match", () => {
    let received = 0;
    fc.assert(
      fc.property(anyMatch, ({ options, inputs }) => {
        const versus = feedMatch(new Versus(options), inputs);
        const swapped = feedMatch(new Versus(options), inputs, true);
        const { seats, winner } = swapped.snapshot().state;
        expect(versus.snapshot().state).toEqual({
          seats: seats.toReversed(),
          winner: typeof winner === "number" ? 1 - winner : winner,
        });
        received += versus.stats(0).received;
      }),
    );
    expect(received).toBeGreaterThan(50);
  });
});

test("the first top-out decides for good", () => {
  const versus = new Versus({ seed: 1 });
  for (const game of versus.games) while (game.act("hardDrop"));
  expect([versus.winner(), versus.clone().winner()]).toEqual([1, 1]);
  expect(Versus.restore(versus.snapshot()).winner()).toBe(1);
});

test("speed is counted over the ticks", () => {
  const versus = oneSided("guideline");
  fourLines(versus.games[0]);
  expect(versus.stats(0)).toMatchObject({ piecesPerSecond: 0, attackPerMinute: 0 });
  ticks(versus, 120);
  expect(versus.stats(0)).toMatchObject({ piecesPerSecond: 0.5, attackPerMinute: 120 });
});

test("a listener sees both games complete, and one that throws silences no other", () => {
  const versus = oneSided("guideline");
  const seen = [];
  versus.games[0].on("clear", () => {
    seen.push(versus.incoming(1), versus.games[1].frames);
    throw new Error("From a listener");
  });
  versus.on("attack", ({ sent }) => seen.push(sent));
  play(versus.games[0], "rotateCw right*4");
  expect(() => versus.tick([{ hardDrop: true }])).toThrow("From a listener");
  expect(seen).toEqual([4, 1, 4]);
});

test("a game's clone is in no match", () => {
  const versus = match("guideline");
  fourLines(versus.games[0].clone()).tick();
  expect(versus.incoming(1)).toBe(0);
});

test.each([
  [(versus) => versus.games[0].tick(), /^invalid-action \| tick: the game is part of a Versus/],
  [(versus) => versus.games[0].reset(), /^invalid-action \| reset: /],
  [(versus) => versus.games[0].restore(new Game()), /^invalid-action \| restore: /],
  [(versus) => new Recorder(versus.games[1]), /^invalid-option \| game: .* VersusRecorder/],
  [(versus) => versus.tick({ left: true }), /keys: expected an array of 0 to 2, got an object/],
  [(versus) => versus.tick([{}, { jump: true }]), /unknown key "jump"/],
  [(versus) => versus.incoming(2), /seat: expected one of 0, 1, got 2/],
  [(versus) => versus.on("lock", () => 0), /name: expected one of "attack"/],
  [() => new Versus({ endless: true }), /options: unknown key "endless"/],
  [() => new Versus({ seats: [{}] }), /seats: expected an array of 2/],
  [() => new Versus({ seats: [{}, { startLevel: 0 }] }), /seats\[1\].startLevel: expected/],
])("%s is refused, and changes nothing", (run, message) => {
  const versus = new Versus();
  const before = versus.snapshot();
  expect(refusal(() => run(versus))).toMatch(message);
  expect(versus.snapshot()).toEqual(before);
});
