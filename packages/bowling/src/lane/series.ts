import { BowlingError, quote } from "../error.js";
import { follow, type Game } from "../game.js";
import type { GameRecord } from "../record.js";
import { FRAMES } from "../rules.js";
import { bowlerOfFrame, checkedLane, type Lane, type LaneBowler } from "./lane.js";
import { whoIsUp } from "./turns.js";

/** One bowler's series so far. */
export interface LaneTotals {
  /** Each game's score, the one in play last. A missed game has the blind score, or null. */
  readonly scores: readonly (number | null)[];
  /** The sum of the scores. */
  readonly scratch: number;
  /** The handicap of every game that has a score. */
  readonly handicap: number;
  /** The scratch pins and the handicap. */
  readonly total: number;
}

/** A game is missed if it is unfinished and its bowler can't finish it. */
function gamesOf({
  earlier = [],
  game,
  absent = false,
}: LaneBowler): { game: Game; missed: boolean }[] {
  return [...earlier, game].map((played, index) => ({
    game: played,
    missed: (absent || index < earlier.length) && !follow(played).isOver(),
  }));
}

/**
 * The lane at the start of the next game of the series, with the same bowlers and details.
 *
 * @throws {@link BowlingError} if a bowler who isn't absent has yet to finish.
 * @example
 * ```ts
 * import { enterOnLane, laneTotals, newLane, nextGame } from "@x/bowling";
 *
 * const lane = nextGame(enterOnLane(newLane(["Red"]), "X X X X X X X X X X X X"));
 * console.log(laneTotals(lane)[0]?.scores); // => [ 300, 0 ]
 * ```
 */
export function nextGame<Data>(lane: Lane<Data>): Lane<Data> {
  const checked = checkedLane(lane);
  const up = checked.bowlers[whoIsUp(checked) ?? -1];
  if (up) throw new BowlingError("unfinished-game", `${quote(up.name)} has yet to finish`);
  const bowlers = checked.bowlers.map(({ earlier = [], game, ...details }) => ({
    ...details,
    game: { ...game, balls: [] },
    earlier: [...earlier, game],
  }));
  return checkedLane({ ...checked, bowlers });
}

/**
 * Each bowler's series so far, with handicaps and blind scores.
 *
 * @example
 * ```ts
 * import { enterOnLane, laneTotals, newLane } from "@x/bowling";
 *
 * const lane = enterOnLane(newLane([{ name: "Red", handicap: 30 }]), "X 7 2");
 * console.log(laneTotals(lane)[0]?.total); // => 58
 * ```
 */
export function laneTotals(lane: Lane): LaneTotals[] {
  return checkedLane(lane).bowlers.map((bowler) => {
    const scores = gamesOf(bowler).map(({ game, missed }) =>
      missed ? (bowler.blindScore ?? null) : follow(game).total(),
    );
    const counted = scores.filter((score) => score !== null);
    const scratch = counted.reduce((sum, score) => sum + score, 0);
    const handicap = counted.length * (bowler.handicap ?? 0) + 0;
    return { scores, scratch, handicap, total: scratch + handicap };
  });
}

/**
 * Every game of a lane as a league keeps it. A missed game is a blind, with whatever balls were
 * bowled left out, and a Baker game names the bowler of each frame.
 *
 * @example
 * ```ts
 * import { laneRecords, newLane } from "@x/bowling";
 *
 * const [record] = laneRecords(newLane([{ name: "Cats", members: ["Red", "Blue"] }]));
 * console.log(record?.team, record?.frameBowlers?.[9]); // => Cats Blue
 * ```
 */
export function laneRecords(lane: Lane): GameRecord[] {
  return checkedLane(lane).bowlers.flatMap((bowler) => {
    const { name, members, handicap, blindScore = null, earlier } = bowler;
    const frameBowlers = Array.from({ length: FRAMES }, (_, i) => bowlerOfFrame(bowler, i + 1));
    return gamesOf(bowler).map(({ game, missed }, index) => ({
      ...(members ? { bowler: null, team: name, frameBowlers } : { bowler: name }),
      ...(missed ? { status: "blind", recordedTotal: blindScore, rules: game.rules } : { game }),
      ...(earlier && { gameNumber: index + 1 }),
      ...(handicap !== undefined && { handicap }),
    }));
  });
}
