import {
  COLORS,
  FishError,
  type IllegalReason,
  parseBoard,
  parseMove,
  parsePosition,
  RULE_NAMES,
} from "@x/fish-tree";
import * as v from "valibot";
import type { GameLog, Ply } from "../player-interface.js";
import { check, durationSchema, nameSchema, numberThat, oneOf } from "../schema.js";

const NEWEST_VERSION = 2;

const color = oneOf(COLORS);
const text = v.string("a string");

const resultSchema = v.object({ winners: v.unknown(), log: v.unknown() });
const tournamentGameSchema = v.object({ round: v.unknown(), result: resultSchema });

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

const rulesSchema = v.object({ rules: oneOf(RULE_NAMES) });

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
export function parseLog(input: unknown): GameLog {
  const result = v.is(tournamentGameSchema, input) ? input.result : input;
  const json = v.is(resultSchema, result) ? result.log : result;
  const { version } = check(versionSchema, json, "invalid-log", "log");
  if (version !== 1 && version !== NEWEST_VERSION) {
    const message = `version: ${version} is newer than this release reads, which is ${NEWEST_VERSION}`;
    throw new FishError("unsupported-version", message);
  }
  const { board, players, plies } = check(logSchema, json, "invalid-log", "log");
  // Version 1 has no such field, so there it counts only if it does name a rule set.
  const rules =
    (version === 2 || v.is(rulesSchema, json)) && check(rulesSchema, json, "invalid-log", "log");
  return { version, ...rules, board: parseBoard(board), players, plies: plies.map(parsePly) };
}
