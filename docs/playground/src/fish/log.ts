import { formatPly, formatResult, type Replay } from "@x/fish-player-api/referee";
import * as v from "valibot";
import {
  button,
  byId,
  download,
  messageOf,
  onPress,
  part,
  setEnabled,
  setText,
} from "../page/dom.js";
import { keep } from "../page/keep.js";
import { goTo } from "../page/views.js";
import { drawBoard, slideLastMove } from "./board.js";
import { isPlaced } from "./phase.js";
import { checkedReplay, readLog } from "./read-log.js";
import { openTree } from "./tree.js";

const SAVED = v.object({
  log: v.unknown(),
  name: v.string(),
  ply: v.pipe(v.number(), v.integer()),
});

const slider = byId("ply", HTMLInputElement);
const fileInput = byId("log-file", HTMLInputElement);
let replay: Replay;

function seek(wanted: number): void {
  const { players, plies } = replay.log;
  const count = (slider.valueAsNumber = Math.max(0, Math.min(wanted, plies.length)));
  const state = replay.stateAt(count);
  const ply = plies[count - 1];
  const lastMove = ply?.type === "move" ? ply.move : null;
  drawBoard(part("log-board"), { state, seats: players, lastMove });
  setText(part("log-prompt"), ply ? formatPly(ply) : "the board, before any penguin is placed");
  setText(part("ply-count"), `ply ${count} of ${plies.length}`);
  for (const id of ["ply-first", "ply-back"]) setEnabled(button(id), count > 0);
  for (const id of ["ply-next", "ply-last"]) setEnabled(button(id), count < plies.length);
  setEnabled(button("log-to-tree"), isPlaced(state, players.length));
}

function showReplay(next: Replay, name: string, ply = 0): void {
  replay = next;
  slider.max = String(replay.log.plies.length);
  setText(part("log-name"), name);
  setText(
    part("log-result"),
    next.result ? formatResult(next.result) : "The log stops before the end.",
  );
  setText(part("log-error"), "");
  seek(ply);
}

export function openLog(next: Replay, name: string): void {
  showReplay(next, name);
  goTo("fish-log");
  button("ply-next").focus();
}

async function openChosenFile(): Promise<void> {
  const file = fileInput.files?.[0];
  if (!file) return;
  try {
    showReplay(await readLog(file), file.name);
  } catch (error) {
    setText(part("log-error"), `${file.name}: ${messageOf(error)}`);
  }
  // Otherwise choosing the same file again, once mended, would send no event.
  fileInput.value = "";
}

export function startLog(sample: Replay, samplePly: number): void {
  slider.addEventListener("input", () => seek(slider.valueAsNumber));
  onPress(button("ply-first"), () => seek(0));
  onPress(button("ply-back"), () => seek(slider.valueAsNumber - 1));
  onPress(button("ply-last"), () => seek(Infinity));
  onPress(button("ply-next"), () => {
    seek(slider.valueAsNumber + 1);
    slideLastMove(part("log-board"));
  });
  onPress(button("log-to-tree"), () => openTree(replay.stateAt(slider.valueAsNumber)));
  onPress(button("open-log"), () => fileInput.click());
  onPress(button("save-log"), () => {
    download("fish-game.json", "application/json", `${JSON.stringify(replay.log)}\n`);
  });
  fileInput.addEventListener("change", () => void openChosenFile());
  keep("fish-log", {
    reset: () => showReplay(sample, "Sample game", samplePly),
    save: () => ({
      log: replay.log,
      name: part("log-name").textContent,
      ply: slider.valueAsNumber,
    }),
    load(json) {
      const { log, name, ply } = v.parse(SAVED, json);
      showReplay(checkedReplay(log), name, ply);
    },
    // A log is a copy of a file, or of the game in the other view.
    isAtStake: () => false,
  });
}
