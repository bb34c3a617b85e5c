import type { Seat } from "@x/fish-player-api";
import { type Action, COLORS, finalScores, type Position, type State } from "@x/fish-tree";
import { drawSvg } from "@x/fish-tree/draw";
import { element } from "../page/dom.js";
import { labelEdges } from "./labels.js";
import { isPlaced, stuckIn } from "./phase.js";

export interface Scene {
  readonly state: State;
  /** Who sat down. Left out, it is whoever is in the state, and the penguins are all placed. */
  readonly seats?: readonly Seat[];
  readonly lastMove?: Action | null;
  readonly marked?: readonly Position[];
}

export const prefersStillness = () => matchMedia("(prefers-reduced-motion)").matches;

/** A game by the box's rules is laid out as in the box. */
export const isBox = ({ rules }: State) => rules === "retail";

export function cellAt(host: HTMLElement, [row, column]: Position): SVGGElement | null {
  return host.querySelector(`[data-row="${row}"][data-column="${column}"]`);
}

function drawScores({ state, seats }: Scene): HTMLElement {
  const byColor = (a: Seat, b: Seat) => COLORS.indexOf(a.color) - COLORS.indexOf(b.color);
  const stuck = !seats || isPlaced(state, seats.length) ? stuckIn(state) : [];
  const isOver = stuck.length === state.players.length;
  const scores = isOver ? finalScores(state) : state.players;
  const chips = (seats ?? state.players.toSorted(byColor)).map(({ color, name }: Seat) =>
    element(
      "li",
      { className: !isOver && color === state.players[0]!.color ? "to-move" : "" },
      element("i", { className: `dot ${color}`, role: "img", ariaLabel: color }),
      element("bdi", {}, name ?? color),
      element("b", {}, String(scores.find((one) => one.color === color)?.score ?? "out")),
      !isOver && stuck.includes(color) ? element("small", {}, "stuck") : "",
    ),
  );
  return element("ul", { className: "scores", ariaLabel: "Scores" }, ...chips);
}

/** Draws a board with the library's own picture, which holds no text from outside. */
export function drawBoard(host: HTMLElement, scene: Scene): void {
  const { state, lastMove, marked } = scene;
  host.innerHTML = drawSvg(state, {
    lastMove,
    marked,
    scores: false,
    layout: isBox(state) ? "box" : "course",
  });
  labelEdges(host.querySelector("svg")!, isBox(state));
  host.append(drawScores(scene));
}

/** Slides the penguin that has just moved from where it was. A redraw picks the slide up midway. */
export function slideLastMove(host: HTMLElement, elapsedMs = 0): void {
  const [from, to] = ["from", "to"].map((end) =>
    host.querySelector<SVGGElement>(`[data-last-move="${end}"]`),
  );
  if (!from || !to || prefersStillness()) return;
  const start = from.transform.baseVal.getItem(0).matrix;
  const end = to.transform.baseVal.getItem(0).matrix;
  // SVG paints in order, so the penguin's cell goes after those that it will cross.
  host.querySelector(".fish-last-move")?.before(to);
  const translate = [`${start.e - end.e}px ${start.f - end.f}px`, "0 0"];
  for (const art of to.querySelectorAll(".fish-ice ~ *")) {
    art.animate({ translate }, { duration: 280, delay: -elapsedMs, easing: "ease-out" });
  }
}
