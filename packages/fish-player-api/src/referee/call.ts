import type { FishErrorCode } from "@x/fish-tree";
import { copyJson } from "../copy-json.js";
import { describeValue, readThrown } from "../describe.js";
import type { Call, EjectionReason, Failure, Player } from "../player-interface.js";
import { OTHERS, runAs } from "./thread-time.js";
import { timeCall } from "./time-call.js";
import { yieldThread } from "./yield-thread.js";

/** How a stand-in for a thread, a process or a connection says what became of it. */
const REASON_BY_CODE = new Map<unknown, EjectionReason>([
  ["player-crashed", "crashed"],
  ["player-disconnected", "disconnected"],
  ["malformed-message", "malformed"],
] satisfies [FishErrorCode, EjectionReason][]);

/** What came back from a call in time. It is still unchecked. */
export interface Answer {
  readonly value: unknown;
  readonly elapsedMs: number;
}

type FailureOf<Name> = Omit<Failure, "call"> & { readonly call: Name };

function reasonFor(thrown: unknown): Pick<Failure, "reason" | "message"> {
  const { name, code, message } = readThrown(thrown);
  const reason = name === "FishError" ? REASON_BY_CODE.get(code) : undefined;
  if (reason) return { reason, message };
  return { reason: "threw", message: `${name ?? "a value that is no Error"}: ${message}` };
}

/** Calls a player under a time limit. It rejects only if the signal aborts. */
export async function ask<const Name>(
  call: Name,
  invoke: (remainingMs: () => number) => unknown,
  limitMs: number,
  signal?: AbortSignal,
): Promise<Answer | FailureOf<Name>> {
  await yieldThread();
  signal?.throwIfAborted();
  const outcome = await timeCall(invoke, limitMs, signal);
  signal?.throwIfAborted();

  const elapsedMs = Math.ceil(outcome.elapsedMs * 10) / 10;
  if (outcome.kind === "answered") return { value: outcome.value, elapsedMs };
  if (outcome.kind === "threw") return { call, ...reasonFor(outcome.value), elapsedMs };
  const late = { call, reason: "timed-out", elapsedMs } as const;
  if (outcome.kind !== "late") return { ...late, message: `no answer within ${limitMs} ms` };
  const message = `answered after ${elapsedMs} ms, over the limit of ${limitMs} ms`;
  return { ...late, message, answer: describeValue(outcome.value) };
}

type Notice = Exclude<Call, "setup" | "takeTurn">;

function lacks(player: Player, notice: Notice): boolean {
  try {
    return player[notice] === undefined;
  } catch {
    // The call will meet the same getter, and report it.
    return false;
  }
}

/** Makes a call whose answer is ignored, with a copy of its arguments, if the player takes it. */
export async function notify<Name extends Notice>(
  player: Player,
  [call, ...args]: readonly [Name, ...Parameters<Required<Player>[Name]>],
  limitMs: number,
  signal?: AbortSignal,
): Promise<Failure | undefined> {
  if (lacks(player, call)) return undefined;
  const copies = copyJson(args);
  const notices = player as Partial<Record<Notice, (...args: unknown[]) => unknown>>;
  const reply = await ask(call, () => notices[call]?.(...copies), limitMs, signal);
  return "reason" in reply ? reply : undefined;
}

/** Calls an observer, whose time, errors and promises affect nobody. */
export function tellObserver(tell: () => unknown): void {
  new Promise((resolve) => resolve(runAs(OTHERS, tell))).catch(() => undefined);
}
