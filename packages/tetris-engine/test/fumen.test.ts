import fc from "fast-check";
import { decoder, encoder, Field } from "tetris-fumen";
import { describe, expect, test } from "vitest";
import { formatFumen, gameFromFumen, parseFumen } from "../src/fumen/index.js";
import { deriveRules, Game, PIECE_TYPES } from "../src/index.js";
import { Recorder } from "../src/replay/index.js";
import { isAccepted, listen, play, refusal, RULE_NAMES, sortedCells, stack } from "./games.js";

const ONE_ROW = "v115@bhI8KeAgH";
const QUIZ = formatFumen([{ board: ["GGG...GGGG"], comment: "#Q=[L](T)IO" }]);

describe("reading", () => {
  test("gives the board, the piece and the comment", () => {
    // From the README of tetris-fumen.
    const [page, ...rest] = parseFumen("v115@9gI8AeI8AeI8AeI8Ke5IYJA0no2AMOprDTBAAA");
    expect(rest).toEqual([]);
    expect(page).toMatchObject({ board: Array(4).fill("GGGGGGGGG."), comment: "4 Lines" });
    expect(page.piece).toMatchObject({ type: "I", rotation: 3, x: 9, y: 2 });
    expect(sortedCells(page.piece.cells)).toEqual(["9,0", "9,1", "9,2", "9,3"]);
  });

  test("applies the locks, rises and mirrors of earlier pages", () => {
    const text = encoder.encode([
      {
        field: Field.create("L_________", "XXXXXXXX__"),
        operation: { type: "O", rotation: "spawn", x: 1, y: 0 },
        flags: { rise: true, mirror: true },
      },
      {},
    ]);
    expect(parseFumen(text)[1].board).toEqual([".......OO.", ".......OOL", "..GGGGGGGG"]);
  });

  test("reads version 110", () => {
    expect(parseFumen("v110@7eAA4G")).toEqual([
      { board: [], piece: null, lock: true, comment: "" },
    ]);
  });

  test.each([
    `\uFEFF ${ONE_ROW}\r\n`,
    "v115@bhI8?Ke\nAgH",
    `https://example.com/fumen/?${ONE_ROW}#english.js`,
    `https://example.com/?lang=en&d=${encodeURIComponent(ONE_ROW)}&page=1`,
    ONE_ROW.replace("v", "m"),
  ])("finds it in %j", (text) => {
    expect(parseFumen(text)).toEqual(parseFumen(ONE_ROW));
  });

  test.each([..."mdD"])("takes a link to the viewer's layout %s", (layout) => {
    expect(parseFumen(`https://example.com/?${layout}115@bhI8KeAgH`)).toEqual(parseFumen(ONE_ROW));
  });

  test.each([
    [42, /^invalid-fumen .* expected a string/],
    ["bhI8KeAgH", /^invalid-fumen .* "v115@"/],
    ["v105@bhI8KeAgH", /^invalid-fumen .* version 105/],
    ["v115@", /^invalid-fumen .* no pages/],
    ["v115@bhI8KeAg", /^invalid-fumen .* cut short/],
    ["v115@vhCAgHAgH", /^invalid-fumen .* cut short after page 2/],
    ["v110@7eBA4G", /^invalid-fumen .* cut short after page 1/],
    ["v115@bhI8K\u001bAgH", /^invalid-fumen .* "\\u001b" is not/],
    ["v115@/dAgH", /^invalid-fumen \| fumen page 1: a cell has no colour/],
    ["v115@vhARAA", /^invalid-fumen \| fumen page 1: the piece is outside/],
    [`v115@${"A".repeat(50_000)}`, /^limit-exceeded/],
  ])("refuses case %#", (text, expected) => {
    expect(refusal(() => parseFumen(text))).toMatch(expected);
  });

  test("takes 10,000 pages, and no more", () => {
    // "vh" says that the field stays, and the next digit for how many more pages.
    const pages = (count) => `v115@${`vhJ${"AgH".repeat(10)}`.repeat(count / 10)}`;
    expect(parseFumen(pages(10_000))).toHaveLength(10_000);
    expect(refusal(() => parseFumen(pages(10_010)))).toBe(
      "limit-exceeded | fumen pages: 10010 is over the limit of 10000",
    );
  });

  test("any text is either refused with a cause, or playable", () => {
    const edited = fc
      .tuple(fc.nat(QUIZ.length), fc.stringMatching(/^[A-Za-z0-9+/%]{0,3}$/), fc.nat(3))
      .map(([at, added, cut]) => QUIZ.slice(0, at) + added + QUIZ.slice(at + cut));
    let accepted = 0;
    fc.assert(
      fc.property(fc.oneof(edited, fc.string({ unit: "binary" })), (text) => {
        if (!isAccepted(() => parseFumen(text))) return;
        accepted++;
        expect(gameFromFumen(text)).toBeInstanceOf(Game);
      }),
      { numRuns: 600 },
    );
    expect(accepted).toBeGreaterThan(10);
  });
});

describe("writing", () => {
  test("any boards and comments come back", () => {
    const page = fc.record({
      board: fc
        .array(fc.stringMatching(/^[.IOTJLSZG]{9}$/), { maxLength: 23 })
        .map((rows) => rows.map((row) => `G${row}`)),
      piece: fc.constant(null),
      lock: fc.boolean(),
      comment: fc.string({ unit: "binary" }),
    });
    fc.assert(
      fc.property(fc.array(page, { minLength: 1, maxLength: 4 }), (pages) => {
        expect(parseFumen(formatFumen(pages))).toEqual(pages);
      }),
      { numRuns: 50 },
    );
  });

  test.each(RULE_NAMES)("every state of every %s piece keeps its cells", (rules) => {
    for (const type of PIECE_TYPES) {
      const game = play(new Game({ rules, pieces: type }), "softDrop*3");
      for (let turns = 0; turns < 4; turns++, game.act("rotateCw")) {
        const text = formatFumen(game);
        const theirs = decoder.decode(text)[0].mino().positions();
        const { cells } = game.active();
        expect(sortedCells(theirs.map(({ x, y }) => [x, y]))).toEqual(sortedCells(cells));
        if (rules !== "nes") expect(parseFumen(text)[0].piece).toEqual(game.active());
      }
    }
  });

  test("a page with no board follows on from the one before", () => {
    const piece = new Game({ pieces: "I" }).ghost();
    const pages = parseFumen(formatFumen([{ board: ["ZZ........", "GGG....GGG"], piece }, {}]));
    expect(pages[1].board).toEqual(["ZZ........"]);
  });

  test("a replay becomes a page for each piece, garbage included", () => {
    const recorder = new Recorder(new Game({ pieces: "IOT", board: ["GGG....GGG"] }));
    const { game } = recorder;
    const locks = listen(game, ["lock"]);
    play(game, "hardDrop left*4 hardDrop");
    game.addGarbage(1, 9);
    play(game, "rotateCw hardDrop");
    const pages = parseFumen(formatFumen(recorder.replay()));
    expect(pages.map(({ piece }) => piece)).toEqual([...locks.map(([, e]) => e.piece), null]);
    expect(pages.map(({ board }) => board)).toEqual([
      ["GGG....GGG"],
      [],
      ["OO........", "OO........", "GGGGGGGGG."],
      stack(game),
    ]);
  });

  const cells = [0, 1, 2, 3].map((x) => [x, 0]);
  test.each([
    [new Game({ rules: deriveRules("classic", { width: 6 }) }), /game: expected 10 columns, got 6/],
    [new Game({ board: Array(24).fill("G.........") }), /game: the stack is higher/],
    [{ board: [] }, /source: expected a Game, a replay or pages/],
    [[], /^invalid-fumen \| pages/],
    [[{ board: ["GGG"] }], /^invalid-board \| pages\[0\].board\[0\]/],
    [[{}, { piece: { type: "T", cells } }], /pages\[1\].piece.cells: they are not the shape of T/],
    [[{ piece: { type: "I", cells: cells.with(0, [0, 23]) } }], /cells\[0\]\[1\]: .* 0 to 22/],
    [[{ comment: "#Q=oops" }], /is not a quiz/],
    [[{ comment: "あ".repeat(700) }], /^limit-exceeded \| pages\[0\].comment/],
    [Array(10_001).fill({}), /^limit-exceeded \| pages/],
  ])("refuses case %#", (source, expected) => {
    expect(refusal(() => formatFumen(source))).toMatch(expected);
  });
});

describe("playing", () => {
  test("a shared game comes back with its stack, hold and previews", () => {
    const game = play(new Game({ seed: 3 }), "hardDrop hold left*2 hardDrop");
    const view = (shown) => [shown.rows(), shown.active(), shown.held(), shown.next()];
    expect(view(gameFromFumen(formatFumen(game)))).toEqual(view(game));
  });

  test("so does any game, with what a hold may do", () => {
    const view = (game) => [game.rows(), game.active()?.type, game.held(), game.canHold()];
    const steps = fc.array(fc.constantFrom("hold", "hardDrop", "left"), { maxLength: 7 });
    fc.assert(
      fc.property(fc.nat(), steps, (seed, actions) => {
        const game = new Game({ seed });
        for (const action of actions) game.act(action);
        const copy = gameFromFumen(formatFumen(game));
        expect([view(copy), copy.next()]).toEqual([view(game), game.next()]);
      }),
    );
  });

  test("a used hold is free again on the page after a lock, or with other pieces", () => {
    const game = play(new Game({ pieces: "TIOSZJL" }), "hold");
    const [page] = decoder.decode(formatFumen(game));
    expect(page.comment).toBe("#Q=[T](I)OSZJL;hold-used");
    const { operation, comment } = page;
    const text = encoder.encode([{ operation, comment, flags: { quiz: true } }, {}]);
    expect(parseFumen(text)[1].comment).toBe("#Q=[T](O)SZJL;hold-used");
    const choices = [{ page: 0 }, { page: 1 }, { pieces: "Z" }];
    expect(choices.map((options) => gameFromFumen(text, options).canHold())).toEqual([
      false,
      true,
      true,
    ]);
  });

  test("with no quiz, the pieces are those of the pages", () => {
    const recorder = new Recorder(new Game({ pieces: "SZI" }));
    play(recorder.game, "hardDrop*3");
    const game = gameFromFumen(formatFumen(recorder.replay()), { page: 1 });
    expect([game.active().type, game.next()[0]]).toEqual(["Z", "I"]);
    expect(stack(game)).toEqual(["....SS....", "...SS....."]);
  });

  test("options win, a rule set with no hold drops it, and full rows are cleared", () => {
    expect(gameFromFumen(QUIZ, { pieces: "Z" }).active().type).toBe("Z");
    expect(gameFromFumen(QUIZ, { rules: "classic" }).held()).toBe(null);
    const full = formatFumen([{ board: ["T.........", "GGGGGGGGGG"] }]);
    expect(stack(gameFromFumen(full))).toEqual(["T........."]);
    expect(refusal(() => gameFromFumen(QUIZ, { page: 1 }))).toMatch(/page: .* from 0 to 0/);
  });
});
