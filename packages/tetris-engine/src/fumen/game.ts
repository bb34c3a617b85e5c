import { checkOption } from "../errors/check.js";
import { coreOf, Game } from "../game.js";
import { type GameOptions, OPTION_KEYS } from "../play/options.js";
import { tablesOf } from "../rules/derive-rules.js";
import type { PieceType } from "../rules/pieces.js";
import { type FumenPage, HOLD_USED } from "./page.js";
import { parseFumen } from "./parse.js";

/** The options of {@link gameFromFumen}. A game's own options win over what the fumen says. */
export interface FumenGameOptions extends GameOptions {
  /** The index of the page to start from. The default is 0. */
  readonly page?: number;
}

const QUIZ = /^#Q=\[([IOTJLSZ]?)\]\(([IOTJLSZ]?)\)([IOTJLSZ]*)/;

/** The hold and the queue at the first of `pages`. */
function piecesOf(pages: readonly FumenPage[]): { held?: PieceType; pieces: string } {
  const quiz = QUIZ.exec(pages[0]!.comment.replace(/\s/g, "").toUpperCase());
  if (!quiz) {
    // A piece that doesn't lock is on its way: a later page shows where it ends up.
    const played = pages.filter(({ lock }, index) => lock || index === pages.length - 1);
    return { pieces: played.map(({ piece }) => piece?.type ?? "").join("") };
  }
  const [, held, current = "", next = ""] = quiz;
  return { held: held ? (held as PieceType) : undefined, pieces: current + next };
}

/** Whether the last of `pages` follows a hold. A viewer keeps the remark after the piece has locked. */
function isHoldUsed(pages: readonly FumenPage[]): boolean {
  const isMarked = ({ comment }: FumenPage) =>
    comment.startsWith("#Q=") && comment.endsWith(HOLD_USED);
  const marked = pages.slice(pages.findLastIndex((page) => !isMarked(page)) + 1);
  return marked.length > 0 && !marked.slice(0, -1).some(({ piece, lock }) => piece && lock);
}

/**
 * Starts a game on a page's board, with its full rows cleared. The hold and the first pieces are
 * those of the page's quiz, which may say that the hold has been used. With no quiz,
 * the pieces are those played from that page on.
 *
 * @throws {@link TetrisError}, as {@link parseFumen} and `new Game` do.
 * @example
 * ```ts
 * import { Game } from "@x/tetris-engine";
 * import { formatFumen, gameFromFumen } from "@x/tetris-engine/fumen";
 *
 * const shared = formatFumen(new Game({ board: ["GGG...GGGG"], pieces: "TIOSZJ", held: "L" }));
 * const game = gameFromFumen(shared);
 * console.log(game.active()?.type, game.next().join(""), game.held()); // => T IOSZJ L
 * ```
 */
export function gameFromFumen(text: string, options: FumenGameOptions = {}): Game {
  checkOption.object(options, "options", [...OPTION_KEYS, "page"]);
  const { page = 0, ...rest } = options;
  const all = parseFumen(text);
  const pages = all.slice(checkOption.integer(page, "page", 0, all.length - 1));
  const { held, pieces } = piecesOf(pages);
  const { rules } = tablesOf(rest.rules ?? "guideline");
  const game = new Game({
    ...rest,
    board: rest.board ?? pages[0]!.board.filter((row) => row.includes(".")),
    pieces: rest.pieces ?? pieces,
    held: rest.held ?? (rules.hold ? held : undefined),
  });
  const isAsShown = rest.pieces === undefined && rest.held === undefined && game.held() !== null;
  coreOf(game).holdUsed = isAsShown && isHoldUsed(all.slice(0, page + 1));
  return game;
}
