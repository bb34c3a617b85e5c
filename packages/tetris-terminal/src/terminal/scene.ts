import type { View } from "../screen/view.js";
import type { KeyEvent } from "./key-decoder.js";

/** What runs on the terminal: a game, a replay or the demo. It reads no clock and draws nothing. */
export interface Scene {
  /** Ticks a second, or null while nothing moves by itself. */
  frameRate(): number | null;
  wantsMusic(): boolean;
  hasQuit(): boolean;
  view(): View;
  /** Plays a frame. False promises that the scene looks and sounds as it did. */
  tick(): boolean;
  /** `releasable` says that the terminal will report this key's release. */
  key(event: KeyEvent, releasable: boolean): void;
  /** The player can't see the screen any more. */
  pause(): void;
  /** Releases will go unreported from here on. */
  releaseKeys?(): void;
}
