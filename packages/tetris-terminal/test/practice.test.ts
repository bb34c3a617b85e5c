import { Game } from "@x/tetris-engine";
import { Recorder } from "@x/tetris-engine/replay";
import { inputsFor, placements } from "@x/tetris-engine/search";
import { describe, expect, it } from "vitest";
import { gameOptions } from "../src/game/modes.js";
import { hintFor } from "../src/game/hint.js";
import { press, sessionWith, textOf, tick } from "./support.js";

const BOX = Array(2).fill("GGGG....GG");

function practising(position, rules = "guideline") {
  return sessionWith(
    { mode: "practice", rules },
    { position: (options) => new Game({ ...options, ...position }) },
  );
}

const spell = (cells) => cells.map(String).sort().join(" ");

describe("practice", () => {
  it.each(["guideline", "tetrio-2"])("lets nothing fall or lock by itself under %s", (rules) => {
    const { session } = practising({}, rules);
    const before = textOf(session);
    tick(session, 9000);
    expect(textOf(session)).toBe(before);
    press(session, ...Array(25).fill("down"));
    tick(session, 600);
    expect(session.view().game.rows.join("")).toMatch(/^\.+$/);
  });

  it.each(["c", "down"])("takes back %s, then each piece, and no further", (last) => {
    const { session } = practising({});
    const seen = [];
    for (const key of ["space", "space", last]) {
      seen.push(textOf(session));
      press(session, key);
    }
    for (const text of [...seen.toReversed(), seen[0]]) {
      press(session, "u");
      expect(textOf(session)).toBe(text);
    }
  });

  it("retries with the same pieces, and a stray retry can be taken back", () => {
    const { session } = practising({});
    const first = textOf(session);
    press(session, "space", "space");
    const later = textOf(session);
    press(session, "r", "r");
    expect(textOf(session)).toBe(first);
    press(session, "u");
    expect(textOf(session)).toBe(later);
  });

  it("ends a puzzle with its pieces, and undoes from the result", () => {
    const { session, kept } = practising({ board: BOX, pieces: "OO", endAfterPieces: true });
    press(session, "space", "space");
    expect(textOf(session)).toContain("Out of pieces");
    press(session, "u", "right", "right", "space");
    expect(textOf(session)).toContain("All clear!");
    expect(kept.scores).toEqual([]);
  });

  it("is saved where it stands, and can still be retried at the next start", () => {
    const { session, kept } = practising({ board: BOX });
    const first = textOf(session);
    press(session, "space");
    const later = textOf(session);
    session.close();
    const next = sessionWith({}, { saved: Recorder.resume(kept.games[0].replay) }).session;
    press(next, "enter");
    expect(textOf(next)).toBe(later);
    press(next, "r");
    expect(textOf(next)).toBe(first);
  });
});

describe("a hint", () => {
  it("shows a perfect clear in order, with the hold that it needs, until it is switched off", () => {
    const { session } = practising({ board: BOX, pieces: "TOO", endAfterPieces: true });
    press(session, "h");
    expect(textOf(session)).toMatch(/Clear in 2.*Hold first/s);
    expect(textOf(session).split("▓▓")).toHaveLength(5);
    expect(textOf(session)).toContain(" 2 2");
    press(session, "c");
    expect(textOf(session)).not.toContain("Hold first");
    press(session, "h");
    expect(textOf(session)).not.toContain("▓▓");
  });

  it("finds a tall one in a few pieces", () => {
    const { session } = practising({ board: Array(8).fill("GGGGGGGGG."), pieces: "II" });
    press(session, "h");
    const rows = session.view().game.hint.flatMap(({ cells }) => cells.map(([, y]) => y));
    expect(rows.sort()).toEqual([0, 1, 2, 3, 4, 5, 6, 7]);
  });

  it("shows the bot's choice where there is no perfect clear", () => {
    const { session } = practising({
      board: Array(6).fill("GGGGGGGG.."),
      pieces: "I",
      endAfterPieces: true,
    });
    press(session, "h");
    expect(textOf(session)).toContain("Bot's choice");
    expect(session.view().game.hint).toHaveLength(1);
  });

  it.each([1, 3, 5])("followed piece by piece, empties the field, with seed %i", (seed) => {
    const game = new Game(gameOptions({ rules: "guideline", mode: "practice" }, seed));
    const cells = hintFor(game).pieces.flatMap(({ cells }) => cells.map(String));
    expect(new Set(cells).size).toBe(cells.length);
    expect(cells.length % 10).toBe(0);
    do {
      const [{ cells }] = hintFor(game).pieces;
      const placement = placements(game).find((each) => spell(each.cells) === spell(cells));
      for (const action of inputsFor(game, placement)) game.act(action);
    } while (game.placed < 10 && /[^.]/.test(game.rows().join("")));
    expect(game.rows().join("")).toMatch(/^\.+$/);
  });
});
