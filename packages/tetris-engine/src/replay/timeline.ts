import { checkOption } from "../errors/check.js";
import { InputReader, type InputTarget } from "./reader.js";

/** The state of a game or of a match. */
interface Playable<State> {
  readonly frames: number;
  readonly placed: number;
  clone(): State;
}

/** A place in a verified replay's inputs, and the ways to move it. */
export class Timeline<State extends Playable<State>> {
  private readonly first: State;
  private readonly inputs: string;
  private readonly lastFrame: number;
  private readonly targetOf: (state: State) => InputTarget;
  private reader: InputReader;

  constructor(
    first: State,
    replay: { readonly inputs: string; readonly result: { readonly frames: number } },
    targetOf: (state: State) => InputTarget,
  ) {
    this.first = first;
    this.inputs = replay.inputs;
    this.lastFrame = replay.result.frames;
    this.targetOf = targetOf;
    this.reader = new InputReader(replay.inputs);
  }

  get done(): boolean {
    return this.reader.done;
  }

  /**
   * Plays until a count has risen. Returns false if nothing was left to play. It asks for the
   * `current` state before each input, since a listener may seek.
   */
  playUntilRise(current: () => State, count: "frames" | "placed"): boolean {
    const before = current()[count];
    const wasDone = this.done;
    while (!this.done && current()[count] === before) {
      this.reader.playNext(this.targetOf(current()));
    }
    return !wasDone;
  }

  /** Moves to a frame, and returns a new state that stands there. */
  seek(now: State, frame: number): State {
    const wanted = Math.floor(checkOption.number(frame, "frame", -Infinity, Infinity));
    const isAhead = wanted > now.frames;
    const state = (isAhead ? now : this.first).clone();
    if (!isAhead) this.reader = new InputReader(this.inputs);
    // What came after the last tick belongs to the last frame.
    const toEnd = wanted >= this.lastFrame && wanted > this.first.frames;
    const target = this.targetOf(state);
    while (!this.done && (toEnd || state.frames < wanted)) this.reader.playNext(target);
    return state;
  }
}
