import {
  COLORS,
  FishError,
  type IllegalReason,
  parseBoard,
  parseMove,
  parsePosition,
} from "@x/fish-tree";
import * as v from "valibot";
import type { GameLog, Ply } from "../player-interface.js";
import { check, durationSchema, nameSchema, numberThat, oneOf } from "../schema.js";

const VERSION = 1;

const color = oneOf(COLORS);
const text = v.string("a string");

const resultSchema = v.object({ winners: v.unknown(), log: v.unknown() });

const versionSchema = v.object(
  {
    version: numberThat((version) => Number.isInteger(version) && version > 0, "a version number"),
  },
  "a game log",
);

const plySchema = v.variant(
  "type",
  [
    v.object({ type: v.literal("place"), color, position: v.unknown() }),
    v.object({ type: v.literal("move"), color, move: v.unknown() }),
    v.object({ type: v.literal("skip"), color }),
    v.object({
      type: v.literal("eject"),
      color,
      call: oneOf(["playingAs", "playingWith", "setup", "takeTurn"]),
      reason: oneOf(["illegal", "malformed", "threw", "timed-out", "crashed", "disconnected"]),
      message: text,
      rule: v.exactOptional(v.custom<IllegalReason>((rule) => v.is(text, rule), "a string")),
      answer: v.exactOptional(text),
      elapsedMs: durationSchema,
    }),
  ],
  "a ply of type place, move, skip or eject",
);

const logSchema = v.object({
  board: v.unknown(),
  players: v.pipe(
    v.array(v.object({ color, name: v.exactOptional(nameSchema) }, "a seat"), "an array of seats"),
    v.check(
      (seats) => seats.length >= 2 && seats.every((seat, index) => seat.color === COLORS[index]),
      `2 to 4 seats, in the order ${COLORS.join(", ")}`,
    ),
  ),
  plies: v.array(plySchema, "an array of plies"),
});

function parsePly(ply: v.InferOutput<typeof plySchema>, index: number): Ply {
  const path = `plies[${index}]`;
  if (ply.type === "move") return { ...ply, move: parseMove(ply.move, `${path}.move`) };
  if (ply.type !== "place") return ply;
  return { ...ply, position: parsePosition(ply.position, `${path}.position`) };
}

/** Checks the shape of a log, and returns a copy. */
export function parseLog(logOrResult: unknown): GameLog {
  const json = v.is(resultSchema, logOrResult) ? logOrResult.log : logOrResult;
  const { version } = check(versionSchema, json, "invalid-log", "log");
  if (version !== VERSION) {
    const message = `version: ${version} is newer than this release reads, which is ${VERSION}`;
    throw new FishError("unsupported-version", message);
  }
  const { board, players, plies } = check(logSchema, json, "invalid-log", "log");
  return { version, board: parseBoard(board), players, plies: plies.map(parsePly) };
}
