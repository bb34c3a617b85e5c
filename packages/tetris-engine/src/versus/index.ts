/**
 * Two players who send each other garbage. Start with {@link Versus}. Record a match with
 * {@link VersusRecorder}, check it with {@link verifyVersusReplay}, and watch it with
 * {@link VersusPlayback}.
 *
 * @module versus
 */
export type { AttackEvent, GarbageEvent, VersusEndEvent, VersusEvents, Winner } from "./events.js";
export type { WaitingGarbage } from "./garbage-queue.js";
export type { SeatOptions, StoredVersusOptions, VersusOptions } from "./options.js";
export { VersusPlayback } from "./playback.js";
export { VersusRecorder } from "./recorder.js";
export { verifyVersusReplay, type VersusReplay, type VersusResult } from "./replay.js";
export type { PlayerStats } from "./seat.js";
export type { VersusSnapshot } from "./snapshot.js";
export { Versus } from "./versus.js";
