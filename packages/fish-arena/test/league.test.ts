import { readFileSync, rmSync } from "node:fs";
import { join } from "node:path";
import fc from "fast-check";
import { describe, expect, it } from "vitest";
import { matchGameOf, pairsOf } from "../src/games/pairings.js";
import { readRoster } from "../src/games/roster.js";
import { formatLeague, runLeague } from "../src/index.js";
import { AMPLE_MS, botText, folder, write, writeBot } from "./bots.js";

const QUICK = { games: 4, seed: 1, board: "4x4", timeLimitMs: AMPLE_MS, jobs: 1 };
const SAMPLES = ["random", "greedy", "Other=random"];
const CLASS = join(write("one/red.js", ""), "..");
const read = (...path) => readFileSync(join(...path), "utf8");

it("pairs everyone once, on boards of the pair's own, with the first seat shared out", () =>
  fc.assert(
    fc.property(fc.integer({ min: 2, max: 14 }), fc.nat(), (length, seed) => {
      const players = Array.from({ length }, (_, name) => ({ name }));
      const plan = { players, seed, league: { gauntlet: null } };
      const pairs = pairsOf(plan);
      expect(new Set(pairs.map((pair) => String(pair.toSorted()))).size).toBe(
        (length * (length - 1)) / 2,
      );
      expect(new Set(pairs.map((_, game) => matchGameOf(plan, game).match.seed)).size).toBe(
        pairs.length,
      );
      for (const { name } of players) {
        const firsts = pairs.filter(([first]) => first === name).length;
        expect(Math.abs(firsts - (length - 1) / 2)).toBeLessThan(1);
      }
    }),
    { numRuns: 20 },
  ));

describe("a league", () => {
  it("ranks broken bots last, with their causes, and rates the others without them", async () => {
    const broken = [write("syntax.mjs", "let = = 1;"), writeBot("takeTurn: () => null.x")];
    const result = await runLeague({
      ...QUICK,
      games: 20,
      players: [...broken, "random", "greedy"],
    });
    expect(result).toMatchObject({ games: 120, forfeits: 100 });
    expect(result.standings).toMatchObject([
      { name: "greedy", rank: 1, ejections: 0, broken: null },
      { name: "random", rank: 2, rating: -result.standings[0].rating },
      {
        rank: 3,
        losses: 60,
        ejections: 60,
        rating: null,
        broken: expect.stringContaining("(syntax.mjs:1)"),
      },
      { rank: 3, wins: 0, broken: expect.stringMatching(/^takeTurn, threw: TypeError/) },
    ]);
    expect(formatLeague(result)).toMatch(
      /syntax.mjs is broken: could not load.*\n {2}To see it: fish-game check/,
    );
  });

  it("waits only once for a bot that never answers", async () => {
    const starts = write("starts", "");
    const silent = write("silent.cjs", `setInterval(() => {}, 1000);`);
    const command = `echo x >> "${starts}" && "${process.execPath}" "${silent}"`;
    const players = ["random", "greedy", { name: "Silent", command }];
    const { standings } = await runLeague({ ...QUICK, players, startupMs: 1, timeLimitMs: 3000 });
    expect(standings[2]).toMatchObject({
      name: "Silent",
      broken: expect.stringMatching(/timed-out.*must flush each reply/),
    });
    expect(read(starts).trim()).toBe("x");
  });

  it("gives a program's last words as the cause, whether it crashes always or at times", async () => {
    const crash = 'console.error("thinking\\nAssertionError: oops"); process.exit(1);';
    const players = [
      { name: "Always", player: writeBot(`setup() { ${crash} }`) },
      {
        name: "Second",
        player: writeBot(`playingAs(color) { if (color === "white") { ${crash} } }`),
      },
      "random",
    ];
    const { standings } = await runLeague({ ...QUICK, games: 2, players });
    const { Always, Second } = Object.fromEntries(standings.map((one) => [one.name, one]));
    expect(Always.broken).toBe("setup, crashed: exited with code 1: AssertionError: oops");
    expect(Second.firstEjection).toMatch(/exited with code 1: AssertionError: oops$/);
  });

  it("reports what a bot printed in the conformance scenario that it failed", async () => {
    const player = writeBot(`playingWith({ length }) {
      console.error(length + " rivals");
      if (length === 3) process.exit(1);
    }`);
    const out = join(folder, "findings");
    await runLeague({ ...QUICK, games: 1, players: [player, "random"], out });
    const page = read(out, "players/0.html");
    expect(page).toMatch(
      /four-seats<\/h3>\s*<p>playingWith, crashed: exited with code 1: 3 rivals/,
    );
    expect(page).toMatch(/conformance check<\/p>\s*<pre class="output">3 rivals\n</);
  });

  it("names the bot by which a class differs from that of its report", async () => {
    const league = { ...QUICK, games: 1, out: join(folder, "late") };
    await runLeague({ ...league, players: ["random", "greedy", "level:1"] });
    await expect(runLeague({ ...league, players: ["random", "level:2"] })).rejects.toThrow(
      "holds a league with no level:2;",
    );
    await expect(runLeague({ ...league, players: ["random", "greedy"] })).rejects.toThrow(
      "holds a league with level:1 too;",
    );
  });

  it("plays only one bot's games in a gauntlet", async () => {
    const { games, standings } = await runLeague({ ...QUICK, players: SAMPLES, gauntlet: "Other" });
    const played = standings.map(({ name, wins, draws, losses }) => [name, wins + draws + losses]);
    expect([games, Object.fromEntries(played)]).toEqual([8, { Other: 8, greedy: 4, random: 4 }]);
  });

  it("says when its games repeat", async () => {
    const result = await runLeague({
      ...QUICK,
      games: 10,
      players: ["greedy", "greedy"],
      board: "4x4:2",
    });
    expect(result).toMatchObject({
      repeats: 8,
      standings: [{ name: "greedy #1", rank: 1 }, { rank: 1 }],
    });
    expect(formatLeague(result)).toContain("8 games repeated");
  });

  it("resumes after an interrupt, and extends, to the result of one run", async () => {
    const league = { ...QUICK, players: SAMPLES, out: join(folder, "resumed") };
    const stop = new AbortController();
    const onProgress = (done) => done > 3 && stop.abort();
    expect(await runLeague({ ...league, onProgress, interrupt: stop.signal })).toMatchObject({
      interrupted: true,
    });
    expect(read(league.out, "index.html")).toContain("not final");
    rmSync(join(league.out, "games", "game-0.json"));
    expect(await runLeague({ ...league, games: 7, seed: undefined, jobs: 2 })).toEqual(
      await runLeague({ ...league, games: 7, out: undefined }),
    );
    expect(read(league.out, "games", "game-0.html")).toContain("missing or damaged");
  });

  it("opens a results file of version 2, and plays nothing again", async () => {
    const stored = readFileSync(new URL("fixtures/results-v2.jsonl", import.meta.url), "utf8");
    const path = write("v2/results.jsonl", stored);
    const players = ["greedy", "random", "exec:exit 3"];
    const league = { players, games: 2, rules: "retail", out: join(folder, "v2") };
    expect(await runLeague(league)).toMatchObject({
      seed: 7,
      standings: [{ name: "greedy", wins: 4 }, { wins: 2 }, { ejections: 4 }],
    });
    expect(read(path)).toBe(stored);
  });

  it("keeps names and output as text, in its pages and its CSV", async () => {
    const name = '=1+1;<img src=x onerror="alert(1)">';
    const player = writeBot(
      `playingAs() { console.log("</pre><script>\\x1b[31m" + "y".repeat(9000)); }`,
    );
    const out = join(folder, "text");
    await runLeague({ ...QUICK, games: 1, players: [{ name, player }, "greedy"], out });
    for (const file of ["index.html", "players/0.html", "games/game-0.html"]) {
      expect(read(out, file)).not.toMatch(/<img|<script>|\[31m|y{2001}/);
    }
    expect(read(out, "players/0.html")).toContain("&#60;/pre&#62;&#60;script&#62;yyy");
    expect(read(out, "standings.csv")).toMatch(/^rank,name,rating,low,high,wins,/);
    expect(read(out, "standings.csv")).toContain(`,"'${name.replaceAll('"', '""')}",`);
  });

  it.each([
    [{ gauntlet: "Nobody" }, "gauntlet: expected one of random, greedy, Other"],
    [{ games: 100_000 }, "300000 in all, over the limit"],
    [{ board: "2x2" }, "need 8 tiles"],
    [{ out: join(write("site/index.html", "mine"), "..") }, "already holds index.html"],
    [{ players: ["greedy", CLASS], out: `${CLASS}/` }, "holds the bots"],
    [{ players: ["greedy", { name: "Red" }] }, "give command, player or cwd"],
    [{ players: ["greedy", { comand: "x" }] }, "players.1.comand: unknown option"],
  ])("refuses bad options %#", async (options, message) => {
    await expect(runLeague({ ...QUICK, players: SAMPLES, ...options })).rejects.toThrow(message);
  });
});

describe("a folder of bots", () => {
  it("gives a bot for each file and each folder, and says what it left out", async () => {
    const files = {
      "red.js": "",
      "blue.py": "",
      "_shared.js": "",
      "notes.txt": "",
      "green/main.ts": "",
      "green/eval.ts": "",
      "pink/bot.json": Buffer.from('\ufeff{ "name": "Pink!", "command": "java Bot" }', "utf16le"),
      "plum/bot.json": '{ "command": "x", }',
      "puce/bot.json": '{ "player": "absent.js" }',
      "rose/a.js": "",
      "rose/b.js": "",
      "report/results.jsonl": "",
    };
    for (const [name, text] of Object.entries(files)) write(`class/${name}`, text);
    const home = join(folder, "class");
    const notices = [];
    expect(await readRoster([home], (message) => notices.push(message))).toMatchObject([
      { name: "blue", argument: expect.stringMatching(/^exec:python3? blue.py$/), cwd: home },
      { name: "green", argument: join(home, "green", "main.ts"), cwd: join(home, "green") },
      { name: "Pink!", argument: "exec:java Bot", cwd: join(home, "pink") },
      {
        name: "plum",
        fault: expect.stringContaining("bot.json: line 1, column 19: expected a name"),
      },
      { name: "puce", fault: expect.stringContaining("absent.js: no such file") },
      { name: "red", argument: join(home, "red.js") },
      { name: "rose", fault: expect.stringContaining("found both a.js and b.js") },
    ]);
    expect(notices).toEqual([`${home}: left out, as no bot's file: notes.txt`]);
  });

  it("may be a list, whose bots run in their own directories", async () => {
    const top = 'import { readFileSync } from "node:fs"; readFileSync("book.txt");';
    write("list/red/play.mjs", botText("", top));
    write("list/red/book.txt", "");
    const list = write(
      "list/bots.json",
      '[{ "name": "Red", "player": "play.mjs", "cwd": "red" }, { "player": "greedy" }]',
    );
    const { standings } = await runLeague({ ...QUICK, games: 1, players: [list] });
    expect(standings.map(({ name, broken }) => [name, broken]).sort()).toEqual([
      ["Red", null],
      ["greedy", null],
    ]);
  });

  it("makes any JSON in a bot.json a bot, broken or not", () =>
    fc.assert(
      fc.asyncProperty(
        fc.oneof(
          fc.jsonValue(),
          fc.dictionary(fc.constantFrom("name", "command", "player", "cwd"), fc.string()),
        ),
        async (json) => {
          write("any/red/bot.json", JSON.stringify(json));
          expect(await readRoster([join(folder, "any")], () => {})).toHaveLength(1);
        },
      ),
    ));
});
