import type { Versus, Winner } from "@x/tetris-engine/versus";
import { clock } from "../model/text.js";
import type { Result, SeatView } from "../screen/view.js";
import { elapsedMs, Presenter } from "./presenter.js";

function headingOf(
  seat: number,
  winner: Winner | null,
  quitter: number | null,
): Pick<Result, "heading" | "tone"> {
  if (winner === "draw") return { heading: "A draw", tone: "strong" };
  const loser = winner === null ? quitter : 1 - winner;
  if (loser === null) return { heading: "Unfinished", tone: "strong" };
  if (loser !== seat) return { heading: "Winner!", tone: "success" };
  return { heading: winner === null ? "Gave up" : "Topped out", tone: "warning" };
}

/** Follows a match, and says how its two sides look and how it ended. */
export class MatchPresenter {
  readonly #versus: Versus;
  readonly #names: readonly string[];
  readonly #isTimed: boolean;
  readonly #presenters: readonly Presenter[];

  /** A match that bots played a piece each in turn is not timed, and has no figures by the minute. */
  constructor(versus: Versus, names: readonly string[], { isTimed = true } = {}) {
    this.#isTimed = isTimed;
    this.#versus = versus;
    this.#names = names;
    this.#presenters = versus.games.map((game) => new Presenter(game, { inMatch: true }));
  }

  reset(): void {
    for (const presenter of this.#presenters) presenter.reset();
  }

  view(countdown?: number): { game: SeatView; opponent: SeatView } {
    const versus = this.#versus;
    const seatView = (seat: number): SeatView => {
      const { piecesPerSecond, attackPerMinute, attackPerPiece, sent } = versus.stats(seat);
      const ready = versus
        .queue(seat)
        .reduce((sum, { rows, wait }) => sum + (wait > 0 ? 0 : rows), 0);
      const speeds = [
        { label: "PPS", text: piecesPerSecond.toFixed(1) },
        { label: "APM", text: attackPerMinute.toFixed(0) },
      ];
      return {
        ...this.#presenters[seat]!.view().game,
        name: this.#names[seat]!,
        garbage: { ready, coming: versus.incoming(seat) - ready },
        figures: [
          { label: "Sent", text: `${sent}` },
          ...(this.#isTimed ? speeds : [{ label: "APP", text: attackPerPiece.toFixed(2) }]),
        ],
        countdown,
      };
    };
    return { game: seatView(0), opponent: seatView(1) };
  }

  /** Each side's result. `quitter` is a seat that gave up before the end. */
  results(quitter: number | null = null): Result[] {
    return this.#versus.games.map((game, seat) => {
      const stats = this.#versus.stats(seat);
      const heading = headingOf(seat, this.#versus.winner(), quitter);
      const pieces = { label: "Pieces", text: `${stats.pieces}` };
      const attack = { label: "Attack", text: `${stats.attack}` };
      const perMinute = (rate: number) => ({ label: "  a minute", text: rate.toFixed(1) });
      const perPiece = { label: "  a piece", text: stats.attackPerPiece.toFixed(2) };
      if (!this.#isTimed) return { ...heading, figure: pieces, details: [attack, perPiece] };
      return {
        ...heading,
        figure: { label: "Time", text: clock(elapsedMs(game), 0) },
        details: [
          pieces,
          perMinute(60 * stats.piecesPerSecond),
          attack,
          perMinute(stats.attackPerMinute),
        ],
      };
    });
  }
}
