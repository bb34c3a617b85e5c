// Writes a finished ten-pin game in the ways that people do.
import { scorecard } from "../src/index.js";

const countsOf = (game) =>
  scorecard(game).frames.map(({ balls }) => balls.map(({ points }) => points));
const marksOf = (game) => scorecard(game).frames.map(({ marks }) => marks.join(""));

const padded = (game) => countsOf(game).map((frame) => (frame.length === 1 ? [10, 0] : frame));

function withBonusFrames(game) {
  const frames = countsOf(game);
  const tenth = frames.pop();
  const own = tenth.splice(0, tenth[0] === 10 ? 1 : 2);
  return [...frames, own, ...tenth.map((ball) => [ball])];
}

const join = (frames, within, between) => frames.map((frame) => frame.join(within)).join(between);

export const WRITERS = {
  "frames by lines": { format: "frames", write: (game) => join(withBonusFrames(game), " ", "\n") },
  "a ragged array": {
    format: "frames",
    write: (game) => JSON.stringify([null, ...withBonusFrames(game)]),
  },
  "a padded array": { format: "frames", write: (game) => JSON.stringify(padded(game), null, 1) },
  "a flat list": { format: "balls", write: (game) => game.balls.join(",") },
  "a ball to a line": { format: "balls", write: (game) => game.balls.join("\n") },
  "a padded list": { format: "padded", write: (game) => padded(game).flat().join(" ") },
  marks: { format: "marks", write: (game) => marksOf(game).join(" ") },
  "marks with zeros": {
    format: "marks",
    write: (game) => marksOf(game).join(" ").replaceAll("-", "0"),
  },
  "unspaced marks": { format: "marks", write: (game) => marksOf(game).join("") },
  "hyphens between frames": {
    format: "hyphen-frames",
    write: (game) =>
      marksOf(game)
        .map((frame) => frame.replaceAll("-", "0"))
        .join("-"),
  },
  "hyphens between balls": {
    format: "hyphen-balls",
    write: (game) => join(countsOf(game), "-", " "),
  },
  "slashes between balls": {
    format: "slash-balls",
    write: (game) => join(countsOf(game), "/", " "),
  },
};
