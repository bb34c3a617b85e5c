import { checkOption } from "../errors/check.js";
import { type Game, gameOf, replaceCore } from "../game.js";
import { checkAction, type Keys, packKeys } from "../play/actions.js";
import type { Rules } from "../rules/rules.js";
import type { VersusEvents, Winner } from "./events.js";
import type { WaitingGarbage } from "./garbage-queue.js";
import { Match } from "./match.js";
import { bySeat, parseVersusOptions, type VersusOptions } from "./options.js";
import type { PlayerStats, Seat } from "./seat.js";
import { parseMatchSnapshot, takeMatchSnapshot, type VersusSnapshot } from "./snapshot.js";

/** The state behind a match. `restore` replaces it, so don't keep it. */
export let matchOf: (versus: Versus) => Match;

/** Gives a match another state, which takes over its listeners and its recorder. */
export let replaceMatch: (versus: Versus, match: Match) => void;

/** The `Versus` whose state is `match`. */
export const versusOf = (match: Match) => new Versus(match as object);

const packSeatKeys = (keys: unknown) => (keys === undefined ? 0 : packKeys(keys));

/**
 * A match of two players, who are dealt the same pieces. A clear's attack cancels the garbage that
 * waits for its player, and the rest joins the opponent's queue. Garbage rises after a lock that
 * clears nothing, before the next piece spawns. A seed and the inputs fix the whole match.
 *
 * @example
 * ```ts
 * import { Versus } from "@x/tetris-engine/versus";
 *
 * const versus = new Versus({ seed: 1, pieces: "O", board: ["G.........", "GGGG..GGGG", "GGGG..GGGG"] });
 * versus.tick([{ hardDrop: true }, {}]);
 * console.log(versus.incoming(0), versus.incoming(1)); // => 0 1
 * ```
 */
export class Versus {
  /**
   * Each seat's game, to draw and to listen to. They are always the same two objects. `act` and
   * `place` on either send and take garbage. Only the match can tick or restore them, and a game's
   * `clone` is in no match.
   */
  readonly games: readonly [Game, Game];
  #match: Match;

  static {
    matchOf = (versus) => {
      const given: unknown = versus;
      if (!(given instanceof Versus)) checkOption.expected("a Versus", given, "versus");
      return versus.#match;
    };
    replaceMatch = (versus, match) => {
      const { emitter, revision, journal } = versus.#match;
      versus.#match = Object.assign(match, { emitter, revision });
      for (const seat of [0, 1] as const) replaceCore(versus.games[seat], match.cores[seat]);
      journal?.restart(match);
      match.commitBoth();
    };
  }

  /**
   * Starts a match, with each player's first piece active.
   *
   * @throws {@link TetrisError} `invalid-option`, `invalid-rules` or `invalid-board`.
   */
  constructor(options: VersusOptions = {}) {
    const match = options instanceof Match ? options : Match.start(parseVersusOptions(options));
    this.#match = match;
    this.games = Object.freeze(bySeat((seat) => gameOf(match.cores[seat])));
  }

  /**
   * Makes the match that a snapshot was taken of.
   *
   * @throws {@link TetrisError} `invalid-snapshot` or `unsupported-version`, with the cause.
   */
  static restore(snapshot: unknown): Versus {
    return versusOf(parseMatchSnapshot(snapshot));
  }

  /** The rule set, as frozen data. */
  get rules(): Rules {
    return this.games[0].rules;
  }

  /** The seed, whether it was given or drawn. */
  get seed(): number {
    return this.games[0].seed;
  }

  /** The ticks played so far. */
  get frames(): number {
    return this.#match.frames;
  }

  /** A number that rises just before each `"change"` event, as {@link Game.revision} does. */
  get revision(): number {
    return this.#match.revision;
  }

  /**
   * Plays one frame of both games, given the keys that are down for each seat. Attacks arrive at the
   * end of the frame, so neither seat goes first. Once the match is decided it does nothing.
   */
  tick(keys: readonly (Keys | undefined)[] = []): void {
    const [first = 0, second = 0] = checkAction.array(keys, "keys", [0, 2], packSeatKeys);
    this.#match.tick(first | (second << 8));
  }

  /** The rows that wait to rise in a seat's field, ready or not. */
  incoming(seat: number): number {
    return this.#seat(seat).queue.rows;
  }

  /** The same rows by attack, oldest first, for a garbage meter. */
  queue(seat: number): WaitingGarbage[] {
    return this.#seat(seat).queue.view(this.frames);
  }

  /** A player's pieces, attack and speed. */
  stats(seat: number): PlayerStats {
    return this.#seat(seat).stats();
  }

  /**
   * The seat that won, `"draw"` if both players topped out in one tick, or null while both play.
   * The first top-out decides for good. The winner's own game stays `"playing"`.
   */
  winner(): Winner | null {
    return this.#match.winner;
  }

  /**
   * Calls `listener` for each event of one kind, as {@link Game.on} does.
   *
   * @returns A function that removes the listener.
   */
  on<Name extends keyof VersusEvents>(
    name: Name,
    listener: (event: VersusEvents[Name]) => void,
  ): () => void {
    return this.#match.emitter.subscribe(name, listener);
  }

  /** An exact copy, without the listeners or the recorder. */
  clone(): Versus {
    return versusOf(this.#match.clone());
  }

  /** The whole match as plain JSON. */
  snapshot(): VersusSnapshot {
    return takeMatchSnapshot(this.#match);
  }

  /**
   * Becomes the match that a snapshot was taken of, or a copy of another match, which is much
   * quicker. Listeners stay, on the match and on its games, and hear only `"change"`. A recording
   * starts again from here.
   *
   * @throws {@link TetrisError}, as the static `restore` does, and then the match is unchanged.
   */
  restore(source: unknown): void {
    replaceMatch(
      this,
      source instanceof Versus ? source.#match.clone() : parseMatchSnapshot(source),
    );
  }

  #seat(seat: number): Seat {
    return this.#match.seats[checkOption.oneOf(seat, "seat", [0, 1])];
  }
}
