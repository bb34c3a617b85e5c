// The window under the controls: a top ten, or what a mode without one has to say.
import { BOT_LEVELS } from "../model/bot-levels.js";
import type { Choices } from "../model/choices.js";
import { type HighScore, type HighScoreTables, tableName } from "../model/high-scores.js";
import type { View } from "../screen/view.js";

const PRACTICE_NOTES = [
  "Nothing falls until you",
  "drop it.",
  "",
  "A hint shows an all clear",
  "if the next pieces have",
  "one, or the bot's choice.",
  "",
  "To load a position:",
  "tetris --fumen v115@...",
];

/** In a top ten, the score that equals `entry` is picked out. */
export function panelFor(
  choices: Choices,
  tables: HighScoreTables,
  entry: HighScore | null = null,
): View["panel"] {
  if (choices.mode === "practice")
    return { title: "Practice", lines: PRACTICE_NOTES, highlight: null };
  if (choices.mode === "versus") {
    const lines = BOT_LEVELS.flatMap(({ name, piecesPerSecond }, index) => [
      "",
      `${index + 1}. ${name.padEnd(10)} ${piecesPerSecond.toFixed(1)} pieces/s`,
    ]);
    return { title: "Opponents", lines: lines.slice(1), highlight: 2 * (choices.botLevel - 1) };
  }
  const table = tableName(choices);
  const scores = tables[table] ?? [];
  const index = scores.findIndex(
    ({ name, score, timeMs }) =>
      name === entry?.name && score === entry.score && timeMs === entry.timeMs,
  );
  return { table, scores, highlight: index < 0 ? null : index + 1 };
}
