import { deriveRules, Game, PIECE_TYPES } from "@x/tetris-engine";
import fc from "fast-check";
import stringWidth from "string-width";
import { describe, expect, it } from "vitest";
import { Presenter } from "../src/game/presenter.js";
import { RULE_SET_NAMES } from "../src/model/choices.js";
import { ordinal } from "../src/model/text.js";
import { drawScreen, drawTooSmall } from "../src/screen/screen.js";
import { GAMES, linesOf, press, sessionWith, textOf, tick } from "./support.js";

/** A game, and a function that draws it with the rest of a session's screen around it. */
function watched(options) {
  const game = new Game({ seed: 1, ...options });
  const presenter = new Presenter(game);
  const rest = { ...sessionWith().session.view(), dialog: null };
  const lines = () => linesOf(drawScreen({ ...rest, ...presenter.view() }, null));
  const act = (...actions) => actions.forEach((action) => game.act(action));
  return { game, act, lines, text: () => lines().join("\n") };
}

/** The rows inside the window with that label. */
function windowOf(lines, label) {
  const top = lines.findIndex((line) => new RegExp(`┌─* ${label} ─*┐`).test(line));
  const { index, 0: border } = new RegExp(`┌─* ${label} ─*┐`).exec(lines[top]);
  const rows = lines.slice(top + 1);
  const height = rows.findIndex((line) => line[index] === "└");
  return rows.slice(0, height).map((line) => line.slice(index + 1, index + border.length - 1));
}

/** How much more room there is after a window's contents than before, across and down. */
function offCentre(rows) {
  const filled = rows.filter((row) => row.trim() !== "");
  const before = Math.min(...filled.map((row) => row.length - row.trimStart().length));
  const after = Math.min(...filled.map((row) => row.length - row.trimEnd().length));
  const above = rows.findIndex((row) => row.trim() !== "");
  return [after - before, rows.length - filled.length - 2 * above].map(Math.abs);
}

describe("the screen", () => {
  it("has seven labelled windows from the start, with the welcome inside Tetris", () => {
    const text = textOf(sessionWith().session);
    const labels = [...text.matchAll(/┌─* (\w+) ─*┐/g)].map(([, label]) => label);
    expect(labels.sort()).toEqual([
      "Controls",
      "Highscores",
      "Level",
      "Lines",
      "Next",
      "Score",
      "Tetris",
    ]);
    expect(windowOf(text.split("\n"), "Tetris").join()).toContain("Welcome");
    expect(windowOf(text.split("\n"), "Highscores").map((row) => parseInt(row))).toEqual([
      1, 2, 3, 4, 5, 6, 7, 8, 9, 10,
    ]);
  });

  it.each(GAMES.filter(({ mode }) => mode !== "versus"))(
    "centres the figures, and breaks no window, in $rules $mode",
    ({ rules, mode }) => {
      const { session } = sessionWith({ rules, mode });
      press(session, "enter");
      // An open well stands on the frame, and the gap in the frame above it has its top corners.
      const text = textOf(session).replace("┴", "└").replace("┴", "┘");
      expect(new Set([..."┌┐└┘"].map((corner) => text.split(corner).length)).size).toBe(1);
      for (const label of [mode === "dig" ? "Garbage" : "Lines", "Score"]) {
        const [across, down] = offCentre(windowOf(text.split("\n"), label));
        expect(across).toBeLessThanOrEqual(1);
        expect(down).toBe(0);
      }
    },
  );

  it.each(PIECE_TYPES)("centres %s in Next", (type) => {
    for (const rules of ["classic", "nes"]) {
      const { lines } = watched({ rules, pieces: `O${type}` });
      expect(offCentre(windowOf(lines(), "Next"))).toEqual([0, type === "I" ? 1 : 0]);
    }
  });

  it.each(RULE_SET_NAMES)(
    "shows the whole of each new piece under %s, however it is turned",
    (rules) => {
      for (const type of PIECE_TYPES) {
        const { act, lines } = watched({ rules, pieces: type });
        for (let turns = 0; turns < 4; turns++, act("rotateCw")) {
          const well = lines().map((line) => line.slice(15, 35));
          expect(well.join().split("⟦⟧")).toHaveLength(5);
        }
      }
    },
  );

  it("shows what has locked above the field", () => {
    const { lines } = watched({ rules: "tetrio-1", board: Array(22).fill("G.........") });
    expect(lines().map((line) => line.slice(15, 17))).toEqual([
      "  ",
      ...Array(22).fill("⟦⟧"),
      "──",
    ]);
  });

  it("shows five previews, and a used hold as faint", () => {
    const { act, lines } = watched({ rules: "guideline" });
    const count = (label, glyph) => windowOf(lines(), label).join().split(glyph).length - 1;
    act("hold");
    expect([count("Next", "⟦⟧"), count("Hold", "░░")]).toEqual([20, 4]);
    act("hardDrop");
    expect(count("Hold", "⟦⟧")).toBe(4);
  });

  it("calls out a tetris, then back-to-back, a combo and an all clear, for two seconds", () => {
    const { game, act, text } = watched({ pieces: "II", board: Array(8).fill("GGGGG.GGGG") });
    act("rotateCw", "hardDrop");
    expect(text()).toMatch(/Tetris!.*\+800/s);
    expect(text()).not.toMatch(/Back-to-back|Combo/);
    act("rotateCw", "hardDrop");
    expect(text()).toMatch(/Back-to-back.*Tetris!.*Combo 1.*All clear.*\+4450/s);
    tick(game, 120);
    expect(text()).not.toContain("Tetris!");
  });

  it("calls out a T-spin", () => {
    const { game, act, text } = watched({
      pieces: "T",
      board: ["GGGG......", "GGG...GGGG", "GGGG.GGGGG"],
    });
    act("rotateCw");
    while (game.act("softDrop"));
    act("rotateCw", "hardDrop");
    expect(text()).toMatch(/T-spin.*Double.*\+1200/s);
  });

  it("flashes a cleared line, and in nes keeps the stack up meanwhile", () => {
    const { game, lines } = watched({
      rules: "nes",
      pieces: "I",
      board: ["G.........", "GGG....GGG"],
    });
    while (game.lines === 0) game.tick({ softDrop: true });
    const floor = () => windowOf(lines(), "Tetris").slice(-2);
    expect(floor()).toEqual([`⟦⟧${" ·".repeat(9)}`, "▓".repeat(20)]);
    tick(game, 13);
    expect(floor()[1]).toBe(`▓▓${" ·".repeat(8)}▓▓`);
    tick(game, 2);
    expect(floor()).toEqual([" ·".repeat(10), `⟦⟧${" ·".repeat(9)}`]);
  });

  it("draws a replay's smaller field in the middle of the floor", () => {
    const { lines } = watched({ rules: deriveRules("nes", { width: 6, height: 8 }) });
    expect(windowOf(lines(), "Tetris").at(-1)).toBe(`    ${" ·".repeat(6)}    `);
  });

  it("keeps the longest keys inside Controls", () => {
    const keys = { right: ["right", "space"], hardDrop: ["h"], pause: ["backspace", "escape"] };
    const { session } = sessionWith({ rules: "guideline", keys });
    press(session, "enter");
    const lines = textOf(session).split("\n");
    expect(windowOf(lines, "Controls").join("\n")).toMatch(/Bksp Esc.*Right Space Right/s);
    for (const line of lines.slice(2, 10)) expect(line.slice(77)).toBe("│ │");
  });

  it("shows any stored name or notice in narrow, printable characters", () => {
    fc.assert(
      fc.property(
        fc.string({ unit: "binary" }),
        fc.string({ unit: "binary-ascii" }),
        (name, more) => {
          const tables = { "classic/marathon": [name, more].map((name) => ({ name, score: 40 })) };
          const view = sessionWith({}, { tables }).session.view();
          const lines = linesOf(drawScreen(view, name + more));
          expect(lines.join("")).not.toMatch(/[\p{C}\p{M}]/u);
          expect(lines.map((line) => stringWidth(line))).toEqual(Array(24).fill(80));
          expect(lines[12]).toMatch(/ 40 │ │$/);
        },
      ),
    );
  });

  it("says what a small window needs, however small", () => {
    expect(linesOf(drawTooSmall(60, 20)).join()).toMatch(/Needs 80 x 24.*Has 60 x 20/);
    expect(linesOf(drawTooSmall(7, 1))).toEqual(["80 x 24"]);
  });

  it("spells the ten ranks", () => {
    expect([1, 2, 3, 4, 10].map(ordinal)).toEqual(["1st", "2nd", "3rd", "4th", "10th"]);
  });
});
