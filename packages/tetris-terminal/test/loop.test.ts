import { PassThrough } from "node:stream";
import { afterEach, beforeEach, describe, expect, it, vi } from "vitest";
import { Notices } from "../src/model/notices.js";
import { run } from "../src/terminal/run.js";
import { sessionWith } from "./support.js";

function start() {
  const { session } = sessionWith({ mute: true });
  const events = [];
  const stdin = Object.assign(new PassThrough(), {
    setRawMode: (raw) => (events.push(`raw ${raw}`), stdin),
  });
  const stdout = Object.assign(new PassThrough(), {
    columns: 80,
    rows: 24,
    write: (text) => events.push(text),
  });
  const tick = vi.spyOn(session, "tick");
  const done = run(session, {
    io: { stdin, stdout, stderr: new PassThrough(), env: {} },
    capabilities: { color: "16", ascii: false },
    notices: new Notices(),
    save: async () => void events.push("save"),
  });
  const type = (text) => stdin.emit("data", text);
  return { events, tick, done, type, quit: () => (type("\x03"), done) };
}

beforeEach(() => void vi.useFakeTimers({ toFake: ["setTimeout", "clearTimeout", "performance"] }));
afterEach(() => void vi.useRealTimers());

describe("the loop", () => {
  it("ticks sixty times a second, without drift", async () => {
    const { tick, type, quit } = start();
    type("\r");
    vi.advanceTimersByTime(20_005);
    expect(tick).toHaveBeenCalledTimes(1200);
    await quit();
  });

  it("makes up at most a quarter of a second after a stall", async () => {
    const { tick, type, quit } = start();
    type("\r");
    const now = performance.now.bind(performance);
    const stalled = vi.spyOn(performance, "now").mockImplementation(() => now() + 60_000);
    vi.advanceTimersToNextTimer();
    expect(tick).toHaveBeenCalledTimes(15);
    stalled.mockRestore();
    await quit();
  });

  it.each([
    ["the welcome screen", ""],
    ["a pause", "\rp"],
  ])("neither wakes nor writes on %s", async (_, keys) => {
    const { events, type, quit } = start();
    type(keys);
    events.length = 0;
    expect(vi.getTimerCount()).toBe(0);
    type("?");
    expect(events).toEqual([]);
    await quit();
  });

  it("restores the terminal, then saves, before an error gets out", async () => {
    const listeners = process.listenerCount("SIGTERM");
    const { events, tick, type, done } = start();
    type("\x1b[?0u\r");
    tick.mockImplementation(() => {
      throw new Error("a fault");
    });
    events.length = 0;
    vi.advanceTimersToNextTimer();
    await expect(done).rejects.toThrow("a fault");
    expect(events).toEqual([expect.stringMatching(/\[<u.*\[\?1049l$/), "raw false", "save"]);
    expect(process.listenerCount("SIGTERM")).toBe(listeners);
  });
});
