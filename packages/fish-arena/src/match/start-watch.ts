import { type GameRecord, isFailedStart, type Outcome, startAdvice } from "../games/records.js";
import { invalidPlayer } from "../isolation/player-source.js";

const failedStart = ({ ejections }: GameRecord, player: number) =>
  ejections.find((ejection) => ejection.player === player && isFailedStart(ejection));

/**
 * Makes an error of a player that starts in none of the first `firstGames` games. The function that
 * it returns holds outcomes back until that is known, so that such failures are never stored.
 */
export function startWatch(names: readonly string[], firstGames: number) {
  const held: Outcome[] = [];
  let haveAllStarted = firstGames === 0;
  return (outcomes: readonly Outcome[]): readonly Outcome[] => {
    if (haveAllStarted) return outcomes;
    held.push(...outcomes);
    const first = held
      .map(({ record }) => record as GameRecord)
      .filter(({ game }) => game < firstGames);
    const absent = names.findIndex((_, player) => first.every((game) => failedStart(game, player)));
    haveAllStarted = absent < 0;
    if (haveAllStarted) return held;
    if (first.length < firstGames) return [];
    const [name, fault] = [names[absent]!, failedStart(first[0]!, absent)!];
    const cause = fault.message.replace(`${name}: `, "");
    throw invalidPlayer(name, `never started: ${cause}${startAdvice(fault)}`);
  };
}
