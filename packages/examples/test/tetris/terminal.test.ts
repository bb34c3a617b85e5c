import { describe, expect, it } from "vitest";
import {
  BIN,
  eventually,
  expectRestored,
  KEY,
  openTerminal,
  savedGames,
  scratchFolder,
  startPlaying,
  startTetris,
} from "./pty.js";

const KITTY = {
  reply: "\x1b[?0u\x1b[?62c",
  push: "\x1b[>15u",
  pop: "\x1b[<u",
  ctrlC: "\x1b[99;5u",
};
const count = (terminal, sequence) => terminal.output().split(sequence).length - 1;

/** Answers as a terminal with the kitty keyboard protocol would, the `nth` time that it is asked. */
async function answerAsKitty(terminal, nth = 1) {
  await eventually(() => expect(count(terminal, "\x1b[?u")).toBe(nth));
  terminal.press(KITTY.reply);
  await eventually(() => expect(count(terminal, KITTY.push)).toBe(nth));
}

describe("the kitty keyboard protocol", () => {
  it("keeps shifting while Left is held and a turn is tapped, and is switched off at the end", async () => {
    const game = startTetris();
    await answerAsKitty(game);
    game.press("\x1b[13u\x1b[13;1:3u", "\x1b[1;1:1D", "\x1b[1;1:1A\x1b[1;1:3A");
    await eventually(() =>
      expect(game.field().slice(-4)).toEqual(Array(4).fill(`░░${" ·".repeat(9)}`)),
    );
    game.press("\x1b[1;1:3D", KITTY.ctrlC);
    expect(await game.exit).toBe(0);
    expect(game.output()).toMatch(/\[\?1049h.*\[>15u.*\[<u.*\[\?1049l/s);
    expect(savedGames(game.dataDir)[0].inputs).toMatch(/^\d*L\d+C\d+C\d+/);
  });

  it("takes P and Ctrl-C by their places on a Russian layout", async () => {
    const game = startTetris();
    await answerAsKitty(game);
    game.press(KEY.enter, "\x1b[1079::112u");
    await game.sees("Paused");
    game.press("\x1b[1089::99;5u");
    expect(await game.exit).toBe(0);
  });

  it("is not used where it isn't answered: a key is one step", async () => {
    const game = await startPlaying();
    game.press("\x1b[?62c", KEY.left, "q");
    await game.exit;
    expect([count(game, KITTY.push), count(game, KITTY.pop)]).toEqual([0, 0]);
    expect(savedGames(game.dataDir)[0].inputs).toMatch(/^\d*l\d*$/);
  });
});

describe("the window", () => {
  it("is redrawn at a new size, and pauses the game while it is too small", async () => {
    const game = await startPlaying();
    game.resize(100, 30);
    await eventually(() =>
      expect(game.lines()[26].trimEnd()).toBe(`${" ".repeat(10)}└${"─".repeat(78)}┘`),
    );
    expect(game.lines()[0].trim()).toBe("");
    game.resize(60, 20);
    await game.sees(/Needs 80 x 24.*Has 60 x 20/s);
    game.resize(80, 24);
    await game.sees(/Paused.*Resume/s);
    expect(game.lines()[23]).toBe(`└${"─".repeat(78)}┘`);
  });

  it("takes Ctrl-C even when it starts too small", async () => {
    const game = startTetris([], { columns: 30, rows: 10 });
    await game.sees("Needs 80 x 24");
    game.press(KEY.ctrlC);
    expect(await game.exit).toBe(0);
    expectRestored(game);
  });

  it("gets no colour under NO_COLOR, and only ASCII with --ascii", async () => {
    const game = await startPlaying(["--ascii"], { env: { NO_COLOR: "1" } });
    await game.sees(/\[\]\[\]\[\]\[\].*::::::::/s);
    expect(game.output()).not.toMatch(/[^\0-~]|\[[\d;]*[349]\d[\d;]*m/);
  });
});

describe("Ctrl-Z", () => {
  it("hands the terminal to the shell, and fg takes it back, paused and at its new size", async () => {
    const env = {
      PS1: "ready> ",
      HISTFILE: "",
      NODE: process.execPath,
      BIN,
      DATA: scratchFolder(),
    };
    const shell = openTerminal("bash", ["--norc", "--noprofile"], { env });
    await shell.sees("ready> ");
    shell.press('"$NODE" "$BIN" --mute --data-dir "$DATA"\r');
    await answerAsKitty(shell);
    shell.press(KEY.enter, "\x1b[122;5u");
    await shell.sees(/Stopped.*ready> /s);
    expectRestored(shell);
    expect(count(shell, KITTY.pop)).toBe(1);

    shell.resize(90, 24);
    shell.press("fg\r");
    await answerAsKitty(shell, 2);
    await shell.sees(/^ {5}┌.*Paused/s);
    shell.press(KEY.ctrlZ);
    await shell.sees(/Stopped.*Stopped.*ready> /s);
    shell.press("fg\r");
    await shell.sees("Paused");
    shell.press("q");
    await shell.sees(/Game saved.*ready> /s);
    shell.press("stty -a\r");
    await shell.sees(/ icanon .* echo /s);
  });
});
