import type { Cell, Game } from "@x/tetris-engine";
import { AttackBot } from "@x/tetris-engine/bot";
import type { Placement } from "@x/tetris-engine/search";
import { perfectClears } from "@x/tetris-engine/solve";
import type { Callout, Shape } from "../screen/view.js";

const USUAL_LINES = 4;
/** A taller perfect clear is looked for only within this many pieces, which keeps a hint quick. */
const MAX_PIECES_IF_TALL = 7;
const MAX_LINES = 12;
const BOT_NODES = 10_000;

export interface Hint {
  /** The pieces to place, in order, by the rows of the field as it is now. */
  readonly pieces: readonly Shape[];
  readonly callouts: readonly Callout[];
}

const filledIn = (row: string) => row.replaceAll(".", "").length;

/** The cells of each placement in turn, as if no line were cleared on the way. */
function beforeClears(game: Game, placements: readonly Placement[]): Shape[] {
  let rows = game
    .rows()
    .toReversed()
    .map((row, y) => ({ y, filled: filledIn(row) }));
  return placements.map(({ type, cells }) => {
    const shape = { type, cells: cells.map(([x, y]): Cell => [x, rows[y]!.y]) };
    for (const [, y] of cells) rows[y]!.filled++;
    rows = rows.filter(({ filled }) => filled < game.rules.width);
    return shape;
  });
}

/** The perfect clear of the fewest lines, if the pieces to come have one. */
function perfectClear(game: Game, queue: string): Placement[] | undefined {
  const { rules } = game;
  const top = game.rows().findIndex((row) => filledIn(row) > 0);
  const board = top < 0 ? [] : game.rows().slice(top);
  const held = game.held() ?? undefined;
  for (let lines = Math.max(1, board.length); lines <= MAX_LINES; lines++) {
    const needed = (lines * rules.width - filledIn(board.join(""))) / 4;
    if (needed > queue.length + (held ? 1 : 0)) break;
    if (lines > USUAL_LINES && needed > MAX_PIECES_IF_TALL) break;
    if (!Number.isInteger(needed)) continue;
    // A queue that is short enough to be spent is a puzzle's.
    const hand = { queue, held, holdUsed: !game.canHold(), endAfterPieces: true };
    for (const solution of perfectClears({ rules, board, lines, ...hand })) return solution;
  }
  return undefined;
}

/** A perfect clear if there is one, and otherwise the bot's choice. */
export function hintFor(game: Game): Hint | null {
  const active = game.active();
  if (active === null) return null;
  const clear = perfectClear(game, active.type + game.next().join(""));
  const first = clear?.[0] ?? new AttackBot({ nodes: BOT_NODES }).choose(game);
  if (first === null) return null;
  const callouts: Callout[] = clear
    ? [{ kind: "spin", text: `Clear in ${clear.length}` }]
    : [{ kind: "news", text: "Bot's choice" }];
  if (first.hold) callouts.push({ kind: "streak", text: "Hold first" });
  return { pieces: clear ? beforeClears(game, clear) : [first], callouts };
}
