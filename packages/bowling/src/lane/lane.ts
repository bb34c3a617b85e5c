import type { Ball } from "../ball.js";
import { BowlingError, invalidOption, isObject, isWhole } from "../error.js";
import { checkedGame, follow, type Game, newGame, openStored, roll, undo } from "../game.js";
import { FRAMES, type Options } from "../rules.js";

const MAX_BOWLERS = 100;

/** Several bowlers who take turns, a frame each. It is plain JSON, and no function changes it. */
export interface Lane {
  /** The version of this format. */
  readonly version: 1;
  /** The bowlers, in the order that they bowl. */
  readonly bowlers: readonly {
    /** The name on the sheet. */
    readonly name: string;
    /** The game so far. */
    readonly game: Game;
  }[];
}

/**
 * A lane where nobody has bowled yet.
 *
 * @example
 * ```ts
 * import { newLane } from "@x/bowling";
 *
 * console.log(newLane(["Bowler 1", "Bowler 2"], { rules: "duckpin" }).bowlers.length); // => 2
 * ```
 */
export function newLane(names: readonly string[], options?: Options): Lane {
  const given: unknown = names;
  if (!Array.isArray(given)) throw invalidOption("names", "an array", names);
  const game = newGame(options);
  return parseLane({ version: 1, bowlers: names.map((name) => ({ name, game })) });
}

/**
 * Checks a stored lane, given as JSON text or as the value that it parses to.
 *
 * @throws {@link BowlingError} with the path to the fault.
 * @example
 * ```ts
 * import { newLane, parseLane } from "@x/bowling";
 *
 * const stored = JSON.stringify(newLane(["Bowler 1"]));
 * console.log(parseLane(stored).bowlers[0]?.name); // => Bowler 1
 * ```
 */
export function parseLane(json: unknown): Lane {
  const { bowlers } = openStored(json, "lane");
  if (!Array.isArray(bowlers) || bowlers.length === 0) {
    throw new BowlingError("invalid-game", "lane.bowlers: expected at least one bowler");
  }
  if (bowlers.length > MAX_BOWLERS) {
    throw new BowlingError("limit-exceeded", `lane.bowlers: over the limit of ${MAX_BOWLERS}`);
  }
  return {
    version: 1,
    bowlers: Array.from(bowlers, (bowler: unknown, seat) => {
      const path = `lane.bowlers[${seat}]`;
      if (!isObject(bowler) || typeof bowler.name !== "string" || bowler.name.trim() === "") {
        throw new BowlingError("invalid-game", `${path}.name: expected a name`);
      }
      return { name: bowler.name, game: checkedGame(bowler.game, `${path}.game`) };
    }),
  };
}

/**
 * The index of the bowler who is up, or null once every game is over.
 *
 * @example
 * ```ts
 * import { newLane, rollOnLane, whoIsUp } from "@x/bowling";
 *
 * const lane = newLane(["Bowler 1", "Bowler 2"]);
 * console.log(whoIsUp(rollOnLane(lane, 7)), whoIsUp(rollOnLane(lane, 10))); // => 0 1
 * ```
 */
export function whoIsUp(lane: Lane): number | null {
  const frames = parseLane(lane).bowlers.map(({ game }) => follow(game).frame);
  const earliest = Math.min(...frames);
  return earliest === FRAMES ? null : frames.indexOf(earliest);
}

/**
 * The lane after a ball by the bowler who is up.
 *
 * @throws {@link BowlingError} if the ball is illegal.
 * @example
 * ```ts
 * import { newLane, rollOnLane } from "@x/bowling";
 *
 * const lane = [10, 7].reduce(rollOnLane, newLane(["Bowler 1", "Bowler 2"]));
 * console.log(lane.bowlers.map(({ game }) => game.balls)); // => [ [ 10 ], [ 7 ] ]
 * ```
 */
export function rollOnLane(lane: Lane, ball: Ball): Lane {
  // With every game over, any bowler's game refuses the ball.
  return editOnLane(lane, whoIsUp(lane) ?? 0, (game) => roll(game, ball));
}

/**
 * The lane without its last ball, whoever bowled it. A lane with no balls stays as it is.
 *
 * @example
 * ```ts
 * import { newLane, rollOnLane, undoOnLane, whoIsUp } from "@x/bowling";
 *
 * const lane = rollOnLane(newLane(["Bowler 1", "Bowler 2"]), 10);
 * console.log(whoIsUp(undoOnLane(lane))); // => 0
 * ```
 */
export function undoOnLane(lane: Lane): Lane {
  const lastFrames = parseLane(lane).bowlers.map(({ game }) =>
    game.balls.length === 0 ? -1 : follow(undo(game)).frame,
  );
  return editOnLane(lane, lastFrames.lastIndexOf(Math.max(...lastFrames)), undo);
}

/**
 * The lane with one bowler's game changed, such as by a correction.
 *
 * @example
 * ```ts
 * import { correctBall, editOnLane, newLane, rollOnLane } from "@x/bowling";
 *
 * const lane = [8, 1, 10].reduce(rollOnLane, newLane(["Bowler 1", "Bowler 2"]));
 * const fixed = editOnLane(lane, 0, (game) => correctBall(game, 1, 2, 2));
 * console.log(fixed.bowlers[0]?.game.balls); // => [ 8, 2 ]
 * ```
 */
export function editOnLane(lane: Lane, bowler: number, edit: (game: Game) => Game): Lane {
  const { bowlers } = parseLane(lane);
  if (!isWhole(bowler, 0, bowlers.length - 1)) {
    throw invalidOption("bowler", `an index from 0 to ${bowlers.length - 1}`, bowler);
  }
  if (typeof edit !== "function") throw invalidOption("edit", "a function", edit);
  const { name, game } = bowlers[bowler]!;
  return {
    version: 1,
    bowlers: bowlers.with(bowler, { name, game: checkedGame(edit(game), "game") }),
  };
}
