import fc from "fast-check";
import { ballLeaving, newGame, nextBall, roll, RULE_NAMES } from "../src/index.js";

export const RULE_OPTIONS = [
  ...RULE_NAMES.map((rules) => ({ rules })),
  { rules: "ten-pin", noTap: 9 },
  { rules: "ten-pin", noTap: 7 },
  { rules: "world", noTap: 8 },
  { rules: "candlepin", noTap: 9 },
];

const anyRules = fc.constantFrom(...RULE_OPTIONS);

/** A legal ball, picked by a number. A third of them clear the rack. */
function pickBall(game, next, choice, detailed) {
  const [kind, rest] = [choice % 12, Math.floor(choice / 12)];
  const pins = kind < 4 ? next.pinsLeft : next.legal[rest % next.legal.length];
  if (!detailed || kind < 8) return pins;
  if (kind === 8) return rest % 2 ? "F" : { pins, foul: true };
  if (kind === 9 && next.standing?.length === 10 && next.ball === 1 && pins > 0 && pins < 7) {
    return { pins, split: true };
  }
  if (!next.standing) return pins;
  const leave = next.standing.filter((_, i) => (rest >> i) & 1);
  return ballLeaving(game, leave);
}

/** Bowls on from a game, for as long as the choices last. */
export function playOn(start, choices, detailed = false) {
  let game = start;
  for (const choice of choices) {
    const next = nextBall(game);
    if (!next) break;
    game = roll(game, pickBall(game, next, choice, detailed));
  }
  return game;
}

export function choices(minLength) {
  return fc.array(fc.noBias(fc.nat(12 * 1024)), { minLength, maxLength: 30, size: "max" });
}

/** `detailed` adds fouls, splits and listed pins. */
export function games({ rules = anyRules, finished = false, detailed = false } = {}) {
  return fc
    .tuple(rules, choices(finished ? 30 : 0))
    .map(([options, picks]) => playOn(newGame(options), picks, detailed));
}

export const tenPinGames = games({ rules: fc.constant({}), finished: true });

/** What a call throws, for `toMatchObject`. */
export function thrown(call) {
  try {
    call();
  } catch (error) {
    return error;
  }
  throw new Error("nothing was thrown");
}

export const misses = (count) => Array(count).fill(0);
