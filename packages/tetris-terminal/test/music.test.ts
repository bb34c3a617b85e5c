import { existsSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { describe, expect, it, onTestFinished, vi } from "vitest";
import { playersFor } from "../src/music/players.js";
import { Speaker } from "../src/music/speaker.js";
import { SAMPLE_RATE, synthesise, wavFile } from "../src/music/tune.js";
import { scratchFolder } from "./support.js";

const SAMPLES = synthesise();
const QUAVER = 4500;

/** The loudest semitone from A4 to A5 at a quaver, counted from A4. */
function semitoneAt(quaver) {
  const strengths = Array.from({ length: 13 }, (_, semitone) => {
    const step = (2 * Math.PI * 440 * 2 ** (semitone / 12)) / SAMPLE_RATE;
    const window = SAMPLES.subarray(quaver * QUAVER, (quaver + 1) * QUAVER);
    const along = (wave) => window.reduce((sum, sample, i) => sum + sample * wave(step * i), 0);
    return Math.hypot(along(Math.sin), along(Math.cos));
  });
  return strengths.indexOf(Math.max(...strengths));
}

/** A speaker whose only programs are these shell scripts. Each notes its run in `log`. */
function speakerWith(scripts) {
  const folder = scratchFolder();
  const log = join(folder, "log");
  writeFileSync(log, "");
  for (const [name, body] of Object.entries(scripts)) {
    const script = `#!/bin/sh\nfor file; do :; done\necho "${name} $file" >> "${log}"\n${body}\n`;
    writeFileSync(join(folder, name), script, { mode: 0o755 });
  }
  const speaker = new Speaker({ PATH: folder }, "linux");
  onTestFinished(() => speaker.stop());
  const runs = () =>
    readFileSync(log, "utf8")
      .split("\n")
      .slice(0, -1)
      .map((line) => line.split(" "));
  return { speaker, runs };
}

describe("the tune", () => {
  it("opens with Korobeiniki's E B C D C B A", () => {
    expect([0, 2, 3, 4, 6, 7, 8].map(semitoneAt)).toEqual([7, 2, 3, 5, 3, 2, 0]);
  });

  it("is a WAV file whose sizes add up, and loops without a click", () => {
    const file = wavFile(SAMPLES, 100);
    expect([0, 8, 12, 36].map((at) => file.toString("latin1", at, at + 4))).toEqual([
      "RIFF",
      "WAVE",
      "fmt ",
      "data",
    ]);
    expect([4, 24, 40].map((at) => file.readUInt32LE(at))).toEqual([
      file.length - 8,
      SAMPLE_RATE,
      file.length - 44,
    ]);
    expect(file.readInt16LE(44)).toBe(SAMPLES[100]);
    expect(Math.abs(SAMPLES.at(-1) - SAMPLES[0])).toBeLessThan(20);
  });
});

describe("the speaker", () => {
  it("passes over a player that fails, loops the next, and leaves no file", async () => {
    const { speaker, runs } = speakerWith({ paplay: "exit 1", aplay: 'test -s "$file"' });
    speaker.play();
    await vi.waitFor(() => expect(runs().length).toBeGreaterThan(2), 30_000);
    await speaker.stop();
    expect(
      runs()
        .slice(0, 3)
        .map(([name]) => name),
    ).toEqual(["paplay", "aplay", "aplay"]);
    expect(runs().filter(([, file]) => existsSync(file))).toEqual([]);
  });

  it("uses each system's own player", () => {
    expect(playersFor("darwin").map((player) => player.at(-1))).toEqual(["afplay"]);
    expect(playersFor("win32")[0].join(" ")).toMatch(/^powershell.exe .*SoundPlayer/);
  });
});
