import {
  FishError,
  type Move,
  parseState,
  type Random,
  seededRandom,
  type State,
} from "@x/fish-tree";
import { Cursor } from "@x/fish-tree/search";
import type { Player, Turn } from "../player-interface.js";
import { placements, richestMove, richestTile } from "./choices.js";

/** Every packed action of a cursor's position. */
export function actionsOf(cursor: Cursor): number[] {
  const listed = new Int32Array(cursor.maxActions);
  return Array.from(listed.subarray(0, cursor.listActions(listed, 0)));
}

/** Picks one of two or more packed actions of a cursor's position. */
export type Chooser = (cursor: Cursor, actions: readonly number[]) => number;

/**
 * A cursor on which the first player places next, or nothing if the state is not one that placing
 * in turn leads to. A state doesn't say whether a player was ejected, so this supposes not.
 */
function placingCursor(state: State, room: number): Cursor | undefined {
  const seats = state.players.length;
  const placed = state.players[0]?.places.length ?? 0;
  const rounds = Math.min(6 - seats - placed, Math.floor(room / seats));
  try {
    return seats === 0 ? undefined : new Cursor(state, { penguins: placed + Math.max(1, rounds) });
  } catch (error) {
    if (error instanceof FishError) return undefined;
    throw error;
  }
}

/** A player that decides on a cursor. If `prepare` gives no chooser, it goes for the most fish. */
export function cursorPlayer(prepare: (state: State, turn: Turn) => Chooser | undefined): Player {
  return {
    setup(given, turn) {
      const state = parseState(given);
      const choose = prepare(state, turn);
      const tiles = placements(state);
      const cursor = choose && tiles.length > 1 && placingCursor(state, tiles.length);
      if (!cursor) return richestTile(state, tiles);
      return cursor.position(cursor.to(choose(cursor, actionsOf(cursor))));
    },
    takeTurn(given, turn) {
      const state = parseState(given);
      const choose = prepare(state, turn);
      const cursor = choose && new Cursor(state);
      const actions = cursor ? actionsOf(cursor) : [];
      if (!cursor || actions.length < 2) return richestMove(state);
      return cursor.unpack(choose(cursor, actions)) as Move;
    },
  };
}

/** The same chance whenever a seed meets a position, whatever was asked before and in any thread. */
export function randomAt(cursor: Cursor, seed: number): Random {
  return seededRandom((cursor.hash() % 2 ** 48) + (seed % 2 ** 48));
}

export function shuffled(actions: readonly number[], random: Random): number[] {
  const deck = [...actions];
  for (let last = deck.length - 1; last > 0; last--) {
    const other = random(last + 1);
    [deck[last], deck[other]] = [deck[other]!, deck[last]!];
  }
  return deck;
}
