// Scoring as the rule books word it: frame by frame, looking ahead. It trusts its input.

const RULES = {
  "ten-pin": { rack: 10, perFrame: 2 },
  world: { rack: 10, perFrame: 2 },
  candlepin: { rack: 10, perFrame: 3 },
  duckpin: { rack: 10, perFrame: 3 },
  "five-pin": { rack: 15, perFrame: 3 },
};

/** What each ball counts for, once fouls and no-tap are allowed for. */
function counts({ rules, noTap, balls }) {
  const { rack, perFrame } = RULES[rules];
  let atRack = [];
  return balls.map((ball) => {
    const { pins, foul } =
      ball === "F" ? { pins: 0, foul: true } : (ball.pins ?? -1) >= 0 ? ball : { pins: ball };
    let count = foul && rules !== "five-pin" ? 0 : pins;
    if (atRack.length === 0 && count >= noTap) count = rack;
    atRack.push(count);
    if (sum(atRack) === rack || atRack.length === perFrame) atRack = [];
    return count;
  });
}

const sum = (numbers) => numbers.reduce((a, b) => a + b, 0);

/** The ten frame scores of a finished game. */
export function referenceFrames(game) {
  const { rack, perFrame } = RULES[game.rules];
  const balls = counts(game);
  return Array.from({ length: 10 }, () => {
    const [first, second, third] = balls;
    const isWorld = game.rules === "world";
    if (first === rack) {
      balls.splice(0, 1);
      return isWorld ? 30 : rack + second + third;
    }
    if (first + second === rack) {
      balls.splice(0, 2);
      return rack + (isWorld ? first : third);
    }
    return sum(balls.splice(0, perFrame));
  });
}

export function referenceScore(game) {
  const fouls = game.balls.filter((ball) => ball === "F" || ball.foul).length;
  return sum(referenceFrames(game)) - (game.rules === "five-pin" ? 15 * fouls : 0);
}
