import type { Game } from "../game.js";
import { PIECE_TYPES } from "../rules/pieces.js";
import { SRS } from "../rules/rotation-systems.js";
import type { Rules, Turn } from "../rules/rules.js";
import { type Placement, placements } from "../search/placements.js";
import { Fault } from "./dialogue.js";
import type { TbpMove } from "./messages.js";
import { cellsOf, checkMessage, haveSameCells, parseMove } from "./moves.js";

const MAX_MOVES = 10_000;
const QUARTER_TURNS: readonly Turn[] = ["0>R", "R>2", "2>L", "L>0", "0>L", "L>2", "2>R", "R>0"];

/**
 * What a rule set lacks of the protocol's assumptions, which no message can tell a bot: a hold, and
 * the kicks of SRS. Under such rules a bot that suggests only its best move will soon forfeit.
 *
 * @returns A sentence without its full stop, or null if nothing is lacking.
 * @example
 * ```ts
 * import { RULE_SETS } from "@x/tetris-engine";
 * import { tbpMismatch } from "@x/tetris-engine/tbp";
 *
 * console.log(tbpMismatch(RULE_SETS.guideline)); // => null
 * console.log(tbpMismatch(RULE_SETS.classic)); // => the protocol assumes a hold, which these rules lack
 * ```
 */
export function tbpMismatch(rules: Rules): string | null {
  const turnsOf = ({ shapes, kicks }: typeof SRS, type: (typeof PIECE_TYPES)[number]) =>
    JSON.stringify([shapes[type], QUARTER_TURNS.map((turn) => kicks[type][turn])]);
  const unlike = PIECE_TYPES.filter((it) => it !== "O" && turnsOf(rules, it) !== turnsOf(SRS, it));
  const lacking = [
    ...(rules.hold ? [] : ["a hold"]),
    ...(unlike.length === 0 ? [] : [`the kicks of SRS for ${unlike.join(", ")}`]),
  ];
  if (lacking.length === 0) return null;
  return `the protocol assumes ${lacking.join(" and ")}, which these rules lack`;
}

/** Bots know only of T-spins, so a move isn't refused for differing from the rules on others. */
function mayScoreAnotherSpin({ location, spin }: TbpMove, rules: Rules): boolean {
  return location.type !== "T" || !rules.spins || (spin === "none" && rules.allSpins === true);
}

/** The first of the suggested moves that the game allows. */
export function firstLegal(game: Game, moves: unknown): [TbpMove, Placement] {
  if (!Array.isArray(moves) || moves.length > MAX_MOVES) {
    return checkMessage.expected(`an array of up to ${MAX_MOVES}`, moves, "suggestion.moves");
  }
  const active = game.active()?.type;
  const legal = placements(game).filter(({ type, hold }) => hold === (type !== active));
  for (const [index, value] of moves.entries()) {
    const move = parseMove(value, `suggestion.moves[${index}]`);
    const cells = cellsOf(move);
    const there = legal.filter(
      (it) => it.type === move.location.type && haveSameCells(it.cells, cells),
    );
    const placement =
      there.find(({ spin }) => spin === move.spin) ??
      (mayScoreAnotherSpin(move, game.rules) && there[0]);
    if (placement) return [move, placement];
  }
  const { location, spin } = parseMove(moves[0], "suggestion.moves[0]");
  const first = `${location.type} ${location.orientation} at (${location.x}, ${location.y})`;
  const causes = [
    "no suggested move can be made",
    `the first is ${first}, spin ${spin}`,
    tbpMismatch(game.rules),
  ];
  throw new Fault("illegal-move", causes.filter(Boolean).join("; "));
}
