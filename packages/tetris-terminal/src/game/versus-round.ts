import type { RunningBot } from "@x/tetris-arena";
import type { Keys, Rules } from "@x/tetris-engine";
import type { VersusRecorder, VersusReplay } from "@x/tetris-engine/versus";
import { BOT_LEVELS } from "../model/bot-levels.js";
import { type Choices, choicesOf } from "../model/choices.js";
import type { Playfields, Result } from "../screen/view.js";
import { BotSeat } from "./bot-seat.js";
import { MatchPresenter } from "./match-presenter.js";
import { Round } from "./round.js";

/** Starts the bot that attacks, off the game's thread. */
export type StartBot = (options: { rules: Rules; nodes: number }) => Promise<RunningBot>;

/** The names in a match's replay. */
export function namesAt(botLevel: number): string[] {
  return ["You", `${BOT_LEVELS[botLevel - 1]!.name} bot`];
}

/** The choices that a recorded match is nearest to. Its bot's level is known by its name. */
export function choicesOfMatch({ options, names }: VersusReplay): Choices {
  const index = BOT_LEVELS.findIndex((_, index) => namesAt(index + 1)[1] === names?.[1]);
  return { ...choicesOf(options), mode: "versus", botLevel: Math.max(1, index + 1) };
}

/** A recorded match against the bot, which has the second seat. */
export class VersusRound extends Round {
  readonly #recorder: VersusRecorder;
  readonly #presenter: MatchPresenter;
  readonly #seat: BotSeat;
  readonly #startBot: () => Promise<RunningBot>;
  #bot: Promise<RunningBot> | undefined;

  constructor(
    recorder: VersusRecorder,
    choices: Choices,
    savedAs: string | null,
    startBot: StartBot,
  ) {
    const { versus } = recorder;
    const { botLevel } = choices;
    super(versus.games[0], choices, savedAs);
    const level = BOT_LEVELS[botLevel - 1]!;
    this.#recorder = recorder;
    this.#presenter = new MatchPresenter(versus, namesAt(botLevel));
    this.#startBot = () => (this.#bot ??= startBot({ rules: versus.rules, nodes: level.nodes }));
    const choose: RunningBot["choose"] = async (...question) =>
      (await this.#startBot()).choose(...question);
    this.#seat = new BotSeat(versus.games[1], { choose }, level);
  }

  override tick(): boolean {
    // The bot starts during the countdown. If it can't, its first move reports that.
    if (!this.#bot) this.#startBot().catch(() => undefined);
    return super.tick();
  }

  protected playFrame(keys: Keys): boolean {
    const { versus } = this.#recorder;
    this.#seat.step(versus.incoming(1));
    versus.tick([keys]);
    return true;
  }

  override isOver(): boolean {
    return this.#recorder.versus.winner() !== null || this.#seat.forfeit !== null;
  }

  override close(): void {
    this.#bot?.then((bot) => bot.close()).catch(() => undefined);
  }

  view(): Playfields {
    return this.#presenter.view(this.count);
  }

  results(): Result[] {
    const [own, other] = this.#presenter.results(this.#seat.forfeit ? 1 : 0) as [Result, Result];
    const heading = { success: "You win!", warning: "You lose", strong: own.heading }[own.tone];
    return [{ ...own, heading }, other];
  }

  replay(): VersusReplay {
    return this.#recorder.replay();
  }
}
