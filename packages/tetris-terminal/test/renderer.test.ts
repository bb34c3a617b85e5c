import xterm from "@xterm/headless";
import fc from "fast-check";
import { describe, expect, it } from "vitest";
import { COLOR_MODES } from "../src/model/settings.js";
import { detectCapabilities } from "../src/terminal/palette.js";
import { Renderer } from "../src/terminal/renderer.js";
import { cellsOf, press, sessionWith, tick } from "./support.js";

const SIZE = { columns: 80, rows: 24 };

/** What an emulator shows after `output`, cell by cell. */
async function shown(output, { columns, rows } = SIZE) {
  const emulator = new xterm.Terminal({ cols: columns, rows, allowProposedApi: true });
  await new Promise((resolve) => emulator.write(output, resolve));
  return Array.from({ length: rows }, (_, y) =>
    Array.from({ length: columns }, (_, x) => {
      const cell = emulator.buffer.active.getLine(y).getCell(x);
      const style = [cell.getBgColor(), cell.isBold(), cell.isDim(), cell.isInverse()].join();
      return { glyph: cell.getChars() || " ", color: cell.getFgColor(), style };
    }),
  );
}

function playing(options) {
  const { session } = sessionWith(options);
  press(session, "enter");
  return session;
}

describe("the renderer", () => {
  it("reaches by its changes the picture that it would draw whole", async () => {
    const keys = fc.array(fc.constantFrom("left", "right", "up", "space", "c", "p", "enter"), {
      minLength: 20,
    });
    await fc.assert(
      fc.asyncProperty(keys, fc.constantFrom(...COLOR_MODES), async (keys, color) => {
        const session = playing({ rules: "guideline", mode: "ultra" });
        const renderer = new Renderer({ color, ascii: false });
        let changes = "";
        for (const key of keys) {
          press(session, key);
          tick(session, 25);
          changes += renderer.render(cellsOf(session), SIZE);
        }
        const whole = new Renderer({ color, ascii: false }).render(cellsOf(session), SIZE);
        expect(JSON.stringify(await shown(changes))).toBe(JSON.stringify(await shown(whole)));
      }),
      { numRuns: 12 },
    );
  });

  it("writes nothing for the same picture, and only the changed cells for a shift", () => {
    const session = playing();
    const renderer = new Renderer({ color: "none", ascii: true });
    renderer.render(cellsOf(session), SIZE);
    tick(session, 1);
    expect(renderer.render(cellsOf(session), SIZE)).toBe("");
    press(session, "left");
    const [, ...sequences] = renderer.render(cellsOf(session), SIZE).split("\x1b");
    expect(sequences.map((text) => text.replace(/^\[[\d;]*[Hm]/, "")).join("")).toBe(
      // The piece's four blocks, whose shades move with it, and the two ends of its ghost.
      "[][][][] .:: .",
    );
  });

  it("centres the picture in a larger window", async () => {
    const size = { columns: 100, rows: 30 };
    const cells = await shown(
      new Renderer({ color: "16", ascii: false }).render(cellsOf(playing()), size),
      size,
    );
    expect([cells[3][10].glyph, cells[26][89].glyph]).toEqual(["┌", "┘"]);
  });

  it.each(
    COLOR_MODES.flatMap((color) => [
      [color, false],
      [color, true],
    ]),
  )(
    "tells the ghost from the piece and from an empty cell (%s, ascii %s)",
    async (color, ascii) => {
      const output = new Renderer({ color, ascii }).render(cellsOf(playing()), SIZE);
      const cells = await shown(output);
      const [piece, empty, ghost] = [cells[3][24], cells[10][24], cells[21][24]];
      expect(new Set([piece.glyph, empty.glyph, ghost.glyph]).size).toBe(3);
      expect(ghost.color).toBe(piece.color);
      expect(/[^\0-\x7f]/.test(output)).toBe(!ascii);
      expect(output.includes(";38;2;")).toBe(color === "truecolor");
      expect(output.includes(";38;5;")).toBe(color === "256");
      expect(piece.color === -1).toBe(color === "none");
    },
  );

  it.each([
    [{ COLORTERM: "truecolor", TERM: "xterm-256color" }, "truecolor", false],
    [{ TERM: "xterm-256color", LANG: "en_US.utf8" }, "256", false],
    [{ TERM: "linux", LANG: "C" }, "16", false],
    [{ NO_COLOR: "1", COLORTERM: "truecolor" }, "none", false],
    [{ LANG: "C.UTF-8", LC_ALL: "de_DE.ISO-8859-1" }, "none", true],
  ])("reads what a terminal can show from %j", (env, color, ascii) => {
    expect(detectCapabilities(env)).toEqual({ color, ascii });
  });
});
