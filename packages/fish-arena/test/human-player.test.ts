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
    said: ["Free tiles: [1, 0] [4, 0]", "[0, 2] is a hole", expect.stringContaining("such as 1 0")],
  });
});

test("nothing that is typed gives an illegal move", async () => {
  const line = fc.oneof(fc.string(), fc.string({ unit: fc.constantFrom(..."0013 ,-[]") }));
  const property = fc.asyncProperty(line, async (typed) => {
    const { answer } = await typing("takeTurn", typed, "0 0 1 0");
    expect(tryAction(createTree(state), JSON.parse(answer)).legal).toBe(true);
  });
  await fc.assert(property, { numRuns: 500 });
});
