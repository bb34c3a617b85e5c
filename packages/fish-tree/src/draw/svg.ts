import { type Board, type Position, positionKey, samePosition, xOf } from "../board.js";
import { booleanOption, isArray, mismatch } from "../check.js";
import { parsePosition, parseState } from "../parse.js";
import { type Color, COLORS, type Move, type State } from "../state.js";
import {
  checkOnBoard,
  type DrawOptions,
  isBoxLayout,
  lastX,
  markedMove,
  ownersOf,
  withShownScores,
} from "./options.js";
import { APOTHEM, definitions, FLAT_HEXAGON, PALETTE, POINTY_HEXAGON, RADIUS } from "./shapes.js";

/** How {@link drawSvg} draws. */
export interface SvgOptions extends DrawOptions {
  /** Tiles to pick out in green, such as those that a chosen penguin can reach. */
  readonly marked?: readonly Position[];
  /** Whether to show the players and their scores under the board. The default is to. */
  readonly scores?: boolean;
}

const MARGIN = 16;
const SCORE_WIDTH = 112;
const SCORE_HEIGHT = 52;

interface Cell {
  readonly position: Position;
  readonly fish: number;
  readonly owner: Color | undefined;
  readonly marked: boolean;
  readonly lastMove: "from" | "to" | undefined;
}

/** Where things go in one of the two layouts. */
interface Layout {
  readonly width: number;
  readonly height: number;
  readonly hexagon: string;
  middleOf(position: Position): [x: number, y: number];
}

function layOut(board: Board, isBox: boolean): Layout {
  const last = lastX(board);
  const across = (x: number) => MARGIN + RADIUS * (1 + 1.5 * x);
  const along = (row: number) => MARGIN + APOTHEM * (1 + row);
  const [breadth, length] = [across(last) + RADIUS + MARGIN, along(board.length) + MARGIN];
  if (isBox) {
    const middleOf: Layout["middleOf"] = (at) => [along(at[0]), across(last - xOf(at))];
    return { width: length, height: breadth, hexagon: POINTY_HEXAGON, middleOf };
  }
  const middleOf: Layout["middleOf"] = (at) => [across(xOf(at)), along(at[0])];
  return { width: breadth, height: length, hexagon: FLAT_HEXAGON, middleOf };
}

function hexagon(layout: Layout, fill: string, extra: string): string {
  return `<path ${extra} d="${layout.hexagon}" fill="${fill}" stroke="${fill}" stroke-width="4"/>`;
}

function drawTile(layout: Layout, { fish, owner, marked, lastMove }: Cell): string {
  const ice = marked ? PALETTE.marked : lastMove === "to" ? PALETTE.moveIce : PALETTE.ice;
  const floe =
    hexagon(layout, PALETTE.iceEdge, 'transform="translate(0 3)"') +
    hexagon(layout, ice, 'class="fish-ice"');
  if (!owner) return `${floe}<use href="#fish-shoal-${fish}"/>`;
  // A penguin hides the fish that it stands on, so it wears their number.
  const number = `<text y="12" font-size="14" text-anchor="middle" fill="${PALETTE.ink}">${fish}</text>`;
  return `${floe}<use href="#fish-penguin-${owner}"/>${number}`;
}

function drawCell(layout: Layout, cell: Cell): string {
  const { position, fish, owner, marked, lastMove } = cell;
  const attributes = [
    `class="fish-cell" data-row="${position[0]}" data-column="${position[1]}" data-fish="${fish}"`,
    owner && `data-penguin="${owner}"`,
    marked && `data-marked=""`,
    lastMove && `data-last-move="${lastMove}"`,
    `transform="translate(${layout.middleOf(position).join(" ")})"`,
  ];
  const art =
    fish === 0 ? hexagon(layout, PALETTE.hole, 'class="fish-hole"') : drawTile(layout, cell);
  return `<g ${attributes.filter(Boolean).join(" ")}>${art}</g>`;
}

/** An arrow that stops short of the penguin at its end, and lets clicks through. */
function drawMove(layout: Layout, [from, to]: Move): string {
  const [x, y] = layout.middleOf(from);
  const [endX, endY] = layout.middleOf(to);
  const length = Math.round(Math.hypot(endX - x, endY - y)) - 30;
  const degrees = ((Math.atan2(endY - y, endX - x) * 180) / Math.PI).toFixed(1);
  return [
    `<g class="fish-last-move" transform="translate(${x} ${y}) rotate(${degrees})" pointer-events="none" `,
    `fill="${PALETTE.move}" stroke="${PALETTE.sea}" stroke-width="1.5">`,
    `<path d="M0-3H${length - 15}v-7l15 10l-15 10v-7H0z"/><circle r="8"/></g>`,
  ].join("");
}

/** The players in seating order, so that they keep their places from one turn to the next. */
function drawScores({ players }: State, width: number, top: number): string[] {
  const seated = COLORS.flatMap((color) => players.filter((player) => player.color === color));
  const left = (width - seated.length * SCORE_WIDTH) / 2;
  return seated.map(({ color, score }, seat) => {
    const toMove = color === players[0]?.color;
    return [
      `<g class="fish-score" data-player="${color}"${toMove ? ' data-to-move=""' : ""} `,
      `transform="translate(${left + seat * SCORE_WIDTH} ${top})">`,
      `<rect x="6" width="100" height="40" rx="20" fill="${toMove ? PALETTE.move : PALETTE.label}"/>`,
      `<use href="#fish-penguin-${color}" transform="translate(32 21) scale(.62)"/>`,
      `<text x="72" y="27" font-size="20" text-anchor="middle" fill="${PALETTE.ink}">${score}</text></g>`,
    ].join("");
  });
}

function markedKeys(marked: unknown, { board }: State): Set<number> {
  if (!isArray(marked)) throw mismatch("invalid-option", "marked", "an array of positions", marked);
  const keys = Array.from(marked, (json, index) => {
    const position = parsePosition(json, `marked[${index}]`);
    checkOnBoard(board, position, `marked[${index}]`);
    return positionKey(position);
  });
  return new Set(keys);
}

/**
 * Draws a state as an SVG document, which may also be put straight into a page. It holds no script
 * or style sheet, and no text but numbers and the names of colours.
 *
 * Each cell is a `g.fish-cell` with `data-row`, `data-column` and `data-fish` (0 for a hole). Where
 * they apply it also has `data-penguin` (a colour), `data-marked`, and `data-last-move` (`from` or
 * `to`). Its hexagon is a `.fish-ice` or a `.fish-hole`, whose `fill` and `stroke` CSS can change.
 *
 * @throws {@link FishError} as `parseState` does, or for a wrong option.
 * @example
 * ```ts
 * import { createState, standardBoard } from "@x/fish-tree";
 * import { drawSvg } from "@x/fish-tree/draw";
 *
 * const svg = drawSvg(createState(standardBoard({ seed: 1 }), 2), { marked: [[0, 0]] });
 * console.log(svg.match(/data-row/g)?.length); // => 60
 * ```
 */
export function drawSvg(state: State, options: SvgOptions = {}): string {
  const checked = withShownScores(parseState(state));
  const { players, board } = checked;
  const move = markedMove(board, options, "marked", "scores");
  const marked = markedKeys(options.marked ?? [], checked);
  const scores = booleanOption("scores", options.scores ?? true) && players.length > 0;
  const layout = layOut(board, isBoxLayout(options));
  const owners = ownersOf(checked);
  const cells = board.flatMap((tiles, row) =>
    tiles.map((fish, column) => {
      const position = [row, column] as const;
      const key = positionKey(position);
      const lastMove = (["from", "to"] as const).find(
        (_, end) => move && samePosition(move[end]!, position),
      );
      return drawCell(layout, {
        position,
        fish,
        owner: owners.get(key),
        marked: marked.has(key),
        lastMove,
      });
    }),
  );

  const { width: boardWidth, height: boardHeight } = layout;
  const width = Math.max(boardWidth, scores ? players.length * SCORE_WIDTH + MARGIN : 0);
  const height = boardHeight + (scores ? SCORE_HEIGHT : 0);
  const standings = players.map(({ color, score }) => `${color} ${score}`).join(", ");
  return [
    `<svg xmlns="http://www.w3.org/2000/svg" class="fish-board" viewBox="0 0 ${width} ${height}" ` +
      `width="${width}" height="${height}" role="group" aria-label="Fish board. ${standings}" ` +
      `font-family="system-ui, sans-serif" font-weight="700" stroke-linejoin="round">`,
    definitions(),
    `<rect class="fish-sea" width="${width}" height="${height}" rx="18" fill="${PALETTE.sea}"/>`,
    `<g transform="translate(${(width - boardWidth) / 2})">`,
    ...cells,
    ...(move ? [drawMove(layout, move)] : []),
    `</g>`,
    ...(scores ? drawScores(checked, width, boardHeight - 2) : []),
    `</svg>`,
  ].join("\n");
}
