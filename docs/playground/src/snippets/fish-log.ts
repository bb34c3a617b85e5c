import { replayLog } from "@x/fish-player-api/referee";

const saved = await fetch("game.json");
const replay = replayLog(await saved.json());
console.log(replay.stateAt(8), replay.result?.winners);
