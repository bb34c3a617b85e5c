import { parseMarks, roll, scorecard } from "@x/bowling";

const game = roll(parseMarks("X 7/"), 9);
const { frames, total, maxPossible } = scorecard(game);
console.log(frames[1]?.marks, total, maxPossible);
