import { type Ball, type DetailedBall, normalBall, normalBalls } from "./ball.js";
import { BowlingError, isObject, isWhole, quote, type Refusal } from "./error.js";
import { toMask, toPins, valueOf } from "./pins.js";
import { type Options, resolveRules, type RuleName, type Rules } from "./rules.js";
import { replay, type Scorer } from "./scorer.js";

/** One bowler's game, finished or not. It is plain JSON, and no function changes it. */
export interface Game {
  /** The version of this format. */
  readonly version: 1;
  /** The rule set. */
  readonly rules: RuleName;
  /** The no-tap threshold, if there is one. */
  readonly noTap?: number;
  /** Every ball so far, in order. */
  readonly balls: readonly Ball[];
}

/** The answer of {@link tryRoll}. */
export type RollResult =
  | {
      /** Tells a success from a refusal. */
      readonly legal: true;
      /** The game after the ball. */
      readonly game: Game;
    }
  | Refusal;

/** What the bowler faces. */
export interface NextBall {
  /** The frame, from 1 to 10. */
  readonly frame: number;
  /** The ball of that frame, from 1 to 3. */
  readonly ball: number;
  /** How many pins stand, or their value in five-pin. */
  readonly pinsLeft: number;
  /** Which pins stand, or null if only their count is known. */
  readonly standing: readonly number[] | null;
  /** Every count that the ball may have, rising. A foul is always legal too. */
  readonly legal: readonly number[];
}

/** A game of balls that are known to be legal and in their shortest form. */
export function makeGame({ name, noTap }: Rules, balls: readonly Ball[]): Game {
  return noTap === undefined
    ? { version: 1, rules: name, balls }
    : { version: 1, rules: name, noTap, balls };
}

/** Checks what stored games, lanes and reports share. JSON text is parsed first. */
export function openStored(json: unknown, path: string): Record<string, unknown> {
  const value = typeof json === "string" ? parseJson(json, path) : json;
  if (!isObject(value)) {
    throw new BowlingError("invalid-game", `${path}: expected an object, not ${quote(value)}`);
  }
  if (value.version === 1) return value;
  if (isWhole(value.version, 2, Infinity)) {
    const message = `${path}.version: ${value.version} is newer than this library, which reads version 1`;
    throw new BowlingError("unsupported-version", message);
  }
  throw new BowlingError(
    "invalid-game",
    `${path}.version: expected 1, not ${quote(value.version)}`,
  );
}

export function parseJson(text: string, path: string): unknown {
  try {
    return JSON.parse(text.replace(/^\ufeff/, ""));
  } catch (error) {
    // Whoever typed the file can find a line, but not an offset.
    const lineAt = (_: string, at: string) => `line ${text.slice(0, +at).split("\n").length}`;
    const cause = (error as Error).message.replace(/position (\d+).*/, lineAt).replace(/\s+/g, " ");
    throw new BowlingError("invalid-json", `${path}: not JSON (${cause})`);
  }
}

/** Checks all of a game but its balls. */
export function rulesOf(game: unknown, path = "game"): Rules {
  if (typeof game === "string") {
    throw new BowlingError("invalid-game", `${path}: expected a game, not ${quote(game)}`);
  }
  const stored = openStored(game, path);
  if (stored.rules === undefined || !Array.isArray(stored.balls)) {
    throw new BowlingError("invalid-game", `${path}: expected rules and an array of balls`);
  }
  try {
    return resolveRules(stored);
  } catch (error) {
    throw new BowlingError("invalid-game", `${path}.${(error as BowlingError).message}`);
  }
}

/** Checks a game, and gives the scorer that has followed it. */
export function follow(game: Game, path = "game"): Scorer {
  return replay(rulesOf(game, path), game.balls, `${path}.balls`);
}

/** A checked copy of the game at `path` in some stored JSON. */
export function checkedGame(json: unknown, path: string): Game {
  const game = json as Game;
  const { rules } = follow(game, path);
  return makeGame(rules, normalBalls(game.balls, rules.rack));
}

function withBall(rules: Rules, { balls }: Game, ball: Ball): Game {
  return makeGame(rules, [...balls, normalBall(ball, balls.at(-1), rules.rack)]);
}

/**
 * A game with no balls yet.
 *
 * @example
 * ```ts
 * import { newGame } from "@x/bowling";
 *
 * console.log(JSON.stringify(newGame({ noTap: 9 }))); // => {"version":1,"rules":"ten-pin","noTap":9,"balls":[]}
 * ```
 */
export function newGame(options?: Options): Game {
  return makeGame(resolveRules(options), []);
}

/**
 * Checks a stored game, given as JSON text or as the value that it parses to.
 *
 * @throws {@link BowlingError} with the path to the fault.
 * @example
 * ```ts
 * import { newGame, parseGame, roll } from "@x/bowling";
 *
 * const stored = JSON.stringify(roll(newGame(), 7));
 * console.log(parseGame(JSON.parse(stored)).balls); // => [ 7 ]
 * ```
 */
export function parseGame(json: unknown): Game {
  return checkedGame(openStored(json, "game"), "game");
}

/**
 * The game after one more ball.
 *
 * @throws {@link BowlingError} if the ball is illegal.
 * @example
 * ```ts
 * import { newGame, roll, scorecard } from "@x/bowling";
 *
 * const game = roll(roll(newGame(), "F"), 10);
 * console.log(scorecard(game).frames[0]?.marks); // => [ 'F', '/' ]
 * ```
 */
export function roll(game: Game, ball: Ball): Game {
  const scorer = follow(game);
  scorer.mustBowl(ball, `ball ${game.balls.length + 1}`);
  return withBall(scorer.rules, game, ball);
}

/**
 * The game after one more ball, or why that ball is illegal.
 *
 * @example
 * ```ts
 * import { newGame, roll, tryRoll } from "@x/bowling";
 *
 * const result = tryRoll(roll(newGame(), 7), 5);
 * if (!result.legal) console.log(result.message); // => frame 1: a ball of 5 with only 3 standing
 * ```
 */
export function tryRoll(game: Game, ball: Ball): RollResult {
  const scorer = follow(game);
  const refusal = scorer.bowl(ball);
  if (!refusal) return { legal: true, game: withBall(scorer.rules, game, ball) };
  return { ...refusal, message: `frame ${Math.min(scorer.frame + 1, 10)}: ${refusal.message}` };
}

/**
 * The game without its last ball. A game with no balls stays as it is.
 *
 * @example
 * ```ts
 * import { parseMarks, undo } from "@x/bowling";
 *
 * console.log(undo(parseMarks("X 7/")).balls); // => [ 10, 7 ]
 * ```
 */
export function undo(game: Game): Game {
  return makeGame(follow(game).rules, game.balls.slice(0, -1));
}

/**
 * Which ball of which frame is next and what it may be, or null once the game is over.
 *
 * @example
 * ```ts
 * import { nextBall, parseMarks } from "@x/bowling";
 *
 * const next = nextBall(parseMarks("X 7"));
 * console.log(next?.frame, next?.ball, next?.legal); // => 2 2 [ 0, 1, 2, 3 ]
 * ```
 */
export function nextBall(game: Game): NextBall | null {
  const scorer = follow(game);
  if (scorer.isOver()) return null;
  const { left, listed, rules } = scorer;
  const counts = Array.from({ length: left + 1 }, (_, pins) => pins);
  return {
    frame: scorer.frame + 1,
    ball: scorer.frameBalls + 1,
    pinsLeft: left,
    standing: valueOf(listed, rules.pinValues) === left ? toPins(listed) : null,
    legal: counts.filter((pins) => scorer.canScore(pins)),
  };
}

/**
 * The next ball of a game, from the pins that it left standing. {@link roll} judges it.
 *
 * @example
 * ```ts
 * import { ballLeaving, newGame, roll, scorecard } from "@x/bowling";
 *
 * const game = roll(newGame(), ballLeaving(newGame(), [7, 10]));
 * console.log(scorecard(game).frames[0]?.balls[0]?.split); // => true
 * console.log(ballLeaving(game, [10])); // => { pins: 1, standing: [ 10 ] }
 * ```
 */
export function ballLeaving(game: Game, standing: readonly number[]): DetailedBall {
  const { left, rules } = follow(game);
  const mask = toMask(standing, rules.pinValues.length);
  if (mask === undefined) {
    const message = `standing: expected distinct pins from 1 to ${rules.pinValues.length}`;
    throw new BowlingError("illegal-ball", message, { reason: "invalid-ball" });
  }
  return { pins: Math.max(0, left - valueOf(mask, rules.pinValues)), standing: toPins(mask) };
}
