import { Playback } from "@x/tetris-engine/replay";
import type { VersusPlayback } from "@x/tetris-engine/versus";
import { MatchPresenter } from "../game/match-presenter.js";
import { Presenter } from "../game/presenter.js";
import { resultOf } from "../game/result.js";
import { choicesOfMatch } from "../game/versus-round.js";
import { choicesOf } from "../model/choices.js";
import { tableName } from "../model/high-scores.js";
import { clock } from "../model/text.js";
import type { GamePlayer } from "./spectator.js";

/** The pace of a game without ticks, such as a bot's. */
const FRAMES_PER_PIECE = 15;

function gameOf(playback: Playback) {
  const { game, replay } = playback;
  const choices = choicesOf(replay.options);
  const results = () => [resultOf(game, tableName(choices))];
  return { game, choices, presenter: new Presenter(game), results, pieces: replay.result.placed };
}

function matchOf({ versus, replay }: VersusPlayback) {
  const presenter = new MatchPresenter(versus, replay.names ?? ["Player 1", "Player 2"], {
    isTimed: replay.result.frames > 0,
  });
  return {
    game: versus.games[0],
    choices: choicesOfMatch(replay),
    presenter,
    results: () => presenter.results(),
    pieces: replay.result.players[0]!.placed,
  };
}

export function replayPlayer(playback: Playback | VersusPlayback): GamePlayer {
  const { pieces, results, ...shown } =
    playback instanceof Playback ? gameOf(playback) : matchOf(playback);
  const { game } = shown;
  const lastFrame = playback.replay.result.frames;
  const common = {
    ...shown,
    results: () => (playback.done ? results() : null),
    restart: () => playback.seek(0),
  };
  if (lastFrame === game.frames) {
    let frames = 0;
    return {
      ...common,
      title: () => ["replay", `${game.placed}/${pieces}`],
      step() {
        if (++frames % FRAMES_PER_PIECE === 0) playback.stepPiece();
      },
    };
  }
  const time = (frames: number) => clock((frames * 1000) / game.rules.framesPerSecond, 0);
  return {
    ...common,
    title: () => ["replay", `${time(game.frames)}/${time(lastFrame)}`],
    step: () => void playback.step(),
    skip: (frames) => playback.seek(game.frames + frames),
  };
}
