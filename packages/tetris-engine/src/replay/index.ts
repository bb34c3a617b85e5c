/**
 * Replays: record a game with {@link Recorder}, check one with {@link verifyReplay}, and watch one
 * with {@link Playback}.
 *
 * @module replay
 */
export type { Replay, ReplayResult } from "./format.js";
export { Playback } from "./playback.js";
export { Recorder } from "./recorder.js";
export { verifyReplay } from "./verify.js";
