import { type Replay, replayLog } from "@x/fish-player-api/referee";
import { readJsonValues } from "@x/fish-player-api/wire";
import { FishError, type State } from "@x/fish-tree";

const MAX_BYTES = 1_000_000;
/** The libraries take far larger boards, but a page can't draw them at a size worth seeing. */
const MAX_CELLS = 2500;

const tooLarge = (cause: string) => new FishError("limit-exceeded", cause);

export function checkDrawable(state: State): State {
  // An empty row takes room too.
  const cells = state.board.reduce((sum, row) => sum + Math.max(1, row.length), 0);
  if (cells > MAX_CELLS) throw tooLarge(`the board has ${cells} cells, over the limit of 2,500`);
  return state;
}

export function checkedReplay(json: unknown): Replay {
  const replay = replayLog(json);
  checkDrawable(replay.stateAt(0));
  return replay;
}

/** Reads a saved log in UTF-8 or UTF-16, or throws a `FishError` that says what is wrong with it. */
export async function readLog(file: Blob): Promise<Replay> {
  if (file.size > MAX_BYTES) throw tooLarge("the file is over the limit of 1 MB");
  const values = [];
  for await (const { value } of readJsonValues([new Uint8Array(await file.arrayBuffer())])) {
    if (values.push(value) > 1) throw new FishError("invalid-json", "there is more than one value");
  }
  if (values.length === 0) throw new FishError("invalid-json", "the file is empty");
  return checkedReplay(values[0]);
}
