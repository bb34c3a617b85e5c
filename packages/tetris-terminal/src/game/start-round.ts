import { Game, type GameOptions, type Handling } from "@x/tetris-engine";
import { Recorder } from "@x/tetris-engine/replay";
import { Versus, VersusRecorder } from "@x/tetris-engine/versus";
import { type Choices, choicesOf } from "../model/choices.js";
import { gameOptions } from "./modes.js";
import { PracticeRound } from "./practice-round.js";
import type { Round } from "./round.js";
import { SoloRound } from "./solo-round.js";
import { choicesOfMatch, namesAt, type StartBot, VersusRound } from "./versus-round.js";

/** What all the rounds of a session start from. */
export interface RoundSetup {
  readonly seed?: number;
  /** Makes the position to practise. Without it, the field is empty. */
  readonly position?: (options: GameOptions) => Game;
  readonly startBot: StartBot;
}

export function startRound(choices: Choices, handling: Handling, setup: RoundSetup): Round {
  const options = { ...gameOptions(choices, setup.seed), handling };
  if (choices.mode === "practice") {
    return new PracticeRound(setup.position?.(options) ?? new Game(options), choices, null);
  }
  if (choices.mode !== "versus")
    return new SoloRound(new Recorder(new Game(options)), choices, null);
  const recorder = new VersusRecorder(new Versus(options), { names: namesAt(choices.botLevel) });
  return new VersusRound(recorder, choices, null, setup.startBot);
}

/** Goes on with the saved game at `path`. */
export function resumeRound(
  recorder: Recorder | VersusRecorder,
  path: string,
  { startBot }: RoundSetup,
): Round {
  if (recorder instanceof VersusRecorder)
    return new VersusRound(recorder, choicesOfMatch(recorder.replay()), path, startBot);
  const choices = choicesOf(recorder.replay().options);
  return choices.mode === "practice"
    ? new PracticeRound(recorder.game.clone(), choices, path)
    : new SoloRound(recorder, choices, path);
}
