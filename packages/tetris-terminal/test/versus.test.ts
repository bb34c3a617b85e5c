import { deriveRules, Game, RULE_SETS } from "@x/tetris-engine";
import { place, placements } from "@x/tetris-engine/search";
import {
  verifyVersusReplay,
  Versus,
  VersusPlayback,
  VersusRecorder,
} from "@x/tetris-engine/versus";
import { describe, expect, it } from "vitest";
import { BotSeat } from "../src/game/bot-seat.js";
import { BOT_LEVELS } from "../src/model/bot-levels.js";
import { Notices } from "../src/model/notices.js";
import { botPlayer, matchPlayer } from "../src/scenes/demo-player.js";
import { replayPlayer } from "../src/scenes/replay-player.js";
import { Spectator } from "../src/scenes/spectator.js";
import { resolveSettings } from "../src/storage/settings.js";
import { begin, fixture, localBot, play, press, sessionWith, textOf, tick } from "./support.js";

const WELL = ["G.........", ...Array(4).fill("GGGGG.GGGG")];
const silentBot = () => ({ ...localBot(), choose: () => new Promise(() => {}) });
const barOf = (scene, x) =>
  textOf(scene)
    .split("\n")
    .map((line) => line[x])
    .join("")
    .trim();
const watch = (player) => new Spectator(player, resolveSettings({}, {}), {});

function resumed(options, more) {
  const made = sessionWith(
    {},
    { saved: new VersusRecorder(new Versus({ seed: 1, ...options })), ...more },
  );
  begin(made.session);
  return made;
}

describe("a game against the bot", () => {
  it("starts the bot of the level chosen on the welcome screen, and no sooner than needed", async () => {
    const { session, startBot } = sessionWith();
    press(session, "down", "left", "left", "down", "right", "right");
    expect(textOf(session)).toContain("< Skilled >");
    expect(startBot).not.toHaveBeenCalled();
    begin(session);
    await play(session, 10);
    expect(startBot.mock.calls).toMatchObject([[{ nodes: BOT_LEVELS[2].nodes }]]);
    expect(textOf(session)).toMatch(/ You .* Skilled bot /);
  });

  it("calls out an attack, and shows it waiting beside the other field", () => {
    const { session } = resumed(
      { rules: "tetrio-1", board: WELL, pieces: "I" },
      { bot: silentBot() },
    );
    press(session, "up", "space");
    expect(textOf(session)).toMatch(/Tetris!.*Attack 4/s);
    expect([barOf(session, 13), barOf(session, 47)]).toEqual(["", "▒▒▒▒"]);
    tick(session, RULE_SETS["tetrio-1"].attack.delay);
    expect(barOf(session, 47)).toBe("████");
  });

  it("takes keys while the bot thinks, and keeps the replay of a loss", () => {
    const { session, kept } = sessionWith({ mode: "versus" }, { bot: silentBot() });
    begin(session);
    tick(session, 120);
    press(session, ...Array(30).fill("space"));
    const { pieces } = verifyVersusReplay(kept.matches[0].replay).stats(0);
    expect(textOf(session)).toMatch(/You lose.*Winner!/);
    expect(textOf(session)).toMatch(
      new RegExp(`Pieces +${pieces} .*a minute +${pieces * 30}\\.0 .*Attack +0 `, "s"),
    );
    expect(kept.scores).toEqual([]);
  });

  it("is saved with its level, and its bot is stopped", async () => {
    const { session, kept, bot } = sessionWith({ mode: "versus", level: 4 });
    begin(session);
    await play(session, 200);
    session.close();
    await expect.poll(() => bot.close).toHaveBeenCalled();
    const next = sessionWith({}, { saved: VersusRecorder.resume(kept.games[0].replay) }).session;
    expect(next.view().opponent).toMatchObject({
      name: "Expert bot",
      rows: session.view().opponent.rows,
    });
  });

  it("ends with the bot's error if it can't think", async () => {
    const bot = { ...localBot(), choose: () => Promise.reject(new Error("no thread")) };
    await expect(play(resumed({}, { bot }).session, 10)).rejects.toThrow("no thread");
  });
});

describe("a bot's seat", () => {
  async function playAlone(game, bot, pace, frames) {
    const seat = new BotSeat(game, bot, { misdrops: 0, ...pace });
    await play({ tick: () => (seat.step(0), game.tick()) }, frames);
  }

  it.each(BOT_LEVELS)("keeps the pace of $name", async ({ piecesPerSecond }) => {
    const game = new Game({ seed: 1 });
    await playAlone(game, localBot(), { piecesPerSecond }, 1800);
    expect(game.placed / 30 / piecesPerSecond).toBeGreaterThan(0.85);
    expect(game.placed / 30).toBeLessThanOrEqual(piecesPerSecond);
  });

  it("makes a T-spin as planned", async () => {
    const options = { pieces: "T", board: ["GGGG......", "GGG...GGGG", "GGGG.GGGGG"] };
    const [game, expected] = [new Game(options), new Game(options)];
    const placement = placements(game).find(
      ({ spin, rotation }) => spin === "full" && rotation === 2,
    );
    place(expected, placement);
    const spins = [];
    game.on("clear", ({ spin }) => spins.push(spin));
    await playAlone(
      game,
      { choose: async (game) => ({ placement: game.placed ? null : placement, forfeit: null }) },
      { piecesPerSecond: 1 },
      70,
    );
    expect([game.rows(), spins]).toEqual([expected.rows(), ["full"]]);
  });

  it.each([3, 1, 0.05])("plays on where a row takes %f frames", async (gravity) => {
    const game = new Game({ rules: deriveRules("guideline", { gravity: [gravity] }), seed: 1 });
    await playAlone(game, localBot(), { piecesPerSecond: 2 }, 1800);
    expect([game.status(), game.lines > 15]).toEqual(["playing", true]);
  });
});

describe("watching", () => {
  const VERSUS = { rules: "guideline", mode: "versus", level: 1, botLevel: 1 };

  it("a match's replay shows both fields, skips, and ends on its result", () => {
    const scene = watch(replayPlayer(new VersusPlayback(fixture("match-v1.json"))));
    press(scene, "right");
    expect(textOf(scene)).toMatch(/0:05\/.* You .* Beginner bot /s);
    while (scene.frameRate() !== null) scene.tick();
    expect(textOf(scene)).toMatch(/Topped out.*Winner!/);
  });

  it("two bots waits for one that is late, and starts again at R", async () => {
    const player = matchPlayer([localBot("Red"), silentBot()], VERSUS, 1, new Notices());
    const scene = watch(player);
    await play(scene, 100);
    expect(player.game.frames).toBeLessThan(30);
    press(scene, "r");
    expect(player.game.frames).toBe(0);
  });

  it("names a bot that forfeits, in a match or alone", async () => {
    const forfeit = { reason: "timeout", message: "no answer" };
    const quitter = { name: "Blue\x1b", choose: async () => ({ placement: null, forfeit }) };
    const notices = new Notices();
    const match = watch(matchPlayer([localBot("Red"), quitter], VERSUS, 1, notices));
    const alone = watch(botPlayer(quitter, { ...VERSUS, mode: "marathon" }, 1, notices));
    await Promise.all([play(match, 5), play(alone, 5)]);
    expect(textOf(match)).toMatch(/Winner!.*Gave up.* Red .* Blue\? /s);
    expect(textOf(alone)).toContain("Gave up");
    expect(notices.spellOut()).toEqual(["Blue? forfeits: no answer\n"]);
  });
});
