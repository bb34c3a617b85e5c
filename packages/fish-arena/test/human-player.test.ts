import { createTree, tryAction } from "@x/fish-tree";
import fc from "fast-check";
import { expect, test } from "vitest";
import { humanPlayer } from "../src/workshop/index.js";

// Two penguins reach [1, 0], the third is stuck, and none reaches [4, 0].
const state = JSON.parse(`{
  "players": [{ "color": "red", "score": 0, "places": [[0, 0], [0, 1], [0, 3]] }],
  "board": [[1, 1, 0, 1], [1, 0, 0, 0], [0, 0, 0, 0], [0, 0, 0, 0], [1, 0, 0, 0]]
}`);

/** What the player answers, and what it says to each line that it doesn't take. */
async function typing(call, ...lines) {
  const prompts = [];
  const human = humanPlayer(async (prompt) => lines[prompts.push(prompt) - 1]);
  const answer = JSON.stringify(await human[call](state));
  return { answer, said: prompts.slice(1).map((prompt) => prompt.replace(/\n.*$/, "")) };
}

test.each(["0 1 1 0", " 0,1  1,0 ", "[0, 1] to [1, 0]", "(0,1)->(1,0)", "[[0,1],[1,0]]"])(
  "%j is a move",
  async (line) => {
    expect(await typing("takeTurn", line)).toEqual({ answer: "[[0,1],[1,0]]", said: [] });
  },
);

test.each([
  ["?", "[0, 0] can reach [1, 0]\n[0, 1] can reach [1, 0]\n[0, 3] is stuck"],
  ["0 1", "[0, 1] can reach [1, 0]"],
  ["1 0", "Type the penguin first: [0, 0] [0, 1] can all reach it."],
  ["4 0", "None of your penguins can reach [4, 0]."],
  ["0 0 4 0", "[0, 0] to [4, 0]: on the way, [2, 0] is a hole"],
  ["0.0 1.0", expect.stringContaining("such as 0 0 1 0")],
  ["", expect.stringContaining("such as 0 0 1 0")],
])("%j is answered, and asked again", async (line, reply) => {
  expect((await typing("takeTurn", line, "0 0 1 0")).said).toEqual([reply]);
});

test("the end of a move is enough if one penguin reaches it", async () => {
  const alone = { ...state, players: [{ color: "red", score: 0, places: [[0, 0]] }] };
  const move = await humanPlayer(async () => "1 0").takeTurn(alone);
  expect(move.flat()).toEqual([0, 0, 1, 0]);
});

test("a placement is asked for until it is legal", async () => {
  expect(await typing("setup", "?", "0 2", "1", "4 0")).toEqual({
    answer: "[4,0]",
    said: [
      "You may place on [1, 0] [4, 0]",
      "[0, 2] is a hole",
      expect.stringContaining("such as 1 0"),
    ],
  });
});

test("a hint gives the best moves with their outlook, or a tile, and asks again", async () => {
  const players = [
    { color: "red", score: 0, places: [[0, 0]] },
    { color: "white", score: 0, places: [[5, 0]] },
  ];
  const prompts = [];
  const human = humanPlayer(async (prompt) => (prompts.push(prompt) === 1 ? " Hint" : "1 0"));
  await human.takeTurn({ players, board: [[1], [2], [5], [1], [3], [1]] });
  expect(prompts[1]).toMatchInlineSnapshot(`
    "Try [0, 0] to [2, 0]: you end 4 fish ahead, with best play.
        It may go on [5, 0] to [3, 0], then [2, 0] to [4, 0], then [3, 0] to [1, 0].
    Or  [0, 0] to [4, 0]: you end 1 fish ahead, with best play.
    Or  [0, 0] to [1, 0]: you end 1 fish behind, with best play.
    red, move (row column row column, ? or hint): "
  `);
  expect((await typing("setup", "h", "4 0")).said).toEqual([
    expect.stringMatching(/^Try \[[14], 0]/),
  ]);
});

test("nothing that is typed gives an illegal move", async () => {
  const line = fc.oneof(fc.string(), fc.string({ unit: fc.constantFrom(..."0013 ,-[]") }));
  const property = fc.asyncProperty(line, async (typed) => {
    const { answer } = await typing("takeTurn", typed, "0 0 1 0");
    expect(tryAction(createTree(state), JSON.parse(answer)).legal).toBe(true);
  });
  await fc.assert(property, { numRuns: 500 });
});
