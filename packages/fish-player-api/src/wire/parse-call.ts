import {
  type Color,
  COLORS,
  FishError,
  type Move,
  parseMove,
  parseState,
  type State,
} from "@x/fish-tree";
import { unexpected } from "./connection.js";

export type WireCall =
  | { readonly name: "start" }
  | { readonly name: "playing-as"; readonly color: Color }
  | { readonly name: "playing-with"; readonly opponents: readonly Color[] }
  | { readonly name: "setup"; readonly state: State }
  | { readonly name: "take-turn"; readonly state: State; readonly moves: readonly Move[] }
  | { readonly name: "end"; readonly won: boolean };

function parseList(json: unknown, place: string): readonly unknown[] {
  if (!Array.isArray(json)) throw unexpected(place, "an array", json);
  return json;
}

function parseColor(json: unknown, place: string): Color {
  const color = COLORS.find((known) => known === json);
  if (color === undefined) throw unexpected(place, `one of ${COLORS.join(", ")}`, json);
  return color;
}

function parseArguments(name: unknown, [first, second]: readonly unknown[]): WireCall {
  switch (name) {
    case "start":
      return { name };
    case "playing-as":
      return { name, color: parseColor(first, name) };
    case "playing-with":
      return { name, opponents: parseList(first, name).map((color) => parseColor(color, name)) };
    case "setup":
      return { name, state: parseState(first, "setup: state") };
    case "take-turn": {
      const state = parseState(first, "take-turn: state");
      const moves = parseList(second, "take-turn: moves").flatMap((move, index) =>
        move === false || move === "skip" ? [] : [parseMove(move, `take-turn: moves[${index}]`)],
      );
      return { name, state, moves };
    }
    case "end":
      if (typeof first !== "boolean") throw unexpected(name, "true or false", first);
      return { name, won: first };
    default:
      throw unexpected("call", "the name of a call", name);
  }
}

/** Checks a server's message. Every fault has the code `malformed-message`. */
export function parseCall(json: unknown): WireCall {
  const [name, args] = parseList(json, "call");
  try {
    return parseArguments(name, parseList(args, "call arguments"));
  } catch (error) {
    throw error instanceof FishError ? new FishError("malformed-message", error.message) : error;
  }
}
