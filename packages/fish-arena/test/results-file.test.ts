import { appendFileSync, readFileSync } from "node:fs";
import { join } from "node:path";
import fc from "fast-check";
import { describe, expect, it } from "vitest";
import { runMatch } from "../src/index.js";
import { fixtureOf } from "../src/games/plan.js";
import { AMPLE_MS, folder, write, writeBot } from "./bots.js";

const read = (path) => readFileSync(path, "utf8");
const fixture = (name) => read(new URL(`fixtures/${name}`, import.meta.url));
const gamesIn = (path) => [...read(path).matchAll(/"game":(\d+)/g)].map(([, game]) => Number(game));
const upTo = (length) => [...Array(length).keys()];

const V1 = fixture("results-v1.jsonl");
const V1_MATCH = { players: ["greedy", "random", "minimax:1"], games: 6, board: "4x4", jobs: 1 };
const V1_WINS = [3, 0, 2].map((wins) => ({ wins }));
const QUICK = {
  players: ["random", "greedy"],
  seed: 3,
  board: "4x4",
  timeLimitMs: AMPLE_MS,
  jobs: 1,
};

const resumeV1 = (text, options = {}) =>
  runMatch({ ...V1_MATCH, output: write("v1.jsonl", text), ...options });

describe("version 1", () => {
  it("is read, with its seed, and nothing is played again", async () => {
    expect(await resumeV1(V1)).toMatchObject({ games: 6, seed: 7, players: V1_WINS });
    expect(read(join(folder, "v1.jsonl"))).toBe(V1);
  });

  it("keeps its ejections", async () => {
    const output = write("ejections.jsonl", fixture("results-v1-ejections.jsonl"));
    const { players } = await runMatch({ players: ["greedy", "exec:exit 3"], games: 2, output });
    expect(players[1]).toMatchObject({
      ejections: 2,
      firstEjection: "game 0, playingAs, crashed: exited with code 3",
    });
  });

  it("still means the boards, seats and seeds that it was written with", () => {
    const [plan, ...records] = V1.trim()
      .split("\n")
      .map((line) => JSON.parse(line));
    for (const { game, seats } of records) {
      expect(fixtureOf(plan, game).seats.map(({ player }) => player)).toEqual(seats);
    }
    expect(JSON.stringify(fixtureOf(plan, 4))).toMatchInlineSnapshot(
      `"{"board":[[5,4,4,2],[3,4,1,4],[3,3,3,2],[5,2,5,2]],"seats":[{"player":1,"seed":1204600823},{"player":2,"seed":4133894771},{"player":0,"seed":2748640834}]}"`,
    );
  });

  it.each([
    ["a byte order mark and CRLF", `\ufeff${V1.replaceAll("\n", "\r\n")}`],
    ["blank lines", V1.replaceAll("\n", "\n\n")],
    ["no last newline", V1.trimEnd()],
    ["a repeated game", `${V1}${V1.split("\n")[1]}\n`],
  ])("reads the same with %s", async (_, text) => {
    expect(await resumeV1(text)).toEqual(await resumeV1(V1));
  });
});

describe("resuming", () => {
  it("after an interruption loses and repeats no game", async () => {
    const match = { ...QUICK, games: 200, output: join(folder, "interrupted.jsonl") };
    const stop = new AbortController();
    const onProgress = (played) => played > 0 && stop.abort();
    await expect(runMatch({ ...match, onProgress, signal: stop.signal })).rejects.toThrow("abort");
    expect(gamesIn(match.output)).toEqual([0]);
    const resumed = await runMatch({ ...match, jobs: 2 });
    expect(gamesIn(match.output).sort((a, b) => a - b)).toEqual(upTo(200));
    expect(resumed).toEqual(await runMatch({ ...match, output: undefined }));
  });

  it("restores a file that was cut off at any byte", async () => {
    const output = join(folder, "cut.jsonl");
    await runMatch({ ...QUICK, games: 2, output });
    const whole = read(output);
    await fc.assert(
      fc.asyncProperty(fc.integer({ min: 1, max: whole.length - 2 }), async (end) => {
        write("cut.jsonl", whole.slice(0, end));
        await runMatch({ ...QUICK, games: 2, output });
        expect(read(output)).toBe(whole);
      }),
      { numRuns: 8, examples: [[30], [whole.indexOf("\n")], [whole.indexOf("\n") + 2]] },
    );
  });

  it("with more games extends the match, and with fewer counts the first", async () => {
    const output = join(folder, "extended.jsonl");
    const short = await runMatch({ ...QUICK, games: 2, output });
    await runMatch({ ...QUICK, games: 5, output });
    expect(await runMatch({ ...QUICK, games: 2, output })).toEqual(short);
    expect(gamesIn(output)).toEqual(upTo(5));
  });

  it("stops if something else writes to the file", async () => {
    const output = join(folder, "shared.jsonl");
    const onProgress = () => appendFileSync(output, "\n");
    await expect(runMatch({ ...QUICK, games: 2, output, onProgress })).rejects.toThrow(
      "another program is writing to it",
    );
  });
});

describe("a file is refused, and left untouched,", () => {
  it.each([
    ["a newer version", V1.replace('"version":1', '"version":3'), {}, "version 3 is newer"],
    ["another seed", V1, { seed: 8 }, "holds a match with seed 7"],
    ["another board", V1, { board: "5x5" }, 'holds a match with board "4x4"'],
    ["other rules", V1, { rules: "retail" }, 'holds a match with rules "course"'],
    ["a first line of other JSON", '{"version":1,"board"', {}, "line 1, column 21: the text ends"],
    ["another limit", V1, { timeLimitMs: 5 }, "holds a match with time limit 1000"],
    ["other players", V1, { players: ["greedy", "random"] }, "holds a match with players"],
    ["other JSON", '{"name":"bot"}\n', {}, "line 1: not the first line of a match's results"],
    [
      "a damaged game",
      V1.replace('"scores"', '"sores"'),
      {},
      'line 2: not the record of a game (its "scores"',
    ],
    [
      "damage before a torn end",
      `${V1}oops\n{"ga`,
      {},
      "line 8, column 1: expected JSON, got `oops`",
    ],
    ["UTF-16", Buffer.from(`\ufeff${V1}`, "utf16le"), {}, "line 1, column 1: expected JSON"],
  ])("with %s", async (_, text, options, message) => {
    await expect(resumeV1(text, options)).rejects.toThrow(`v1.jsonl: ${message}`);
    expect(readFileSync(join(folder, "v1.jsonl"))).toEqual(Buffer.from(text));
  });

  it("with any value in a record's place, unless that is a record", () => {
    const record = JSON.parse(V1.split("\n")[1]);
    const line = fc
      .tuple(fc.constantFrom(...Object.keys(record)), fc.jsonValue())
      .map(([key, value]) => JSON.stringify({ ...record, [key]: value }));
    return fc.assert(
      fc.asyncProperty(fc.oneof(line, fc.json()), async (extra) => {
        const outcome = await resumeV1(`${V1}${extra}\n`).catch((error) => error);
        expect(outcome).toMatchObject(
          outcome instanceof Error ? { code: "invalid-results" } : { players: V1_WINS },
        );
        expect(read(join(folder, "v1.jsonl"))).toBe(`${V1}${extra}\n`);
      }),
    );
  });

  it("with the games of an earlier version of a bot", async () => {
    const bot = writeBot();
    const match = {
      ...QUICK,
      players: [bot, "greedy"],
      games: 1,
      output: join(folder, "old.jsonl"),
    };
    await runMatch(match);
    appendFileSync(bot, "// better");
    await expect(runMatch(match)).rejects.toThrow("holds a match with another version of");
  });

  it("with the games of an earlier version of a bot's helper", async () => {
    const helper = write("helper.mjs", "export const depth = 1;");
    const players = [writeBot("", 'import "./helper.mjs";'), "greedy"];
    const match = { ...QUICK, players, games: 1, output: join(folder, "helper.jsonl") };
    await runMatch(match);
    appendFileSync(helper, "// better");
    await expect(runMatch(match)).rejects.toThrow("holds a match with another version of");
  });

  it("where it can't be written", async () => {
    await expect(resumeV1("", { output: join(folder, "no", "such") })).rejects.toThrow(
      "such: no such file or directory",
    );
  });
});
