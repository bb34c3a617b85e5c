import type { Playback } from "@x/tetris-engine/replay";
import { choicesOf } from "../model/choices.js";
import { clock } from "../model/text.js";
import type { GamePlayer } from "./spectator.js";

/** The pace of a game without ticks, such as a bot's. */
const FRAMES_PER_PIECE = 15;

export function replayPlayer(playback: Playback): GamePlayer {
  const { game, replay } = playback;
  const common = {
    game,
    choices: choicesOf(replay.options),
    isOver: () => playback.done,
    restart: () => playback.seek(0),
  };
  if (replay.result.frames === game.frames) {
    let frames = 0;
    return {
      ...common,
      title: () => [`replay ${game.placed} / ${replay.result.placed} pieces`],
      step() {
        if (++frames % FRAMES_PER_PIECE === 0) playback.stepPiece();
      },
    };
  }
  const time = (frames: number) => clock((frames * 1000) / game.rules.framesPerSecond, 0);
  return {
    ...common,
    title: () => [`replay ${time(game.frames)} / ${time(replay.result.frames)}`],
    step: () => void playback.step(),
    skip: (frames) => playback.seek(game.frames + frames),
  };
}
