import { formatMarks, scorecard } from "../src/index.js";
import { readGames } from "../src/read/index.js";

/** Three finished games, scoring 167, 137 and 300. */
export const [G167, G137, G300] = [
  "X 7/ 9- X -8 8/ -6 X X X81",
  "X -/ X 5- 8/ 9- X 81 1- 4/X",
  "X X X X X X X X X XXX",
];

/** A result as lines: each game as "bowler, date: total", then each error and warning. */
export function summarize({ games, errors, warnings }) {
  const line = ({ bowler, date, game, recordedTotal }) => {
    const card = game && scorecard(game);
    const result = !card ? `${recordedTotal} only` : card.complete ? card.total : formatMarks(game);
    const who = [bowler, date].filter(Boolean).join(", ");
    return `${who && `${who}: `}${result}`;
  };
  return [
    ...games.map(line),
    ...errors.map(({ message }) => `error: ${message}`),
    ...warnings.map(({ code, message }) => `${code}: ${message}`),
  ];
}

export const read = (input, options) => summarize(readGames(input, options));
