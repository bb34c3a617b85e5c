import { createTree, freeTiles, uniformBoard } from "@x/fish-tree";

export const smallBoard = uniformBoard({ rows: 4, columns: 4, fish: 2 });

/** Takes the first free tile and the first move, except where a method is replaced. */
export const plain = (methods = {}) => ({
  setup: (state) => freeTiles(state)[0],
  takeTurn: (state) => createTree(state).moves[0],
  ...methods,
});

const CALLS = [
  "start",
  "playingAs",
  "playingWith",
  "setup",
  "takeTurn",
  "gameOver",
  "end",
  "close",
];

/** A player that keeps a list of the calls that it gets. */
export function spy(player = plain(), calls = []) {
  const record = (call) => [
    call,
    (...args) => {
      calls.push([call, ...args]);
      return player[call]?.(...args);
    },
  ];
  return { ...Object.fromEntries(CALLS.map(record)), calls };
}

export const callNames = ({ calls }) => calls.map(([call]) => call);

export const sleep = (ms) => new Promise((wake) => setTimeout(wake, ms));

export const never = () => new Promise(() => {});

export const throwing = (value) => () => {
  throw value;
};
