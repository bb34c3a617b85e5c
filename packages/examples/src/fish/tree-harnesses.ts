import { minimaxPlayer } from "@x/fish-player-api/players";
import { createTree, DIRECTIONS, neighbor, parseBoard, parsePosition } from "@x/fish-tree";
import { parseState, reachableTiles, tryAction } from "@x/fish-tree";
import { InputError } from "../io.js";
import { defineHarness, fields } from "./harness.js";

const STATE = '{"players":[{"color":"red","score":0,"places":[[0,0]]}],"board":[[1],[2],[3]]}';

export const xboard = defineHarness(
  "xboard",
  "Counts the tiles that one move can reach from a position.",
  '{"position":[0,0],"board":[[1],[2],[3]]}',
  (json) => {
    const { position, board } = fields(json, "position", "board");
    return reachableTiles(parseBoard(board), parsePosition(position)).length;
  },
);

export const xstate = defineHarness(
  "xstate",
  "Moves the first player's first penguin one step, the first free way clockwise from north.",
  STATE,
  (json) => {
    const tree = createTree(parseState(json));
    const from = tree.state.players[0]?.places[0];
    const steps = from ? DIRECTIONS.map((way) => tryAction(tree, [from, neighbor(from, way)])) : [];
    return steps.find((step) => step.legal)?.state ?? false;
  },
);

export const xtree = defineHarness(
  "xtree",
  "Makes a move, then finds the next player's move to a neighbour of where it landed.",
  `{"state":${STATE},"from":[0,0],"to":[1,0]}`,
  (json) => {
    const input = fields(json, "state", "from", "to");
    const tree = createTree(parseState(input.state, "state"));
    const [from, to] = [parsePosition(input.from, "from"), parsePosition(input.to, "to")];
    const result = tryAction(tree, [from, to]);
    if (!result.legal) throw new InputError(result.message);
    const replies = DIRECTIONS.map((way) => neighbor(to, way)).flatMap(([row, column]) =>
      result.tree.moves.filter(([, end]) => end[0] === row && end[1] === column),
    );
    return replies[0] ?? false;
  },
);

export const xstrategy = defineHarness(
  "xstrategy",
  "Finds the first player's minimax move, looking at `depth` of its own turns.",
  `[2,${STATE}]`,
  (json) => {
    if (!Array.isArray(json) || json.length !== 2) throw new InputError("expected [depth, state]");
    const player = minimaxPlayer({ depth: json[0] as number });
    const { state, moves } = createTree(parseState(json[1], "[1]"));
    const untimed = { remainingMs: () => Infinity, movesSince: null };
    return moves.length > 0 && player.takeTurn(state, untimed);
  },
);
