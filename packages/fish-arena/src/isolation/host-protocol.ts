// What the arena and a bot's process say to each other: one request, then its reply.
import type { Move, State } from "@x/fish-tree";
import type { HostedSource } from "./player-source.js";

export const NOTICES = ["start", "playingAs", "playingWith", "gameOver", "end"] as const;
export type Notice = (typeof NOTICES)[number];

export type HostRequest =
  | { readonly type: "load"; readonly source: HostedSource; readonly memoryMb: number }
  /** Its value is the list of notices that the new player takes. */
  | { readonly type: "create"; readonly seed: number }
  | { readonly type: "notice"; readonly call: Notice; readonly args: readonly unknown[] }
  | {
      readonly type: "question";
      readonly call: "setup" | "takeTurn";
      readonly state: State;
      readonly movesSince: readonly Move[] | null;
      /** On the clock of `systemTimeMs`, or `null` for none. */
      readonly deadline: number | null;
    }
  /** Its value is whether the process is fit for another player. */
  | { readonly type: "release" };

/** The key's name keeps a reply apart from anything that a bot's own code sends to its parent. */
export type HostReply =
  | { readonly fishReply: "value"; readonly value: unknown }
  | { readonly fishReply: "threw"; readonly name: string; readonly message: string }
  | { readonly fishReply: "malformed" | "fatal"; readonly message: string };

/** A steady clock that every process of a machine shares. */
export const systemTimeMs = () => Number(process.hrtime.bigint()) / 1e6;
