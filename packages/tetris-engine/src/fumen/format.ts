import { type EncodePage, encoder, Field } from "tetris-fumen";
import { isRecord } from "../errors/check.js";
import { TetrisError } from "../errors/error.js";
import { coreOf, Game, gameOf } from "../game.js";
import type { Core } from "../play/core.js";
import { parseRows } from "../play/options.js";
import type { Replay } from "../replay/format.js";
import { InputReader, loneGame } from "../replay/reader.js";
import { playThrough } from "../replay/verify.js";
import { type Cell, PIECE_TYPES, ROTATIONS } from "../rules/pieces.js";
import { operationOf } from "./operation.js";
import {
  checkFumen,
  type FumenPage,
  HOLD_USED,
  limitPages,
  MAX_CHARACTERS,
  MAX_PAGES,
  ROWS,
  throughLibrary,
  WIDTH,
} from "./page.js";

/** A comment's length is stored in twelve bits, after JavaScript's `escape`. */
const MAX_COMMENT = 4095;
const escapedLength = (text: string) =>
  text.replace(/[^\w@*+./-]/g, (char) => (char > "\xff" ? "%u0000" : "%00")).length;

function boardOf({ field }: Core, place: string): string[] {
  if (field.width !== WIDTH) checkFumen.expected(`${WIDTH} columns`, field.width, place);
  if (field.top > ROWS) checkFumen.fail(place, `the stack is higher than a fumen's ${ROWS} rows`);
  return field.spell(field.top);
}

function pageOfGame(game: Game): Partial<FumenPage> {
  const piece = game.active();
  const quiz = `#Q=[${game.held() ?? ""}](${piece?.type ?? ""})${game.next().join("")}`;
  const core = coreOf(game);
  const comment = core.holdUsed ? quiz + HOLD_USED : quiz;
  return { board: boardOf(core, "game"), piece, lock: false, comment };
}

function pagesOfReplay(json: unknown): Partial<FumenPage>[] {
  const { replay, first: core, last } = playThrough(json);
  limitPages(last.placed - core.placed + 1, "pages");
  const pages: Partial<FumenPage>[] = [];
  let board = boardOf(core, "replay");
  gameOf(core).on("lock", ({ piece }) => pages.push({ board, piece }));
  for (const reader = new InputReader(replay.inputs); !reader.done;) {
    const { revision } = core.field;
    reader.playNext(loneGame(core));
    if (core.field.revision !== revision) board = boardOf(core, `replay piece ${core.placed}`);
  }
  return [...pages, { board }];
}

function parseOperation(value: unknown, place: string): EncodePage["operation"] {
  if (!isRecord(value)) return checkFumen.expected("a piece or null", value, place);
  const type = checkFumen.oneOf(value.type, `${place}.type`, PIECE_TYPES);
  const rotation = checkFumen.oneOf(value.rotation ?? 0, `${place}.rotation`, ROTATIONS);
  const cells = checkFumen.array(value.cells, `${place}.cells`, [4, 4], (cell, at): Cell => {
    const [x, y] = checkFumen.array(cell, at, [2, 2], (coordinate) => coordinate);
    return [
      checkFumen.integer(x, `${at}[0]`, 0, WIDTH - 1),
      checkFumen.integer(y, `${at}[1]`, 0, ROWS - 1),
    ];
  });
  return (
    operationOf(type, cells, rotation) ??
    checkFumen.fail(`${place}.cells`, `they are not the shape of ${type}`)
  );
}

function parsePage(value: unknown, place: string): EncodePage {
  const keys = ["board", "piece", "lock", "comment"];
  const { board, piece = null, lock = true, comment = "" } = checkFumen.object(value, place, keys);
  const text = checkFumen.string(comment, `${place}.comment`, MAX_COMMENT);
  if (escapedLength(text) > MAX_COMMENT) {
    const cause = `escaped, it is over the limit of ${MAX_COMMENT} characters`;
    throw new TetrisError("limit-exceeded", `${place}.comment: ${cause}`);
  }
  const cells = board === undefined ? undefined : parseRows(board, `${place}.board`, WIDTH, ROWS);
  return {
    field: cells && Field.create(cells.join("").replaceAll(".", "_").replaceAll("G", "X")),
    operation: piece === null ? undefined : parseOperation(piece, `${place}.piece`),
    comment: text,
    flags: { lock: checkFumen.boolean(lock, `${place}.lock`) },
  };
}

/**
 * Writes a fumen of version 115.
 *
 * - A game becomes one page: its stack, its active piece, and a quiz of its hold and previews. The
 *   quiz ends in `;hold-used` if this piece can't be held.
 * - A replay becomes a page for each piece, and one for the last board.
 * - In a list of pages, one with no `board` follows on from the page before, and `lock` is true
 *   unless it says otherwise.
 *
 * @throws {@link TetrisError} with the code `invalid-fumen` for what doesn't fit 10 by 23 cells, or with
 * `invalid-board`, `limit-exceeded` or a replay's codes.
 * @example
 * ```ts
 * import { formatFumen } from "@x/tetris-engine/fumen";
 *
 * console.log(formatFumen([{ board: ["GGGGGGGGG."] }])); // => v115@bhI8KeAgH
 * ```
 */
export function formatFumen(source: Game | Replay | readonly Partial<FumenPage>[]): string {
  let given: unknown = source;
  if (source instanceof Game) given = [pageOfGame(source)];
  else if (isRecord(source) && "inputs" in source) given = pagesOfReplay(source);
  if (!Array.isArray(given)) checkFumen.expected("a Game, a replay or pages", given, "source");
  limitPages(given.length, "pages");
  const pages = checkFumen.array(given, "pages", [1, MAX_PAGES], parsePage);
  const fault = 'a comment starts with "#Q=" but is not a quiz';
  const text = throughLibrary("pages", fault, () => encoder.encode(pages));
  return checkFumen.string(text, "fumen", MAX_CHARACTERS);
}
