import { Game } from "@x/tetris-engine";
import { AttackBot, Bot } from "@x/tetris-engine/bot";
import { place } from "@x/tetris-engine/search";
import { expect, test } from "vitest";
import { startBot } from "../src/index.js";

test.each([
  ["survive", new Bot()],
  ["attack", new AttackBot({ nodes: 500 })],
])("%s answers about each position as it stood at the call", async (name, direct) => {
  const bot = await startBot(name, { nodes: 500 });
  const game = new Game({ seed: 1 });
  const [asked, expected] = [[], []];
  for (let incoming = 0; incoming < 12; incoming++) {
    asked.push(bot.choose(game, { incoming }));
    const placement = direct.choose(game, { incoming });
    expected.push({ placement, forfeit: null });
    place(game, placement);
  }
  expect([bot.name, await Promise.all(asked)]).toEqual([name, expected]);
  await bot.close();
});

test("closing it cuts its thinking short, and later calls get no placement", async () => {
  const bot = await startBot("attack", { nodes: 10_000_000 });
  const thinking = bot.choose(new Game());
  await new Promise((resolve) => setImmediate(resolve));
  await bot.close();
  const none = { placement: null, forfeit: null };
  expect([await thinking, await bot.choose(new Game())]).toEqual([none, none]);
});

test("a name that is no bot's is refused", async () => {
  await expect(startBot("defend")).rejects.toThrow('bot: expected "survive", "attack" or');
});
