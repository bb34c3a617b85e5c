// Games of the search against itself, as examples to fit its weights to.
import { createState, randomBoard, standardBoard } from "@x/fish-tree";
import { Cursor } from "@x/fish-tree/search";
import { Budget } from "../src/engine/budget.js";
import { UNIT } from "../src/engine/evaluator.js";
import { blendAt, SHAPES } from "../src/engine/features.js";
import { createGrid } from "../src/engine/grid.js";
import { Search } from "../src/engine/search.js";
import { actionsOf } from "../src/players/cursor-player.js";

/** How much of a position's target comes from later in the game, as in TD(λ). */
const LAMBDA = 0.8;

/** The chance in 100 of a random action, so that the examples include the bad moves of a search. */
const EXPLORATION = { placing: 20, moving: 9 };

function drawBoard(rules, random) {
  const seed = random(2 ** 32);
  if (rules === "retail" || random(7) > 0) return standardBoard({ seed });
  const size = { rows: 8 + random(9), columns: 3 + random(3) };
  return randomBoard({ ...size, holes: random(8), maxFish: 2 + random(4), seed });
}

/** What the evaluator predicts: with two seats red's lead, and with more each seat's score. */
function totalsOf(game) {
  const scores = Array.from({ length: game.seats }, (_, seat) => game.finalScore(seat));
  return game.seats === 2 ? [scores[0] - scores[1]] : scores;
}

/** For each total, the evaluator's inputs and its guess. `cursor` has the mover in seat 0. */
function describe(game, cursor, { lead: { evaluator } }) {
  const { averageFish } = createGrid(cursor);
  const sign = game.seats === 2 && game.turn() === 1 ? -1 : 1;
  evaluator.read();
  return totalsOf(game).map((now, seat) => {
    const rotated = game.seats === 2 ? 0 : (seat + game.seats - game.turn()) % game.seats;
    const guess = now + (sign * evaluator.outlook(rotated)) / UNIT;
    const features = [...evaluator.features].map((count, index) =>
      index < SHAPES ? count : count * averageFish,
    );
    const inputs = blendAt(evaluator.stage).flatMap((share) =>
      features.map((count) => share * count),
    );
    return { inputs, sign, now, guess };
  });
}

/** Plays one game, and tells `learner` of each position's target and of each searched move. */
export function playGame({ rules, seats, nodes, random, learner }) {
  const options = { penguins: 6 - seats };
  const game = new Cursor(createState(drawBoard(rules, random), seats, { rules }), options);
  const steps = [];
  for (let choices; (choices = actionsOf(game)).length > 0;) {
    if (choices.length === 1) {
      game.play(choices[0]);
      continue;
    }
    const cursor = new Cursor(game.toState(), options);
    const actions = actionsOf(cursor);
    const search = new Search(cursor, new Budget({ nodes }));
    const { action, value, exact, line } = search.best(actions);
    const isPlacing = game.unplaced() > 0;
    if (!isPlacing && line.length > 0 && !exact) {
      search.lead.guess();
      const priors = actions.map((one) => search.order.priorsOf(cursor.from(one), cursor.to(one)));
      learner.addChoice(priors, actions.indexOf(action));
    }
    const explores = random(100) < EXPLORATION[isPlacing ? "placing" : "moving"];
    const totals = describe(game, cursor, search);
    // With more seats a search gives only a lead, so the evaluator's own guesses stand in for it.
    const searched = seats === 2 && line.length > 0 ? (totals[0].sign * value) / UNIT : undefined;
    steps.push({ totals, searched, explores, exact });
    // Both cursors list the same actions in the same order.
    game.play(choices[explores ? random(choices.length) : actions.indexOf(action)]);
  }

  let targets = totalsOf(game);
  for (const { totals, searched, explores, exact } of steps.reverse()) {
    if (searched !== undefined) {
      targets = [explores || exact ? searched : (1 - LAMBDA) * searched + LAMBDA * targets[0]];
    } else if (explores) {
      targets = totals.map(({ guess }) => guess);
      continue;
    }
    totals.forEach(({ inputs, sign, now }, at) =>
      learner.addPosition(inputs, sign * (targets[at] - now)),
    );
    if (seats > 2)
      targets = totals.map(({ guess }, at) => (1 - LAMBDA) * guess + LAMBDA * targets[at]);
  }
}
