import { expect, test } from "vitest";
import { Game } from "../src/index.js";
import { play, slide, ticks, ticksToLock } from "./games.js";

const pieces = "TIOJLSZT";
const view = (game) => `[${game.held() ?? ""}](${game.active().type})${game.next().join("")}`;

test("only an empty hold takes from the queue", () => {
  const game = new Game({ pieces });
  expect(view(play(game, "hold"))).toBe("[T](I)OJLSZ");
  expect(view(play(game, "hardDrop hold"))).toBe("[O](T)JLSZT");
  expect(view(play(new Game({ pieces, held: "Z" }), "hold"))).toBe("[T](Z)IOJLS");
});

test("it works once for each piece", () => {
  const game = play(new Game({ pieces }), "hold");
  expect([game.canHold(), game.act("hold")]).toEqual([false, false]);
  expect(play(game, "hardDrop").canHold()).toBe(true);
});

test("the incoming piece spawns afresh, with a whole lock delay", () => {
  const game = slide(play(new Game({ pieces, held: "T" }), "rotateCw left"), "softDrop");
  ticks(game, 29);
  expect(play(game, "hold").active()).toEqual(new Game({ pieces }).active());
  expect(ticksToLock(slide(game, "softDrop"))).toBe(30);
});

test("classic has none", () => {
  const game = new Game({ rules: "classic" });
  expect([game.canHold(), game.act("hold"), game.held()]).toEqual([false, false, null]);
});
