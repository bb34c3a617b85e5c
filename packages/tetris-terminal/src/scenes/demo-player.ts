import type { RunningBot } from "@x/tetris-arena";
import { Game } from "@x/tetris-engine";
import { Bot } from "@x/tetris-engine/bot";
import { Versus } from "@x/tetris-engine/versus";
import { BotSeat } from "../game/bot-seat.js";
import { MatchPresenter } from "../game/match-presenter.js";
import { gameOptions } from "../game/modes.js";
import { Presenter } from "../game/presenter.js";
import { resultOf } from "../game/result.js";
import type { Choices } from "../model/choices.js";
import { tableName } from "../model/high-scores.js";
import type { Notices } from "../model/notices.js";
import type { GamePlayer } from "./spectator.js";

/** Ten keys a second, about a good player's pace. */
const FRAMES_PER_KEY = 6;
const FRAMES_PER_SOFT_DROP = 2;
const MAX_KEYS_AT_ONCE = 16;
const PACE = { piecesPerSecond: 2, misdrops: 0 };

function soloDemo(choices: Choices, seed: number | undefined): Omit<GamePlayer, "step"> {
  const game = new Game(gameOptions(choices, seed));
  return {
    game,
    choices,
    presenter: new Presenter(game),
    title: () => ["demo"],
    results: () => (game.status() === "playing" ? null : [resultOf(game, tableName(choices))]),
    restart: () => game.restore(new Game(gameOptions(choices, seed))),
  };
}

/** The survival bot alone. It is quick enough to think between two frames. */
export function demoPlayer(choices: Choices, seed: number | undefined): GamePlayer {
  const bot = new Bot();
  const demo = soloDemo(choices, seed);
  const { game } = demo;
  const { gravity } = game.rules;
  let wait = FRAMES_PER_KEY;

  function steer(): void {
    // Where a piece would fall a row between two keys, the bot steers it all at once.
    const hurried = (gravity[game.level] ?? 0) < FRAMES_PER_KEY;
    for (let keys = 0; keys < MAX_KEYS_AT_ONCE && (wait <= 0 || hurried); keys++) {
      const action = bot.nextAction(game);
      const isDrop = action === "softDrop" || action === "hardDrop";
      if (action === null || (isDrop && wait > 0)) return;
      game.act(action);
      wait = action === "softDrop" ? FRAMES_PER_SOFT_DROP : FRAMES_PER_KEY;
    }
  }

  return {
    ...demo,
    step() {
      wait--;
      steer();
      game.tick();
    },
  };
}

/** Steps each bot's seat, and then the frame. Time stands still while a bot is late, so all keep one pace. */
function seatBots(games: readonly Game[], bots: readonly RunningBot[], notices: Notices) {
  const seats = games.map((game, seat) => new BotSeat(game, bots[seat]!, PACE));
  let quitter: number | null = null;
  return {
    quitter: () => quitter,
    reset() {
      quitter = null;
      for (const seat of seats) seat.reset();
    },
    step(tick: () => void, incoming: (seat: number) => number = () => 0) {
      if (quitter !== null || seats.some((seat) => seat.isLate())) return;
      seats.forEach((seat, index) => {
        seat.step(incoming(index));
        if (seat.forfeit === null) return;
        quitter = index;
        notices.add(`${bots[index]!.name} forfeits: ${seat.forfeit.message}`);
      });
      tick();
    },
  };
}

/** A bot that thinks elsewhere, alone. */
export function botPlayer(
  bot: RunningBot,
  choices: Choices,
  seed: number | undefined,
  notices: Notices,
): GamePlayer {
  const demo = soloDemo(choices, seed);
  const { game } = demo;
  const seats = seatBots([game], [bot], notices);
  const gaveUp = () => [{ ...resultOf(game, tableName(choices)), heading: "Gave up" }];
  return {
    ...demo,
    results: () => (seats.quitter() === null ? demo.results() : gaveUp()),
    step: () => seats.step(() => game.tick()),
    restart() {
      demo.restart();
      seats.reset();
    },
  };
}

/** Two bots in a match. */
export function matchPlayer(
  bots: readonly RunningBot[],
  choices: Choices,
  seed: number | undefined,
  notices: Notices,
): GamePlayer {
  const start = () => new Versus(gameOptions(choices, seed));
  const versus = start();
  const presenter = new MatchPresenter(
    versus,
    bots.map(({ name }) => name),
  );
  const seats = seatBots(versus.games, bots, notices);
  return {
    game: versus.games[0],
    choices,
    presenter,
    title: () => ["demo"],
    results: () =>
      (versus.winner() ?? seats.quitter()) === null ? null : presenter.results(seats.quitter()),
    step: () =>
      seats.step(
        () => versus.tick(),
        (seat) => versus.incoming(seat),
      ),
    restart() {
      versus.restore(start());
      seats.reset();
    },
  };
}
